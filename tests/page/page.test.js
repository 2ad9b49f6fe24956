import assert from "node:assert/strict";
import { test } from "node:test";
import { forkwalk, makePage } from "./browser.js";
import { hash, press, sample, visit } from "./visit.js";

const revenge = makePage("revenge", sample("revenge"));
const drawnRooms = (page) => page.$$eval("[data-room]", (rooms) => Object.fromEntries(
  rooms.map(({ dataset }) => [dataset.room, [dataset.arrivals, dataset.trapsLeft, dataset.free].join()])));

/** The statement, literally: yields every room's state before anyone enters, and after each hunter. */
function* sendHunters(input) {
  const [count, ...numbers] = input.trim().split(/\s+/).map(Number);
  const rooms = Array.from({ length: count + 1 }, () => ({ arrivals: 0, out: [] }));
  for (let room = 1; room <= count; room++) {
    const [parent, isFree, traps] = numbers.slice(3 * room - 3);
    rooms[parent].out[1 - isFree] = room;
    rooms[room].traps = traps;
  }
  const state = () => Object.fromEntries(
    rooms.slice(1).map((room, index) => [index + 1, [room.arrivals, room.traps, room.out[0] ?? ""].join()]));
  for (let hasWon = false; ;) {
    yield state();
    if (hasWon) return;
    let room = rooms[rooms[0].out[0]];
    for (room.arrivals++; room.out.length && !room.traps; room.arrivals++) room = rooms[room.out.reverse()[1]];
    hasWon = !room.out.length;
    if (!hasWon) room.traps--;
  }
}

test("the state after every hunter is the literal simulation's", async () => {
  for (const [shape, size] of [["random", 1], ["rivals-small", 7], ["rivals-small", 41], ["rivals-small", 601]]) {
    const input = forkwalk("gen", "revenge", "--shape", shape, "--size", size, "--seed", size);
    await visit(makePage("revenge", input), async (page) => {
      let hunter = 0;
      for (const wanted of sendHunters(input)) {
        const drawn = await drawnRooms(page);
        if (size <= 7) assert.deepEqual(drawn, wanted);
        else assert.ok(Object.keys(drawn).length > 0 && Object.keys(drawn).length < 40);
        for (const room in drawn) assert.equal(drawn[room], wanted[room], `room ${room} after hunter ${hunter}`);
        await page.keyboard.press("ArrowRight");
        hunter++;
      }
      assert.equal(await hash(page), `#case=1&hunter=${hunter - 1}`);
    });
  }
});

test("the answer is hidden until it is reached or asked for", () => visit(`${revenge}#case=2`, async (page) => {
  assert.equal(await page.textContent("#answer"), "?");
  assert.doesNotMatch(await page.textContent("#picture"), /d =/);
  await press(page, "Show answer");
  assert.equal(await page.textContent("#answer"), "5");
  await press(page, "Hide answer");
  assert.equal(await page.textContent("#answer"), "?");
  await press(page, "Winner");
  assert.equal(await page.textContent("#answer"), "5");
  assert.match(await page.textContent("#sentence"), /Hunter 6 walks 3 → 1 → 6 and finds treasure/);
}));

test("each control and key moves the address, and Back and reload keep it", () => visit(revenge, async (page) => {
  const steps = [
    [() => page.getByRole("combobox", { name: "Case" }).selectOption("2"), 0],
    [() => press(page, "Step forward"), 1],
    [() => page.keyboard.press("ArrowRight"), 2],
    [() => page.getByRole("slider").fill("5"), 5],
    [() => press(page, "Step back"), 4],
    [() => page.keyboard.press("ArrowLeft"), 3],
    [() => page.keyboard.press("End"), 6],
    [() => press(page, "Start"), 0],
    [() => page.fill("#step", "6").then(() => page.keyboard.press("Enter")), 6],
    [() => page.fill("#step", "3").then(() => page.keyboard.press("Enter")), 3],
    [() => page.goBack(), 6],
    [() => page.goForward(), 3],
    [() => page.reload(), 3],
  ];
  for (const [act, hunter] of steps) {
    await act();
    assert.equal(await hash(page), `#case=2&hunter=${hunter}`);
    assert.equal(await page.getAttribute('[data-room="3"]', "data-arrivals"), String(hunter));
  }
}));

test("play runs to the winner, and Space pauses it", () => visit(`${revenge}#case=2`, async (page) => {
  await page.clock.install();
  await press(page, "Play");
  await page.keyboard.press("Space");
  const paused = await hash(page);
  await page.clock.runFor(20000);
  assert.equal(await hash(page), paused);
  await page.getByLabel("Speed").selectOption("12");
  await page.keyboard.press("Space");
  await page.clock.runFor(1500);
  assert.equal(await hash(page), "#case=2&hunter=6&speed=12");
  assert.equal(await page.textContent("#play"), "Play");
}));

