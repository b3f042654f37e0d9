// A teacher's working folder, with a Canvas download and the playmark that $PLAYMARK names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const suite = `game: custom
title: Doubling
command: sh $SOURCE
late: {penalty: 10%}
cases:
  - {name: one, input: [1], expect: {screen: "1\\n2\\n"}}
  - {name: zero, input: [0], expect: {screen: "0\\n0\\n"}}
  - {name: minus, input: [-4], expect: {screen: "-4\\n-8\\n"}}
rubric:
  - {id: runs, marks: 2, deductions: {run/*: 1.5}}
  - {id: cases, marks: 10, cases: all}
  - {id: style, marks: 8, manual: true}
`;

export const markup = `</script><img src=x onerror="document.title='taken'">`;

export const programs = {
  right: `read n\n# ${markup}\necho $((n * 2))\n` + "# more\n".repeat(200),
  dropsSign: "read n\necho $((${n#-} * 2))\n",
  crashes: "read n\n[ $n = 0 ] && kill -SEGV $$\necho $((n * 2))\n",
};

export class Course {
  /** @param {import("node:test").TestContext} t */
  constructor(t) {
    this.dir = fs.mkdtempSync(path.join(os.tmpdir(), "course-"));
    t.after(() => fs.rmSync(this.dir, { recursive: true }));
    this.write("suite.yaml", suite);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.dir, name)), { recursive: true });
    fs.writeFileSync(path.join(this.dir, name), text);
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(path.join(this.dir, name), "utf8");
  }

  /**
   * @param {number} id
   * @param {string} program
   */
  handIn(id, program, isLate = false) {
    this.write(`download/student${isLate ? "_LATE" : ""}_${id}_9${id}_double.sh`, program);
  }

  /**
   * Returns what playmark said on standard error.
   * @param {string[]} args
   */
  playmark(...args) {
    const run = spawnSync(process.env.PLAYMARK ?? "playmark", args, { cwd: this.dir, maxBuffer: 1 << 26 });
    assert.equal(run.status, 0, String(run.error ?? run.stderr));
    return String(run.stderr);
  }

  grade() {
    return this.playmark("grade", "suite.yaml", "download", "--out", "marks");
  }

  /**
   * Applies a download under the name that all of them have here.
   * @param {string} text
   */
  apply(text) {
    this.write("overrides.csv", text);
    return this.playmark("report", "marks", "--overrides", "overrides.csv");
  }

  /**
   * A student's row of marks.csv.
   * @param {number | string} id
   */
  marks(id) {
    const [header, ...rows] = this.read("marks/marks.csv")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const row = rows.find(([first]) => first === String(id)) ?? [];
    return Object.fromEntries(header.map((name, i) => [name, row[i]]));
  }
}
