// Pans and zooms the picture. It fits the whole tree until the user moves it.
import { byId, setAttributes } from "./dom.js";

const picture = byId("picture", SVGSVGElement);
const MARGIN = 30;
const TOOLS_HEIGHT = 16; // the zoom buttons float over the top
const MOST_ZOOM = 3;

const camera = { x: 0, y: 0, zoom: 1, isMoved: false };

/** @type {import("./layout.js").Layout | undefined} */
let shownLayout;

function applyCamera() {
  setAttributes(byId("world", SVGGElement), { transform: `translate(${camera.x} ${camera.y}) scale(${camera.zoom})` });
}

/**
 * The zoom at which all of it can be seen.
 * @param {import("./layout.js").Layout} layout
 */
export function fittingZoom(layout) {
  const largestFit = 1.7; // a tiny tree would otherwise fill the wall
  const { width, height } = picture.getBoundingClientRect();
  const across = (width - MARGIN) / (layout.width + MARGIN);
  const down = (height - MARGIN - TOOLS_HEIGHT) / (layout.height + MARGIN);
  return Math.max(Number.EPSILON, Math.min(across, down, largestFit));
}

/**
 * @param {import("./layout.js").Layout} layout
 * @param {{x: number, y: number}} [kept] a point to bring into view if it is outside
 */
export function aimCamera(layout, kept) {
  const { width, height } = picture.getBoundingClientRect();
  shownLayout = layout;
  if (!camera.isMoved) {
    camera.zoom = fittingZoom(layout);
    camera.x = width / 2 - camera.zoom * (layout.left + layout.width / 2);
    camera.y = (height + TOOLS_HEIGHT) / 2 - camera.zoom * (layout.top + layout.height / 2);
  } else if (kept) {
    const x = camera.x + camera.zoom * kept.x;
    const y = camera.y + camera.zoom * kept.y;
    if (x < MARGIN || x > width - MARGIN) camera.x += width / 2 - x;
    if (y < MARGIN || y > height - MARGIN) camera.y += height / 2 - y;
  }
  applyCamera();
}

export function resetCamera() {
  camera.isMoved = false;
  if (shownLayout) aimCamera(shownLayout);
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
  camera.isMoved = true;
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
  camera.isMoved = true;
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
