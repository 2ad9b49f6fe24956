// The two views. Each turns a moment of the lesson into a scene: all that there is to draw and to say.
import { arrivalsAfter, childrenOf, isLeaf, roomState, routeOfHunter, winningRoute } from "./tree.js";
import { counted, nameOf } from "./words.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} chosen the node that the user has picked, or 0
 * @property {number | undefined} walkerDepth how far down a hunter is, while he is still on his way
 * @property {boolean} showsAnswer
 */

/**
 * @typedef {object} Scene
 * @property {number} focus
 * @property {number} centre that the picture is laid out around: the focus, or where a walking hunter will end
 * @property {number[]} route the one that is marked, from the root
 * @property {"" | "walks" | "dies" | "wins" | "strolls"} walker who stands at its end, if anyone
 * @property {Float64Array} arrivals by room, once the step is over
 * @property {(room: number) => number} arrivalsSoFar less a hunter who has not yet got through it
 * @property {(node: number) => boolean} knowsAnswerOf
 * @property {boolean} worksOut whether answers are the subject
 * @property {number} worked the node whose answer is being worked out, or 0
 * @property {string} sentence
 */

/**
 * @typedef {object} View
 * @property {string} stepName also its key in the address, in lower case
 * @property {string} lastName
 * @property {(tree: Tree) => number} lastStep
 * @property {(tree: Tree) => number} answerStep the first step that gives the answer away
 * @property {(tree: Tree, moment: Moment) => Scene} sceneAt
 */

/**
 * @param {Tree} tree
 * @param {number} hunter
 * @param {number[]} route
 * @param {Float64Array} arrivals
 */
function tellOfHunter(tree, hunter, route, arrivals) {
  if (!hunter) return "Nobody has entered yet: how many hunters will die before one reaches treasure?";
  const longestSpelledOut = 6;
  const end = route[route.length - 1];
  const way = route.length > longestSpelledOut ? `through ${counted(route.length, "room")}` : route.join(" → ");
  const who = `Hunter ${counted(hunter)}${route.length > 1 ? ` walks ${way} and` : ""}`;
  if (isLeaf(tree, end)) return `${who} finds treasure in room ${end}, after ${counted(hunter - 1, "death")}.`;
  const left = roomState(tree, end, arrivals[end]).trapsLeft;
  const stones = route.length > 1 ? `; ${counted(route.length - 1, "stone")} slid across` : "";
  return `${who} dies in room ${end}, leaving ${left ? counted(left, "trap") : "no traps"} there${stones}.`;
}

/**
 * @param {Tree} tree
 * @param {number} hunter
 * @returns {Scene["walker"]}
 */
function fateOf(tree, hunter) {
  if (!hunter) return "";
  return hunter > tree.answer[tree.root] ? "wins" : "dies";
}

/** @type {View} */
export const huntersView = {
  stepName: "Hunter",
  lastName: "Winner",
  lastStep: (tree) => tree.answer[tree.root] + 1,
  answerStep: (tree) => tree.answer[tree.root] + 1,
  sceneAt(tree, { step: hunter, chosen, walkerDepth, showsAnswer }) {
    const whole = hunter ? routeOfHunter(tree, hunter) : [];
    const isOnHisWay = walkerDepth !== undefined;
    const route = isOnHisWay ? whole.slice(0, walkerDepth + 1) : whole;
    const arrivals = arrivalsAfter(tree, hunter);
    return {
      focus: chosen || (route.at(-1) ?? tree.root),
      centre: chosen || (whole.at(-1) ?? tree.root),
      route,
      walker: isOnHisWay ? "walks" : fateOf(tree, hunter),
      arrivals,
      arrivalsSoFar(room) {
        const isStillToPass = isOnHisWay && tree.depth[room] >= walkerDepth && whole[tree.depth[room]] === room;
        return arrivals[room] - (isStillToPass ? 1 : 0);
      },
      // Those of the entrance's two children would give its own away.
      knowsAnswerOf: () => showsAnswer,
      worksOut: false,
      worked: 0,
      sentence: isOnHisWay ? `Hunter ${counted(hunter)} walks in…` : tellOfHunter(tree, hunter, route, arrivals),
    };
  },
};

