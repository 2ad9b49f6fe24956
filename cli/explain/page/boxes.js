// Draws what is inside one box.
import { addShape, setAttributes } from "./dom.js";
import { isLeaf, roomState } from "./tree.js";
import { capitalised, counted, nameOf } from "./words.js";

/**
 * @typedef {object} Frame
 * @property {import("./tree.js").Tree} tree
 * @property {import("./scenes.js").Scene} scene
 * @property {boolean} showsAnswers
 * @property {number} chosen the node that the user has picked, or 0
 * @property {import("./layout.js").Box} focus which is always in view, with a label
 * @property {import("./layout.js").Sizes} sizes
 * @property {number} hopSeconds how long the walker takes from box to box; 0 for no walk
 */

const MOST_TRAPS_DRAWN = 6;
const LINE_HEIGHT = 14.5;

/** @type {(group: SVGElement, box: import("./layout.js").Box, frame: Frame) => void} */
function buildBox(group, box, { tree, sizes }) {
  const [width, height] = sizes[box.kind];
  const [x, y] = [width / 2, height / 2];
  const face = addShape(group, "g", { class: "face" });
  if (box.kind !== "leaf") {
    addShape(face, "rect", { class: "shape", x: -x, y: -y, width, height, rx: 6 });
  } else if (tree.isMaze) {
    addShape(face, "path", { class: "shape", d: `M${-x} 0 ${7 - x} ${-y}H${x - 7}L${x} 0 ${x - 7} ${y}H${7 - x}Z` });
  } else {
    addShape(face, "circle", { class: "shape", r: x });
  }
  const traps = box.kind === "fork" && tree.isMaze ? tree.traps[box.node] : 0;
  for (let i = 0; traps <= MOST_TRAPS_DRAWN && i < traps; i++) {
    const pip = addShape(face, "g", { class: "pip", transform: `translate(${(i - (traps - 1) / 2) * 12})` });
    addShape(pip, "path", { class: "trap", d: "M0-5 5 5H-5Z" });
    addShape(pip, "path", { class: "spent", d: "M-4-4 4 4M4-4-4 4" });
  }
}

/**
 * @param {Frame} frame
 * @param {number} fork
 * @returns {[string, string][]} each line's words and class
 */
function linesOfFork(frame, fork) {
  const { tree, scene } = frame;
  const role = tree.isMaze ? "entrance" : "barn";
  const name = fork === tree.root ? `${fork}: ${role}` : capitalised(nameOf(tree, fork));
  if (!tree.isMaze) return [[name, "name"], ownLine(frame, fork)];
  const arrivals = scene.arrivals[fork];
  const traps = tree.traps[fork];
  const left = traps > MOST_TRAPS_DRAWN ? `▲ ${counted(roomState(tree, fork, arrivals).trapsLeft)}` : "";
  const showsOwn = scene.workedOut >= 0 || frame.showsAnswers;
  return [
    [name, "name"],
    traps ? [left, ""] : ["no traps", "small"],
    showsOwn ? ownLine(frame, fork) : [`${counted(arrivals)} in`, "small"],
  ];
}

/** @type {(frame: Frame, node: number) => [string, string]} */
function ownLine({ tree, scene, showsAnswers }, node) {
  const isKnown = showsAnswers || tree.turn[node] <= scene.workedOut;
  return isKnown ? [`d = ${counted(tree.answer[node])}`, "own"] : ["d = ?", ""];
}

/** @type {(frame: Frame, box: import("./layout.js").Box) => [string, string][]} */
function linesOf(frame, box) {
  const { tree, scene } = frame;
  const showsOwn = scene.workedOut >= 0 || frame.showsAnswers;
  if (box.kind === "fork") return linesOfFork(frame, box.node);
  if (box.kind === "gap") return [["↑ open", "small"], [counted(box.hidden.length, "level"), ""], ["↓ open", "small"]];
  if (box.kind === "leaf" && !tree.isMaze) return [["0", "name"]];
  if (box.kind === "leaf") return showsOwn ? [[String(box.node), "name"], ["d = 0", ""]] : [[String(box.node), "name"]];
  // A branch off the route is not the answer, so it may always show its own.
  const size = counted(tree.size[box.node], tree.isMaze ? "room" : "pasture");
  return [[`+ ${size}`, "small"], [`d = ${counted(tree.answer[box.node])}`, "own"]];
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
  if (!group.firstChild) buildBox(group, box, frame);
  const face = /** @type {SVGElement} */ (group.firstChild);
  const lines = linesOf(frame, box);
  const texts = [...face.querySelectorAll("text")];
  for (const spare of texts.slice(lines.length)) spare.remove();
  lines.forEach(([words, style], index) => {
    const text = texts[index] ?? addShape(face, "text");
    setAttributes(text, { class: style, y: 4.3 + LINE_HEIGHT * (index - (lines.length - 1) / 2) });
    if (text.textContent !== words) text.textContent = words;
  });
  const trapsLeft = tree.isMaze ? roomState(tree, box.node, scene.arrivals[box.node]).trapsLeft : 0;
  group.querySelectorAll(".pip").forEach((pip, index) => pip.classList.toggle("is-spent", index >= trapsLeft));

  const isNode = box.kind === "fork" || box.kind === "leaf";
  let label = `Open ${box.kind === "gap" ? lines[1][0] : lines[0][0].slice("+ ".length)}`;
  if (isNode) label = capitalised(nameOf(tree, box.node));
  if (isNode && tree.isMaze) label += box.kind === "leaf" ? ", treasure" : `, ${counted(trapsLeft, "trap")} left`;
  setAttributes(group, { role: "button", tabindex: 0, "aria-label": label });
  if (isNode) setAttributes(group, dataOf(frame, box.node));
}
