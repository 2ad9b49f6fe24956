// Draws what is inside one box.
import { addShape, setAttributes } from "./dom.js";
import { LINE_HEIGHT } from "./placing.js";
import { hidesWalker } from "./scenes.js";
import { isLeaf, roomState } from "./tree.js";
import { capitalised, counted, nameOf } from "./words.js";

/** @typedef {import("./placing.js").Box} Box */
/** @typedef {import("./scenes.js").Scene} Scene */
/** @typedef {import("./tree.js").Tree} Tree */

/** @typedef {{words: string, style?: "name" | "small" | "own"}} Label */

const MOST_TRAPS_DRAWN = 5;

export const WALKER_GLYPHS = { "": "", walks: "", dies: "✕", wins: "★", strolls: "B" };

/** From the middle of a line of text to its baseline. */
const TO_BASELINE = 4.3;

/**
 * @param {number} index
 * @param {number} lines
 */
function middleOfLine(index, lines) {
  return LINE_HEIGHT * (index - (lines - 1) / 2);
}

/**
 * @param {SVGElement} face
 * @param {Box} box
 * @param {Tree} tree
 */
function addOutline(face, { kind, width, height }, tree) {
  const x = width / 2;
  const y = height / 2;
  const slant = 7;
  if (kind !== "leaf") {
    addShape(face, "rect", { class: "shape", x: -x, y: -y, width, height, rx: 6 });
  } else if (tree.isMaze) {
    const d = `M${-x} 0 ${slant - x} ${-y}H${x - slant}L${x} 0 ${x - slant} ${y}H${slant - x}Z`;
    addShape(face, "path", { class: "shape", d });
  } else {
    addShape(face, "circle", { class: "shape", r: x });
  }
}

/**
 * They take the place of a room's second line.
 * @param {SVGElement} face
 * @param {number} traps
 * @param {number} lines
 */
