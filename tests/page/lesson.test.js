// What a coach relies on in front of a class: the secret, the order of events, the view and the keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { forkwalk, makePage } from "./browser.js";
import { hash, press, sample, type, visit } from "./visit.js";

const revenge = makePage("revenge", sample("revenge"));
const generated = (shape) => makePage("revenge", forkwalk("gen", "revenge", "--shape", shape, "--size", 19999));
const [largest, deepest] = [generated("largest"), generated("deep-free")];
const words = (page) => page.textContent("section");
const stopTime = (page) => page.clock.install({ time: 0 }).then(() => page.clock.pauseAt(60000));

test("Stroll names the barn and writes its route out", () => visit(makePage("stroll", sample("stroll")), async (p) => {
  await press(p, "End");
  assert.match(await p.textContent('[data-node="1"]'), /barn/);
  assert.match(await words(p), /barn → 2 → 5 → 6 → 7 → 8 → 9 → pasture/);
}));

test("the answer leaks through no click, slider or early word", () => visit(`${revenge}#case=2`, async (page) => {
  for (const view of ["Recurrence", "Hunters"]) {
    await press(page, view);
    await page.click('[data-room="3"]');
    assert.doesNotMatch(await page.innerText("body"), /d = 5|d is 5|5 hunters|= 5/);
    await page.keyboard.press("Escape");
  }
  assert.equal(await page.getAttribute("#slider", "max"), "10");
  for (const goPast of [() => type(page, "#step", "7"), () => page.getByRole("slider").fill("9")]) {
    await goPast();
    assert.equal(await page.textContent("#answer"), "?");
    assert.equal(await page.inputValue("#step"), "0");
    assert.match(await words(page), /It is over before hunter [79]/);
  }
  await type(page, "#step", "5");
  await stopTime(page);
  await press(page, "Step forward");
  assert.equal(await page.textContent("#answer"), "?");
  assert.doesNotMatch(await page.textContent("#sentence"), /treasure/);
  await page.clock.runFor(2000);
  assert.equal(await page.textContent("#answer"), "5");
}));

test("a corridor is blocked only once the hunter is through", () => visit(`${revenge}#case=2&hunter=2`, async (p) => {
  const blocked = () => p.$$eval(".edge.blocked", (edges) => edges.map((edge) => edge.getAttribute("d")));
  const before = await blocked();
  await stopTime(p);
  await press(p, "Step forward");
  await p.clock.runFor(400);
  assert.deepEqual(await blocked(), before);
  assert.equal(await p.textContent("#sentence"), "Hunter 3 walks in…");
  await p.clock.runFor(1600);
  assert.notDeepEqual(await blocked(), before);
  assert.match(await p.textContent("#sentence"), /dies in room 5/);
}));

test("nothing leaks to the next case, and Back equals reload", () => visit(`${revenge}#case=2&step=2`, async (page) => {
  await press(page, "Hunters");
  await press(page, "Show answer");
  await page.selectOption("#case-list", "1");
  assert.equal(await page.textContent("#answer"), "?");
  await press(page, "Recurrence");
  assert.equal(await hash(page), "#case=1&step=0");
  await press(page, "Show answer");
  await page.goBack();
  await page.goForward();
  assert.equal(await page.textContent("#answer"), "2");
  await page.goBack();
  const afterBack = await page.innerText("body");
  await page.reload();
  assert.equal(await page.innerText("body"), afterBack);

  await stopTime(page);
  await press(page, "Play");
  await page.selectOption("#case-list", "2");
  await page.clock.runFor(20000);
  assert.equal(await hash(page), "#case=2&step=0");
}));

