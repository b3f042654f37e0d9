
// The class: its panels, and a table that grows a page at a time, so that thousands of students stay quick.

const pageSize = 200;
const collator = new Intl.Collator(undefined, { numeric: true });
const linkTo = (student) => "#" + encodeURIComponent(student.id);
const columns = {
  id: (s) => s.id,
  name: (s) => s.name,
  status: (s) => s.status,
  score: (s) => s.standing.score ?? -1,
  pending: (s) => s.standing.pending,
  findings: (s) => s.codes.length,
};
if (!data.students.some((s) => s.name)) delete columns.name;
const filters = new Map([
  ["everyone", () => true],
  ["review queue", (s) => s.needsPerson],
  ["marks pending", (s) => s.standing.pending > 0],
  ["late", (s) => s.late],
  ...data.findings.map((f) => [f.code, (s) => s.codes.includes(f.code)]),
]);
let sortBy = "id", direction = 1, listed = [];

function choose() {
  for (const s of data.students) s.standing = standing(s);
  const words = $("search").value.toLowerCase(), keep = filters.get($("filter").value), key = columns[sortBy];
  listed = data.students.filter((s) => keep(s) && [s.id, s.name, ...s.codes].join(" ").toLowerCase().includes(words));
  listed.sort((a, b) => direction * (typeof key(a) === "string" ? collator.compare(key(a), key(b)) : key(a) - key(b)));
}

function rowFor(s) {
  const cells = {
    id: [element("a", { href: linkTo(s) }, s.id), s.late ? " (late)" : ""],
    name: [s.name],
    status: [element("span", { className: s.status }, s.status)],
    score: [s.standing.excused ? "excused" : s.standing.score ?? ""],
    pending: [s.standing.pending || ""],
    findings: [s.codes.join(", ")],
  };
  return element("tr", {}, ...Object.keys(columns).map((name) => element("td", {}, ...cells[name])));
}

function showMore() {
  const drawn = $("rows").children.length;
  $("rows").append(...listed.slice(drawn, drawn + pageSize).map(rowFor));
  $("more").hidden = drawn + pageSize >= listed.length;
}

function drawTable() {
  choose();
  $("columns").replaceChildren(...Object.keys(columns).map((name) => {
    const onclick = () => { direction = name === sortBy ? -direction : 1; sortBy = name; drawTable(); };
    const ariaSort = name !== sortBy ? "none" : direction > 0 ? "ascending" : "descending";
    return element("th", { ariaSort }, element("button", { onclick }, name));
  }));
  $("shown").textContent = listed.length + " of " + data.students.length;
  $("rows").replaceChildren();
  showMore();
}

function bar(dimension, share, full) {
  const made = element("span", { className: "bar" });
  made.style[dimension] = share * full + (dimension === "width" ? "%" : "px");
  return made;
}

function drawPanels() {
  const bins = Array(10).fill(0);
  for (const { standing: s } of data.students) {
    if (s.score !== null && !s.excused) bins[Math.min(Math.floor((10 * s.score) / (maxScore || 1)), 9)]++;
  }
  $("histogram").replaceChildren(...bins.map((n, i) =>
    element("div", {}, n || "", bar("height", n / Math.max(...bins, 1), 130), element("small", {}, round((i * maxScore) / 10) + "+"))));
  $("common").replaceChildren(...data.findings.map((f) => {
    const onclick = () => { $("filter").value = f.code; drawTable(); };
    return element("a", { href: "#", title: f.rule, onclick }, f.code, bar("width", f.students / data.findings[0].students, 100), f.students);
  }));
  const queue = data.students.filter((s) => s.needsPerson);
  $("queue").replaceChildren(...queue.slice(0, pageSize).map((s) =>
    element("p", {}, element("a", { href: linkTo(s) }, s.id), " ", element("span", { className: "quiet" }, s.reason))));
  if (queue.length === 0 || queue.length > pageSize) $("queue").append(queue.length ? "The filter below lists the rest." : "Nothing to review.");
  $("totals").textContent = `${data.students.length} submissions · ${queue.length} to review · out of ${round(maxScore)}`;
}

$("filter").append(...[...filters.keys()].map((name) => element("option", {}, name)));
$("filter").onchange = $("search").oninput = drawTable;
$("more").onclick = showMore;
new IntersectionObserver((seen) => seen[0].isIntersecting && showMore()).observe($("more"));
