// A student's findings, each with the controls that overrule it.

const differs = "transcript/differs";

/**
 * @param {HTMLElement} article
 * @returns {string[]}
 */
function casesIn(article) {
  return article.dataset.cases ? article.dataset.cases.split("/") : []; // no case's name has a slash
}

/**
 * Strikes out the price that the page was written with, while the marker's own changes may make it another.
 * @param {HTMLElement} article
 * @param {Student} student
 */
function followPrice(article, student) {
  const criteria = [
    article.dataset.criterion,
    "finding:" + article.dataset.code,
    ...casesIn(article).map((c) => "case:" + c),
  ];
  follow(() => {
    const isDrafted = myDraftsOn(student.id).some((draft) => !draft.isComment && criteria.includes(draft.criterion));
    article.classList.toggle("outdated", isDrafted);
  });
}

/**
 * @param {Student} student
 * @param {string} name
 */
function caseRow(student, name) {
  const cause = new Map(student.unpassed).get(name);
  const found = cause === undefined ? "passes" : cause === "" ? "pending" : "fails";
  return element(
    "tr",
    {},
    element("td", {}, name),
    element("td", { className: found }, found),
    element("td", {}, caseControls([student], [name])),
  );
}

/**
 * Every case by itself. The rows are drawn when asked for, as a suite can have hundreds.
 * @param {Student} student
 */
function casesPanel(student) {
  const rows = element("table", { className: "list" });
  const panel = element("details", {}, element("summary", {}, "Decide case by case"), rows);
  panel.ontoggle = () => {
    if (!rows.hasChildNodes()) rows.append(...data.caseNames.map((name) => caseRow(student, name)));
  };
  return panel;
}

/** @param {Student} student */
function pendingCasesPanel(student) {
  const pending = (student.unpassed ?? []).filter(([, cause]) => cause === "").map(([name]) => name);
  if (pending.length === 0) return "";
  const title = element(
    "p",
    {},
    `Pending: ${pending.slice(0, 20).join(", ")}${pending.length > 20 ? " and more" : ""}`,
  );
  return element("section", { className: "note" }, title, caseControls([student], pending));
}

/** @param {Student} student */
function drawEvidence(student) {
  $("evidence").innerHTML = student.evidence; // escaped when the page was written
  for (const article of $("evidence").querySelectorAll("article")) {
    const code = article.dataset.code ?? "";
    const controls = code === differs ? caseControls([student], casesIn(article)) : findingControls([student], code);
    article.querySelector("h3")?.after(controls);
    followPrice(article, student);
  }

  const reasons = element("div", {});
  follow(() =>
    reasons.replaceChildren(
      ...standingOf(student).reasons.map((reason) => element("p", { className: "note review" }, reason)),
    ),
  );
  $("evidence").prepend(reasons, pendingCasesPanel(student));
  if (data.caseNames.length > 0) $("evidence").append(casesPanel(student));
}
