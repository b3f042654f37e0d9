// The controls through which a marker changes registers. Each takes a list of them, so that it also serves a group.

const mostOffers = 6;

/**
 * @param {Register[]} registers
 * @param {string} value
 */
function writeAll(registers, value) {
  for (const register of registers) write(register, value);
  redraw();
}

/**
 * Returns the value that most of the registers have.
 * @param {Register[]} registers
 */
function commonValue(registers) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { value } of registers.map(read)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

/**
 * Ties a field to registers. One that was changed for a single member of a group is left alone.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Register[]} registers
 * @param {{toValue: (typed: string) => string, toTyped: (value: string) => string}} form
 */
function tie(field, registers, form) {
  let followed = registers;
  field.disabled = !markerName();
  field.addEventListener("focus", () => {
    const common = commonValue(registers);
    followed = registers.filter((register) => [common, ""].includes(read(register).value));
  });
  field.addEventListener("input", () => writeAll(followed, form.toValue(field.value)));

  follow(() => {
    const value = commonValue(registers);
    const isBeingTyped = document.activeElement === field && document.hasFocus();
    if (!isBeingTyped || (registers.length === 1 && form.toValue(field.value) !== value)) {
      field.value = form.toTyped(value);
    }
    field.ariaInvalid = String(registers.some((register) => !isPossible(register, read(register).value)));
  });
}

/** @param {string} typed */
function tidyMarks(typed) {
  return typed.replace(/\s/g, "").replace(",", ".").replace(/[−–]/, "-").toLowerCase();
}

/** @param {string} marks */
function negated(marks) {
  if (marks === "") return "";
  return marks.startsWith("-") ? marks.slice(1) : "-" + marks;
}

/**
 * @param {Register[]} registers
 * @param {string} label
 * @param {boolean} asCost whether an adjustment of -1 is typed as 1
 */
function marksField(registers, label, asCost = false) {
  const field = element("input", { className: "marks", ariaLabel: label, inputMode: "decimal" });
  const signed = asCost ? negated : (/** @type {string} */ marks) => marks;
  field.dataset.criterion = registers[0].criterion;
  tie(field, registers, { toValue: (typed) => signed(tidyMarks(typed)), toTyped: signed });
  return field;
}

/**
 * A button that gives the registers a value, or takes it back if they have it.
 * @param {Register[]} registers
 * @param {string} value
 * @param {string} label
 */
function toggle(registers, value, label) {
  const isOn = () => commonValue(registers) === value;
  const onclick = () => writeAll(registers, isOn() ? "" : value);
  const button = element("button", { onclick, disabled: !markerName() }, label);
  follow(() => {
    button.ariaPressed = String(isOn());
  });
  return button;
}

/**
 * Says how far the registers' values have got, and what is in doubt about them.
 * @param {Register[]} registers
 */
function stateLabel(registers) {
  const label = element("span", {});
  follow(() => {
    const readings = registers.map(read);
    const states = readings.map((reading) => reading.state);
    const state = /** @type {const} */ (["conflict", "unsaved", "saved", "applied"]).find((s) => states.includes(s));
    const isFlagged = readings.some((reading) => reading.flagged);
    const notes = [state === "conflict" ? "" : state, ...readings.map((reading) => reading.note)];
    if (isFlagged) notes.push("changed since; type it again to confirm");
    label.className = "state " + (isFlagged ? "conflict" : (state ?? ""));
    label.textContent = [...new Set(notes)].filter(Boolean).join(", ");
  });
  return label;
}

/**
 * The comments that other students have had on the same thing, the commonest first, each with the marks beside it.
 * @param {Register} marks
 */
