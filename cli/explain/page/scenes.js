// The two views. Each turns a step's number into a scene: all that there is to draw and to say.
import { arrivalsAfter, isLeaf, roomState, routeOfHunter, routeTo, winningRoute } from "./tree.js";
import { counted, nameOf } from "./words.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * @typedef {object} Scene
 * @property {Float64Array} arrivals by room
 * @property {number[]} spine the route that a large tree is folded around
 * @property {number[]} route the route that is marked
 * @property {string} walkerMark what the walker at its end shows; "" for no walker
 * @property {number} walkedBefore how much of the route was walked in the step before
 * @property {number} workedOut how many forks have their answer; -1 if answers are not the subject
 * @property {number} current the node whose working is shown, or 0
 * @property {string} sentence
 */

/**
 * @typedef {object} View
 * @property {string} stepName also its key in the address, in lower case
 * @property {string} lastName
 * @property {(tree: Tree) => number} lastStep
 * @property {(tree: Tree) => number} answerStep the first step that gives the answer away
 * @property {(tree: Tree, step: number) => Scene} sceneAt
 */

/** @type {(tree: Tree, hunter: number, route: number[], arrivals: Float64Array) => string} */
function tellOfHunter(tree, hunter, route, arrivals) {
  if (!hunter) return "Nobody has entered yet: how many hunters will die before one reaches treasure?";
  const end = route[route.length - 1];
  const who = `Hunter ${counted(hunter)}`;
  const longestSpelledOut = 6;
  const way = route.length > longestSpelledOut ? `through ${counted(route.length, "room")}` : route.join(" → ");
  const walks = route.length > 1 ? ` walks ${way} and` : "";
  if (isLeaf(tree, end)) {
    return `${who}${walks} finds treasure in room ${end}, after ${counted(hunter - 1, "death")}.`;
  }
  const left = roomState(tree, end, arrivals[end]).trapsLeft;
  const stones = route.length > 1 ? `; ${counted(route.length - 1, "stone")} slid across` : "";
  return `${who}${walks} dies in room ${end}, leaving ${left ? counted(left, "trap") : "no traps"} there${stones}.`;
}

/** @type {View} */
export const huntersView = {
  stepName: "Hunter",
  lastName: "Winner",
  lastStep: (tree) => tree.answer[tree.root] + 1,
  answerStep: (tree) => tree.answer[tree.root] + 1,
  sceneAt(tree, hunter) {
    // Before anyone enters, the winner's route would give the answer away, and the first one's won't.
    const spine = routeOfHunter(tree, Math.max(hunter, 1));
    const route = hunter ? spine : [];
    const arrivals = arrivalsAfter(tree, hunter);
    const fate = hunter > tree.answer[tree.root] ? "★" : "✕";
    return {
      arrivals, spine, route, walkerMark: hunter ? fate : "", walkedBefore: 0, workedOut: -1, current: 0,
      sentence: tellOfHunter(tree, hunter, route, arrivals),
    };
  },
};

/**
 * @param {Tree} tree
 * @param {number} fork 0 before the first
 */
function tellOfAnswer(tree, fork) {
  if (!fork) {
    return tree.isMaze
      ? "Let d be the deaths if a room were the entrance: in every treasure room, d = 0."
      : "Let d be the longest walk from a place: at every pasture, d = 0.";
  }
  const d = tree.answer[fork];
  const last = fork === tree.root ? ", and this is the entrance" : "";
  return tree.isMaze
    ? `From room ${fork} on, ${counted(d, "hunter")} ${d === 1 ? "dies" : "die"} before one gets through${last}.`
    : `The longest walk from ${nameOf(tree, fork)} takes ${counted(d, "path")}.`;
}

/** @type {(tree: Tree, route: number[]) => string} */
function tellOfStroll(tree, route) {
  const [from, to] = route.slice(-2);
  const ending = isLeaf(tree, to) ? ", and the walk is over" : "";
  const stops = route.map((node) => (isLeaf(tree, node) ? "pasture" : node === tree.root ? "barn" : String(node)));
  const longestSpelledOut = 10;
  if (stops.length > longestSpelledOut) stops.splice(3, stops.length - 6, "…");
  const path = `Path ${counted(route.length - 1)} leads from ${nameOf(tree, from)} to ${nameOf(tree, to)}`;
  return `${path}${ending}: ${stops.join(" → ")}.`;
}

/** A step for each fork, from the leaves up; in Stroll, then a step for each path of the route. @type {View} */
export const answersView = {
  stepName: "Step",
  lastName: "End",
  lastStep: (tree) => tree.forks.length + (tree.isMaze ? 0 : tree.answer[tree.root]),
  answerStep: (tree) => tree.forks.length,
  sceneAt(tree, step) {
    const arrivals = arrivalsAfter(tree, 0);
    const paths = step - tree.forks.length;
    if (paths > 0) {
      const route = winningRoute(tree).slice(0, paths + 1);
      return {
        arrivals, spine: route, route, walkerMark: "B", walkedBefore: paths - 1, workedOut: tree.forks.length,
        current: route[paths - 1], sentence: tellOfStroll(tree, route),
      };
    }
    const current = step ? tree.forks[step - 1] : 0;
    const route = tree.isMaze && step && !paths ? winningRoute(tree) : [];
    const spine = route.length ? route : routeTo(tree, current || tree.forks[0] || tree.root);
    return {
      arrivals, spine, route, walkerMark: "", walkedBefore: 0, workedOut: step, current,
      sentence: tellOfAnswer(tree, current),
    };
  },
};
