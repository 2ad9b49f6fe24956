// The address is the page's whole state.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hash, press, visit } from "./visit.js";
import { PAGES_TO_WANDER, wander } from "./wander.js";

const [revenge, stroll, large] = PAGES_TO_WANDER;
const still = { reducedMotion: "reduce" };

test("after any actions, the page looks as a fresh load of its address does", () => visit("about:blank", (page) =>
  visit("about:blank", async (fresh) => {
    for (const [index, address] of PAGES_TO_WANDER.entries()) await wander(page, fresh, address, 7 + index, 36);
  }, still), still));

test("a press does the same after Back as it did before", () => visit(`${revenge}#case=2&hunter=5`, async (page) => {
  for (const goesBack of [true, false]) {
    await press(page, "Recurrence");
    assert.equal(await hash(page), "#case=2&step=0");
    assert.equal(await page.textContent("#answer"), "?");
    if (goesBack) await page.goBack();
  }
}));

test("a chosen room stays until it is let go", () => visit(`${revenge}#case=2&hunter=1&room=5`, async (page) => {
  await press(page, "Step forward");
  assert.equal(await hash(page), "#case=2&hunter=2&room=5");
  await press(page, "Recurrence");
  assert.match(await page.textContent("#working"), /d\(5\) = 3/);
  await page.keyboard.press("Escape");
  assert.equal(await hash(page), "#case=2&step=0");
  assert.ok(!await page.isVisible("#let-go"));
  await page.goBack();
  await press(page, "Let go of the room");
  assert.equal(await hash(page), "#case=2&step=0");
}));

test("a double click opens a fold, and Back closes it", () => visit(`${large}#case=1&hunter=900000`, async (page) => {
  const folded = await page.getAttribute(".fold", "data-room");
  await page.dblclick(".fold");
  assert.equal(await hash(page), `#case=1&hunter=900000&room=${folded}`);
  await page.goBack();
  assert.equal(await hash(page), "#case=1&hunter=900000");
}, still));

test("an address past the end gives no answer away, and says what is wrong", async () => {
  for (const [address, notice] of [[`${revenge}#case=2&hunter=7`, /over before hunter 7/],
    [`${revenge}#case=2&step=4`, /over before step 4/], [`${stroll}#room=10`, /no node 10: this case has 9/]]) {
    await visit(address, async (page) => {
      assert.equal(await page.textContent("#answer"), "?");
      assert.match(await page.textContent("#notice"), notice);
    });
  }
});
