
// One student: the marks to enter and the evidence, beside the source.

let current = null;

function showTotal() {
  const s = standing(current);
  $("total").textContent = s.excused ? "excused" : `${s.score ?? "–"} of ${round(maxScore)}` + (s.pending ? `, ${s.pending} pending` : "");
}

function markRow(criterion) {
  const student = current, entry = entryFor(student, criterion.id), isExtra = extras.includes(criterion);
  const marks = element("input", {
    value: entry.marks, ariaLabel: criterion.title, placeholder: isExtra || criterion.pending ? "" : criterion.score,
    className: criterion.pending || criterion.manual ? "wanted" : "",
  });
  const comment = element("input", { value: entry.comment || "", className: "comment", placeholder: "comment", ariaLabel: "Comment on " + criterion.title });
  const check = () => { marks.ariaInvalid = !isValid(criterion, marks.value.trim()); };
  marks.dataset.criterion = criterion.id;
  marks.oninput = comment.oninput = () => { enter(student, criterion.id, marks.value.trim(), comment.value); check(); showTotal(); };
  check();
  const stale = entry.sha256 && !student.sha256.startsWith(entry.sha256) && entry.marks !== "";
  return element("tr", {},
    element("td", { className: criterion.pending ? "pending" : "" }, criterion.title, stale ? element("b", { className: "error" }, " (changed since)") : ""),
    element("td", {}, marks), element("td", {}, isExtra ? "" : "/\u00a0" + criterion.max_score), element("td", {}, comment));
}

function drawSource() {
  $("source").replaceChildren();
  for (const [name, text] of Object.entries(current.sources)) {
    $("source").append(element("h3", {}, name));
    text.replace(/\n$/, "").split("\n").forEach((line, i) => {
      const blamed = current.blamed.some((at) => at.file === name && at.line === i + 1);
      $("source").appendChild(element("div", { className: blamed ? "blamed" : "" }, line)).dataset.line = i + 1;
    });
  }
  $("source").scrollTop = 0;
  $("source").querySelector(".blamed")?.scrollIntoView({ block: "center" });
}

function drawStudent() {
  $("who").textContent = (current.name ? `${current.name} (${current.id})` : current.id) + (current.late ? ", late" : "");
  $("marks").replaceChildren(...[...current.criteria, ...extras].map(markRow));
  $("evidence").innerHTML = current.evidence; // escaped when the page was written
  drawSource();
  showTotal();
  const first = $("marks").querySelector(".wanted") || $("marks").querySelector("input");
  first.focus();
  first.select();
}

function route() {
  current = data.students.find((s) => linkTo(s) === location.hash) || null;
  $("class").hidden = current !== null;
  $("student").hidden = current === null;
  if (current === null || listed.length === 0) {
    drawTable();
    drawPanels();
  }
  if (current !== null) drawStudent();
}

// step draws at once, so that keys typed ahead never land in the previous student's field.
function step(by) {
  const target = listed[listed.indexOf(current) + by];
  history.pushState(null, "", target ? linkTo(target) : "#");
  route();
}

function advance(field) {
  const row = field.closest("tr");
  if (row.querySelector("[aria-invalid=true]")) return;
  const next = [...$("marks").querySelectorAll(".wanted")].find((input) => input.closest("tr").rowIndex > row.rowIndex);
  if (next) next.focus(), next.select();
  else step(1);
}

addEventListener("keydown", (event) => {
  const typing = event.target.matches("input, select");
  const actions = current === null
    ? { "/": typing ? null : () => $("search").focus(), Enter: event.target === $("search") || event.target === document.body ? () => step(1) : null }
    : { PageDown: () => step(1), PageUp: () => step(-1), Escape: () => step(Infinity), Enter: event.target.closest("#marks") ? () => advance(event.target) : null };
  const action = (event.ctrlKey || event.metaKey) && event.key === "s" ? save : actions[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});
$("next").onclick = () => step(1);
$("previous").onclick = () => step(-1);
addEventListener("popstate", route);
route();
