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
  return isLeaf(tree, node) ? "a pasture" : `node ${node}`;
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
export function sumOf(tree, fork) {
  const [first, second] = childrenOf(tree, fork).map((node) => String(tree.answer[node]));
  const start = tree.isMaze ? `${tree.traps[fork]} + min(` : "1 + max(";
  const sides = tree.isMaze ? [`2·${first}`, `2·${second} + 1`] : [first, second];
  return winningSide(tree, fork) ? [`${start}${sides[0]}, `, sides[1], ")"] : [start, sides[0], `, ${sides[1]})`];
}

/**
 * Why a node's answer is what it is, as a sum with its winning side marked, and in words.
 * @param {import("./tree.js").Tree} tree
 * @param {number} node
 * @returns {(Node | string)[]}
 */
export function workingOf(tree, node) {
  const sum = document.createElement("b");
  if (isLeaf(tree, node)) {
    sum.append(tree.isMaze ? `d(${node}) = 0` : "d = 0");
    return [sum, tree.isMaze ? " — in a treasure room nobody dies." : " — at a pasture the walk is over."];
  }
  const [before, winner, after] = sumOf(tree, node);
  const mark = document.createElement("mark");
  mark.append(winner);
  sum.append(`d(${node}) = ${before}`, mark, `${after} = ${tree.answer[node]}`);
  const side = winningSide(tree, node);
  const way = tree.isMaze ? `the corridor that starts ${side ? "blocked" : "free"}` : `D${side + 1}`;
  const verb = tree.isMaze ? "wins" : "is a longest way";
  return [sum, ` — ${way}, to ${nameOf(tree, tree.child[side][node])}, ${verb}.`];
}
