// Focus and context, as in SpaceTree (Plaisant, Grosjean and Bederson) and degree-of-interest trees
// (Card and Nation): from a tree, a focus and a pane, the boxes that fit.
import { placeBoxes, sizesFor } from "./placing.js";
import { childrenOf, isLeaf, routeTo } from "./tree.js";

/** @typedef {import("./placing.js").Box} Box */
/** @typedef {import("./placing.js").Placed} Placed */
/** @typedef {import("./placing.js").Size} Size */
/** @typedef {import("./tree.js").Tree} Tree */

/**
 * Its size is the pane's, unless that is too small even for what is always drawn.
 * @typedef {{boxes: Box[], width: number, height: number}} Layout
 */

/**
 * What is drawn.
 * @typedef {object} Choice
 * @property {Tree} tree
 * @property {ReturnType<typeof sizesFor>} sizes
 * @property {number[]} route to the focus
 * @property {number} head how many nodes of the route are drawn from its start
 * @property {number} tail and how many up to its end; a gap stands for any between
 * @property {Set<number>} opened the forks off the route whose children are drawn
 */

/** For the walker, who stands on a box's corner. */
const MARGIN = 10;

/** No pane holds more, and trying would take time. */
const MOST_BOXES = 300;

/** A maze's corridors have room for a stone. */
const CORRIDORS = {
  maze: { least: 12, usual: 24, most: 56 },
  farm: { least: 7, usual: 13, most: 30 },
};

/**
 * @param {Choice} choice
 * @param {number} node
 * @returns {Box}
 */
function boxOf(choice, node) {
  const { tree, sizes, route, head, tail } = choice;
  const depth = tree.depth[node];
  const isOnRoute = route[depth] === node;
  /** @type {Box["kind"]} */
  let kind = "fold";
  /** @type {number[]} */
  let children = [];
  if (isLeaf(tree, node)) {
    kind = "leaf";
  } else if (isOnRoute && depth >= head && depth < route.length - tail) {
    kind = depth === 1 ? "fold" : "gap"; // the root's children are always drawn
    children = [route[route.length - tail]];
  } else if (isOnRoute || choice.opened.has(node)) {
    kind = "fork";
    children = childrenOf(tree, node);
  }
  const { width, height } = node === tree.root && kind === "fork" ? sizes.root : sizes[kind];
  return { kind, node, width, height, x: 0, y: 0, floor: 0, children: children.map((below) => boxOf(choice, below)) };
}

/**
 * @param {Choice} choice
 * @param {number} corridor
 */
function placeChoice(choice, corridor) {
  return placeBoxes(boxOf(choice, choice.tree.root), corridor);
}

/**
 * @param {Placed} placed
 * @param {Size} room
 */
function fitsIn(placed, room) {
  return placed.width <= room.width && placed.height <= room.height && placed.boxes.length <= MOST_BOXES;
}

/**
 * The longest corridor up to `most` with which the choice is no higher than the room; or else `least`.
 * @param {Choice} choice
 * @param {Size} room
 * @param {number} least
 * @param {number} most
 */
function corridorFor(choice, room, least, most) {
  const { height, levels } = placeChoice(choice, 0);
  return Math.max(least, Math.min(most, Math.floor((room.height - height) / Math.max(1, levels - 1))));
}

/**
 * Takes nodes out of the gap: from either end in turn.
 * @param {Choice} choice
 * @param {() => boolean} stillFits
 */
function unfoldRoute(choice, stillFits) {
  /** @type {("head" | "tail")[]} */
  const ends = ["head", "tail"];
  for (let end = ends.shift(); end && choice.head + choice.tail < choice.route.length; end = ends.shift()) {
    choice[end]++;
    if (stillFits()) ends.push(end);
    else choice[end]--;
  }
}

/**
 * Opens the folds in the order of their distance from the focus, and passes over those that don't fit.
 * @param {Choice} choice
 * @param {() => boolean} stillFits
 */
function openByNearness(choice, stillFits) {
  const { tree, route } = choice;
  const folds = placeChoice(choice, 0).boxes.filter((box) => box.kind === "fold" && !box.children.length);
  const waiting = folds.map(({ node }) => ({ node, distance: 1 + route.length - tree.depth[node] }));
  while (waiting.length) {
    waiting.sort((one, other) => one.distance - other.distance);
    const [{ node, distance }] = waiting.splice(0, 1);
    choice.opened.add(node);
    if (!stillFits()) {
      choice.opened.delete(node);
      continue;
    }
    for (const below of childrenOf(tree, node)) {
      if (!isLeaf(tree, below)) waiting.push({ node: below, distance: distance + 1 });
    }
  }
}

/**
 * The root stays in the middle if it can, so that as little as possible moves from one focus to the next.
 * @param {Placed} placed
 * @param {Size} pane
 * @param {boolean} isWhole and so can be centred, since it never moves
 * @returns {Layout}
 */
function putInPane(placed, pane, isWhole) {
  const width = Math.max(pane.width, placed.width + 2 * MARGIN);
  const height = Math.max(pane.height, placed.height + 2 * MARGIN);
  const wanted = isWhole ? (width - placed.width) / 2 : width / 2 + placed.left;
  const left = Math.max(MARGIN, Math.min(wanted, width - MARGIN - placed.width));
  const top = isWhole ? (height - placed.height) / 2 : MARGIN;
  for (const box of placed.boxes) {
    box.x += left - placed.left;
    box.y += top;
    box.floor += top;
  }
  return { boxes: placed.boxes, width, height };
}

/**
 * Always drawn: the root, the focus, the children of both, and the route between them.
 * @param {Tree} tree
 * @param {number} focus
 * @param {Size} pane
 * @returns {Layout}
 */
export function layoutOf(tree, focus, pane) {
  const room = { width: pane.width - 2 * MARGIN, height: pane.height - 2 * MARGIN };
  const { least, usual, most } = tree.isMaze ? CORRIDORS.maze : CORRIDORS.farm;
  const sizes = sizesFor(tree);
  if (tree.order.length <= MOST_BOXES) {
    const all = { tree, sizes, route: [], head: 0, tail: 0, opened: new Set(tree.forks) };
    const whole = placeChoice(all, corridorFor(all, room, least, most));
    if (fitsIn(whole, room)) return putInPane(whole, pane, true);
  }
  /** @type {Choice} */
  const choice = { tree, sizes, route: routeTo(tree, focus), head: 1, tail: 1, opened: new Set() };
  // To show more of the route is worth shorter corridors.
  unfoldRoute(choice, () => fitsIn(placeChoice(choice, least), room));
  const corridor = corridorFor(choice, room, least, usual);
  openByNearness(choice, () => fitsIn(placeChoice(choice, corridor), room));
  return putInPane(placeChoice(choice, corridor), pane, false);
}
