// One group: a decision for all its members, beside an example.

const groupRoute = "#/group/";

/**
 * @param {Group} group
 * @param {Student} student
 */
function decisionOn(group, student) {
  const criteria = group.code ? ["finding:" + group.code] : (group.cases ?? []).map((name) => "case:" + name);
  const values = new Set(criteria.map((criterion) => read(marksOf(student, criterion)).value));
  const marks = [...values].filter(Boolean).map((value) => costLabel(marksOf(student, criteria[0]), value));
  return [...marks, read(commentOn(marksOf(student, criteria[0]))).value].filter(Boolean).join(" · ");
}

/**
 * @param {Group} group
 * @param {Student} student
 */
function memberRow(group, student) {
  const link = linkTo(student);
  link.onclick = () => changeView({ filter: group.title });
  const cells = [link, scoreText(student), decisionOn(group, student)];
  return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
}

/**
 * Shows only the evidence that the group is about, if that can be told from the rest.
 * @param {Group} group
 * @param {Student} student
 */
function drawExample(group, student) {
  $("example-of").replaceChildren("Example: ", linkTo(student));
  $("example").innerHTML = student.evidence; // escaped when the page was written
  const articles = [...$("example").querySelectorAll("article")];
  const isRelevant = (/** @type {HTMLElement} */ article) =>
    group.code ? article.dataset.code === group.code : casesIn(article).some((name) => group.cases?.includes(name));
  if (articles.some(isRelevant)) $("example").replaceChildren(...articles.filter(isRelevant));
}

/** @param {Group} group */
function showGroup(group) {
  const members = group.members.map(studentWithID);
  $("group-title").textContent = `${group.title}: ${count(members.length, "student")}`;
  $("group-note").textContent = group.note + " Open a student to decide otherwise for them.";
  $("decision").replaceChildren(
    group.code ? findingControls(members, group.code) : caseControls(members, group.cases ?? []),
  );

  $("synonyms").hidden = !group.synonyms;
  $("synonyms-line").textContent = group.synonyms ?? "";
  follow(() => $("members").replaceChildren(...members.slice(0, pageSize).map((member) => memberRow(group, member))));
  $("more-members").hidden = members.length <= pageSize;
  drawExample(group, members[0]);
}
