// What each mark and comment says now: the marker's own draft, or else what the results folder has applied.

/**
 * @typedef {object} Reading
 * @property {Register} register
 * @property {string} value which is empty if nothing is given, or if markers conflict
 * @property {"" | "applied" | "saved" | "unsaved" | "conflict"} state
 * @property {string} note what the marker should know about it
 * @property {boolean} [flagged]
 * @property {boolean} [countOnce]
 */

const withdrawn = "withdrawn";
const adjustmentPrefix = "adjustment:";

/**
 * @param {Student} student
 * @param {string} criterion
 * @returns {Register}
 */
function marksOf(student, criterion, source = "") {
  return { id: student.id, criterion, source, isComment: false };
}

/**
 * @param {Register} marks
 * @returns {Register}
 */
function commentOn(marks) {
  return { ...marks, isComment: true };
}

/** @param {Register} register */
function statementsIn(register) {
  const key = registerKey(register);
  const all = studentWithID(register.id).statements ?? [];
  return all.filter((statement) => registerKey({ ...statement, id: register.id }) === key);
}

/** @param {Register} register */
function myDraftsIn(register) {
  return myDraftsOn(register.id).filter((draft) => registerKey(draft) === registerKey(register));
}

/** @param {Statement} statement */
function attributed(statement) {
  return `${statement.value} from ${statement.marker || "a written file"}`;
}

/**
 * @param {Register} register
 * @returns {Reading}
 */
function readApplied(register) {
  const statements = statementsIn(register);
  const values = [...new Set(statements.map((statement) => statement.value))];
  if (values.length > 1 && !register.isComment) {
    return { register, value: "", state: "conflict", note: "conflict: " + statements.map(attributed).join(", ") };
  }

  const value = values[0] === withdrawn && !register.isComment ? "" : values.join(" ").trim();
  const latest = statements.at(-1);
  if (value === "" || !latest) return { register, value, state: "", note: "" };
  const note = latest.marker && latest.marker !== markerName() ? "by " + latest.marker : "";
  return { register, value, state: "applied", note, flagged: latest.flagged, countOnce: latest.countOnce };
}

/**
 * @param {Register} register
 * @returns {Reading}
 */
function read(register) {
  const draft = myDraftsIn(register).at(-1);
  if (!draft) return readApplied(register);

  const unseen = statementsIn(register).filter(
    (statement) =>
      !draft.replaces.includes(statement.version) &&
      statement.marker !== draft.marker &&
      statement.value !== draft.value,
  );
  return {
    register,
    value: draft.value,
    state: draft.isSaved ? "saved" : "unsaved",
    note: unseen.length > 0 && !register.isComment ? "meanwhile: " + unseen.map(attributed).join(", ") : "",
    flagged:
      draft.value !== "" && (draft.sha256 !== studentWithID(draft.id).sha256 || draft.outOf !== maximumFor(draft)),
  };
}

/**
 * Reads all that anything has been said of.
 * @param {Student} student
 */
function readAll(student) {
  /** @type {Map<string, Register>} */
  const registers = new Map();
  for (const { criterion, source, isComment } of [...(student.statements ?? []), ...myDraftsOn(student.id)]) {
    const register = { id: student.id, criterion, source, isComment };
    registers.set(registerKey(register), register);
  }
  return [...registers.values()].map(read);
}

/**
 * What a register's marks are relative to.
 * @param {Register} register
 */
function maximumFor(register) {
  if (register.isComment) return "";
  return String(criterionWithID(register.criterion)?.max_score ?? fromHundredths(maxScore));
}

/**
 * Notes what the marker has typed. To type again what was there is no change, unless that was in doubt.
 * @param {Register} register
 * @param {string} value
 */
function write(register, value) {
  for (const draft of myDraftsIn(register).filter((draft) => !draft.isSaved)) dropDraft(draft);

  const before = read(register);
  const isInDoubt = before.flagged || before.state === "conflict" || before.note.startsWith("meanwhile");
  if (value === before.value && !isInDoubt) return;

  const student = studentWithID(register.id);
  keepDraft({
    ...register,
    marker: markerName(),
    value,
    edit: newEditName(student),
    replaces: statementsIn(register).map((statement) => statement.version),
    was: before.value,
    sha256: student.sha256,
    outOf: maximumFor(register),
    isSaved: false,
  });
}

/** @param {string} id */
function criterionWithID(id) {
  return data.rubric.find((criterion) => criterion.id === id);
}

/**
 * Says whether the results folder would take a value.
 * @param {Register} register
 * @param {string} value
 */
function isPossible(register, value) {
  const { criterion } = register;
  if (register.isComment || value === "") return true;
  const own = criterionWithID(criterion);
  if (!own && criterion === "excused") return ["yes", "no"].includes(value);
  if (!own && criterion.startsWith("case:")) return ["pass", "fail"].includes(value);

  const amount = parseAmount(value);
  if (!amount) return false;
  const isAdjustment = !own && criterion.startsWith(adjustmentPrefix);
  if (amount.isPercent && !isAdjustment && criterion !== "late") return false;
  const most = amount.isPercent ? toHundredths(100) : mostFor(register);
  return amount.value <= most && amount.value >= (isAdjustment ? -most : 0);
}

/**
 * In hundredths.
 * @param {Register} register
 */
function mostFor({ id, criterion }) {
  const own = criterionWithID(criterion);
  if (own) return toHundredths(own.max_score);
  const price = studentWithID(id).prices?.find((price) => "finding:" + price.code === criterion);
  return price ? sum(price.bearers.map((i) => toHundredths(data.rubric[i].max_score))) : maxScore;
}
