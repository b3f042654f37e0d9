// What the results folder held when the page was written. The types are those of pagedata.go and workings.go.

/**
 * @typedef {object} Criterion
 * @property {string} id
 * @property {string} title
 * @property {number} max_score
 * @property {boolean} [manual]
 * @property {boolean} [provisional]
 * @property {boolean} [allOrNothing]
 * @property {{name: string, weight: number}[]} [cases]
 */

/**
 * @typedef {object} Statement
 * @property {string} criterion
 * @property {string} source
 * @property {boolean} isComment
 * @property {string} value
 * @property {string} marker
 * @property {string} version
 * @property {boolean} [flagged]
 * @property {boolean} [countOnce]
 */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name
 * @property {boolean} late
 * @property {string} sha256
 * @property {string} marker
 * @property {boolean} [isAbsent]
 * @property {boolean[]} open
 * @property {string[]} [waiting]
 * @property {{code: string, cost: number, case?: string, bearers: number[]}[]} [prices]
 * @property {[name: string, cause: string][]} [unpassed]
 * @property {string} [lateCost]
 * @property {boolean} [lateUncounted]
 * @property {Statement[]} [statements]
 * @property {string[]} [edits]
 * @property {string} [error]
 * @property {string[]} [review]
 * @property {string} evidence
 * @property {Record<string, string>} sources
 * @property {{file: string, line?: number}[]} [blamed]
 */

/**
 * @typedef {object} Group
 * @property {string} key
 * @property {string} title
 * @property {string} note
 * @property {string} [code]
 * @property {string[]} [cases]
 * @property {string} [synonyms]
 * @property {string[]} members
 */

/**
 * @type {{title: string, folder: string, marker: string, markers: string[], rubric: Criterion[], caseNames: string[],
 *   groups: Group[], identical: string[][], students: Student[]}}
 */
const data = JSON.parse($("data").textContent ?? "");

const studentsByID = new Map(data.students.map((student) => [student.id, student]));

/** @param {string} id */
function studentWithID(id) {
  return /** @type {Student} */ (studentsByID.get(id));
}

/** @param {Student} student */
function codesOf(student) {
  return [...new Set(student.prices?.map((price) => price.code))];
}

/** @param {Student} student */
function linkTo(student) {
  return element("a", { href: "#" + encodeURIComponent(student.id) }, student.id);
}
