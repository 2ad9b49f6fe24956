// Places boxes as a tidy tree. Lengths are in units of which a label is 12 high.
import { counted } from "./words.js";

/**
 * A fork with both its children drawn; a leaf; a fold, which is a fork with neither drawn; or a gap,
 * which stands for the middle of a long route. Where there is no room for a gap, a fold holds that
 * middle, and the rest of the route is its one child.
 * @typedef {object} Box
 * @property {"fork" | "leaf" | "fold" | "gap"} kind
 * @property {number} node of a gap, the first that it hides
 * @property {Box[]} children
 * @property {number} width
 * @property {number} height
 * @property {number} x of its centre
 * @property {number} y
 * @property {number} floor the bottom of the tallest box of its level
 */

/** @typedef {{width: number, height: number}} Size */

/** @typedef {{boxes: Box[], left: number, width: number, height: number, levels: number}} Placed */

export const LABEL_HEIGHT = 12;
export const LINE_HEIGHT = 14;
export const STONE_RADIUS = 6;
export const WALKER_RADIUS = 8;

/** Of a digit in a label, in a wide font. Blanks and commas take half of that. */
const DIGIT_WIDTH = 8.4;

/** @param {...string} lines */
function widthFor(...lines) {
  const padding = 8;
  const digits = lines.map((line) => line.length - (line.match(/[ ,:]/g)?.length ?? 0) / 2);
  return Math.ceil(Math.max(...digits) * DIGIT_WIDTH) + padding;
}

/** @param {number} lines */
function heightFor(lines) {
  return lines * LINE_HEIGHT + 4;
}

/**
 * No larger than this tree's labels could need, and the same for every box of a kind.
 * @param {import("./tree.js").Tree} tree
 * @returns {Record<Box["kind"] | "root", Size>}
 */
export function sizesFor(tree) {
  const name = String(tree.numberedNodes);
  const own = `d = ${counted(tree.mostAnswer)}`;
  const held = `+ ${counted(tree.size[tree.root], tree.isMaze ? "room" : "pasture")}`;
  if (!tree.isMaze) {
    return {
      root: { width: widthFor(`barn: ${own}`), height: heightFor(1) },
      fork: { width: widthFor(`${name}: ${own}`), height: heightFor(1) },
      fold: { width: widthFor(`${name}: ${own}`, held), height: heightFor(2) },
      gap: { width: widthFor(held), height: heightFor(2) },
      leaf: { width: 18, height: 18 },
    };
  }
  const lines = [`Room ${name}`, own, "no traps"];
  return {
    root: { width: widthFor(`${name}: entrance`, ...lines), height: heightFor(3) },
    fork: { width: widthFor(...lines), height: heightFor(3) },
    fold: { width: widthFor(...lines, held), height: heightFor(4) },
    gap: { width: widthFor(held), height: heightFor(2) },
    leaf: { width: widthFor(name, "d = 0") + 8, height: heightFor(2) },
  };
}

/** @typedef {{left: number, right: number}} Edges */

/**
 * Pushes each fork's two sides as close as their outlines allow, and centres it between them. It
 * leaves in each box's x its place beside its parent.
 * @param {Box} box
 * @returns {Edges[]} of the subtree at each level, from the box's centre
 */
function outlineOf(box) {
  const spaceBetween = 11; // the walker stands out by less
  const own = { left: -box.width / 2, right: box.width / 2 };
  const [first = [], second] = box.children.map(outlineOf);
  box.x = 0;
  if (!second) return [own, ...first];
  // Never closer than this, so that the two corridors part clearly and the stone has room to slide.
  let apart = 0.7 * box.width;
  for (let level = 0; level < Math.min(first.length, second.length); level++) {
    apart = Math.max(apart, first[level].right - second[level].left + spaceBetween);
  }
  box.children[0].x = -apart / 2;
  box.children[1].x = apart / 2;
  // Halfway along, a corridor has its stone, and is clear of the boxes above it from there on.
  const reach = Math.max(box.width / 2, apart / 4);
  const outline = [{ left: -reach, right: reach }];
  for (let level = 0; level < Math.max(first.length, second.length); level++) {
    outline.push({
      left: first[level] ? first[level].left - apart / 2 : second[level].left + apart / 2,
      right: second[level] ? second[level].right + apart / 2 : first[level].right - apart / 2,
    });
  }
  return outline;
}

/**
 * The root's top is at 0, 0. The boxes of one level have their tops in line.
 * @param {Box} root
 * @param {number} corridor the height between two levels
 * @returns {Placed}
 */
export function placeBoxes(root, corridor) {
  const outline = outlineOf(root);
  const boxes = [];
  let top = 0;
  for (let level = [root]; level.length; level = level.flatMap((box) => box.children)) {
    const floor = top + Math.max(...level.map((box) => box.height));
    for (const box of level) {
      box.floor = floor;
      box.y = top + box.height / 2;
      for (const below of box.children) below.x += box.x;
    }
    boxes.push(...level);
    top = floor + corridor;
  }
  const left = Math.min(...outline.map((edges) => edges.left));
  const right = Math.max(...outline.map((edges) => edges.right));
  return { boxes, left, width: right - left, height: top - corridor, levels: outline.length };
}

/**
 * It goes straight down past the taller boxes of its level, and only then sideways.
 * @param {Box} box
 * @param {Box} below
 */
export function corridorBetween(box, below) {
  const bend = { x: box.x, y: box.floor };
  const end = { x: below.x, y: below.y - below.height / 2 };
  return {
    points: [{ x: box.x, y: box.y + box.height / 2 }, bend, end],
    stone: { x: (bend.x + end.x) / 2, y: (bend.y + end.y) / 2 },
  };
}

/**
 * On the top corner that is away from the corridor into the box, where it hides no words and no stone.
 * @param {Box} box
 * @param {Box[]} boxes all that are drawn
 */
export function placeOfWalker(box, boxes) {
  const above = boxes.find((each) => each.children.includes(box));
  const outwards = above && box.x < above.x ? -1 : 1;
  return { x: box.x + outwards * (box.width / 2 + 2), y: box.y - box.height / 2 + 2 };
}
