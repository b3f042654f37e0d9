// A student's marks with the marker's drafts, in whole hundredths. This repeats the arithmetic of package scoring.

/**
 * @typedef {object} Line
 * @property {number} found what playmark gives, with what is pending
 * @property {boolean} isOpen whether playmark leaves it to a person
 * @property {number} score
 * @property {number} pending
 */

/**
 * @typedef {object} Standing
 * @property {Line[]} lines one for each criterion
 * @property {number | null} score
 * @property {number} pending
 * @property {boolean} isExcused
 * @property {"graded" | "review" | "error"} status
 * @property {string[]} reasons why a person has to look
 * @property {boolean} isFlagged whether a mark was given for other work, or under another maximum
 */

/** @param {number} marks */
function toHundredths(marks) {
  return Math.round(marks * 100);
}

/** @param {number} hundredths */
function fromHundredths(hundredths) {
  return hundredths / 100;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, n) => total + n, 0);
}

const maxScore = sum(data.rubric.map((criterion) => toHundredths(criterion.max_score)));

/**
 * Rounds a half away from zero, as Go does.
 * @param {number} marks
 * @param {number} part
 * @param {number} whole
 */
function share(marks, part, whole) {
  const exact = whole === 0 ? 0 : (marks * part) / whole;
  return Math.sign(exact) * Math.round(Math.abs(exact));
}

/** @param {string} text */
function parseAmount(text) {
  if (!/^[-+]?(\d{1,7}(\.\d{0,2})?|\.\d{1,2})%?$/.test(text)) return null;
  return { value: toHundredths(parseFloat(text)), isPercent: text.endsWith("%") };
}

/**
 * @param {string} text
 * @param {number} earned
 */
function amountOf(text, earned = 0) {
  const amount = parseAmount(text);
  if (!amount) return 0;
  return amount.isPercent ? share(earned, amount.value, toHundredths(100)) : amount.value;
}

/**
 * What the failed cases take from a criterion, and what hangs on those that are still to be judged.
 * @param {Criterion} criterion
 * @param {Student} student
 * @param {Map<string, string>} given
 */
function lossByCases(criterion, student, given) {
  const causes = new Map(student.unpassed);
  let failed = 0;
  let waiting = 0;
  let holdsUpAll = false;
  for (const { name, weight } of criterion.cases ?? []) {
    const verdict = given.get("case:" + name);
    const cause = causes.get(name) || (verdict === "fail" ? "transcript/differs" : "");
    const isRepriced = given.has("finding:" + cause);
    if (!verdict && causes.get(name) === "") {
      waiting += toHundredths(weight);
      holdsUpAll ||= criterion.allOrNothing || !student.waiting?.includes(name);
    }
    failed += cause && verdict !== "pass" && !isRepriced ? toHundredths(weight) : 0;
  }

  const marks = toHundredths(criterion.max_score);
  const whole = sum((criterion.cases ?? []).map(({ weight }) => toHundredths(weight)));
  const waitingShare = waiting > 0 ? Math.max(share(marks, waiting, whole), 1) : 0;
  return {
    lost: criterion.allOrNothing && failed > 0 ? marks : share(marks, failed, whole),
    atStake: holdsUpAll ? marks : waitingShare,
  };
}

/**
 * @param {Student} student
 * @param {Map<string, string>} given
 * @param {string[]} disputed
 * @returns {Line[]}
 */
