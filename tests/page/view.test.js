// One rule for the view: after any action, the room in focus is drawn, labelled and in view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { forkwalk, makePage } from "./browser.js";
import { press, type, visit } from "./visit.js";

const SCREENS = [[390, 720], [720, 390], [1280, 585], [1440, 900], [1920, 1080]];
const generated = (problem, shape, size, ...flags) =>
  makePage(problem, forkwalk("gen", problem, "--shape", shape, "--size", size, ...flags));

/** Runs in the page. Returns what is wrong with the box in focus. */
function faultOfFocus() {
  const boxes = document.querySelectorAll(".followed");
  if (boxes.length !== 1) return `${boxes.length} boxes are in focus`;
  const view = document.getElementById("picture").getBoundingClientRect();
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return right > left && left > view.left - 1 && right < view.right + 1 &&
      top > view.top - 1 && bottom < view.bottom + 1;
  };
  if (!isInView(boxes[0].querySelector(".shape"))) return "it is out of view";
  const isRead = (text) => isInView(text) && 12 * text.getScreenCTM().a >= 11.99;
  return [...boxes[0].querySelectorAll("text")].some(isRead) ? "" : "it has no label";
}

/** Each takes the page and a source of whole numbers below a bound. */
function actionsFor(nodes) {
  const somewhere = async (page, below) => {
    const { x, y, width, height } = await page.locator("#picture").boundingBox();
    return [x + 1 + below(width - 2), y + 1 + below(height - 2)];
  };
  const buttons = "first back next next last view-hunters view-answers zoom-in zoom-out zoom-out fit follow refold " +
    "deepest reveal show-rules";
  const actions = buttons.split(" ")
    .map((id) => [id, (page) => page.$eval(`#${id}`, (b) => b.offsetParent && b.click())]);
  const clickBox = async (page, below) => {
    const points = await page.$$eval(".box .shape", (shapes) => shapes.map((shape) => shape.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
      .filter((point) => document.elementFromPoint(...point)?.closest(".box")));
    if (points.length) await page.mouse.click(...points[below(points.length)]);
  };
  return [...actions, ["click", clickBox], ["click", clickBox], ["click", clickBox],
    ["resize", (page, below) => {
      const [width, height] = SCREENS[below(SCREENS.length)];
      return page.setViewportSize({ width, height });
    }],
    ["step", (page, below) => type(page, "#step", String(below(10 ** (1 + below(8)))))],
    ["reload", (page) => page.reload()],
    ["go to", async (page, below) => {
      const node = String(1 + below(nodes));
      await type(page, "#sought", node);
      assert.equal(await page.$eval(".followed", ({ dataset }) => dataset.room ?? dataset.node), node);
    }],
    ["tab", async (page, below) => {
      await page.focus("#reveal");
      for (let times = below(6); times >= 0; times--) await page.keyboard.press("Tab");
      assert.ok(await page.evaluate(() => document.activeElement.matches(".followed, footer *")));
    }],
    ["drag", async (page, below) => {
      await page.mouse.move(...await somewhere(page, below));
      await page.mouse.down();
      await page.mouse.move(...await somewhere(page, below), { steps: 2 });
      await page.mouse.up();
    }],
    ["wheel", async (page, below) => {
      const [clientX, clientY] = await somewhere(page, below);
      await page.dispatchEvent("#picture", "wheel", { clientX, clientY, deltaY: below(1200) - 600 });
    }]];
}

for (const [problem, shape, size] of [["revenge", "largest", 19999], ["revenge", "deep-free", 19999],
  ["revenge", "random", 127], ["stroll", "random", 1000]]) {
  const address = generated(problem, shape, size);
  test(`no action loses the room in focus: ${problem}, ${shape}`, () => visit(address, async (page) => {
    let seed = size + shape.length;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % Math.floor(bound);
    const [actions, taken] = [actionsFor(size - 1), []];
    while (taken.length < 120) {
      const [name, act] = actions[below(actions.length)];
      taken.push(name);
      await act(page, below);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.equal(await page.evaluate(faultOfFocus), "", `after ${taken.slice(-8)}`);
    }
  }, { reducedMotion: "reduce" }));
}

test("Follow goes back to the hunter, Deepest to the bottom, and a resize keeps the zoom", () =>
  visit(generated("revenge", "right", 999, "--labels", "ordered"), async (page) => {
    const focus = () => page.getAttribute(".followed", "data-room");
    const zoom = () => page.$eval("#world", (world) => world.getScreenCTM().a);
    const hunters = await focus();
    await press(page, "Deepest");
    assert.match(await focus(), /^99[89]$/);
    await press(page, "Follow");
    assert.equal(await focus(), hunters);
    await press(page, "Zoom in");
    const before = await zoom();
    await page.setViewportSize({ width: 1500, height: 800 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await zoom(), before);
  }));

test("labels are shed gradually", () => visit(generated("revenge", "balanced", 127), async (page) => {
  const counts = [];
  for (let notch = 0; notch < 7; notch++) {
    counts.push(await page.$$eval(".box", (boxes) => boxes.filter((box) =>
      [...box.querySelectorAll("text")].some((text) => text.getBoundingClientRect().width)).length));
    await press(page, "Zoom out");
  }
  assert.deepEqual(counts.slice(0, 2), [127, 127]);
  assert.deepEqual(counts, counts.toSorted((a, b) => b - a));
  assert.ok(new Set(counts).size >= 3 && counts.at(-1) >= 1, `${counts}`);
}));
