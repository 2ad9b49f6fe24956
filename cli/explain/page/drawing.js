// Draws a scene: the corridors, the stones, the boxes and the walker.
import { fillBox } from "./boxes.js";
import { byId, Layer, setAttributes } from "./dom.js";
import { BOX_SIZES } from "./layout.js";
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
 * @param {boolean} isSideways
 */
function pointBetween(from, to, share, isSideways) {
  const [dx, dy] = isSideways ? [0.5, 0] : [0, 0.5];
  const reach = to.kind === "leaf" ? 0.6 : 1;
  const x = from.x + dx * BOX_SIZES[from.kind][0];
  const y = from.y + dy * BOX_SIZES[from.kind][1];
  return {
    x: x + share * (to.x - reach * dx * BOX_SIZES[to.kind][0] - x),
    y: y + share * (to.y - reach * dy * BOX_SIZES[to.kind][1] - y),
  };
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
function drawWaysOut({ tree, scene, isSideways, hopSeconds }, box, walked) {
  const hasStone = tree.isMaze && box.kind === "fork";
  const blockedSide = hasStone ? 1 - roomState(tree, box.node, scene.arrivals[box.node]).freeSide : -1;
  const hasWinner = box.kind === "fork" && box.node === scene.current && !scene.route.length;
  box.children.forEach((below, side) => {
    const [start, middle, end] = [0, 0.5, 1].map((share) => pointBetween(box, below, share, isSideways));
    const edge = layers.edges.keep(`${tree.number} ${below.node}`, "path");
    const isMarked = walked.includes(below) || (hasWinner && side === winningSide(tree, box.node));
    setAttributes(edge, {
      class: `edge${side === blockedSide ? " blocked" : ""}${isMarked ? " on-route" : ""}`,
      d: `M${start.x} ${start.y} ${end.x} ${end.y}`,
    });
    if (side === blockedSide) {
      // It slides once the walker has gone by.
      const timing = walked.includes(box) ? timingAfter(walked.indexOf(box) + 1.7, hopSeconds) : "";
      const style = `transform: translate(${middle.x}px, ${middle.y}px); ${timing}`;
      setAttributes(layers.stones.keep(`${tree.number} ${box.node}`, "circle"), { r: 13, style });
    } else if (!tree.isMaze && box.kind === "fork") {
      const label = layers.stones.keep(`${tree.number} ${box.node} ${side}`, "text");
      setAttributes(label, { class: "side", x: middle.x, y: middle.y + 5 });
      if (!label.firstChild) label.append(`D${side + 1}`);
    }
  });
}

/**
 * @param {Frame} frame
 * @param {Box[]} walked
 */
function drawWalker({ scene, hopSeconds, isSideways }, walked) {
  for (const animation of walker.getAnimations({ subtree: true })) animation.cancel();
  walker.style.display = scene.walkerMark ? "" : "none";
  if (!scene.walkerMark) return;
  const mark = byId("walker-mark", SVGTextElement);
  const last = walked[walked.length - 1];
  mark.textContent = scene.walkerMark;
  // It comes to rest on a corner, where it hides no words.
  const [width, height] = BOX_SIZES[last.kind];
  const corner = last.kind === "leaf" ? 0.4 : 0.5;
  walker.style.transform = `translate(${last.x + corner * width}px, ${last.y - corner * height}px)`;
  if (!hopSeconds) return;
  const outside = isSideways ? { x: -width, y: 0 } : { x: 0, y: -height };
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
  for (const box of layout.boxes) {
    const group = layers.boxes.keep(`${tree.number} ${box.kind} ${box.node}`, "g");
    boxOfElement.set(group, box);
    const isMarked = walked.includes(box) || (box.node === scene.current && box.kind === "fork");
    setAttributes(group, {
      class: `box ${box.kind}${isMarked ? " on-route" : ""}${box.node === frame.chosen ? " chosen" : ""}`,
      transform: `translate(${box.x} ${box.y})`,
      style: box === walked[walked.length - 1] ? timingAfter(walked.length, hopSeconds) : "",
    });
    fillBox(group, box, frame);
    drawWaysOut(frame, box, walked);
  }
  for (const layer of Object.values(layers)) layer.sweep();
  drawWalker(frame, walked);
}
