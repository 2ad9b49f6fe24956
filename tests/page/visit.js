// What the tests of the page share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

export const sample = (problem) => readFileSync(`problems/${problem}/data/sample/1.in`, "utf8");
export const hash = (page) => page.evaluate(() => location.hash);
export const type = (page, id, text) => page.fill(id, text).then(() => page.keyboard.press("Enter"));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Runs `body` on the page, which must log nothing and ask for nothing but itself. */
export async function visit(address, body, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  try {
    await page.goto(address);
    await body(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(faults, []);
}
