// The header: who is marking, and how far their changes have got.

const markerKey = "playmark:marker";
let marker = data.marker;

function markerName() {
  return marker;
}

/** Takes the name from this tab before that from the browser, since two people may share one. */
function recallMarker() {
  marker ||= withStorage((storage) => sessionStorage.getItem(markerKey) ?? storage.getItem(markerKey)) ?? "";
}

/** @param {string} name */
function setMarker(name) {
  marker = name;
  withStorage((storage) => [storage, sessionStorage].forEach((each) => each.setItem(markerKey, name)));
  standings.clear();
  showRoute();
}

function askWhoMarks() {
  const dialog = /** @type {HTMLDialogElement} */ ($("ask"));
  inputWithID("name").value = marker;
  $("names").replaceChildren(...data.markers.map((value) => element("option", { value })));
  if (!dialog.open) dialog.showModal();
}

/** @param {Draft[]} mine */
function progressText(mine) {
  const unsaved = mine.filter((draft) => !draft.isSaved);
  const impossible = unsaved.filter((draft) => !isPossible(draft, draft.value));
  const applied = sum(data.students.map((student) => student.statements?.length ?? 0));
  const parts = [`${unsaved.length} unsaved`, `${mine.length - unsaved.length} saved`, `${applied} applied`];
  if (impossible.length > 0) {
    parts.push("cannot be saved: the marks of " + [...new Set(impossible.map((draft) => draft.id))].join(", "));
  }
  return parts.join(" · ");
}

/** @param {Draft[]} mine */
function adviceText(mine) {
  const others = new Set(
    allDrafts()
      .filter((draft) => draft.marker !== marker && !draft.isSaved)
      .map((d) => d.marker),
  );
  if (!storageWorks) return "This browser keeps nothing: save before you close the page.";
  if (others.size > 0) return `This browser also holds unsaved changes by ${[...others].join(", ")}.`;
  if (!mine.some((draft) => draft.isSaved)) return "";
  if (data.marker) return `Saved changes count once the teacher has applied ${fileName()}.`;
  return `Saved changes count after: playmark report DIR --overrides ${fileName()}. Then reload.`;
}

function drawHeader() {
  const mine = myDrafts();
  const pending = sum(data.students.map(standingOf).map((standing) => (standing.isExcused ? 0 : standing.pending)));
  $("totals").textContent = [
    count(data.students.length, "submission"),
    `${data.students.filter(needsReview).length} to review`,
    `${count(fromHundredths(pending), "mark")} pending`,
  ].join(" · ");

  $("progress").textContent = progressText(mine);
  $("advice").textContent = adviceText(mine);
  $("marker").textContent = marker ? "Marking as " + marker : "Who is marking?";
  inputWithID("marker").disabled = data.marker !== "";
  inputWithID("discard").disabled = mine.every((draft) => draft.isSaved);
  inputWithID("save").disabled = mine.length === 0;
}

function setUpHeader() {
  $("marker").onclick = askWhoMarks;
  $("save").onclick = save;
  $("discard").onclick = discardUnsaved;
  $("look").onclick = () => /** @type {HTMLDialogElement} */ ($("ask")).close();
  $("ask").onsubmit = (event) => {
    event.preventDefault();
    /** @type {HTMLDialogElement} */ ($("ask")).close();
    setMarker(inputWithID("name").value.trim());
  };
  addEventListener("beforeunload", (event) => {
    if (!storageWorks && myDrafts().some((draft) => !draft.isSaved)) event.preventDefault();
  });
}
