// Pans and zooms the picture. Labels never shrink below a readable size: a tree that does not fit at
// that size runs out of the view, which follows the hunter; and from farther away they are left out.
import { byId, setAttributes } from "./dom.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {"following" | "whole" | "moved"} Mode the last two only if the user asks */

const picture = byId("picture", SVGSVGElement);
const world = byId("world", SVGGElement);
const MARGIN = 12; // around the tree, in its own units: room for the walker on a corner
const MOST_ZOOM = 4;

const camera = {
  x: 0, y: 0, zoom: 1,
  /** @type {Mode} */
  mode: "following",
};

/** @type {Layout | undefined} */
let shownLayout;

/** The least zoom at which a label, 12 high, can be read: 14 px on a large screen, 12 on a phone. */
function readableZoom() {
  return matchMedia("(min-width: 900px) and (min-height: 600px)").matches ? 1.17 : 1.002;
}

/**
 * The zoom at which all of it can be seen.
 * @param {Layout} layout
 */
function fittingZoom(layout) {
  const { width, height } = picture.getBoundingClientRect();
  const largestFit = Math.max(1.05, width / 440); // a tiny tree would otherwise fill the wall
  const zoom = Math.min(width / (layout.width + 2 * MARGIN), height / (layout.height + 2 * MARGIN), largestFit);
  return Math.max(Number.EPSILON, zoom);
}

function applyCamera() {
  const isFar = camera.zoom < readableZoom();
  for (const animation of world.getAnimations()) animation.cancel();
  setAttributes(world, { transform: `translate(${camera.x} ${camera.y}) scale(${camera.zoom})` });
  picture.classList.toggle("far", isFar);
  if (isFar) picture.style.setProperty("--magnified", String(readableZoom() / camera.zoom));
  const followed = picture.querySelector(".far .followed:not(:last-child)");
  followed?.parentNode?.append(followed); // over its neighbours
  const fits = !shownLayout || fittingZoom(shownLayout) >= readableZoom();
  byId("follow", HTMLElement).hidden = fits || camera.mode === "following";
}

/**
 * Along one axis: the camera's new place, so that a point is well within the view.
 * @param {number} place the camera's
 * @param {number} point
 * @param {number} reach how much to either side of the point should be seen
 * @param {number} view its length
 * @param {[number, number]} extent where the tree starts, and its length
 */
function panned(place, point, reach, view, [start, length]) {
  const { zoom } = camera;
  const [at, room] = [place + zoom * point, Math.min(zoom * reach, view / 2)];
  if (at < room || at > view - room) place += view / 2 - at;
  if (camera.mode === "moved") return place;
  // No empty space on one side while the tree runs out on the other.
  const spare = view - zoom * (length + 2 * MARGIN);
  const flush = zoom * (MARGIN - start);
  return spare >= 0 ? flush + spare / 2 : Math.max(flush + spare, Math.min(place, flush));
}

/**
 * @param {Layout} layout
 * @param {Box} box
 */
function panTo(layout, box) {
  const { width, height } = picture.getBoundingClientRect();
  camera.x = panned(camera.x, box.x, 180, width, [layout.left, layout.width]);
  camera.y = panned(camera.y, box.y, 110, height, [layout.top, layout.height]);
}

/**
 * Opening a fold moves the boxes, so the camera moves with the one that the user is looking at.
 * @param {Layout} layout
 * @param {number} node that they chose; or 0 for the one nearest to the middle
 */
function keepPlace(layout, node) {
  const { width, height } = picture.getBoundingClientRect();
  const now = new Map(layout.boxes.map((box) => [box.node, box]));
  /** @type {(box: Box) => number} */
  const distance = (box) => (box.node === node ? -1
    : Math.hypot(camera.x + camera.zoom * box.x - width / 2, camera.y + camera.zoom * box.y - height / 2));
  const staying = (shownLayout?.boxes ?? []).filter((box) => now.has(box.node));
  const [before] = staying.sort((a, b) => distance(a) - distance(b));
  const after = before && now.get(before.node);
  if (!after) return undefined;
  camera.x += camera.zoom * (before.x - after.x);
  camera.y += camera.zoom * (before.y - after.y);
  return after;
}