function linesOf(student, given, disputed) {
  const byCases = data.rubric.map((criterion) => lossByCases(criterion, student, given));
  const left = data.rubric.map(({ max_score }, i) =>
    student.isAbsent ? 0 : toHundredths(max_score) - byCases[i].lost,
  );
  const take = (/** @type {number} */ i, /** @type {number} */ cost) => {
    const taken = Math.min(cost, left[i]);
    left[i] -= taken;
    return taken;
  };

  for (const price of student.prices ?? []) {
    const isDecided = given.has("finding:" + price.code) || given.get("case:" + price.case) === "pass";
    if (price.cost > 0 && !isDecided) take(price.bearers[0], toHundredths(price.cost));
  }
  for (const code of codesOf(student).sort()) {
    let owed = amountOf(given.get("finding:" + code) ?? "");
    for (const i of student.prices?.find((price) => price.code === code)?.bearers ?? []) owed -= take(i, owed);
  }

  return data.rubric.map(({ id }, i) => {
    const found = left[i];
    const pending = student.open[i] || disputed.includes(id) ? found : Math.min(found, byCases[i].atStake);
    const isOpen = pending > 0;
    const marks = given.get(id);
    if (marks !== undefined) return { found, isOpen, score: amountOf(marks), pending: 0 };
    return { found, isOpen, score: found - pending, pending };
  });
}

/**
 * @param {Reading[]} marks
 * @param {number} earned
 */
function adjustmentOf(marks, earned) {
  const adjustments = marks.filter(({ register }) => register.criterion.startsWith(adjustmentPrefix));
  const once = new Set(adjustments.filter((reading) => reading.countOnce).map((reading) => reading.value));
  const others = adjustments.filter((reading) => !reading.countOnce).map((reading) => reading.value);
  return sum([...once, ...others].map((value) => amountOf(value, earned)));
}

/**
 * @param {Student} student
 * @returns {Standing}
 */
function addUp(student) {
  const readings = readAll(student);
  const said = readings.filter(({ register, value }) => value !== "" && isPossible(register, value));
  const marks = said.filter(({ register }) => !register.isComment);
  const given = new Map(marks.map(({ register, value }) => [register.criterion, value]));
  const conflicts = readings.filter(({ state }) => state === "conflict");

  const lines = linesOf(
    student,
    given,
    conflicts.map(({ register }) => register.criterion),
  );
  const earned = sum(lines.map((line) => line.score));
  const latePenalty = amountOf(given.get("late") ?? student.lateCost ?? "", earned);
  const isExcused = given.get("excused") === "yes";
  const isFlagged = said.some((reading) => reading.flagged);

  const unchecked = data.rubric.filter((rule, i) => lines[i].pending > 0 && !rule.manual && !rule.provisional);
  const hasLooked = said.length > 0 && unchecked.length === 0;
  const hasFailed = Boolean(student.error) && !hasLooked;
  const reasons = hasLooked ? [] : [student.error ?? "", ...(student.review ?? [])].filter(Boolean);
  reasons.push(...conflicts.map(({ register, note }) => `${register.criterion}: ${note}`));
  if (student.lateUncounted && !given.has("late")) reasons.push("It is late by an unknown number of days.");
  if (reasons.length === 0 && unchecked.length > 0 && !isExcused) {
    reasons.push("Still to mark: " + unchecked.map((rule) => rule.title).join(", "));
  }

  const status = hasFailed ? "error" : reasons.length > 0 ? "review" : "graded";
  if (isFlagged) reasons.push("The work or the rubric has changed since it was marked.");
  return {
    lines,
    score: hasFailed ? null : Math.max(earned + adjustmentOf(marks, earned) - latePenalty, 0),
    pending: sum(lines.map((line) => line.pending)),
    isExcused,
    status,
    reasons: isExcused ? [] : reasons,
    isFlagged,
  };
}

/** @type {Map<string, Standing>} */
const standings = new Map();

/** @param {Student} student */
function standingOf(student) {
  const standing = standings.get(student.id) ?? addUp(student);
  standings.set(student.id, standing);
  return standing;
}

/** @param {string} id */
function forgetStanding(id) {
  standings.delete(id);
}

/** @param {Student} student */
function needsReview(student) {
  return standingOf(student).reasons.length > 0;
}

/** @param {Student} student */
function hasWorkLeft(student) {
  const standing = standingOf(student);
  return needsReview(student) || (standing.pending > 0 && !standing.isExcused);
}

/** @param {Student} student */
function scoreText(student) {
  const { isExcused, score } = standingOf(student);
  if (isExcused) return "excused";
  return score === null ? "–" : String(fromHundredths(score));
}
