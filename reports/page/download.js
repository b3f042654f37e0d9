// Saving a marker's drafts as a file of overrides.

const fileColumns = [
  "id",
  "criterion",
  "marks",
  "comment",
  "marker",
  "source",
  "was",
  "out_of",
  "sha256",
  "edit",
  "replaces",
];

/**
 * Keeps a spreadsheet from taking text for a formula.
 * @param {string} text
 */
function asText(text) {
  return /^\s*[=+\-@]/.test(text) ? "'" + text : text;
}

/** @param {string} text */
function asCell(text) {
  return /[",;|\t\r\n]/.test(text) ? '"' + text.replaceAll('"', '""') + '"' : text;
}

/** @param {Draft} draft */
function rowOf(draft) {
  const isMyAdjustment = draft.criterion === adjustmentPrefix + draft.marker;
  const cells = [
    asText(draft.id),
    asText(isMyAdjustment ? "adjustment" : draft.criterion),
    draft.isComment ? "" : draft.value || withdrawn,
    draft.isComment ? asText(draft.value) : "",
    asText(draft.marker),
    asText(draft.source),
    draft.isComment ? asText(draft.was) : draft.was,
    draft.outOf,
    draft.sha256,
    draft.edit,
    draft.replaces.join(" "),
  ];
  return cells.map(asCell).join(",");
}

/** Saves all that the folder is not known to have, so that a lost file loses nothing. */
function save() {
  for (const draft of myDrafts().filter((draft) => !draft.isSaved && isPossible(draft, draft.value))) {
    dropDraft(draft);
    keepDraft({ ...draft, isSaved: true });
  }
  redraw();

  const saved = myDrafts().filter((draft) => draft.isSaved);
  if (saved.length === 0) return;
  const lines = [fileColumns.join(","), ...saved.sort((a, b) => (a.edit < b.edit ? -1 : 1)).map(rowOf)];
  const file = new Blob(["\ufeff" + lines.join("\r\n") + "\r\n"], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: fileName() }).click();
}

function fileName() {
  return `overrides-${markerName().replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
}

function discardUnsaved() {
  const unsaved = myDrafts().filter((draft) => !draft.isSaved);
  if (!confirm(`Discard ${count(unsaved.length, "unsaved change")}?`)) return;
  unsaved.forEach(dropDraft);
  showRoute();
}
