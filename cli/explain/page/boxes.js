// Draws what is inside one box.
import { addShape, setAttributes } from "./dom.js";
import { BOX_SIZES } from "./layout.js";
import { isLeaf, roomState } from "./tree.js";
import { capitalised, counted, nameOf, sumOf } from "./words.js";

/**
 * @typedef {object} Frame
 * @property {import("./tree.js").Tree} tree
 * @property {import("./scenes.js").Scene} scene
 * @property {boolean} showsAnswers
 * @property {number} chosen the node that the user has picked, or 0
 * @property {boolean} isSideways
 * @property {number} hopSeconds how long the walker takes from box to box; 0 for no walk
 */

const MOST_TRAPS_DRAWN = 7;

/**
 * @param {SVGElement} group
 * @param {import("./layout.js").Box} box
 * @param {import("./tree.js").Tree} tree
 */
function buildBox(group, box, tree) {
  const [width, height] = BOX_SIZES[box.kind];
  if (box.kind !== "leaf") {
    addShape(group, "rect", { class: "shape", x: -width / 2, y: -height / 2, width, height, rx: 14 });
  } else if (tree.isMaze) {
    const half = width / 2;
    addShape(group, "path", { class: "shape", d: `M0 ${-half} ${half} 0 0 ${half} ${-half} 0Z` });
  } else {
    addShape(group, "circle", { class: "shape", r: width / 3 });
  }
  const baselines = { fork: [-20, 7, 35], leaf: [7], fold: [-5, 19], gap: [-5, 19] };
  for (const y of baselines[box.kind]) addShape(group, "text", { y });
  const traps = box.kind === "fork" && tree.isMaze ? tree.traps[box.node] : 0;
  for (let i = 0; traps <= MOST_TRAPS_DRAWN && i < traps; i++) {
    const pip = addShape(group, "g", { class: "pip", transform: `translate(${(i - (traps - 1) / 2) * 22})` });
    addShape(pip, "path", { class: "trap", d: "M0-9 9 8H-9Z" });
    addShape(pip, "path", { class: "spent", d: "M-6-5 6 7M6-5-6 7" });
  }
}

/**
 * @param {Frame} frame
 * @param {number} fork
 * @returns {[string, string][]} each line's words and class
 */
function linesOfFork({ tree, scene, showsAnswers }, fork) {
  const role = tree.isMaze ? "entrance" : "barn";
  const name = fork === tree.root ? `${fork} · ${role}` : capitalised(nameOf(tree, fork));
  const isKnown = scene.workedOut < 0 ? showsAnswers : tree.turn[fork] <= scene.workedOut;
  const own = `d = ${isKnown ? counted(tree.answer[fork]) : "?"}`;
  const arrivals = scene.arrivals[fork];
  let middle = "";
  if (!tree.isMaze) {
    middle = isKnown ? sumOf(tree, fork).join("") : "";
  } else if (tree.traps[fork] > MOST_TRAPS_DRAWN) {
    middle = `▲ ${counted(roomState(tree, fork, arrivals).trapsLeft)}`;
  } else if (!tree.traps[fork]) {
    middle = "no traps";
  }
  const showsOwn = scene.workedOut >= 0 || isKnown;
  return [
    [name, "name"],
    [middle, tree.isMaze && tree.traps[fork] ? "" : "small"],
    showsOwn ? [own, isKnown ? "own" : ""] : [`${counted(arrivals)} came in`, "small"],
  ];
}

/**
 * @param {Frame} frame
 * @param {import("./layout.js").Box} box
 * @returns {[string, string][]}
 */
function linesOf(frame, box) {
  const { tree, scene } = frame;
  if (box.kind === "fork") return linesOfFork(frame, box.node);
  if (box.kind === "leaf") return [[tree.isMaze ? String(box.node) : "0", "name"]];
  if (box.kind === "gap") return [[counted(box.hidden.length, "level"), ""], ["+ open", "small"]];
  const isKnown = scene.workedOut >= tree.turn[box.node];
  return [
    [counted(tree.size[box.node], tree.isMaze ? "room" : "pasture"), ""],
    [isKnown ? `d = ${counted(tree.answer[box.node])}` : "+ open", "small"],
  ];
}

/**
 * The attributes that programs may read off a drawn node.
 * @param {Frame} frame
 * @param {number} node
 * @returns {import("./dom.js").Attributes}
 */
function dataOf({ tree, scene }, node) {
  if (!tree.isMaze) return isLeaf(tree, node) ? {} : { "data-node": node };
  const { trapsLeft, freeSide } = roomState(tree, node, scene.arrivals[node]);
  return {
    "data-room": node, "data-arrivals": scene.arrivals[node], "data-traps-left": trapsLeft,
    "data-free": isLeaf(tree, node) ? "" : tree.child[freeSide][node],
  };
}

/**
 * @param {SVGElement} group empty, or as this function left it for the same box
 * @param {import("./layout.js").Box} box
 * @param {Frame} frame
 */
export function fillBox(group, box, frame) {
  const { tree, scene } = frame;
  if (!group.firstChild) buildBox(group, box, tree);
  const lines = linesOf(frame, box);
  const room = BOX_SIZES[box.kind][0] - (box.kind === "leaf" ? 30 : 18);
  group.querySelectorAll("text").forEach((text, index) => {
    const [words, style] = lines[index];
    if (text.textContent === words) return;
    text.textContent = words;
    text.setAttribute("class", style);
    // Long numbers shrink to fit, at about 0.62 em a character.
    const fitting = room / (0.62 * words.length);
    text.style.fontSize = fitting < (style ? 22 : 19) && style !== "small" ? `${fitting}px` : "";
  });
  const trapsLeft = tree.isMaze ? roomState(tree, box.node, scene.arrivals[box.node]).trapsLeft : 0;
  group.querySelectorAll(".pip").forEach((pip, index) => pip.classList.toggle("is-spent", index >= trapsLeft));

  const isNode = box.kind === "fork" || box.kind === "leaf";
  let label = `Open ${lines[0][0]}`;
  if (isNode) label = capitalised(nameOf(tree, box.node));
  if (isNode && tree.isMaze) label += box.kind === "leaf" ? ", treasure" : `, ${counted(trapsLeft, "trap")} left`;
  setAttributes(group, { role: "button", tabindex: 0, "aria-label": label });
  if (isNode) setAttributes(group, dataOf(frame, box.node));
}
