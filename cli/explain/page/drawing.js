// Draws a scene: the corridors, the stones, the boxes and the walker. Elements last from one drawing
// to the next, and the style sheet lets them glide.
import { fillBox, WALKER_GLYPHS } from "./boxes.js";
import { byId, Layer, setAttributes, setText } from "./dom.js";
import { layoutOf } from "./layout.js";
import { corridorBetween, LABEL_HEIGHT, placeOfWalker, STONE_RADIUS, WALKER_RADIUS } from "./placing.js";
import { hidesWalker, isOnRoute } from "./scenes.js";
import { roomState, routeTo, winningSide } from "./tree.js";

/** @typedef {import("./placing.js").Box} Box */
/** @typedef {import("./scenes.js").Scene} Scene */
/** @typedef {import("./tree.js").Tree} Tree */

const picture = byId("picture", SVGSVGElement);
const layers = { edges: new Layer("edges"), stones: new Layer("stones"), boxes: new Layer("boxes") };

/** @type {WeakMap<Element, Box>} */
const boxOfElement = new WeakMap();

/**
 * The node that an event in a box asks for: its own, or the middle one of a gap. 0 outside a box, and
 * for a pasture, which has no number.
 * @param {Event} event
 * @param {Tree} tree
 */
export function nodeAt(event, tree) {
  const element = event.target instanceof Element ? event.target.closest(".box") : null;
  const box = element && boxOfElement.get(element);
  if (!box || box.node > tree.numberedNodes) return 0;
  if (box.kind !== "gap") return box.node;
  const hidden = routeTo(tree, box.children[0].node).slice(tree.depth[box.node], -1);
  return hidden[Math.floor(hidden.length / 2)];
}

/**
 * @param {number} x
 * @param {number} y
 */
function styleAt(x, y) {
  return `transform: translate(${x}px, ${y}px)`;
}

/** @param {Record<string, boolean>} classes */
function classesOf(classes) {
  return Object.keys(classes).filter((name) => classes[name]).join(" ");
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {Box} box
 */
function drawWaysOut(tree, scene, box) {
  const hasStone = tree.isMaze && box.kind === "fork";
  const showsWinner = box.kind === "fork" && box.node === scene.worked && scene.knowsAnswerOf(box.node);
  box.children.forEach((below, side) => {
    const { points, stone } = corridorBetween(box, below);
    const isBlocked = hasStone && side !== roomState(tree, box.node, scene.arrivalsSoFar(box.node)).freeSide;
    const isMarked = isOnRoute(tree, scene, below) || (showsWinner && side === winningSide(tree, box.node));
    setAttributes(layers.edges.keep(`${tree.number} ${below.node}`, "path"), {
      class: classesOf({ edge: true, blocked: isBlocked, "of-fold": box.kind === "fold", "on-route": isMarked }),
      d: `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`,
    });
    if (!isBlocked) return;
    const circle = layers.stones.keep(`${tree.number} ${box.node}`, "circle");
    setAttributes(circle, { r: STONE_RADIUS, style: styleAt(stone.x, stone.y) });
  });
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {Box} box
 */
function drawBox(tree, scene, box) {
  const isGap = box.kind === "gap";
  const group = layers.boxes.keep(`${tree.number} ${isGap ? "gap" : box.node}`, "g");
  boxOfElement.set(group, box);
  setAttributes(group, {
    class: classesOf({
      box: true,
      [box.kind]: true,
      focus: !isGap && box.node === scene.focus,
      "on-route": isOnRoute(tree, scene, box) || (!isGap && box.node === scene.worked),
    }),
    style: styleAt(box.x, box.y),
  });
  fillBox(group, tree, scene, box);
}

/**
 * A fold that holds it says so itself.
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {Box[]} boxes
 */
function drawWalker(tree, scene, boxes) {
  const box = scene.walker ? boxes.findLast((each) => isOnRoute(tree, scene, each)) : undefined;
  const place = box && !hidesWalker(tree, scene, box) ? placeOfWalker(box, boxes) : undefined;
  setAttributes(byId("walker", SVGGElement), { style: place ? styleAt(place.x, place.y) : "display: none" });
  setAttributes(byId("walker-disc", SVGCircleElement), { r: WALKER_RADIUS });
  setText("walker-mark", WALKER_GLYPHS[scene.walker]);
}

/**
 * Labels are as large as the rest of the page's text.
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {number} glideSeconds
 */
export function drawScene(tree, scene, glideSeconds) {
  const pixelsInUnit = parseFloat(getComputedStyle(document.body).fontSize) / LABEL_HEIGHT;
  const { width, height } = picture.getBoundingClientRect();
  const layout = layoutOf(tree, scene.centre, { width: width / pixelsInUnit, height: height / pixelsInUnit });
  setAttributes(picture, { viewBox: `0 0 ${layout.width} ${layout.height}`, style: `--glide: ${glideSeconds}s` });
  for (const box of layout.boxes) {
    drawBox(tree, scene, box);
    drawWaysOut(tree, scene, box);
  }
  for (const layer of Object.values(layers)) layer.sweep();
  drawWalker(tree, scene, layout.boxes);
}
