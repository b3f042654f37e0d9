// Making and finding elements.

/** @param {string} id */
function $(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputWithID(id) {
  return /** @type {HTMLInputElement} */ ($(id));
}

/**
 * Never parses its children, so a student's text stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string)} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
function quiet(text) {
  return element("span", { className: "quiet" }, text);
}

/**
 * @param {number} n
 * @param {string} noun
 */
function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/**
 * What must be brought up to date after a change, in the view that is shown.
 * @type {(() => void)[]}
 */
let followers = [];

/**
 * Draws something now, and again after every change.
 * @param {() => void} draw
 */
function follow(draw) {
  followers.push(draw);
  draw();
}

function redraw() {
  drawHeader();
  for (const draw of followers) draw();
}
