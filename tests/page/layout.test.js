// The layout as a property, with no browser: on every shape, size, pane and focus.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutOf } from "../../cli/explain/page/layout.js";
import { corridorBetween, placeOfWalker, STONE_RADIUS, WALKER_RADIUS } from "../../cli/explain/page/placing.js";
import { treeOf } from "../../cli/explain/page/tree.js";
import { forkwalk } from "./browser.js";

// In units of which a label is 12 high: a phone, the same sideways, a projector and a large screen.
const PANES = [[360, 275], [359, 355], [470, 325], [1400, 800]].map(([width, height]) => ({ width, height }));
const SHAPES = ["random", "balanced", "deep", "left", "right", "vine", "broom", "decoy", "comb-left", "wide-late"];

function generated(problem, shape, size) {
  const page = forkwalk("gen", problem, "--shape", shape, "--size", size).trim().split("\n");
  const rows = page.slice(1).map((line) => line.split(" ").map(Number)).filter((row) => row.length === 3);
  const child = [Array(rows.length).fill(0), Array(rows.length).fill(0)];
  let root = 1;
  rows.forEach(([a, b, c], index) => {
    if (problem === "stroll") [child[0][a - 1], child[1][a - 1]] = [b, c];
    else if (a) child[1 - b][a - 1] = index + 1;
    else root = index + 1;
  });
  return treeOf([1, root, ...child, rows.map((row) => row[2])], problem === "revenge");
}

const distanceTo = (box, { x, y }) =>
  Math.hypot(Math.max(0, Math.abs(x - box.x) - box.width / 2), Math.max(0, Math.abs(y - box.y) - box.height / 2));

/** A little more than half the thickness of a route, and of a box's outline. */
const HALVES_OF_LINES = 2.8;

const pointsBetween = (bend, end) => Array.from({ length: 41 }, (_, part) =>
  ({ x: bend.x + (end.x - bend.x) * part / 40, y: bend.y + (end.y - bend.y) * part / 40 }));

function checkCorridors(tree, boxes) {
  for (const box of boxes) {
    for (const below of box.children) {
      const { points: [start, bend, end], stone } = corridorBetween(box, below);
      const along = pointsBetween(bend, end);
      for (const other of boxes.filter((each) => each !== box && each !== below && Math.abs(each.y - bend.y) < 120)) {
        assert.ok([start, ...along].every((point) => distanceTo(other, point) >= HALVES_OF_LINES),
          "a corridor is clear");
        if (tree.isMaze) assert.ok(distanceTo(other, stone) > STONE_RADIUS + 2, "a stone is clear");
      }
    }
  }
}

/** Wherever he stands. */
function checkWalker(tree, boxes, pane) {
  for (const box of boxes) {
    const walker = { ...placeOfWalker(box, boxes), width: 0, height: 0 };
    assert.ok(walker.x > WALKER_RADIUS - 0.01 && walker.x < pane.width - WALKER_RADIUS + 0.01, "he is in view");
    for (const other of boxes.filter((each) => each !== box && Math.abs(each.y - walker.y) < 120)) {
      assert.ok(distanceTo(other, walker) > WALKER_RADIUS, "he is clear of other boxes");
      for (const below of other.children) {
        const { points: [, bend, end], stone } = corridorBetween(other, below);
        assert.ok(pointsBetween(bend, end).every((point) => distanceTo(walker, point) > WALKER_RADIUS + 1),
          "he is clear of corridors");
        if (tree.isMaze) assert.ok(distanceTo(walker, stone) > WALKER_RADIUS + STONE_RADIUS, "he is clear of stones");
      }
    }
  }
}

function checkLayout(tree, focus, pane) {
  const { boxes, width, height } = layoutOf(tree, focus, pane);
  assert.deepEqual({ width, height }, pane, "it is not shrunk");
  boxes.forEach((box, index) => {
    assert.ok(box.x > box.width / 2 && box.x < width - box.width / 2, "in view across");
    assert.ok(box.y > box.height / 2 && box.y < height - box.height / 2, "in view down");
    for (const other of boxes.slice(0, index)) {
      const isApart = 2 * Math.abs(box.x - other.x) > box.width + other.width ||
        2 * Math.abs(box.y - other.y) > box.height + other.height;
      assert.ok(isApart, "no overlap");
    }
    if (box.kind !== "fork") return;
    const [first, second] = box.children;
    assert.deepEqual([first.node, second.node], tree.child.map((side) => side[box.node]));
    assert.ok(first.x < box.x && box.x < second.x && first.y > box.y, "the sides keep their order");
  });
  checkCorridors(tree, boxes);
  checkWalker(tree, boxes, pane);
  const rooms = new Set(boxes.filter((box) => box.kind !== "gap").map((box) => box.node));
  for (const node of [tree.root, focus].flatMap((each) => [each, tree.child[0][each], tree.child[1][each]])) {
    assert.ok(!node || rooms.has(node), `node ${node} is drawn`);
  }
  const above = [];
  for (let node = focus; node; node = tree.parent[node]) above.push(node);
  const gaps = boxes.filter((box) => box.children.length === 1);
  const hidden = gaps.reduce((sum, { node, kind, children }) =>
    sum + above.indexOf(node) - above.indexOf(children[0].node) - (kind === "fold" ? 1 : 0), 0);
  assert.ok(gaps.length <= 1);
  assert.equal(above.filter((node) => rooms.has(node)).length + hidden, above.length, "the route is all there");
  return boxes;
}

for (const [problem, sizes] of [["revenge", [3, 7, 15, 63, 501, 19999]], ["stroll", [2, 5, 10, 64, 1000]]]) {
  test(`every layout of ${problem} fits, and holds the focus, its children and the route to it`, () => {
    let seed = 1;
    for (const shape of SHAPES) {
      for (const size of sizes) {
        const tree = generated(problem, shape, size);
        const drawn = Array.from({ length: 6 }, () => tree.order[(seed = (seed * 48271) % 2147483647) % size]);
        const focuses = size <= 15 ? tree.order : [tree.root, tree.order.at(-1), ...drawn];
        for (const pane of PANES) for (const focus of focuses) checkLayout(tree, focus, pane);
      }
    }
  });
}

test("a tree that fits is whole and stays still, and a larger pane holds more of one that does not", () => {
  const places = (boxes) => boxes.map(({ node, x, y }) => [node, x, y]);
  const small = generated("revenge", "balanced", 7);
  const first = places(checkLayout(small, small.root, PANES[2]));
  assert.equal(first.length, 7);
  for (const focus of small.order) assert.deepEqual(places(checkLayout(small, focus, PANES[2])), first);
  const large = generated("revenge", "balanced", 501);
  assert.ok(checkLayout(large, large.root, PANES[3]).length > 2 * checkLayout(large, large.root, PANES[0]).length);
});

test("a route is folded only if it is too long", () => {
  const tree = generated("revenge", "balanced", 63);
  const boxes = checkLayout(tree, tree.order[6], { width: 360, height: 290 });
  assert.deepEqual(boxes.filter((box) => box.children.length === 1), []);
});
