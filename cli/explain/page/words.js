// Names and numbers, as the page says them.
import { isLeaf } from "./tree.js";

const numbers = new Intl.NumberFormat("en-US");

/**
 * "9,031 traps" or "1 trap"; with no noun, just the number.
 * @param {number} count
 * @param {string} [noun]
 */
export function counted(count, noun) {
  if (!noun) return numbers.format(count);
  return `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;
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