/**
 * @param {Tree} tree
 * @param {number} node 0 before the first
 * @param {boolean} isKnown
 */
function tellOfAnswer(tree, node, isKnown) {
  if (!node || isLeaf(tree, node)) {
    return tree.isMaze
      ? "Let d be the deaths if a room were the entrance: in every treasure room, d = 0."
      : "Let d be the longest walk from a place: at every pasture, d = 0.";
  }
  if (!isKnown) return `The d of the ${tree.isMaze ? "entrance" : "barn"} is the answer, which is still hidden.`;
  const d = tree.answer[node];
  if (!tree.isMaze) return `The longest walk from ${nameOf(tree, node)} takes ${counted(d, "path")}.`;
  const start = node === tree.root ? "the entrance" : `room ${node}`;
  return `From ${start} on, ${counted(d, "hunter")} ${d === 1 ? "dies" : "die"} before one gets through.`;
}

/**
 * @param {Tree} tree
 * @param {number[]} route
 */
function tellOfStroll(tree, route) {
  const longestSpelledOut = 10;
  const atEachEnd = 3;
  const [from, to] = route.slice(-2);
  const stops = route.map((node) => (isLeaf(tree, node) ? "pasture" : String(node)));
  stops[0] = "barn";
  if (stops.length > longestSpelledOut) stops.splice(atEachEnd, stops.length - 2 * atEachEnd, "…");
  const path = `Path ${counted(route.length - 1)} leads from ${nameOf(tree, from)} to ${nameOf(tree, to)}`;
  return `${path}${isLeaf(tree, to) ? ", and the walk is over" : ""}: ${stops.join(" → ")}.`;
}

/**
 * A step for each fork, from the leaves up; in Stroll, then a step for each path of the route.
 * @type {View}
 */
export const answersView = {
  stepName: "Step",
  lastName: "End",
  lastStep: (tree) => tree.forks.length + (tree.isMaze ? 0 : tree.answer[tree.root]),
  answerStep: (tree) => tree.forks.length,
  sceneAt(tree, { step, chosen, showsAnswer }) {
    const paths = step - tree.forks.length;
    const isStrolling = paths > 0 && !chosen;
    const isSolved = tree.isMaze && step > 0 && paths === 0 && !chosen;
    /** @type {number[]} */
    let route = [];
    if (isSolved) route = winningRoute(tree);
    if (isStrolling) route = winningRoute(tree).slice(0, paths + 1);
    const worked = chosen || (isStrolling ? route[paths - 1] : (tree.forks[step - 1] ?? 0));
    // The card of a chosen node gives its d and its children's, so the tree does too.
    const onCard = chosen && chosen !== tree.root ? [chosen, ...childrenOf(tree, chosen)] : [];
    /** @param {number} node */
    const knowsAnswerOf = (node) => showsAnswer || tree.turn[node] <= step || onCard.includes(node);
    const focus = isStrolling ? route[paths] : worked || tree.root;
    return {
      focus,
      centre: focus,
      route,
      walker: isStrolling ? "strolls" : "",
      arrivals: arrivalsAfter(tree, 0),
      arrivalsSoFar: () => 0,
      knowsAnswerOf,
      worksOut: true,
      worked,
      sentence: isStrolling ? tellOfStroll(tree, route) : tellOfAnswer(tree, worked, knowsAnswerOf(worked)),
    };
  },
};

/**
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {import("./placing.js").Box} box
 */
export function isOnRoute(tree, scene, box) {
  return scene.route[tree.depth[box.node]] === box.node;
}

/**
 * Whether the walker is in a room that this fold holds, and not in the one that it names.
 * @param {Tree} tree
 * @param {Scene} scene
 * @param {import("./placing.js").Box} box
 */
export function hidesWalker(tree, scene, box) {
  if (!scene.walker || box.kind !== "fold" || !isOnRoute(tree, scene, box)) return false;
  return scene.route.at(-1) !== box.node && !box.children.some((below) => isOnRoute(tree, scene, below));
}
