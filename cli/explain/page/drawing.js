// Draws a scene: the corridors, the stones, the boxes and the walker.
import { fillBox } from "./boxes.js";
import { byId, Layer, setAttributes } from "./dom.js";
import { CHARACTER_WIDTH } from "./layout.js";
import { roomState, winningSide } from "./tree.js";
import { luckySurvivors } from "./words.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./boxes.js").Frame} Frame */

const layers = { edges: new Layer("edges"), stones: new Layer("stones"), boxes: new Layer("boxes") };
const tags = new Layer("tags");
const walker = byId("walker", SVGGElement);

/** @type {WeakMap<Element, Box>} */
const boxOfElement = new WeakMap();

/**
 * The box that an event happened in, if any.
 * @param {Event} event
 */
export function boxAt(event) {
  const element = event.target instanceof Element && event.target.closest(".box");
  return element ? boxOfElement.get(element) : undefined;
}

/**
 * Gives the keyboard's focus to a node's box, if it is drawn.
 * @param {number} node
 */
export function focusBox(node) {
  const drawn = [...layers.boxes.before.values()].find((element) => boxOfElement.get(element)?.node === node);
  drawn?.focus({ preventScroll: true });
}

/**
 * The point that far along the way from one box's edge to the next one's.
 * @param {Box} from
 * @param {Box} to
 * @param {number} share from 0 to 1
 * @param {import("./layout.js").Sizes} sizes
 */
function pointBetween(from, to, share, sizes) {
  const y = from.y + sizes[from.kind][1] / 2;
  return { x: from.x + share * (to.x - from.x), y: y + share * (to.y - sizes[to.kind][1] / 2 - y) };
}

/** @type {number[]} */
let pendingChanges = [];

/**
 * Gives an element the class `before` now, and the class `after` once that long has passed.
 * @param {Element} element
 * @param {string} before
 * @param {string} after
 * @param {number} seconds
 */
function changeClass(element, before, after, seconds) {
  const waits = seconds > 0 && before !== after;
  setAttributes(element, { class: waits ? before : after });
  if (waits) pendingChanges.push(setTimeout(() => setAttributes(element, { class: after }), 1000 * seconds));
}

/**
 * Marks a part of the route only as the walker gets there, or it would show where the walk ends.
 * @param {Element} element
 * @param {number} seconds
 */
function markAfter(element, seconds) {
  if (seconds > 0) pendingChanges.push(setTimeout(() => element.classList.add("on-route"), 1000 * seconds));
  else element.classList.add("on-route");
}

/**
 * The style that lets a change be seen, starting after that many of the walker's hops.
 * @param {number} hops
 * @param {number} hopSeconds
 */
function timingAfter(hops, hopSeconds) {
  return `--wait: ${hops * hopSeconds}s; --hop: ${hopSeconds}s`;
}

/**
 * @param {Frame} frame
 * @param {Box} box
 * @param {Box[]} walked the boxes on the marked route
 */
function drawWaysOut({ tree, scene, sizes, hopSeconds }, box, walked) {
  const hasStone = tree.isMaze && box.kind === "fork";
  const blockedSide = hasStone ? 1 - roomState(tree, box.node, scene.arrivals[box.node]).freeSide : -1;
  const hasWinner = box.kind === "fork" && box.node === scene.current && !scene.route.length;
  const hopsToHere = walked.indexOf(box) + 1;
  // The stone moves once the hunter is through the corridor, which is a hop later.
  const isPassed = scene.workedOut < 0 && hopsToHere > 0 && hopsToHere < walked.length;
  box.children.forEach((below, side) => {
    const [start, middle, end] = [0, 0.5, 1].map((share) => pointBetween(box, below, share, sizes));
    const edge = layers.edges.keep(`${tree.number} ${below.node}`, "path");
    const isMarked = walked.includes(below) || (hasWinner && side === winningSide(tree, box.node));
    const before = `edge${hasStone && side !== blockedSide ? " blocked" : ""}`;
    const after = `edge${side === blockedSide ? " blocked" : ""}${isMarked ? " on-route" : ""}`;
    setAttributes(edge, { d: `M${start.x} ${start.y} ${end.x} ${end.y}` });
    changeClass(edge, before, after, isPassed ? (hopsToHere + 1) * hopSeconds : 0);
    if (isPassed && isMarked) markAfter(edge, hopsToHere * hopSeconds);
    if (side !== blockedSide) return;
    const timing = isPassed ? timingAfter(hopsToHere + 1, hopSeconds) : "";
    const style = `transform: translate(${middle.x}px, ${middle.y}px); ${timing}`;
    setAttributes(layers.stones.keep(`${tree.number} ${box.node}`, "circle"), { r: 6, style });
  });
}

