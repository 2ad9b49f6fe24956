// Draws a scene: the corridors, the stones, the boxes and the walker.
import { fillBox } from "./boxes.js";
import { addShape, byId, Layer, setAttributes } from "./dom.js";
import { CHARACTER_WIDTH } from "./layout.js";
import { roomState, winningSide } from "./tree.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./boxes.js").Frame} Frame */

const layers = { edges: new Layer("edges"), stones: new Layer("stones"), boxes: new Layer("boxes") };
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
 * The route and the stones change only as the walker gets there, or they would show where the walk ends.
 * @type {(seconds: number, element: Element, name: string, isOn: boolean) => void}
 */
function toggleAfter(seconds, element, name, isOn) {
  if (seconds > 0) pendingChanges.push(setTimeout(() => element.classList.toggle(name, isOn), 1000 * seconds));
  element.classList.toggle(name, seconds > 0 ? !isOn : isOn);
}

/** The style that lets a change be seen, starting after that many of the walker's hops. */
const timingAfter = (hops = 0, hopSeconds = 0) => `--wait: ${hops * hopSeconds}s; --hop: ${hopSeconds}s`;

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
    setAttributes(edge, { class: "edge", d: `M${start.x} ${start.y} ${end.x} ${end.y}` });
    if (hasStone) toggleAfter(isPassed ? (hopsToHere + 1) * hopSeconds : 0, edge, "blocked", side === blockedSide);
    if (isMarked) toggleAfter(isPassed ? hopsToHere * hopSeconds : 0, edge, "on-route", true);
    if (side !== blockedSide) return;
    const timing = isPassed ? timingAfter(hopsToHere + 1, hopSeconds) : "";
    const style = `transform: translate(${middle.x}px, ${middle.y}px); ${timing}`;
    setAttributes(layers.stones.keep(`${tree.number} ${box.node}`, "circle"), { r: 6, style });
  });
}

/** @type {(frame: Frame, walked: Box[]) => void} */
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

/** @type {(frame: Frame, layout: import("./layout.js").Layout) => void} */
export function drawScene(frame, layout) {
  const { tree, scene, hopSeconds } = frame;
  const walked = boxesOnRoute(layout, scene.route);
  pendingChanges.forEach((change) => clearTimeout(change));
  pendingChanges = [];
  for (const box of layout.boxes) {
    const group = layers.boxes.keep(`${tree.number} ${box.kind} ${box.node}`, "g");
    boxOfElement.set(group, box);
    const isMarked = walked.includes(box) || (box.node === scene.current && box.kind === "fork");
    setAttributes(group, {
      class: `box ${box.kind}${box.node === frame.chosen ? " chosen" : ""}${box === frame.focus ? " followed" : ""}`,
      transform: `translate(${box.x} ${box.y})`,
      style: box === walked[walked.length - 1] ? timingAfter(walked.length, hopSeconds) : "",
    });
    const hops = scene.workedOut < 0 ? walked.indexOf(box) + 1 : 0;
    if (isMarked) toggleAfter(hops * hopSeconds, group, "on-route", true);
    fillBox(group, box, frame);
    drawWaysOut(frame, box, walked);
  }
  for (const layer of Object.values(layers)) layer.sweep();
  drawWalker(frame, walked);
}

/**
 * From too far to read a box, it gets its number at a readable size, and its last line if that fits.
 * The focus and its neighbours may even overflow their boxes, so their labels are the last to go.
 * @param {Frame} frame
 * @param {number} scale how many times larger than in the box a readable label is
 */
export function shedLabels({ tree, sizes, focus }, scale) {
  layers.boxes.group.classList.toggle("far", scale > 1);
  layers.boxes.group.querySelectorAll(".brief").forEach((label) => label.remove());
  /** @type {(box: Box) => number} */
  const rank = (box) => (box === focus ? 0 : box.children.includes(focus) || focus.children.includes(box) ? 1 : 2);
  const drawn = [...layers.boxes.before.values()].map((group) => ({ group, box: boxOfElement.get(group) ?? focus }));
  /** @type {{box: Box, size: number[]}[]} */
  const labelled = [];
  for (const { group, box } of scale > 1 ? drawn.sort((a, b) => rank(a.box) - rank(b.box)) : []) {
    const texts = [...group.querySelectorAll("text")].map((text) => text.textContent ?? "");
    const name = { fork: String(box.node), leaf: tree.isMaze ? String(box.node) : "0", fold: "+", gap: "⋮" }[box.kind];
    /** @type {(lines: string[]) => number[]} */
    const sizeOf = (lines) =>
      [scale * CHARACTER_WIDTH * Math.max(...lines.map((line) => line.length)), scale * 12.5 * lines.length];
    const both = [name, ...(box.kind === "gap" ? [] : texts.slice(1).slice(-1))];
    const fitting = [both, [name]].find((lines) => sizeOf(lines).every((need, axis) => need <= sizes[box.kind][axis]));
    const lines = box === focus && scale < 2 ? both : fitting ?? [name];
    const size = sizeOf(lines);
    const isCrowded = labelled.some((other) => 2 * Math.abs(other.box.x - box.x) < other.size[0] + size[0] &&
      2 * Math.abs(other.box.y - box.y) < other.size[1] + size[1]);
    if (isCrowded || (!fitting && rank(box) === 2)) continue;
    labelled.push({ box, size });
    lines.forEach((words, index) => addShape(group, "text", {
      class: "brief", transform: `scale(${scale})`, y: 4.3 + 12.5 * (index - (lines.length - 1) / 2),
    }).append(words));
  }
}
