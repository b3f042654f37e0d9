// The review page in a real browser, as a marker uses it.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @param {string} program */
function onPath(program) {
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((dir) => path.join(dir, program))
    .find(fs.existsSync);
  return found ?? assert.fail(program + " is not installed");
}

/** @type {Record<string, (downloads: string) => import("puppeteer-core").LaunchOptions>} */
const launchOptions = {
  Chromium: (downloads) => ({
    executablePath: onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  }),
  Firefox: (downloads) => ({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  }),
};

/** @typedef {(course: {dir: string}, page: string, marker?: string) => Promise<Tab>} Opener */

/**
 * Declares the same tests for each browser.
 * @param {(open: Opener) => void} declare
 */
export function inEachBrowser(declare) {
  for (const [name, options] of Object.entries(launchOptions)) {
    describe(name, () => {
      const downloads = fs.mkdtempSync(path.join(os.tmpdir(), "downloads-"));
      /** @type {import("puppeteer-core").Browser} */
      let browser;
      before(async () => {
        browser = await puppeteer.launch({ ...options(downloads), defaultViewport: { width: 1300, height: 800 } });
      });
      after(async () => {
        await browser.close();
        fs.rmSync(downloads, { recursive: true });
      });

      declare(async (course, page, marker) => {
        const tab = new Tab(await browser.newPage(), downloads);
        await tab.page.goto(pathToFileURL(path.join(course.dir, "marks", page)).href);
        if (marker) await tab.markAs(marker);
        return tab;
      });
    });
  }
}

export class Tab {
  /**
   * @param {import("puppeteer-core").Page} page
   * @param {string} downloads
   */
  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => assert.fail(String(error)));
  }

  /** @param {string} selector */
  async click(selector) {
    await this.page.bringToFront();
    await this.page.click(selector);
  }

  /**
   * Replaces what a field holds, key by key.
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.click(selector);
    await this.page.$eval(selector, (field) => /** @type {HTMLInputElement} */ (field).select());
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  /** @param {string} name */
  async markAs(name) {
    await this.click("#marker");
    await this.type("#name", name + "\n");
  }

  /** @param {number | string} route a student's id, or nothing for the class */
  async show(route = "") {
    await this.page.evaluate((hash) => {
      history.pushState(null, "", hash);
      dispatchEvent(new PopStateEvent("popstate"));
    }, "#" + route);
  }

  /**
   * @param {number | string} id
   * @param {string} criterion
   * @param {string} marks
   */
  async give(id, criterion, marks) {
    await this.show(id);
    await this.type(fieldOf(criterion), marks);
  }

  /**
   * @param {number} id
   * @param {string} criterion
   */
  async given(id, criterion) {
    await this.show(id);
    return this.page.$eval(fieldOf(criterion), (field) => /** @type {HTMLInputElement} */ (field).value);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (found) => found.textContent ?? "");
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
  }

  /** Returns the file that the browser downloads. */
  async save() {
    await this.click("#save");
    for (let tries = 0; tries < 1200; tries++) {
      const files = fs.readdirSync(this.downloads).map((name) => path.join(this.downloads, name));
      const text = files.length === 1 && files[0].endsWith(".csv") ? fs.readFileSync(files[0], "utf8") : "";
      if (text) {
        fs.rmSync(files[0]);
        return text;
      }
      await setTimeout(50);
    }
    return assert.fail("nothing was downloaded");
  }
}

/** @param {string} criterion */
export function fieldOf(criterion) {
  return `#student input[data-criterion="${criterion}"]`;
}

/** @param {string} label */
export function button(label) {
  return `main:not([hidden]) button::-p-text(${label})`;
}
