// Derives the view from the box in focus, which is in it after every action. Unless the user zooms
// out, labels keep a readable size, and a tree that does not fit at that size runs out of the view.
import { byId, setAttributes } from "./dom.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").Layout} Layout */

const picture = byId("picture", SVGSVGElement);
const world = byId("world", SVGGElement);
const MARGIN = 12; // around the tree, in its own units: room for the walker on a corner

/** The modes "whole" and "moved" come only if the user asks. */
export const camera = { x: 0, y: 0, zoom: 1, mode: /** @type {"following" | "whole" | "moved"} */ ("following") };

/** @type {Layout | undefined} */
let shownLayout;

/** The least zoom at which a label, 12 high, can be read: 14 px on a large screen, 12 on a phone. */
export function readableZoom() {
  return matchMedia("(min-width: 900px) and (min-height: 500px)").matches ? 1.17 : 1.002;
}

/** The zoom at which an area can be seen whole, with `spare` pixels left over each way. */
function zoomToFit({ width = 0, height = 0 }, spare = 0) {
  const view = picture.getBoundingClientRect();
  const zooms = [(view.width - spare) / (width + 2 * MARGIN), (view.height - spare) / (height + 2 * MARGIN)];
  return Math.max(Number.EPSILON, Math.min(...zooms));
}

/**
 * Along one axis: the camera's new place, from which the whole box is seen.
 * @param {"x" | "y"} axis
 * @param {Layout} layout
 * @param {Box} box
 * @param {boolean} centres if it is near an edge
 */
function panned(axis, layout, box, centres) {
  const { zoom, mode } = camera;
  const { width, height } = picture.getBoundingClientRect();
  const [view, start, length, reach] = axis === "x"
    ? [width, layout.left, layout.width, 180] : [height, layout.top, layout.height, 110];
  const point = zoom * box[axis];
  let place = camera[axis];
  if (centres && Math.abs(place + point - view / 2) > view / 2 - zoom * reach) place = view / 2 - point;
  // No empty space on one side while the tree runs out on the other.
  const [spare, flush] = [view - zoom * (length + 2 * MARGIN), zoom * (MARGIN - start)];
  if (mode !== "moved") place = spare >= 0 ? flush + spare / 2 : Math.max(flush + spare, Math.min(place, flush));
  // From afar, a label is larger than its box.
  const edge = Math.min(view / 2, Math.max(zoom * (layout.sizes[box.kind][Number(axis === "y")] / 2 + 2), 24));
  return Math.max(edge - point, Math.min(place, view - edge - point));
}

function applyCamera() {
  for (const animation of world.getAnimations()) animation.cancel();
  setAttributes(world, { transform: `translate(${camera.x} ${camera.y}) scale(${camera.zoom})` });
}

/**
 * @param {Layout} layout
 * @param {Box[]} stops to bring into view one after another; the last is the box in focus
 * @param {boolean} isNewPlace otherwise that box stays where it is on the screen, if it can
 * @param {number} hopSeconds from stop to stop
 */
export function aimCamera(layout, stops, isNewPlace, hopSeconds) {
  const focus = stops[stops.length - 1];
  const before = shownLayout?.boxes.find((box) => box.node === focus.node) ?? focus;
  const [at, fit] = [{ x: camera.x + camera.zoom * before.x, y: camera.y + camera.zoom * before.y }, zoomToFit(layout)];
  // A tiny tree would otherwise fill the wall.
  const usual = Math.max(readableZoom(), Math.min(fit, picture.getBoundingClientRect().width / 440));
  const whole = fit >= readableZoom() ? usual : zoomToFit(layout, 48);
  const closest = Math.max(usual, Math.min(4, zoomToFit({ width: layout.sizes.gap[0] + 20, height: 46 })));
  const moved = Math.max(whole / 2, Math.min(camera.zoom, closest));
  camera.zoom = { following: usual, whole, moved }[camera.mode];
  Object.assign(camera, { x: at.x - camera.zoom * focus.x, y: at.y - camera.zoom * focus.y });
  shownLayout = layout;
  const frames = stops.map((box) => {
    Object.assign(camera, { x: panned("x", layout, box, isNewPlace), y: panned("y", layout, box, isNewPlace) });
    return { transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.zoom})` };
  });
  applyCamera();
  if (frames.every(({ transform }) => transform === frames[0].transform)) return;
  world.animate([frames[0], ...frames, frames[frames.length - 1]], 1000 * hopSeconds * (frames.length + 1));
}

/**
 * Where the user has moved the view to: `focus` if that is still in it, or else the node nearest to its middle.
 * @param {number} focus
 */
export function nodeInView(focus) {
  const { width, height } = picture.getBoundingClientRect();
  /** @type {(box: Box) => number} */
  const distance = (box) => {
    const [x, y] = [camera.x + camera.zoom * box.x - width / 2, camera.y + camera.zoom * box.y - height / 2];
    return box.node === focus && Math.abs(x) < width / 2 && Math.abs(y) < height / 2 ? -1 : Math.hypot(x, y);
  };
  const nodes = shownLayout?.boxes.filter((box) => box.kind === "fork" || box.kind === "leaf") ?? [];
  return nodes.sort((a, b) => distance(a) - distance(b))[0]?.node ?? focus;
}

/**
 * @param {number} factor
 * @param {{x: number, y: number}} about a point of the window
 */
export function zoomBy(factor, about) {
  const { left, top } = picture.getBoundingClientRect();
  const [x, y] = [about.x - left, about.y - top];
  Object.assign(camera, { x: x - (x - camera.x) * factor, y: y - (y - camera.y) * factor, zoom: camera.zoom * factor });
  camera.mode = "moved";
}

/** @param {() => void} settle called when a drag, a pinch or a turn of the wheel is over */
export function watchGestures(settle) {
  /** @type {Map<number, {x: number, y: number}>} where each finger or button that is down last was */
  const pointers = new Map();
  picture.addEventListener("pointerdown", ({ button, pointerId, x, y }) => button || pointers.set(pointerId, { x, y }));
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
  picture.addEventListener("lostpointercapture", (event) => event.target === picture && settle());
  window.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const before = pointers.get(pointerId);
    const unsteadyHand = picture.hasPointerCapture(pointerId) ? 0 : 5; // pixels: less than this is still a click
    if (!before || Math.hypot(x - before.x, y - before.y) < unsteadyHand) return;
    // From here the click goes to the picture, so a drag chooses no room.
    picture.setPointerCapture(pointerId);
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(pointerId, { x, y });
    const spans = [before, { x, y }].map((end) => (other && Math.hypot(end.x - other.x, end.y - other.y)) || 1);
    if (other) zoomBy(spans[1] / spans[0], other);
    else Object.assign(camera, { x: camera.x + x - before.x, y: camera.y + y - before.y, mode: "moved" });
    applyCamera();
  });
  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixelsToDouble = 300;
    zoomBy(2 ** (-event.deltaY / pixelsToDouble), event);
    settle();
  }, { passive: false });
}
