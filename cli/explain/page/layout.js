// Chooses the boxes that stand for a tree, and places them.
import { childrenOf, isLeaf } from "./tree.js";
import { counted } from "./words.js";

/**
 * A node, a folded subtree, or a gap that stands for the middle of a long route.
 * @typedef {object} Box
 * @property {"fork" | "leaf" | "fold" | "gap"} kind
 * @property {number} node its top
 * @property {number[]} hidden of a gap: the nodes of the route that it stands for
 * @property {Box[]} children
 * @property {number} x of its centre
 * @property {number} y
 */

/** @typedef {Record<Box["kind"], [number, number]>} Sizes the width and the height of each kind */

/** @typedef {{boxes: Box[], sizes: Sizes, left: number, top: number, width: number, height: number}} Layout */

const MOST_NODES_DRAWN_WHOLE = 127;
const ROUTE_HEAD = 3;
const ROUTE_TAIL = 3;

/** Of a digit in a label, which is 12 high, in a wide font. */
export const CHARACTER_WIDTH = 7.7;

/**
 * No larger than this tree's labels need. They go by the traps, so as not to hint at the answer.
 * @param {import("./tree.js").Tree} tree
 * @returns {Sizes}
 */
export function sizesFor(tree) {
  const digits = String(tree.child[0].length).length;
  const most = tree.isMaze ? tree.traps.reduce((sum, traps) => sum + traps, 1) : tree.forks.length;
  const own = `d = ${counted(most)}`.length - 1;
  /** @type {(characters: number) => number} */
  const widthFor = (characters) => Math.ceil(characters * CHARACTER_WIDTH) + 10;
  const fold = widthFor(Math.max(own, digits + (tree.isMaze ? 8 : 10)));
  return {
    fork: tree.isMaze ? [widthFor(Math.max(own, digits + 9)), 46] : [widthFor(Math.max(own, digits + 5)), 31],
    leaf: tree.isMaze ? [widthFor(Math.max(digits, 4)) + 6, 34] : [20, 20],
    fold: [fold, 31],
    gap: [fold, 46],
  };
}

/** @param {import("./tree.js").Tree} tree */
export function isFolded(tree) {
  return tree.order.length > MOST_NODES_DRAWN_WHOLE;
}

/**
 * @param {import("./tree.js").Tree} tree
 * @param {number[]} spine a route from the root
 * @param {Set<number>} opened nodes that the user has asked to see
 * @returns {Box} the root's
 */
export function chooseBoxes(tree, spine, opened) {
  // A gap for one or two rooms would save nothing.
  const hasGap = spine.length > ROUTE_HEAD + ROUTE_TAIL + 2;
  /** @type {(depth: number) => boolean} */
  const isShown = (depth) =>
    !hasGap || depth < ROUTE_HEAD || depth >= spine.length - ROUTE_TAIL || opened.has(spine[depth]);

  /** @type {(node: number, depth: number) => Box} */
  const boxOf = (node, depth) => {
    const box = { node, hidden: [], children: [], x: 0, y: 0 };
    const isOnRoute = spine[depth] === node;
    if (isLeaf(tree, node)) return { ...box, kind: "leaf" };
    if (!isFolded(tree) || (isOnRoute ? isShown(depth) : opened.has(node))) {
      return { ...box, kind: "fork", children: childrenOf(tree, node).map((below) => boxOf(below, depth + 1)) };
    }
    if (!isOnRoute) return { ...box, kind: "fold" };
    let resumes = depth;
    while (!isShown(resumes)) resumes++;
    return { ...box, kind: "gap", hidden: spine.slice(depth, resumes), children: [boxOf(spine[resumes], resumes)] };
  };
  return boxOf(tree.root, 0);
}

/**
 * Pushes each fork's two sides as close as their outlines allow, and centres it between them.
 * @param {Box} box
 * @param {Sizes} sizes
 * @param {Map<Box, number>} offsets filled with each box's place beside its parent
 * @returns {[number, number][]} the subtree's two edges at each level, from the box's centre
 */
function outlineOf(box, sizes, offsets) {
  const gap = 10;
  const half = (sizes[box.kind][0] + gap) / 2;
  const [first = [], second] = box.children.map((below) => outlineOf(below, sizes, offsets));
  if (!second) return [[-half, half], ...first];
  // Never closer than this, so that the two corridors part clearly and the stone has room to slide.
  let apart = 0.8 * sizes.fork[0];
  for (let level = 0; level < Math.min(first.length, second.length); level++) {
    apart = Math.max(apart, first[level][1] - second[level][0]);
  }
  offsets.set(box.children[0], -apart / 2).set(box.children[1], apart / 2);
  /** @type {[number, number][]} */
  const outline = [[-half, half]];
  for (let level = 0; level < Math.max(first.length, second.length); level++) {
    outline.push([
      first[level] ? first[level][0] - apart / 2 : second[level][0] + apart / 2,
      second[level] ? second[level][1] + apart / 2 : first[level][1] - apart / 2,
    ]);
  }
  return outline;
}

/**
 * @param {Box} root
 * @param {Sizes} sizes
 * @param {number} corridor the height between two levels
 * @returns {Layout}
 */
export function placeBoxes(root, sizes, corridor) {
  /** @type {Map<Box, number>} */
  const offsets = new Map();
  outlineOf(root, sizes, offsets);
  const boxes = [root];
  for (const box of boxes) {
    for (const below of box.children) {
      below.x = box.x + (offsets.get(below) ?? 0);
      below.y = box.y + (sizes[box.kind][1] + Math.max(sizes.fork[1], sizes[below.kind][1])) / 2 + corridor;
      boxes.push(below);
    }
  }
  const left = Math.min(...boxes.map((box) => box.x - sizes[box.kind][0] / 2));
  const top = Math.min(...boxes.map((box) => box.y - sizes[box.kind][1] / 2));
  const right = Math.max(...boxes.map((box) => box.x + sizes[box.kind][0] / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + sizes[box.kind][1] / 2));
  return { boxes, sizes, left, top, width: right - left, height: bottom - top };
}
