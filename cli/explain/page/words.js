// Names, numbers and sums, as the page says them.
import { childrenOf, isLeaf, winningSide } from "./tree.js";

const numbers = new Intl.NumberFormat("en-US");

/**
 * "9,031 traps" or "1 trap"; with no noun, just the number.
 * @param {number} count
 * @param {string} [noun]
 */
export function counted(count, noun) {
  return numbers.format(count) + (noun ? ` ${noun}${count === 1 ? "" : "s"}` : "");
}

/**
 * @param {import("./tree.js").Tree} tree
 * @param {number} node
 */
export function nameOf(tree, node) {
  if (tree.isMaze) return `room ${node}`;
  if (isLeaf(tree, node)) return "a pasture";
  return node === tree.root ? "the barn" : `node ${node}`;
}

/**
 * A whole number as people type it, with its thousands grouped or not; else undefined.
 * @param {string} typed
 */
export function numberIn(typed) {
  const isNumber = /^(\d+|\d{1,3}([.,' \u00a0\u202f]\d{3})+)$/.test(typed.trim());
  return isNumber ? Number(typed.replace(/\D/g, "")) : undefined;
}

/** @param {string} words */
export function capitalised(words) {
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * A fork's sum in three pieces: before the side that wins, that side, and after it.
 * @param {import("./tree.js").Tree} tree
 * @param {number} fork
 * @returns {[string, string, string]}
 */
function sumOf(tree, fork) {
  const [first, second] = childrenOf(tree, fork).map((node) => counted(tree.answer[node]));
  const start = tree.isMaze ? `${counted(tree.traps[fork])} + min(` : "1 + max(";
  const sides = tree.isMaze ? [`2 × ${first}`, `2 × ${second} + 1`] : [first, second];
  return winningSide(tree, fork) ? [`${start}${sides[0]}, `, sides[1], ")"] : [start, sides[0], `, ${sides[1]})`];
}

/**
 * The survivor of a room who is the first to get through, behind each of its corridors.
 * @param {import("./tree.js").Tree} tree
 * @param {number} fork
 */
export function luckySurvivors(tree, fork) {
  return childrenOf(tree, fork).map((node, side) => 2 * tree.answer[node] + 1 + side);
}

/**
 * @param {import("./tree.js").Tree} tree
 * @param {number} fork
 */
function reasonFor(tree, fork) {
  const side = winningSide(tree, fork);
  const next = tree.child[side][fork];
  if (!tree.isMaze) return `D${side + 1}, to ${nameOf(tree, next)}, is a longest way, and that path counts 1.`;
  const survivor = luckySurvivors(tree, fork)[side];
  return `Survivor ${counted(survivor)} is the first to get through, in room ${next}. ` +
    `Before that, ${counted(survivor - 1)} died beyond this room, and ${counted(tree.traps[fork])} in its traps.`;
}

/**
 * @param {(Node | string)[]} sum
 * @param {string} words
 * @returns {(Node | string)[]}
 */
function sumAndWords(sum, words) {
  const line = document.createElement("b");
  line.append(...sum);
  return [line, ` ${words}`];
}

/**
 * Why a node's answer is what it is, as a sum with its winning side marked, and in words.
 * @param {import("./tree.js").Tree} tree
 * @param {number} node
 * @param {boolean} showsAnswer otherwise the root keeps its secret
 */
export function workingOf(tree, node, showsAnswer) {
  if (node === tree.root && !showsAnswer) return sumAndWords([`d(${node}) = ?`], "That is the hidden answer.");
  if (isLeaf(tree, node) && tree.isMaze) return sumAndWords([`d(${node}) = 0`], "In a treasure room nobody dies.");
  if (isLeaf(tree, node)) return sumAndWords(["d = 0"], "At a pasture the walk is over.");
  const [before, winner, after] = sumOf(tree, node);
  const mark = document.createElement("mark");
  mark.append(winner);
  const sum = [`d(${node}) = ${before}`, mark, `${after} = ${counted(tree.answer[node])}`];
  return sumAndWords(sum, reasonFor(tree, node));
}

/**
 * The recurrence, and why it holds.
 * @param {boolean} isMaze
 */
export function generalRule(isMaze) {
  if (!isMaze) return sumAndWords(["d = 1 + max(d(D1), d(D2))"], "One path, and then the longer of the two walks.");
  return sumAndWords(["d = traps + min(2 × d(free), 2\u00a0×\u00a0d(blocked)\u00a0+\u00a01)"],
    "Survivors take turns, free side first. Hunter d + 1 gets through: in the free room that is survivor 2d + 1, " +
    "in the blocked one 2d + 2.");
}
