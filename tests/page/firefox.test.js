// The main walk through a lesson, in a second browser. Puppeteer drives it, because Playwright
// sends commands that the ordinary Firefox does not know.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { makePage, onPath } from "./browser.js";
import { PAGES_TO_WANDER, wander } from "./wander.js";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");

test("in Firefox too, the page looks as a fresh load of its address does", async (context) => {
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1 };
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  context.after(() => browser.close());
  const [fresh, page] = [await browser.newPage(), await browser.newPage()];
  for (const each of [fresh, page]) await each.setViewport({ width: 1280, height: 720 });
  for (const [index, address] of PAGES_TO_WANDER.entries()) await wander(page, fresh, address, 70 + index, 20);
});

test("a lesson can be given in Firefox", async (context) => {
  const browser = await launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${makePage("revenge", readFileSync("problems/revenge/data/sample/1.in"))}#case=2`);

  assert.equal(await textOf("#answer"), "?");
  for (let hunter = 1; hunter <= 6; hunter++) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.$eval('[data-room="3"]', (room) => room.dataset.arrivals), String(hunter));
  }
  await page.waitForFunction(() => document.getElementById("answer").textContent === "5");

  await page.click("#view-answers");
  await page.click("#last");
  assert.equal(await textOf("#working mark"), "2 × 1 + 1");
  await page.click('[data-room="5"]');
  assert.match(await textOf("#working"), /d\(5\) = 3 \+ min/);
  await page.keyboard.press("Escape");
  await page.click("#speed");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.$eval("#speed", (list) => list.value), "1");
  await page.keyboard.press("End");
  assert.equal(await page.evaluate(() => location.hash), "#case=2&step=3");
  assert.ok(await page.$eval("#boxes", (boxes) => 12 * boxes.getScreenCTM().a) >= 18);
  assert.deepEqual(faults, []);
});
