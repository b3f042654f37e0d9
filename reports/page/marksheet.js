// One student: the marks to enter and the evidence, beside the source.

/**
 * @param {Register} marks
 * @param {string} title
 * @param {...(Node | string)} controls
 */
function markRow(marks, title, ...controls) {
  return element(
    "tr",
    {},
    element("td", {}, title, stateLabel([marks, commentOn(marks)])),
    element("td", { className: "given" }, ...controls),
    element("td", {}, commentField([marks], "Comment on " + title)),
  );
}

/**
 * @param {Student} student
 * @param {number} i
 */
function criterionRow(student, i) {
  const criterion = data.rubric[i];
  const marks = marksOf(student, criterion.id);
  const field = marksField([marks], criterion.title);
  const row = markRow(marks, criterion.title, field, ` /\u00a0${criterion.max_score}`);
  follow(() => {
    const line = standingOf(student).lines[i];
    field.placeholder = (line.isOpen ? "up to " : "") + fromHundredths(line.found);
    field.classList.toggle("wanted", line.isOpen || Boolean(criterion.manual));
    row.classList.toggle("pending", line.pending > 0);
  });
  return row;
}

/**
 * The marker's own adjustment, and then those of others.
 * @param {Student} student
 */
function adjustmentRows(student) {
  const others = readAll(student)
    .filter(({ register, state }) => state && !register.source)
    .map((r) => r.register.criterion);
  const own = adjustmentPrefix + markerName();
  return [...new Set([own, ...others.filter((name) => name.startsWith(adjustmentPrefix))])].map((name) => {
    const owner = name.slice(adjustmentPrefix.length) || "written file";
    const title = name === own ? "Adjustment (-2, or -10%)" : `Adjustment (${owner})`;
    const marks = marksOf(student, name);
    return markRow(marks, title, marksField([marks], title));
  });
}

/** @param {Student} student */
function lateRows(student) {
  const marks = marksOf(student, "late");
  if (!student.lateCost && !student.lateUncounted && !read(marks).state) return [];
  const field = marksField([marks], "What lateness costs");
  field.placeholder = student.lateCost ?? "";
  field.classList.toggle("wanted", Boolean(student.lateUncounted));
  return [markRow(marks, "Lateness costs", field, " ", toggle([marks], "0", "Waive"))];
}

/** @param {Student} student */
function totalText(student) {
  const { isExcused, pending } = standingOf(student);
  if (isExcused) return "excused";
  const total = `${scoreText(student)} of ${fromHundredths(maxScore)}`;
  return pending > 0 ? `${total}, ${fromHundredths(pending)} pending` : total;
}

/** @param {Student} student */
function showStudent(student) {
  $("who").textContent =
    (student.name ? `${student.name} (${student.id})` : student.id) + (student.late ? ", late" : "");
  $("position").textContent = `${listed.indexOf(student) + 1} of ${listed.length} in ${view.filter}`;
  follow(() => {
    $("total").textContent = totalText(student);
  });

  const excusal = marksOf(student, "excused");
  $("marks").replaceChildren(
    ...data.rubric.map((_, i) => criterionRow(student, i)),
    ...adjustmentRows(student),
    ...lateRows(student),
    markRow(excusal, "Excused", toggle([excusal], "yes", "Excuse")),
  );
  drawEvidence(student);
  drawSource(student);

  enter(wantedFields()[0] ?? $("marks").querySelector("input"));
}

function wantedFields() {
  return /** @type {HTMLInputElement[]} */ ([...$("marks").querySelectorAll(".wanted")]);
}

/** @param {HTMLInputElement} field */
function enter(field) {
  field.focus();
  field.select();
}

/**
 * Goes on to the next mark that wants a person, or else to the next student.
 * @param {Element} field
 */
function advance(field) {
  const row = /** @type {HTMLTableRowElement} */ (field.closest("tr"));
  if (row.querySelector("[aria-invalid=true]")) return;
  const next = wantedFields().find((wanted) => (wanted.closest("tr")?.rowIndex ?? 0) > row.rowIndex);
  if (next) enter(next);
  else step(1);
}
