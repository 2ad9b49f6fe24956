// Measures what is on the screen: the smallest text, and whether anything lies over anything else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { forkwalk, makePage } from "./browser.js";
import { press, sample, visit } from "./visit.js";

const SCREENS = [[360, 640, 12], [720, 390, 12], [1024, 768, 16], [1280, 585, 16], [1280, 720, 18], [1920, 1080, 26]];
const generated = (size) => makePage("revenge", forkwalk("gen", "revenge", "--shape", "largest", "--size", size));
const TREES = [
  ["the Revenge sample", `${makePage("revenge", sample("revenge"))}#case=2`, true],
  ["the Stroll sample", makePage("stroll", sample("stroll")), true],
  ...[63, 19999].map((size) => [`${size} rooms`, generated(size), false]),
  ["ten cases",
    makePage("revenge", forkwalk("gen", "revenge", "--shape", "largest", "--size", 16383, "--cases", 10)), false],
];

/** Runs in the page. Returns the smallest text's height in pixels, and a list of faults. */
function measure(mustBeWhole) {
  const faults = [];
  const area = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => area(element).width);
  const holds = (a, b) => b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const name = (element) => element.id || element.textContent;
  const mustBeApart = (elements) => elements.forEach((a, index) => elements.slice(0, index).forEach((b) => {
    if (meet(area(a), area(b))) faults.push(`${name(a)} lies over ${name(b)}`);
  }));
  const mustHold = (outer, elements) => elements.forEach((element) => {
    if (!holds(outer, area(element))) faults.push(`${name(element)} is cut off`);
  });

  const parts = all("#picture, .legend, section, h1, #answer, button, select, input");
  mustHold({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, parts);
  // The card's prose may scroll, and on a phone its drawing too.
  const essentials = innerWidth < 900 ? "#sentence, .result" : "#sentence, .result, .lanes";
  mustHold(area(document.querySelector("section")), all(essentials));
  for (const control of innerWidth < 900 ? all("button, select, input") : []) {
    if (area(control).height < 44) faults.push(`${name(control)} is too low for a finger`);
  }
  mustBeApart(parts);
  for (const field of all("input[inputmode]")) {
    if (field.scrollWidth > field.clientWidth) faults.push(`${name(field)} clips its number`);
  }

  const picture = area(document.getElementById("picture"));
  mustBeApart(all(".shape"));
  for (const text of all(".face text")) mustHold(area(text.parentNode.firstChild), [text]);
  mustHold(picture, all(".shape, #walker"));
  if (mustBeWhole && all(".fold, .gap").length) faults.push("it is folded");
  if (all(".focus").length !== 1) faults.push("no one box is in focus");

  const hasWords = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
  const heights = all("body *").filter(hasWords).map((element) =>
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1));
  return { smallest: Math.min(...heights), faults };
}

/** Looks at the start, the middle and the end of the view that is open. */
async function lookThrough(page, look) {
  await look("start");
  await page.click("#last");
  await look("end");
  await page.fill("#step", String(Math.ceil(await page.inputValue("#step") / 2)));
  await page.keyboard.press("Enter");
  await look("middle");
}

for (const [width, height, least] of SCREENS) {
  for (const [tree, address, mustBeWhole] of TREES) {
    test(`${tree} can be read at ${width}x${height}`, () => visit(address, async (page) => {
      const look = async (moment) => {
        const { smallest, faults } = await page.evaluate(measure, mustBeWhole);
        assert.deepEqual(faults, [], `${moment} ${page.url()}: ${faults}`);
        assert.ok(smallest > least - 0.01, `text of ${smallest} px at the ${moment}`);
      };
      await lookThrough(page, look);
      if (await page.isVisible("#views")) await press(page, "Recurrence").then(() => lookThrough(page, look));
    }, { viewport: { width, height }, reducedMotion: "reduce" }));
  }
}

test("on a phone, each step of the Stroll sample has its formula in view", () => visit(TREES[1][1], async (page) => {
  for (let step = 1; step <= 16; step++) {
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent(".result"), /^d\(\d\) = 1 \+ max/);
    assert.deepEqual((await page.evaluate(measure, true)).faults, []);
  }
}, { viewport: { width: 390, height: 664 }, reducedMotion: "reduce" }));

test("the browser's zoom enlarges the text", async () => {
  const heights = [];
  for (const zoom of [1, 1.25, 1.5, 2]) {
    const viewport = { width: Math.round(1920 / zoom), height: Math.round(1080 / zoom) };
    await visit(TREES[0][1], async (page) => {
      heights.push(zoom * (await page.evaluate(measure, false)).smallest);
    }, { viewport, deviceScaleFactor: zoom });
  }
  assert.ok(heights.every((height, index) => !index || height > heights[index - 1] + 1), `${heights}`);
});
