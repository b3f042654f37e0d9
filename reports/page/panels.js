// The panels above the class table.

const histogramBins = 10;

/**
 * @param {"width" | "height"} dimension
 * @param {string} size
 */
function bar(dimension, size) {
  const made = element("span", { className: "bar" });
  made.style[dimension] = size;
  return made;
}

/** @param {Student[]} students */
function scoresOf(students) {
  return students.map(standingOf).flatMap(({ score, isExcused }) => (score === null || isExcused ? [] : [score]));
}

function drawHistogram() {
  const bins = new Array(histogramBins).fill(0);
  for (const score of scoresOf(data.students)) {
    bins[Math.min(Math.floor((histogramBins * score) / (maxScore || 1)), histogramBins - 1)]++;
  }
  const tallest = Math.max(...bins, 1);
  $("histogram").replaceChildren(
    ...bins.map((n, i) => {
      const from = fromHundredths(share(maxScore, i, histogramBins));
      return element(
        "div",
        {},
        String(n || ""),
        bar("height", `${(130 * n) / tallest}px`),
        element("small", {}, from + "+"),
      );
    }),
  );
}

function drawGroups() {
  const words = view.search.trim().toLowerCase();
  const text = (/** @type {Group} */ group) => [group.title, ...(group.cases ?? [])].join(" ").toLowerCase();
  const found = data.groups.filter((group) => text(group).includes(words)).slice(0, pageSize);
  $("groups").replaceChildren(
    ...found.map((group) => {
      const width = `${(100 * group.members.length) / data.groups[0].members.length}%`;
      const title = element("span", {}, group.title);
      const link = { href: groupRoute + encodeURIComponent(group.key), title: group.title };
      return element("a", link, title, bar("width", width), String(group.members.length));
    }),
  );
  if (found.length === 0) $("groups").append(quiet(words ? "No group matches the search." : "Nobody has a finding."));
}

function drawQueue() {
  const queue = data.students.filter(needsReview);
  $("queued").textContent = String(queue.length);
  $("queue").replaceChildren(
    ...queue.slice(0, pageSize).map((student) => {
      const link = linkTo(student);
      link.onclick = () => {
        inputWithID("search").value = "";
        changeView({ filter: reviewQueue, search: "" });
      };
      return element("p", {}, link, " ", quiet(standingOf(student).reasons.join(" ")));
    }),
  );
  if (queue.length === 0) $("queue").append(quiet("Nothing to review."));
  if (queue.length > pageSize) $("queue").append(quiet("The filter below lists the rest."));
}

/** @param {number[]} hundredths */
function meanText(hundredths) {
  return hundredths.length === 0 ? "–" : String(fromHundredths(share(sum(hundredths), 1, hundredths.length)));
}

/** The means are of finished students only, since a pending mark would pull them down. */
function drawTeam() {
  $("team-panel").hidden = data.markers.length === 0;
  $("team").replaceChildren(
    ...data.markers.map((name) => {
      const students = data.students.filter((student) => student.marker === name);
      const finished = students.filter((student) => !hasWorkLeft(student));
      const counted = finished.map(standingOf).filter((standing) => !standing.isExcused);
      const byHand = counted.map(({ lines }) => sum(lines.map((line, i) => (data.rubric[i].manual ? line.score : 0))));

      const onclick = () => changeView({ filter: "share of " + name });
      const cells = [
        `${students.length - finished.length} of ${students.length}`,
        meanText(scoresOf(finished)),
        meanText(byHand),
      ];
      return element(
        "tr",
        {},
        element("td", {}, element("a", { href: "#", onclick }, name)),
        ...cells.map((text) => element("td", {}, text)),
      );
    }),
  );
}

function drawIdentical() {
  $("identical-panel").hidden = data.identical.length === 0;
  $("identical").replaceChildren(
    ...data.identical
      .slice(0, pageSize)
      .map((ids) => element("p", {}, ...ids.flatMap((id, i) => [i > 0 ? ", " : "", linkTo(studentWithID(id))]))),
  );
}

function showClass() {
  follow(() => {
    drawHistogram();
    drawGroups();
    drawQueue();
    drawTeam();
    drawTable();
  });
  drawIdentical();
}
