// Which view is shown, the keys, and the start of the page.

/** @type {Student | undefined} */
let current;
let hasAskedWhoMarks = false;

function showRoute() {
  const group = data.groups.find(({ key }) => location.hash === groupRoute + encodeURIComponent(key));
  current = data.students.find(({ id }) => location.hash === "#" + encodeURIComponent(id));
  $("class").hidden = Boolean(current || group);
  $("group").hidden = !group;
  $("student").hidden = !current;

  followers = [];
  drawHeader();
  if (current) {
    if (!listed.includes(current)) chooseListed(current);
    showStudent(current);
  } else if (group) {
    showGroup(group);
  } else {
    showClass();
  }

  if ((current || group) && !markerName() && !hasAskedWhoMarks) {
    hasAskedWhoMarks = true;
    askWhoMarks();
  }
}

/**
 * Draws at once, so that keys typed ahead never land in the previous student's field.
 * @param {number} by
 */
function step(by) {
  const target = listed[(current ? listed.indexOf(current) : -1) + by];
  history.pushState(null, "", "#" + encodeURIComponent(target?.id ?? ""));
  showRoute();
}

/** @param {number} pages */
function scrollSource(pages) {
  $("source").scrollBy(0, 0.9 * pages * $("source").clientHeight);
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(event) {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches("input, textarea, select");
  const key = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.altKey ? "Alt+" : "") + event.key;
  if (target.closest("dialog") || event.isComposing) return undefined;

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = { "Ctrl+s": save };
  if ($("class").hidden) {
    actions.Escape = () => step(Infinity);
  } else {
    if (!isTyping) actions["/"] = () => $("search").focus();
    if (target === $("search") || target === document.body) actions.Enter = () => step(1);
  }
  if (current) {
    actions["Alt+ArrowDown"] = () => step(1);
    actions["Alt+ArrowUp"] = () => step(-1);
    actions.PageDown = () => scrollSource(1);
    actions.PageUp = () => scrollSource(-1);
    if (isTyping && target.closest("#marks") && !event.shiftKey) actions.Enter = () => advance(target);
  }
  return actions[key];
}

addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("popstate", showRoute);
addEventListener("storage", followOtherTab);
$("next").onclick = () => step(1);
$("previous").onclick = () => step(-1);

recallMarker();
loadDrafts();
setUpHeader();
setUpTable();
showRoute();