test("each key does one thing, and the focus is kept", () => visit(largest, async (page) => {
  assert.match(await page.innerText("#keys"), /Space.*Home/);
  for (const [target, keys] of [[".fork", ["Space"]], ["#speed", ["Space", "Escape"]]]) {
    await page.focus(target);
    for (const key of keys) await page.keyboard.press(key);
    assert.equal(await page.textContent("#play"), "Play");
  }
  await type(page, "#step", "800.000.000");
  await page.keyboard.press("ArrowRight");
  assert.match(await hash(page), /^#case=1&hunter=800000001&room=/);
  await page.click("#step");
  assert.equal(await page.$eval("#step", (field) => field.selectionEnd - field.selectionStart), 9);
  await type(page, "#step", "8.5");
  assert.match(await words(page), /“8.5” is not a whole number/);
  assert.match(await page.textContent(".fold"), /\+ [\d,]+ rooms$/);
  assert.doesNotMatch(await page.textContent("#picture"), /d =/);
  await page.focus(".fold");
  await page.keyboard.press("Enter");
  assert.ok(await page.evaluate(() => document.activeElement.matches(".fork")));
}));

test("after a click the keys step, and after Tab they are the control's", () => visit(revenge, async (page) => {
  for (const control of ["#reveal", "#slider", "#case-list", "#speed", '[data-room="2"]']) {
    await page.click(control);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.match(await hash(page), /^#case=1&hunter=1\b/, control);
    await page.click(control);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Pause", control);
    await page.keyboard.press("Home");
  }
  await page.focus("#show-rules");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  assert.equal(await hash(page), "#case=2&hunter=0");
}));

test("a reload keeps all that was on the screen", () => visit(largest, async (page) => {
  await press(page, "Step forward");
  await page.locator(".fold").first().click();
  for (const name of ["Show answer", "Switch between light and dark"]) await press(page, name);
  await page.selectOption("#speed", "4");
  const seen = async () => [await page.innerText("body"), await page.locator(".box").count(),
    await page.inputValue("#speed"), await page.getAttribute("html", "data-theme"),
    await page.locator(".focus").boundingBox()];
  const before = await seen();
  await page.reload();
  assert.deepEqual(await seen(), before);
}, { reducedMotion: "reduce" }));

test("the page says which case it shows", async () => {
  await visit(`${revenge}#case=9`, async (page) => {
    assert.match(await words(page), /no case 9\. It shows case 2/);
    assert.deepEqual(await page.locator("#case-list option").allTextContents(), ["1 (3 rooms)", "2 (7 rooms)"]);
  });
  await visit(makePage("revenge", sample("revenge"), { flags: ["--case", 2] }), async (page) => {
    assert.match(await page.innerText("header"), /Case 2/);
  });
});

test("a fold, a gap or a number leads to any room", () => visit(deepest, async (page) => {
  const focus = () => page.getAttribute(".focus", "data-room");
  const levelsFolded = async () => Number((await page.textContent(".gap")).replace(",", "").split(" ")[0]);
  await press(page, "Deepest");
  const before = await levelsFolded();
  await page.click(".gap");
  assert.ok(Math.abs(await levelsFolded() - before / 2) < 5);
  await type(page, "#sought", "12345");
  assert.equal(await focus(), "12345");
  await page.goto(largest);
  const folded = await page.getAttribute(".fold", "data-room");
  await page.click(".fold");
  assert.equal(await focus(), folded);
}, { reducedMotion: "reduce" }));

test("a notice lasts until the next action or a reload", () => visit(revenge, async (page) => {
  for (const next of [() => press(page, "Rules"), () => page.click('[data-room="2"]'), () => page.reload()]) {
    await type(page, "#sought", "25000");
    assert.match(await words(page), /no room 25000/);
    await next();
    assert.doesNotMatch(await words(page), /25000/);
  }
}));

test("on a phone, each step starts at the top of its panel", () => visit(`${revenge}#case=2&step=1`, async (page) => {
  await page.$eval("section", (panel) => panel.scrollTo(0, 50));
  assert.ok(await page.$eval("section", (panel) => panel.scrollTop) > 0);
  await press(page, "Step forward");
  assert.equal(await page.$eval("section", (panel) => panel.scrollTop), 0);
}, { viewport: { width: 360, height: 640 } }));

test("one hunter's walk has one layout", () => visit(`${largest}#case=1&hunter=800000000`, async (page) => {
  const places = () => page.$$eval(".box", (boxes) => boxes.map((box) => box.getAttribute("style")).sort());
  await stopTime(page);
  await press(page, "Step forward");
  const first = await places();
  for (let moment = 0; moment < 8; moment++) {
    await page.clock.runFor(200);
    assert.deepEqual(await places(), first);
  }
  assert.match(await page.textContent("#sentence"), /dies/);
}));

test("a fold says whether the hunter died in its own room or below it", async () => {
  // By hand: room k has rooms 2k and 2k + 1 behind it, and one trap. The second hunter dies in room 2,
  // the third in room 3, and the fourth below room 2. Room 127 is far from room 2.
  const rooms = Array.from({ length: 127 }, (_, index) =>
    `${(index + 1) >> 1} ${index % 2 || index === 0 ? 1 : 0} ${index < 63 ? 1 : 0}`);
  const maze = makePage("revenge", `127\n${rooms.join("\n")}\n0\n`);
  for (const [hunter, isBelow] of [[2, false], [4, true]]) {
    await visit(`${maze}#case=1&hunter=${hunter}&room=127`, async (page) => {
      assert.equal((await page.textContent('.fold[data-room="2"]')).endsWith("✕ below"), isBelow);
      assert.equal(await page.isVisible("#walker"), !isBelow);
    }, { viewport: { width: 360, height: 640 } });
  }
});
