// The class table. It grows a page at a time, so that thousands of students stay quick.

const pageSize = 200;
const viewKey = `playmark:view:${data.folder}:${data.marker}`;
const reviewQueue = "review queue";
const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {Record<string, {order: (s: Student) => string | number, cell: (s: Student) => (Node | string)[]}>} */
const columns = {
  id: { order: (s) => s.id, cell: (s) => [linkTo(s), s.late ? " (late)" : ""] },
  name: { order: (s) => s.name, cell: (s) => [s.name] },
  marker: { order: (s) => s.marker, cell: (s) => [s.marker] },
  status: { order: (s) => standingOf(s).status, cell: statusCell },
  score: { order: (s) => standingOf(s).score ?? -1, cell: (s) => [scoreText(s)] },
  pending: { order: (s) => standingOf(s).pending, cell: (s) => [String(fromHundredths(standingOf(s).pending) || "")] },
  findings: { order: (s) => codesOf(s).length, cell: (s) => [codesOf(s).join(", ")] },
};
if (!data.students.some((student) => student.name)) delete columns.name;
if (data.markers.length === 0) delete columns.marker;

/** @type {Map<string, (s: Student) => boolean>} */
const filters = new Map([
  ["everyone", () => true],
  [reviewQueue, needsReview],
  ["marks pending", (s) => standingOf(s).pending > 0],
  ["late", (s) => s.late],
]);
for (const name of data.markers) filters.set("share of " + name, (s) => s.marker === name);
for (const group of data.groups) {
  const members = new Set(group.members);
  filters.set(group.title, (s) => members.has(s.id));
}

/** What the table shows. It outlives a reload. */
const view = { filter: "everyone", search: "", sortBy: "id", direction: 1 };

/**
 * The students in the table. Next and Previous go through them, even after one no longer fits the filter.
 * @type {Student[]}
 */
let listed = [];

/** @param {Student} student */
function statusCell(student) {
  const { status, isFlagged } = standingOf(student);
  const draft = myDraftsOn(student.id).at(-1);
  const state = draft?.isSaved ? "saved" : "unsaved";
  return [
    element("span", { className: status }, status),
    isFlagged ? element("span", { className: "state conflict" }, "changed since marked") : "",
    draft ? element("span", { className: "state " + state }, state) : "",
  ];
}

/** @param {Student} student */
function searchText(student) {
  const cases = student.unpassed?.map(([name]) => name) ?? [];
  return [student.id, student.name, ...codesOf(student), ...cases].join(" ").toLowerCase();
}

/**
 * @param {Student} a
 * @param {Student} b
 */
function inTableOrder(a, b) {
  const { order } = columns[view.sortBy] ?? columns.id;
  const [first, second] = [order(a), order(b)];
  const byColumn = typeof first === "string" ? collator.compare(first, String(second)) : first - Number(second);
  return view.direction * byColumn;
}

/** @param {Student} [kept] a student who is listed whatever the filter says */
function chooseListed(kept) {
  const fits = filters.get(view.filter) ?? (() => true);
  const words = view.search.trim().toLowerCase();
  listed = data.students.filter((s) => s === kept || (fits(s) && searchText(s).includes(words))).sort(inTableOrder);
}

/** @param {Partial<typeof view>} change */
function changeView(change) {
  Object.assign(view, change);
  withStorage(() => sessionStorage.setItem(viewKey, JSON.stringify(view)));
  drawTable();
  drawGroups();
}

/** @param {Student} student */
function tableRow(student) {
  return element("tr", {}, ...Object.values(columns).map(({ cell }) => element("td", {}, ...cell(student))));
}

function showMore() {
  const drawn = $("rows").children.length;
  $("rows").append(...listed.slice(drawn, drawn + pageSize).map(tableRow));
  $("more").hidden = drawn + pageSize >= listed.length;
}

/** @param {string} name */
function columnHeading(name) {
  const isSorted = name === view.sortBy;
  const onclick = () => changeView({ sortBy: name, direction: isSorted ? -view.direction : 1 });
  const direction = view.direction > 0 ? "ascending" : "descending";
  return element("th", { ariaSort: isSorted ? direction : "none" }, element("button", { onclick }, name));
}

function drawTable() {
  chooseListed();
  inputWithID("filter").value = view.filter;
  $("columns").replaceChildren(...Object.keys(columns).map(columnHeading));
  $("shown").textContent = `${listed.length} of ${data.students.length}`;
  $("rows").replaceChildren();
  showMore();
}

function setUpTable() {
  Object.assign(view, JSON.parse(withStorage(() => sessionStorage.getItem(viewKey)) ?? "{}"));
  if (!filters.has(view.filter)) view.filter = "everyone";

  $("filter").append(...[...filters.keys()].map((name) => element("option", { value: name }, name)));
  $("filter").onchange = () => changeView({ filter: inputWithID("filter").value });
  inputWithID("search").value = view.search;
  $("search").oninput = () => changeView({ search: inputWithID("search").value });
  $("more").onclick = showMore;
  new IntersectionObserver(([more]) => more.isIntersecting && showMore()).observe($("more"));
}