/**
 * @param {Layout} layout
 * @param {Box[]} stops to bring into view one after another; none, to stay where the user looks
 * @param {{hopSeconds?: number, anchor?: number}} [how] the walker's pace, and the node that the user chose
 */
export function aimCamera(layout, stops, { hopSeconds = 0, anchor = 0 } = {}) {
  const kept = keepPlace(layout, anchor);
  const zoomBefore = camera.zoom;
  shownLayout = layout;
  const least = camera.mode === "whole" ? 0 : readableZoom();
  if (camera.mode !== "moved") camera.zoom = Math.max(fittingZoom(layout), least);
  const mustMove = camera.zoom !== zoomBefore || (camera.mode !== "moved" && camera.zoom === fittingZoom(layout));
  const frames = (stops.length || !mustMove ? stops : [kept ?? layout.boxes[0]]).map((box) => {
    panTo(layout, box);
    return { transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.zoom})` };
  });
  applyCamera();
  if (!hopSeconds || frames.every(({ transform }) => transform === frames[0].transform)) return;
  const duration = 1000 * hopSeconds * (frames.length + 1);
  world.animate([frames[0], ...frames, frames[frames.length - 1]], { duration });
}

/** @param {Mode} mode from the next aim on */
export function setCameraMode(mode) {
  camera.mode = mode;
}

/**
 * The least and the most x of the tree that are in view.
 * @returns {[number, number]}
 */
export function rangeInView() {
  return [-camera.x / camera.zoom, (picture.getBoundingClientRect().width - camera.x) / camera.zoom];
}

/**
 * Zooms about a point of the window, or else about the picture's centre.
 * @param {number} factor
 * @param {{x: number, y: number}} [about]
 */
export function zoomBy(factor, about) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  const [x, y] = about ? [about.x - left, about.y - top] : [width / 2, height / 2];
  const least = shownLayout ? fittingZoom(shownLayout) / 2 : 1;
  const zoom = Math.max(least, Math.min(camera.zoom * factor, MOST_ZOOM));
  camera.x = x - ((x - camera.x) * zoom) / camera.zoom;
  camera.y = y - ((y - camera.y) * zoom) / camera.zoom;
  camera.zoom = zoom;
  camera.mode = "moved";
  applyCamera();
}

/** @type {Map<number, {x: number, y: number}>} where each finger or button that is down last was */
const pointers = new Map();

/** @param {PointerEvent} event */
function followPointer(event) {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const now = { x: event.clientX, y: event.clientY };
  const unsteadyHand = 5; // pixels: less than this is still a click
  const hasMoved = Math.hypot(now.x - before.x, now.y - before.y) >= unsteadyHand;
  if (!hasMoved && !picture.hasPointerCapture(event.pointerId)) return;
  // From here the click goes to the picture, so a drag chooses no room.
  picture.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, now);
  const other = [...pointers.values()].find((point) => point !== now);
  if (other) {
    const span = Math.hypot(before.x - other.x, before.y - other.y) || 1;
    zoomBy(Math.hypot(now.x - other.x, now.y - other.y) / span, other);
    return;
  }
  camera.x += now.x - before.x;
  camera.y += now.y - before.y;
  camera.mode = "moved";
  applyCamera();
}

picture.addEventListener("pointerdown", (event) => {
  if (!event.button) pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});
picture.addEventListener("pointermove", followPointer);
window.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
window.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
picture.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixelsToDouble = 300;
  zoomBy(2 ** (-event.deltaY / pixelsToDouble), { x: event.clientX, y: event.clientY });
}, { passive: false });