function earlierComments(marks) {
  const kind = (/** @type {Register} */ { criterion, source }) =>
    source ? "line" : criterion.replace(/^(adjustment|case):.*/s, "$1");

  /** @type {Map<string, {comment: string, marks: string, uses: number}>} */
  const offers = new Map();
  for (const { register, value } of data.students.flatMap(readAll)) {
    const isThisOne = register.id === marks.id && register.source === marks.source;
    if (!register.isComment || value === "" || kind(register) !== kind(marks) || isThisOne) continue;
    const given = read({ ...register, isComment: false }).value;
    const key = given + "\n" + value;
    offers.set(key, { comment: value, marks: given, uses: (offers.get(key)?.uses ?? 0) + 1 });
  }
  return [...offers.values()].sort((a, b) => b.uses - a.uses);
}

/**
 * @param {Register} marks
 * @param {string} given
 */
function costLabel(marks, given) {
  const criterion = criterionWithID(marks.criterion);
  if (given === "" || !parseAmount(given)) return given;
  if (criterion) return `${given} of ${criterion.max_score}`;
  return marks.criterion.startsWith(adjustmentPrefix) ? given : "costs " + given;
}

/**
 * A box for a comment, which grows with it. While it has the focus, earlier comments are offered below.
 * @param {Register[]} marks the registers that the comment stands beside
 * @param {string} label
 */
function commentField(marks, label) {
  const comments = marks.map(commentOn);
  const field = element("textarea", { rows: 1, placeholder: "comment", ariaLabel: label });
  const offered = element("div", { className: "offers" });
  tie(field, comments, { toValue: (typed) => typed.trim(), toTyped: (value) => value });
  follow(() => {
    field.rows = Math.min(sum(field.value.split("\n").map((line) => Math.floor(line.length / 40) + 1)), 12);
  });

  /** @type {ReturnType<typeof earlierComments>} */
  let offers = [];
  const offerButton = (/** @type {typeof offers[0]} */ offer) => {
    const onclick = () => {
      field.value = offer.comment;
      field.dispatchEvent(new Event("input"));
      if (offer.marks !== "") writeAll(marks, offer.marks);
    };
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // which keeps the focus in the box
    return element(
      "button",
      { onclick, onmousedown },
      element("b", {}, costLabel(marks[0], offer.marks)),
      " ",
      offer.comment,
    );
  };
  const showOffers = () => {
    const typed = field.value.trim().toLowerCase();
    const fitting = offers.filter(({ comment }) => comment.toLowerCase().includes(typed) && comment !== field.value);
    offered.replaceChildren(...fitting.slice(0, mostOffers).map(offerButton));
  };
  field.addEventListener("focus", () => {
    offers = earlierComments(marks[0]);
    showOffers();
  });
  field.addEventListener("input", showOffers);
  return element("div", { className: "comment" }, field, offered);
}

/**
 * The controls that cancel or reprice a finding.
 * @param {Student[]} students
 * @param {string} code
 */
function findingControls(students, code) {
  const marks = students.map((student) => marksOf(student, "finding:" + code));
  const comment = [commentField(marks, "Comment on " + code), stateLabel([...marks, ...marks.map(commentOn)])];
  if (marks.every((register) => mostFor(register) === 0)) return element("div", { className: "controls" }, ...comment);

  const price = element("label", {}, "or it costs ", marksField(marks, "What " + code + " costs"));
  return element("div", { className: "controls" }, toggle(marks, "0", "Cancel"), price, ...comment);
}

/**
 * The controls that pass or fail cases. A comment goes with the first of them.
 * @param {Student[]} students
 * @param {string[]} names
 */
function caseControls(students, names) {
  const verdicts = students.flatMap((student) => names.map((name) => marksOf(student, "case:" + name)));
  const firsts = students.map((student) => marksOf(student, "case:" + names[0]));
  const which = names.length > 1 ? ` these ${names.length}` : "";
  return element(
    "div",
    { className: "controls" },
    toggle(verdicts, "pass", "Pass" + which),
    toggle(verdicts, "fail", "Fail" + which),
    commentField(firsts, "Comment on " + names[0]),
    stateLabel([...verdicts, ...firsts.map(commentOn)]),
  );
}