test("the hunter walks and the stone slides, unless motion is to be reduced", async () => {
  for (const [reducedMotion, wanted] of [["no-preference", ["stones", "walker"]], ["reduce", []]]) {
    await visit(`${revenge}#case=2&hunter=2`, async (page) => {
      await page.evaluate(() => {
        window.moved = new Set();
        document.addEventListener("transitionrun", ({ target, propertyName }) => {
          if (propertyName === "transform") window.moved.add(target.closest("[id]").id);
        });
      });
      await press(page, "Step forward");
      await page.waitForFunction(() => document.getElementById("sentence").textContent.includes("dies"));
      assert.deepEqual(await page.evaluate(() => [...window.moved].sort()), wanted);
    }, { reducedMotion });
  }
});

test("the recurrence is built upwards, and any room shows its working", () => visit(revenge + "#case=2", async (p) => {
  await press(p, "Recurrence");
  await p.click('[data-room="5"]');
  assert.match(await p.textContent("#working"), /d\(5\) = 3 \+ min\(2 × 0, 2 × 0 \+ 1\) = 3/);
  assert.match(await p.textContent('[data-room="5"]'), /d = 3/);
  await p.keyboard.press("Escape");
  await press(p, "Step forward");
  await press(p, "Step forward");
  assert.match(await p.textContent('[data-room="1"]'), /d = 1/);
  assert.match(await p.textContent('[data-room="3"]'), /d = \?/);
  await press(p, "End");
  await p.reload();
  assert.match(await p.textContent("#working"), /2 \+ min\(2 × 3, 2 × 1 \+ 1\) = 5/);
  assert.equal(await p.textContent("#working mark"), "2 × 1 + 1");
  await press(p, "Hunters");
  await p.focus('[data-room="2"]');
  await p.keyboard.press("Enter");
  assert.match(await p.textContent("#working"), /treasure room/);
}));

test("Stroll works out each node, and then walks", () => visit(makePage("stroll", sample("stroll")), async (page) => {
  assert.equal(await page.locator("[data-node]").count(), 9);
  assert.equal(await page.textContent("#answer"), "?");
  await press(page, "End");
  assert.equal(await page.textContent("#answer"), "7");
  const route = await page.$$eval(".on-route[data-node]", (nodes) => nodes.map((node) => node.dataset.node));
  assert.deepEqual(route.sort(), ["1", "2", "5", "6", "7", "8", "9"]);
  assert.match(await page.textContent('[data-node="3"]'), /d = 2/);
}));

test("the largest maze is exact, and its folds and its gap hold all the other rooms", async () => {
  const largest = makePage("revenge", forkwalk("gen", "revenge", "--shape", "largest", "--size", 16383));
  await visit(`${largest}#case=1&hunter=819100001`, async (page) => {
    assert.equal(await page.textContent("#answer"), "819,100,000");
    const held = await page.$$eval(".fold, .gap", (boxes) =>
      boxes.map((box) => Number(box.querySelector("text:last-child").textContent.replace(/\D/g, ""))));
    assert.equal(held.reduce((sum, rooms) => sum + rooms) + await page.locator("[data-room]").count(), 16383);
  });
});

test("odd names, addresses and sizes do no harm", async () => {
  const name = '<img src=x onerror="alert(1)">&amp;.in';
  await visit(`${makePage("revenge", sample("revenge"), { name })}#case=99&hunter=x`, async (page) => {
    assert.equal(await page.textContent("#file"), name);
    assert.equal(await page.inputValue("#case-list"), "2");
  });
  await visit(makePage("revenge", sample("revenge"), { flags: ["--case", 2, "--hunter", 4] }), async (page) => {
    assert.match(await page.textContent("#sentence"), /^Hunter 4 /);
  });
  await visit(makePage("stroll", "1\n"), async (page) => assert.equal(await page.textContent("#answer"), "0"));
  await visit(makePage("revenge", "1\n0 1 0\n".repeat(1500) + "0\n"), async (page) => {
    await page.fill("#case-number", "1234");
    await page.keyboard.press("Enter");
    assert.equal(await hash(page), "#case=1234&hunter=0");
  });
});

test("a phone needs no sideways scrolling, and the theme can be switched", () => visit(revenge, async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(20, 23, 31)");
  await press(page, "Switch between light and dark");
  assert.equal(await paper(), "rgb(250, 248, 243)");
}, { viewport: { width: 340, height: 700 }, colorScheme: "dark" }));