function addTraps(face, traps, lines) {
  const apart = 12;
  for (let index = 0; index < traps; index++) {
    const transform = `translate(${(index - (traps - 1) / 2) * apart} ${middleOfLine(1, lines)})`;
    const pip = addShape(face, "g", { class: "pip", transform });
    addShape(pip, "path", { class: "trap", d: "M0-5 5 5H-5Z" });
    addShape(pip, "path", { class: "spent", d: "M-4-4 4 4M4-4-4 4" });
  }
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {number} node
 * @returns {Label}
 */
function labelOfAnswer(tree, scene, node) {
  return scene.knowsAnswerOf(node) ? { words: `d = ${counted(tree.answer[node])}`, style: "own" } : { words: "d = ?" };
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {number} room
 * @returns {Label[]}
 */
function labelsOfRoom(tree, scene, room) {
  const showsOwn = scene.worksOut || scene.knowsAnswerOf(room);
  if (isLeaf(tree, room)) return [{ words: String(room), style: "name" }, ...(showsOwn ? [{ words: "d = 0" }] : [])];
  const arrivals = scene.arrivalsSoFar(room);
  /** @type {Label} */
  let traps = { words: "" };
  if (!tree.traps[room]) traps = { words: "no traps", style: "small" };
  if (tree.traps[room] > MOST_TRAPS_DRAWN) traps = { words: `▲ ${counted(roomState(tree, room, arrivals).trapsLeft)}` };
  return [
    { words: room === tree.root ? `${room}: entrance` : `Room ${room}`, style: "name" },
    traps,
    showsOwn ? labelOfAnswer(tree, scene, room) : { words: `${counted(arrivals)} in`, style: "small" },
  ];
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {number} node
 * @returns {Label[]}
 */
function labelsOfNode(tree, scene, node) {
  if (isLeaf(tree, node)) return [{ words: "0", style: "name" }];
  const { words, style } = labelOfAnswer(tree, scene, node);
  return [{ words: `${node === tree.root ? "barn" : node}: ${words}`, style }];
}

/**
 * What a fold or a gap hides, such as "14 rooms".
 * @param {Tree} tree
 * @param {Box} box
 */
function hiddenBy(tree, { kind, node, children }) {
  const ownRoom = tree.isMaze && kind === "fold" ? 1 : 0;
  const count = tree.size[node] - ownRoom - (children.length ? tree.size[children[0].node] : 0);
  return counted(count, tree.isMaze ? "room" : "pasture");
}

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {Box} box
 * @returns {Label[]}
 */
function labelsOf(tree, scene, box) {
  if (box.kind === "gap") {
    const levels = tree.depth[box.children[0].node] - tree.depth[box.node];
    return [{ words: counted(levels, "level") }, { words: hiddenBy(tree, box), style: "small" }];
  }
  const labels = (tree.isMaze ? labelsOfRoom : labelsOfNode)(tree, scene, box.node);
  const mark = WALKER_GLYPHS[scene.walker] || "●";
  if (hidesWalker(tree, scene, box)) labels.push({ words: `${mark} below`, style: "own" });
  else if (box.kind === "fold") labels.push({ words: `+ ${hiddenBy(tree, box)}`, style: "small" });
  return labels;
}

/**
 * For a screen reader.
 * @param {Tree} tree
 * @param {Box} box
 * @param {number} trapsLeft
 */
function spokenName(tree, box, trapsLeft) {
  if (box.kind === "gap") return `The middle of the route, with ${hiddenBy(tree, box)}`;
  const parts = [capitalised(nameOf(tree, box.node))];
  if (tree.isMaze) parts.push(box.kind === "leaf" ? "treasure" : `${counted(trapsLeft, "trap")} left`);
  if (box.kind === "fold") parts.push(`with ${hiddenBy(tree, box)} folded`);
  return parts.join(", ");
}

/**
 * The attributes that programs may read off a drawn node.
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {number} node
 * @returns {import("./dom.js").Attributes}
 */
function dataOf(tree, scene, node) {
  if (!tree.isMaze) return isLeaf(tree, node) ? {} : { "data-node": node };
  const { trapsLeft, freeSide } = roomState(tree, node, scene.arrivals[node]);
  return {
    "data-room": node,
    "data-arrivals": scene.arrivals[node],
    "data-traps-left": trapsLeft,
    "data-free": isLeaf(tree, node) ? "" : tree.child[freeSide][node],
  };
}

/**
 * @param {SVGElement} group empty, or as this function left it for the same node
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {Box} box
 */
export function fillBox(group, tree, scene, box) {
  const labels = labelsOf(tree, scene, box);
  const traps = tree.isMaze && box.kind !== "gap" ? tree.traps[box.node] : 0;
  const form = `${box.kind} ${labels.length}`;
  if (group.dataset.form !== form) {
    group.dataset.form = form;
    group.replaceChildren();
    const face = addShape(group, "g", { class: "face" });
    addOutline(face, box, tree);
    if (traps <= MOST_TRAPS_DRAWN) addTraps(face, traps, labels.length);
    labels.forEach((_, index) => addShape(face, "text", { y: middleOfLine(index, labels.length) + TO_BASELINE }));
  }
  group.querySelectorAll("text").forEach((text, index) => {
    setAttributes(text, { class: labels[index].style ?? "" });
    if (text.textContent !== labels[index].words) text.textContent = labels[index].words;
  });
  const trapsLeft = traps ? roomState(tree, box.node, scene.arrivalsSoFar(box.node)).trapsLeft : 0;
  group.querySelectorAll(".pip").forEach((pip, index) => pip.classList.toggle("is-spent", index >= trapsLeft));
  const isPasture = box.node > tree.numberedNodes;
  setAttributes(group, isPasture ? { role: "img" } : { role: "button", tabindex: 0 });
  setAttributes(group, { "aria-label": spokenName(tree, box, trapsLeft) });
  if (box.kind !== "gap") setAttributes(group, dataOf(tree, scene, box.node));
}
