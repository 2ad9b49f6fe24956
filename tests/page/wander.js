// A seeded wander through a page, for either browser: after each action, the page must look as a
// fresh load of its address does. Motion must be reduced, so that no hunter is seen on his way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { forkwalk, makePage } from "./browser.js";

const sample = (problem) => readFileSync(`problems/${problem}/data/sample/1.in`, "utf8");
export const PAGES_TO_WANDER = [
  makePage("revenge", sample("revenge")),
  makePage("stroll", sample("stroll")),
  makePage("revenge", forkwalk("gen", "revenge", "--shape", "largest", "--size", 1023)),
];

const BUTTONS = ["first", "back", "next", "next", "last", "view-hunters", "view-answers", "deepest", "show-rules",
  "reveal", "theme", "let-go"];
const KEYS = ["ArrowRight", "ArrowLeft", "Home", "End", "Escape"];

/** Runs in the page. The picture's elements last, so their order and their attributes' order is no part of it. */
function look() {
  const described = (element) => [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort().join();
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    words: all("header, section, footer, .legend").map((part) => part.innerText),
    theme: document.documentElement.dataset.theme,
    fields: all("input, select").map((field) => [field.value, field.max]),
    buttons: all("button").map(described),
    picture: all("#picture g g, #picture path, #picture circle, #picture text, #walker")
      .map((shape) => described(shape) + shape.textContent).sort(),
  };
}

/** Runs in the page. */
function act([kind, choice]) {
  const pick = (list) => list[choice % list.length];
  if (kind === "button") return document.getElementById(choice).click();
  if (kind === "box") {
    const boxes = [...document.querySelectorAll(".box")];
    return void pick(boxes).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  if (kind === "list") {
    const list = pick([...document.querySelectorAll("#speed, #case-list")]);
    list.selectedIndex = Math.floor(choice / 2) % list.length;
    return void list.dispatchEvent(new Event("change"));
  }
  if (kind === "typing") {
    const field = pick([...document.querySelectorAll("#step, #sought")]);
    field.focus();
    field.value = "2";
    if (choice % 4 < 2) field.dispatchEvent(new Event("change"));
  }
  // Back or Forward. There may be nothing to go forward to.
  return new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    setTimeout(resolve, 300);
    history.go(kind === "forward" ? 1 : -1);
  }).then(() => document.activeElement.blur());
}

export async function wander(page, fresh, address, seed, actions) {
  const random = () => (seed = (seed * 48271) % 2147483647) >> 4;
  const pick = (list) => list[random() % list.length];
  const done = [];
  await page.goto(address);
  // Enough history that Back never leaves the page.
  await page.evaluate((count) => {
    while (count--) history.pushState(null, "", location.href);
  }, actions);
  const seen = [];
  while (done.length < actions) {
    const kind = pick(["button", "button", "button", "button", "key", "key", "box", "box", "list", "typing", "back",
      "forward"]);
    const choice = { button: () => pick(BUTTONS), key: () => pick(KEYS) }[kind]?.() ?? random();
    done.push(`${kind} ${choice}`);
    if (kind === "key") await page.keyboard.press(choice);
    else await page.evaluate(act, [kind, choice]);
    seen.push([await page.evaluate(() => location.href), await page.evaluate(look), done.join(", ")]);
  }
  await fresh.bringToFront();
  for (const [where, looked, history] of seen) {
    await fresh.goto("about:blank");
    await fresh.goto(where);
    assert.deepEqual(looked, await fresh.evaluate(look), `${where} after ${history}`);
  }
  await page.bringToFront();
  assert.ok(new Set(seen.map(([where]) => where)).size > 3, "it has hardly moved");
}
