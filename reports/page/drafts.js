// The changes made in this browser. They count only once the results folder has them, and are then dropped here.
// Each has an item of its own in the browser's storage, so that two tabs never overwrite each other's.

/**
 * The marks or the comment of one thing about one student.
 * @typedef {object} Register
 * @property {string} id
 * @property {string} criterion
 * @property {string} source
 * @property {boolean} isComment
 */

/**
 * @typedef {object} DraftFields
 * @property {string} marker
 * @property {string} value
 * @property {string} edit
 * @property {string[]} replaces the versions that the marker saw
 * @property {string} was what those said
 * @property {string} sha256
 * @property {string} outOf
 * @property {boolean} isSaved
 * @typedef {Register & DraftFields} Draft
 */

const storagePrefix = `playmark:${data.folder}:`;
let storageWorks = true;

/**
 * Each student's drafts, by their key in the storage.
 * @type {Map<string, Map<string, Draft>>}
 */
const drafts = new Map();

/** @param {Register} register */
function registerKey(register) {
  return JSON.stringify([register.criterion, register.source, register.isComment]);
}

/**
 * A saved draft stays beside a later unsaved one, so that discarding goes back to it.
 * @param {Draft} draft
 */
function storageKey(draft) {
  return storagePrefix + JSON.stringify([draft.id, draft.marker, draft.isSaved]) + registerKey(draft);
}

/**
 * Calls use with the storage, which a browser may refuse or have filled.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    storageWorks = false;
    return undefined;
  }
}

/** @param {Draft} draft */
function holdDraft(draft) {
  const own = drafts.get(draft.id) ?? new Map();
  drafts.set(draft.id, own.set(storageKey(draft), draft));
  forgetStanding(draft.id);
}

/** @param {Draft} draft */
function releaseDraft(draft) {
  drafts.get(draft.id)?.delete(storageKey(draft));
  forgetStanding(draft.id);
}

/** @param {Draft} draft */
function keepDraft(draft) {
  holdDraft(draft);
  withStorage((storage) => storage.setItem(storageKey(draft), JSON.stringify(draft)));
}

/** @param {Draft} draft */
function dropDraft(draft) {
  releaseDraft(draft);
  withStorage((storage) => storage.removeItem(storageKey(draft)));
}

/** Everyone's drafts. */
function allDrafts() {
  return [...drafts.values()].flatMap((own) => [...own.values()]);
}

/**
 * The present marker's drafts about one student, the saved ones first.
 * @param {string} id
 */
function myDraftsOn(id) {
  const mine = [...(drafts.get(id)?.values() ?? [])].filter((draft) => draft.marker === markerName());
  return mine.sort((a, b) => Number(b.isSaved) - Number(a.isSaved));
}

function myDrafts() {
  return allDrafts().filter((draft) => draft.marker === markerName());
}

function loadDrafts() {
  const stored = withStorage((storage) => Object.entries(storage)) ?? [];
  for (const [key, text] of stored.filter(([key]) => key.startsWith(storagePrefix))) {
    /** @type {Draft} */
    const draft = JSON.parse(text);
    const student = studentsByID.get(draft.id); // who may be in another marker's page
    if (student?.edits?.includes(draft.edit)) {
      withStorage((storage) => storage.removeItem(key));
    } else if (student) {
      holdDraft(draft);
    }
  }
}

/**
 * Follows what another tab has stored.
 * @param {StorageEvent} event
 */
function followOtherTab(event) {
  if (!event.key?.startsWith(storagePrefix)) return;
  /** @type {Draft} */
  const draft = JSON.parse(event.newValue ?? event.oldValue ?? "{}");
  if (!studentsByID.has(draft.id)) return;

  if (event.newValue !== null) {
    holdDraft(draft);
  } else if (!draft.isSaved) {
    // A saved draft goes because a newer page has it applied. This older one must go on showing it.
    releaseDraft(draft);
  }
  redraw();
}

/**
 * Returns a name that sorts after all that the student has had, whatever this computer's clock says.
 * @param {Student} student
 */
function newEditName(student) {
  const digits = 9;
  const earlier = [...(student.edits ?? []), ...myDraftsOn(student.id).map((draft) => draft.edit)];
  const times = earlier.map((edit) => parseInt(edit.slice(1, 1 + digits), 36) + 1);
  const time = Math.max(Date.now(), ...times);
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `e${time.toString(36).padStart(digits, "0")}-${random.toString(36)}`;
}
