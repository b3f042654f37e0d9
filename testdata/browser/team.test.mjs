// A marking team's week.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, markup, programs } from "./course.mjs";
import { button, fieldOf, inEachBrowser } from "./tab.mjs";

/** @param {import("./tab.mjs").Tab} tab */
function listedIn(tab) {
  return tab.page.$$eval("#rows a", (links) => links.map((link) => link.textContent ?? ""));
}

/**
 * A seeded source of choices.
 * @param {number} state
 */
function chooser(state) {
  return (/** @type {string[]} */ choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

inEachBrowser((open) => {
  test("two markers' pages lead to a gradebook and feedback that agree", async (t) => {
    const course = new Course(t);
    const ids = [1, 2, 3, 4, 5, 6];
    ids.forEach((id) => course.handIn(id, id === 1 ? programs.right : programs.dropsSign, id === 6));
    course.grade();
    course.playmark("report", "marks", "--markers", "ann,raj");

    const files = [];
    for (const marker of ["ann", "raj"]) {
      const tab = await open(course, `markers/${marker}.html`);
      const share = await listedIn(tab);
      assert.equal(share.length, 3);
      await tab.click("#groups a::-p-text(minus)");
      await tab.click(button("Pass"));
      await tab.type("#decision textarea", "The handout did not mention signs.");

      await tab.show(share[0]);
      await tab.page.keyboard.type("8\n8\n8\n");
      if (share.includes("2")) {
        await tab.show(2);
        await tab.click("#evidence button::-p-text(Pass)"); // but not for this member
        await tab.click("#source [data-line='2']");
        await tab.page.keyboard.type("This drops the sign.");
        await tab.type("#source input", "0.5");
      }
      files.push(await tab.save());
    }
    files.reverse().forEach((file) => course.apply(file));

    const rows = ids.map((id) => `S,${id},A,`).join("\n");
    course.write("export.csv", `Student,ID,Section,Doubling (7)\nPoints Possible,,,20\n${rows}\n`);
    course.playmark("report", "marks", "--gradebook", "export.csv");
    ["20", "16.17", "20", "20", "20", "18"].forEach((score, i) => {
      assert.ok(course.read("marks/gradebook.csv").includes(`S,${ids[i]},A,${score}\n`), `${ids[i]} has not ${score}`);
      assert.ok(course.read(`marks/feedback/${ids[i]}.txt`).includes(`\n${score} of 20.\n`));
    });
    assert.match(course.read("marks/feedback/2.txt"), /double.sh:2: echo .*\n.*-0.5: This drops the sign/);
    assert.match(course.read("marks/feedback/2.html"), /double.sh:2: echo .*This drops the sign/);
    assert.match(course.read("marks/feedback/3.txt"), /no cost, as the marker decided[^]*did not mention signs/);
    assert.match(course.read("marks/feedback/6.txt"), /handed in late, which costs 10%/);
    assert.doesNotMatch(course.read("marks/feedback/3.html"), /dentical/);

    const teacher = await open(course, "index.html");
    assert.match(await teacher.text("#team"), /ann0 of 3.*raj0 of 3/);
    assert.equal(await teacher.text("#identical"), "2, 3, 4, 5, 6");
  });

  test("the page adds up as report does", async (t) => {
    const course = new Course(t);
    const ids = [1, 2, 3, 4, 5, 6, 7, 8];
    ids.forEach((id) => course.handIn(id, id % 2 ? programs.crashes : programs.dropsSign, id % 3 === 0));
    course.grade();

    const choose = chooser(7);
    const tab = await open(course, "index.html", "Kim");
    const shown = [];
    for (const id of ids) {
      await tab.give(id, "style", choose(["", "7.33", "0.05", "8"]));
      await tab.type(fieldOf("cases"), choose(["", "", "", "9.25"]));
      await tab.type(fieldOf("adjustment:Kim"), choose(["-10%", "-12.5%", "0.01", "-19"]));
      if (id % 2) await tab.type(fieldOf("finding:run/crash"), choose(["", "0", "2.5", "11"]));
      await tab.click("#evidence summary");
      await tab.page.waitForSelector("details tr");
      await tab.click(`details tr:nth-child(${choose(["1", "2", "3"])}) button:nth-child(${choose(["1", "2"])})`);
      shown.push(await tab.text("#total"));
    }

    course.apply(await tab.save());
    const reported = ids
      .map((id) => course.marks(id))
      .map(
        ({ score, pending_marks }) => `${score} of 20` + (pending_marks === "0" ? "" : `, ${pending_marks} pending`),
      );
    assert.deepEqual(shown, reported);
  });

  test("a wording is accepted for its group, case by case as report adds up", async (t) => {
    const course = new Course(t);
    const parity = (/** @type {string} */ even) => `read n\n[ $((n % 2)) = 0 ] && echo ${even} || echo odd\n`;
    const cases = [1, 2, 3, 4, 5, 6, 7].map((n) => `{name: n${n}, input: [${n}]}`);
    course.write("solution.sh", parity("even"));
    course.write(
      "suite.yaml",
      `{game: custom, command: sh $SOURCE, reference: solution.sh, compare: answers, cases: [${cases}]}`,
    );
    [1, 2].forEach((id) => course.handIn(id, parity("par")));
    course.grade();

    const tab = await open(course, "index.html", "Kim");
    await tab.show(1);
    assert.equal(await tab.text("#total"), "4 of 7, 3 pending");
    assert.equal(course.marks(1).pending_marks, "3");

    await tab.show();
    await tab.click("#groups a::-p-text(Says)");
    assert.equal(await tab.text("#synonyms-line"), `synonyms: {"even": ["par"]}`);
    await tab.click(button("Pass these 3"));
    course.apply(await tab.save());
    assert.deepEqual([course.marks(1).score, course.marks(2).status], ["7", "graded"]);
  });

  test("an earlier comment is offered with its marks", async (t) => {
    const course = new Course(t);
    [1, 2].forEach((id) => course.handIn(id, programs.right));
    course.grade();
    const tab = await open(course, "index.html", "Kim");
    await tab.give(1, "style", "6");
    await tab.type("[aria-label='Comment on style']", "Name your constants.");

    await tab.show(2);
    await tab.type("[aria-label='Comment on style']", "const");
    await tab.click(button("6 of 8"));
    assert.equal(await tab.text("#total"), "18 of 20");
  });

  test("with 3,000 students, only what is looked at is drawn", async (t) => {
    const course = new Course(t);
    for (let id = 1; id <= 3000; id++) course.handIn(id, id % 1000 === 7 ? "" : programs.right);
    course.grade();
    const tab = await open(course, "index.html", "Kim");
    assert.equal((await listedIn(tab)).length, 200);
    await tab.type("#search", "minus");
    assert.deepEqual(await listedIn(tab), ["7", "1007", "2007"]);

    await tab.click("#queue a");
    assert.match(await tab.text("#position"), /of 3 in review queue/);
    await tab.page.keyboard.type("9\n");
    assert.equal(await tab.page.evaluate(() => document.activeElement?.ariaInvalid), "true");
    await tab.page.keyboard.press("Backspace");
    await tab.page.keyboard.type("0\n0\n0\n");
    assert.match(await tab.text("#totals"), /2 to review/);

    await tab.show(1);
    assert.equal(await tab.text("#source .syntax-remark"), "# " + markup);
    await tab.page.keyboard.press("PageDown");
    assert.ok(await tab.page.$eval("#source", (source) => source.scrollTop > 0));
    assert.equal(await tab.page.evaluate(() => document.images.length), 0);
  });
});
