// A student's source, with the comments on its lines.

/** The classes of the signs that package colour puts into the source, from U+E000 on. */
const syntaxClasses = ["", "keyword", "text", "number", "remark", "directive"];
const firstSign = 0xe000;

/**
 * Returns the pieces of each line. A colour lasts until the next sign, across the ends of lines.
 * @param {string} marked
 */
function colouredLines(marked) {
  let className = "";
  return marked
    .replace(/\n\ue000?$/, "")
    .split("\n")
    .map((line) =>
      line.split(/([\ue000-\ue005])/).flatMap((piece, i) => {
        const isSign = i % 2 === 1;
        if (isSign) className = syntaxClasses[piece.charCodeAt(0) - firstSign];
        if (isSign || piece === "") return [];
        return [className ? element("span", { className: "syntax-" + className }, piece) : piece];
      }),
    );
}

/** @param {Register} marks */
function lineEditor(marks) {
  const canCost = marks.criterion.startsWith(adjustmentPrefix);
  const cost = canCost ? element("label", {}, "costs ", marksField([marks], "What this comment costs", true)) : "";
  const editor = element(
    "div",
    { className: "controls on-line" },
    commentField([marks], "Comment on " + marks.source),
    cost,
    stateLabel([marks, commentOn(marks)]),
  );
  editor.dataset.register = registerKey(marks);
  return editor;
}

/**
 * Opens the marker's own comment below a line.
 * @param {Student} student
 * @param {HTMLElement} line
 * @param {string} place
 */
function commentOnLine(student, line, place) {
  if (!markerName()) return askWhoMarks();
  const marks = marksOf(student, adjustmentPrefix + markerName(), place);
  const editors = /** @type {HTMLElement[]} */ ([...$("source").querySelectorAll(".on-line")]);
  const editor = editors.find((open) => open.dataset.register === registerKey(marks)) ?? lineEditor(marks);
  line.after(editor);
  editor.querySelector("textarea")?.focus();
}

/**
 * The registers of the comments on lines, by their place.
 * @param {Student} student
 */
function commentedLines(student) {
  /** @type {Map<string, Map<string, Register>>} */
  const places = new Map();
  for (const { register, state } of readAll(student).filter(({ register }) => register.source)) {
    const marks = { ...register, isComment: false };
    if (state) places.set(marks.source, (places.get(marks.source) ?? new Map()).set(registerKey(marks), marks));
  }
  return places;
}

/** @param {Student} student */
function drawSource(student) {
  const commented = commentedLines(student);
  const drawn = document.createDocumentFragment();
  for (const [name, marked] of Object.entries(student.sources)) {
    drawn.append(element("h3", {}, name));
    colouredLines(marked).forEach((pieces, i) => {
      const place = `${name}:${i + 1}`;
      const isBlamed = student.blamed?.some((at) => at.file === name && at.line === i + 1);
      const onclick = () => commentOnLine(student, line, place);
      const number = element("button", { onclick, tabIndex: -1, title: "Comment on this line" });
      number.dataset.line = String(i + 1);
      const line = element("div", { className: isBlamed ? "line blamed" : "line" }, number, ...pieces);

      drawn.append(line, ...[...(commented.get(place)?.values() ?? [])].map(lineEditor));
      commented.delete(place);
    });
  }

  // What is left was said of lines that a later submission does not have.
  for (const [place, registers] of commented) {
    drawn.prepend(element("h3", {}, place), ...[...registers.values()].map(lineEditor));
  }
  $("source").replaceChildren(drawn);

  const blamed = /** @type {HTMLElement | null} */ ($("source").querySelector(".blamed"));
  $("source").scrollTop = blamed ? blamed.offsetTop - $("source").clientHeight / 2 : 0;
}