/**
 * Which survivors of a room take one of its corridors, and which of them is the first to get through.
 * @param {import("./tree.js").Tree} tree
 * @param {number} room
 * @param {number} side
 */
function linesOfTag(tree, room, side) {
  const survivor = luckySurvivors(tree, room)[side];
  const hunter = tree.answer[tree.child[side][room]] + 1;
  return [
    `survivors ${side ? "2, 4, 6" : "1, 3, 5"}…`,
    survivor < 100 ? `no. ${hunter} is survivor ${survivor}` : `no. d + 1 is 2d + ${side + 1}`,
  ];
}

/**
 * Writes a tag beside each of a room's corridors.
 * @param {Frame} frame
 * @param {Box | undefined} box the room whose working is shown
 * @param {[number, number]} seen the least and the most x that are in view
 */
export function drawTags({ tree, sizes }, box, [left, right]) {
  if (box?.kind === "fork" && tree.isMaze) {
    const both = [0, 1].map((side) => linesOfTag(tree, box.node, side));
    const half = 0.44 * CHARACTER_WIDTH * Math.max(...both.flat().map((words) => words.length));
    const aside = Math.min((box.children[1].x - box.x) / 2, 40) + 10 + half;
    // At the view's edge one tag moves in, and pushes the other ahead of it.
    const first = Math.max(left + half, Math.min(box.x - aside, right - 3 * half));
    const places = [first, Math.max(first + 2 * half, Math.min(box.x + aside, right - half))];
    both.forEach((lines, side) => lines.forEach((words, index) => {
      const tag = tags.keep(`${side} ${index}`, "text");
      const wins = index && side === winningSide(tree, box.node);
      const y = box.y + sizes.fork[1] / 2 + 15 + 14.5 * index;
      setAttributes(tag, { class: wins ? "own" : "", x: places[side], y });
      tag.textContent = words;
    }));
  }
  tags.sweep();
}

/**
 * @param {Frame} frame
 * @param {Box[]} walked
 */
function drawWalker({ scene, hopSeconds, sizes }, walked) {
  for (const animation of walker.getAnimations({ subtree: true })) animation.cancel();
  walker.style.display = scene.walkerMark ? "" : "none";
  if (!scene.walkerMark) return;
  const mark = byId("walker-mark", SVGTextElement);
  const last = walked[walked.length - 1];
  mark.textContent = scene.walkerMark;
  // It comes to rest on a corner, where it hides no words.
  const [width, height] = sizes[last.kind];
  walker.style.transform = `translate(${last.x + width / 2 + 3}px, ${last.y - height / 2 - 1}px)`;
  if (!hopSeconds) return;
  const outside = { x: 0, y: -height };
  const stops = scene.walkedBefore ? walked.slice(-2) : [outside, ...walked];
  const frames = stops.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  const duration = 1000 * hopSeconds * frames.length;
  walker.animate([...frames, { transform: walker.style.transform }], { duration });
  // A hunter's fate shows only on arrival.
  if (scene.workedOut < 0) mark.animate([{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }], { duration });
}

/**
 * The boxes of a layout that lie on a route, from the root down.
 * @param {import("./layout.js").Layout} layout
 * @param {number[]} route
 */
export function boxesOnRoute(layout, route) {
  const nodes = new Set(route);
  return layout.boxes.filter((box) => nodes.has(box.node));
}

/**
 * @param {Frame} frame
 * @param {import("./layout.js").Layout} layout
 */
export function drawScene(frame, layout) {
  const { tree, scene, hopSeconds } = frame;
  const walked = boxesOnRoute(layout, scene.route);
  pendingChanges.forEach((change) => clearTimeout(change));
  pendingChanges = [];
  for (const box of layout.boxes) {
    const group = layers.boxes.keep(`${tree.number} ${box.kind} ${box.node}`, "g");
    boxOfElement.set(group, box);
    const isMarked = walked.includes(box) || (box.node === scene.current && box.kind === "fork");
    const isFollowed = box.node === frame.followed;
    setAttributes(group, {
      class: `box ${box.kind}${box.node === frame.chosen ? " chosen" : ""}${isFollowed ? " followed" : ""}`,
      transform: `translate(${box.x} ${box.y})`,
      style: box === walked[walked.length - 1] ? timingAfter(walked.length, hopSeconds) : "",
    });
    if (isMarked) markAfter(group, scene.workedOut < 0 ? (walked.indexOf(box) + 1) * hopSeconds : 0);
    fillBox(group, box, frame);
    drawWaysOut(frame, box, walked);
  }
  for (const layer of Object.values(layers)) layer.sweep();
  drawWalker(frame, walked);
}
