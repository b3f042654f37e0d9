// The cycle of type, save, apply, edit and reload.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Course, programs } from "./course.mjs";
import { inEachBrowser } from "./tab.mjs";

/** @param {import("node:test").TestContext} t */
function gradedCourse(t) {
  const course = new Course(t);
  course.handIn(1, programs.right);
  course.handIn(2, programs.dropsSign);
  course.grade();
  return course;
}

inEachBrowser((open) => {
  test("a change after applying outlives a reload, and can be discarded", async (t) => {
    const course = gradedCourse(t);
    const tab = await open(course, "index.html", "Kim");
    await tab.give(1, "style", "5");
    assert.equal(await tab.text("#progress"), "1 unsaved · 0 saved · 0 applied");
    const first = await tab.save();
    assert.equal(await tab.text("#progress"), "0 unsaved · 1 saved · 0 applied");
    course.apply(first);

    await tab.give(1, "style", "7,5");
    await tab.reload();
    assert.equal(await tab.given(1, "style"), "7.5");
    assert.equal(await tab.text("#progress"), "1 unsaved · 0 saved · 1 applied");
    course.apply(await tab.save());
    assert.match(course.apply(first), /No mark changed/);
    assert.equal(course.marks(1).style, "7.5");

    await tab.give(1, "style", "1");
    await tab.click("#discard");
    assert.equal(await tab.given(1, "style"), "7.5");
  });

  test("clearing a mark withdraws it, and a withdrawn one never comes back", async (t) => {
    const course = gradedCourse(t);
    const tab = await open(course, "index.html", "Kim");
    await tab.give(1, "style", "5");
    await tab.give(1, "adjustment:Kim", "-10%");
    course.apply(await tab.save());
    course.write("appeal.csv", "id,criterion,marks,marker\n1,adjustment,withdrawn,Kim\n");
    course.playmark("report", "marks", "--overrides", "appeal.csv");

    await tab.reload();
    assert.equal(await tab.given(1, "adjustment:Kim"), "");
    await tab.give(1, "style", "");
    assert.match(course.apply(await tab.save()), /1: 17\/20 → 12\/20 and 8 pending \(no longer overridden: style\)/);
  });

  test("each marker's file holds only their own changes, and a clash is named", async (t) => {
    const course = gradedCourse(t);
    const kim = await open(course, "index.html", "Kim");
    await kim.give(1, "style", "5");
    course.apply(await kim.save());
    await kim.reload();

    const lee = await open(course, "index.html", "Lee");
    await kim.give(1, "style", "8");
    await lee.give(2, "style", "3");
    course.apply(await kim.save());
    course.apply(await lee.save());
    assert.deepEqual([course.marks(1).style, course.marks(2).style], ["8", "3"]);

    await lee.give(1, "style", "6"); // in a page that still shows 5
    assert.match(course.apply(await lee.save()), /conflict on the style of 1: 8 from Kim, 6 from Lee/);
    assert.equal(course.marks(1).status, "review");
    await kim.reload();
    assert.match(await kim.text("#marks"), /conflict: 8 from Kim, 6 from Lee/);
    await kim.give(1, "style", "7");
    course.apply(await kim.save());
    assert.deepEqual([course.marks(1).style, course.marks(1).status], ["7", "graded"]);
  });

  test("a comment in a second tab leaves the first tab's mark", async (t) => {
    const course = gradedCourse(t);
    const first = await open(course, "index.html", "Kim");
    const second = await open(course, "index.html", "Kim");
    await second.show(1);
    await first.give(1, "style", "5");
    await second.type("[aria-label='Comment on style']", '=1, "tidy"');
    await second.page.waitForFunction(() => document.querySelector("#progress")?.textContent?.startsWith("2 unsaved"));
    course.apply(await second.save());
    assert.match(course.read("marks/feedback/1.txt"), /style 5: =1, "tidy"/);
  });

  test("changed work is flagged, and a new folder at the same path starts clean", async (t) => {
    const course = gradedCourse(t);
    const tab = await open(course, "index.html", "Kim");
    await tab.give(1, "style", "5");
    course.handIn(1, programs.crashes);
    course.grade();
    await tab.show();
    await tab.reload();
    assert.match(await tab.text("#rows tr"), /changed since marked/);

    fs.rmSync(course.dir + "/marks", { recursive: true });
    course.grade();
    await tab.reload();
    assert.equal(await tab.given(1, "style"), "");
  });
});
