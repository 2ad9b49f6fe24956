// The card, against the statement: its marks are counted, and compared with hunters sent in one by one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { forkwalk, makePage } from "./browser.js";
import { press, sample, type, visit } from "./visit.js";

const revenge = makePage("revenge", sample("revenge"));
const stroll = makePage("stroll", sample("stroll"));
const lanes = (page) => page.$$eval(".lane", (rows) => rows.map((row) =>
  `${row.firstChild.textContent}|${[...row.querySelectorAll("i")].map((mark) => mark.textContent || " ").join("")}`));

test("the card deals the survivors in turn, and counts those before the winner", () => visit(`${revenge}#case=2&step=3`,
  async (page) => {
    // By hand: hunters 1 and 2 die in room 3. Then 3 goes to room 5, 4 to room 1, 5 to room 5, and 6 wins
    // through room 1. Room 5 would have killed hunter 7 too, and let hunter 9 through.
    assert.deepEqual(await lanes(page),
      ["Room 3 2 traps|✕✕       ", "Room 5, free d = 3|  ● ● ○ ☆", "Room 1, blocked d = 1|   ● ★ ○ "]);
    assert.deepEqual(await page.locator(".sum").allTextContents(), ["d(3) = 2 + min(2 × 3, 2 × 1 + 1) = 5",
      "2 × 3 = 6", "2 × 1 + 1 = 3", "d = traps + min(2 × d(free), 2 × d(blocked) + 1)"]);
    assert.deepEqual(await page.locator('[data-room="2"] text').allTextContents(), ["2", "d = 0"]);
  }));

test("of millions of hunters it shows the first and the last few", async () => {
  const largest = makePage("revenge", forkwalk("gen", "revenge", "--shape", "largest", "--size", 16383));
  await visit(`${largest}#case=1&step=8191`, async (page) => {
    // Every fork has 100,000 traps, and both sides are alike, so the free side wins by one place.
    assert.deepEqual((await lanes(page)).map((row) => row.split("|")[1]),
      ["✕✕…✕         ", "    ● ● …● ★ ", "     ● ●… ● ☆"]);
    assert.match(await page.textContent("#working"), /2 × 409,500,000 \+ 1 = 819,000,001/);
    const lines = await page.$$eval(".sum span", (terms) => terms.map((term) =>
      Math.round(term.getBoundingClientRect().height / parseFloat(getComputedStyle(term).lineHeight))));
    assert.deepEqual([...new Set(lines)], [1]);
    const spaces = await page.$$eval(".lane .more", (all) => all.flatMap((dots) => {
      const ink = (mark) => {
        const range = new Range();
        range.selectNodeContents(mark);
        return range.getBoundingClientRect();
      };
      const [before, after] = [dots.previousSibling, dots.nextSibling];
      return [before.textContent ? ink(dots).left - ink(before).right : 9,
        after.textContent ? ink(after).left - ink(dots).right : 9];
    }));
    assert.ok(Math.min(...spaces) > 1.5, `${spaces}`);
  }, { viewport: { width: 340, height: 700 } });
});

test("the card says what each mark is", () => visit(`${revenge}#case=2&step=3`, async (page) => {
  assert.match(await page.textContent("#working"), /next hunter. ✕ dies in this room. ● goes on, and dies/);
}));

test("the words are about the chosen room, as the tree shows it", () => visit(`${revenge}#case=2&step=3`, async (p) => {
  await p.click('[data-room="5"]');
  assert.match(await p.textContent("#sentence"), /From room 5 on, 3 hunters die/);
  await p.goto(`${revenge}#case=2&hunter=3`);
  await p.click('[data-room="3"]');
  // By hand: two died, and the third took the corridor to room 5, which the stone then blocked.
  assert.match(await p.textContent("#working"), /3 hunters have entered.* 2 died.* 0 traps.* room 1 is free/);
  assert.doesNotMatch(await p.innerText("section"), /were the entrance/);
  await press(p, "Show answer");
  assert.match(await p.innerText("#meaning-of-d"), /were the entrance/);
}));

test("one branch is worked up before the next", async () => {
  const input = forkwalk("gen", "revenge", "--shape", "balanced", "--size", 63, "--traps", "max");
  await visit(`${makePage("revenge", input)}#case=1&step=3`, async (page) => {
    assert.match(await page.textContent("#working"), /min\(2 × 100,000, 2 × 100,000 \+ 1\) = 300,000/);
  });
});

test("Stroll's card has both routes, and the longer", () => visit(stroll, async (page) => {
  await type(page, "#step", "9");
  assert.deepEqual(await lanes(page), ["The barn |", "D1: node 2 d = 6|●●●●●●●★", "D2: node 3 d = 2|●●●☆    "]);
  assert.match(await page.textContent("#working"), /d\(1\) = 1 \+ max\(6, 2\) = 7/);
}));

test("the rules come first, and are one click away afterwards", async () => {
  for (const [problem, word] of [["revenge", /stone/], ["stroll", /pasture/]]) {
    await visit(makePage(problem, sample(problem)), async (page) => {
      assert.match(await page.innerText("#rules"), word);
      if (problem === "revenge") await press(page, "Recurrence");
      await press(page, "Step forward");
      assert.ok(await page.isVisible(".lanes") && !await page.isVisible("#rules"));
      await press(page, "Rules");
      assert.ok(await page.isVisible("#rules"));
    });
  }
});
