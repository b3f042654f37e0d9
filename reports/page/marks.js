"use strict";
// The marks that the teacher enters, kept in the browser until they are saved as a file.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const maxScore = data.rubric.reduce((sum, c) => sum + c.max_score, 0);
const storageKey = "playmark:" + location.pathname + ":" + data.title;

// element never parses its children, so a student's text stays text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function readStorage() {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey));
    return { marker: kept.marker, unsaved: kept.unsaved, entries: new Map(kept.entries) };
  } catch {
    return { marker: "", unsaved: false, entries: new Map() };
  }
}

let stored = readStorage();
let storageWorks = true;

// change reads first, so that two tabs do not undo each other.
function change(edit) {
  if (storageWorks) stored = readStorage();
  edit(stored);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...stored, entries: [...stored.entries] }));
  } catch {
    storageWorks = false;
  }
  showSaved();
}

function showSaved() {
  $("saved").textContent = !stored.unsaved ? ""
    : storageWorks ? "Your marks are kept in this browser; save them to apply them."
    : "This browser keeps nothing: save before you close the page.";
}

const entryKey = (student, criterion) => criterion + "\n" + student.id;
const applied = (student, criterion) => student.overrides.find((o) => o.criterion === criterion);
const summary = (entry) => (entry ? entry.marks + "\n" + (entry.comment || "") : "");

// entryFor prefers what was typed here, unless the folder's override has changed since.
function entryFor(student, criterion) {
  const typed = stored.entries.get(entryKey(student, criterion));
  const known = applied(student, criterion);
  return (typed && (!known || typed.replaces === summary(known)) ? typed : known) || { marks: "", comment: "" };
}

function enter(student, criterion, marks, comment) {
  change((s) => {
    const replaces = summary(applied(student, criterion));
    s.entries.set(entryKey(student, criterion), { marks, comment, marker: s.marker, sha256: student.sha256, replaces });
    s.unsaved = true;
  });
}

const extras = [{ id: "adjustment", title: "Adjustment (marks or %)" }, { id: "excused", title: "Excused (yes or no)" }];
const round = (n) => Math.round(n * 100) / 100;
const toNumber = (marks) => parseFloat(marks.replace(",", "."));

function isValid(criterion, marks) {
  if (marks === "") return true;
  if (criterion.id === "excused") return /^(yes|no)$/i.test(marks);
  if (!/^[-+]?(\d+([.,]\d{0,2})?|[.,]\d{1,2})%?$/.test(marks)) return false;
  const n = toNumber(marks);
  if (criterion.id === "adjustment") return Math.abs(n) <= (marks.endsWith("%") ? 100 : maxScore);
  return !marks.endsWith("%") && n >= 0 && n <= criterion.max_score;
}

function validMarks(student, criterion) {
  const { marks } = entryFor(student, criterion.id);
  return isValid(criterion, marks) ? marks : "";
}

function standing(student) {
  let score = 0, pending = 0, open = false;
  for (const c of student.criteria) {
    const marks = validMarks(student, c);
    score += marks === "" ? c.score : toNumber(marks);
    pending += marks === "" ? c.pending_marks : 0;
    open ||= marks === "" && c.pending && !c.manual;
  }
  const adjustment = validMarks(student, extras[0]);
  if (adjustment !== "") score += toNumber(adjustment) * (adjustment.endsWith("%") ? score / 100 : 1);
  return {
    score: student.status === "error" && open ? null : Math.max(round(score), 0),
    pending: round(pending),
    excused: /^yes$/i.test(validMarks(student, extras[1])),
  };
}

const asText = (text) => (/^\s*[=+\-@]/.test(text) ? "'" + text : text);
const asCell = (text) => (/[",;\r\n]/.test(text) ? '"' + text.replaceAll('"', '""') + '"' : text);

function overridesCSV() {
  const lines = ["id,criterion,marks,comment,marker,sha256"];
  for (const student of data.students) {
    for (const criterion of [...data.rubric, ...extras]) {
      const entry = entryFor(student, criterion.id);
      let marks = validMarks(student, criterion).replace(",", ".");
      if (marks === "" && !entry.comment) continue;
      if (marks === "" && criterion.id === "excused") marks = "no";
      const cells = [asText(student.id), asText(criterion.id), marks, asText(entry.comment || ""), asText(entry.marker || ""), entry.sha256];
      lines.push(cells.map(asCell).join(","));
    }
  }
  return "\ufeff" + lines.join("\r\n") + "\r\n";
}

function save() {
  change((s) => { s.unsaved = false; });
  const href = URL.createObjectURL(new Blob([overridesCSV()], { type: "text/csv" }));
  element("a", { href, download: "overrides.csv" }).click();
  const wrong = data.students.filter((s) => [...data.rubric, ...extras].some((c) => !isValid(c, entryFor(s, c.id).marks)));
  $("saved").textContent = wrong.length ? "Saved, but without the impossible marks of " + wrong.map((s) => s.id).join(", ")
    : "Saved. Apply it with: playmark report DIR --overrides overrides.csv";
}

$("save").onclick = save;
$("marker").value = stored.marker;
$("marker").oninput = () => change((s) => { s.marker = $("marker").value; });
addEventListener("beforeunload", (event) => { if (stored.unsaved && !storageWorks) event.preventDefault(); });
showSaved();
