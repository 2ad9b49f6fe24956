// One case, with each node's own answer. No number here reaches 2^53, so all are exact.

/**
 * A case as the page's data holds it: its number, its root, and by node from 1 the first child, the
 * second child and the traps. A child 0 is a pasture, or nothing.
 * @typedef {[number, number, number[], number[], number[]]} CaseData
 */

/**
 * Pastures are nodes too, numbered after the choice-nodes.
 * @typedef {object} Tree
 * @property {number} number
 * @property {boolean} isMaze
 * @property {number} root
 * @property {number[][]} child by side, then by node
 * @property {number[]} traps
 * @property {Int32Array} parent
 * @property {number[]} order parents before children
 * @property {number[]} forks the nodes with children, nearest to the leaves first
 * @property {Int32Array} turn a fork's place in `forks`, from 1; 0 for a leaf
 * @property {Int32Array} size rooms or pastures in and below each node
 * @property {Float64Array} answer each node's own
 */

/** @type {(data: CaseData, isMaze: boolean) => Tree} */
export function treeOf([number, root, first, second, traps], isMaze) {
  const child = [[0, ...first], [0, ...second]];
  let count = first.length;
  if (!isMaze) {
    for (let node = 1; node <= first.length; node++) {
      for (const side of child) side[node] ||= ++count;
    }
    root ||= ++count;
  }
  /** @type {Tree} */
  const tree = {
    number, isMaze, root, child, traps: [0, ...traps], order: [root], forks: [],
    parent: new Int32Array(count + 1), turn: new Int32Array(count + 1),
    size: new Int32Array(count + 1).fill(1), answer: new Float64Array(count + 1),
  };
  for (const node of tree.order) {
    for (const below of childrenOf(tree, node)) {
      tree.parent[below] = node;
      tree.order.push(below);
    }
  }
  workUpwards(tree);
  return tree;
}

/** @param {Tree} tree */
function workUpwards(tree) {
  const { answer, size } = tree;
  const height = new Int32Array(answer.length);
  tree.forks = tree.order.filter((node) => !isLeaf(tree, node));
  for (const node of [...tree.forks].reverse()) {
    const [first, second] = childrenOf(tree, node);
    height[node] = 1 + Math.max(height[first], height[second]);
    size[node] = size[first] + size[second] + (tree.isMaze ? 1 : 0);
    answer[node] = tree.isMaze
      ? tree.traps[node] + Math.min(2 * answer[first], 2 * answer[second] + 1)
      : height[node];
  }
  tree.forks.sort((a, b) => height[a] - height[b]);
  tree.forks.forEach((node, index) => { tree.turn[node] = index + 1; });
}

/** @type {(tree: Tree, node: number) => boolean} */
export function isLeaf(tree, node) {
  return !tree.child[0][node];
}

/** @type {(tree: Tree, node: number) => number[]} */
export function childrenOf(tree, node) {
  return isLeaf(tree, node) ? [] : [tree.child[0][node], tree.child[1][node]];
}

/**
 * The side, 0 or 1, that gives a fork its answer.
 * @param {Tree} tree
 * @param {number} fork
 */
export function winningSide(tree, fork) {
  const [first, second] = childrenOf(tree, fork).map((node) => tree.answer[node]);
  return Number(tree.isMaze ? first > second : second > first);
}

/** @type {(tree: Tree, node: number) => number[]} */
export function routeTo(tree, node) {
  const route = [];
  for (let at = node; at; at = tree.parent[at]) route.push(at);
  return route.reverse();
}

/** @param {Tree} tree */
export function winningRoute(tree) {
  let node = tree.root;
  while (!isLeaf(tree, node)) node = tree.child[winningSide(tree, node)][node];
  return routeTo(tree, node);
}

/**
 * How many of the first `hunters` enter each room. No hunter has to be sent in: a room's survivors
 * take its two corridors in turn.
 * @param {Tree} tree
 * @param {number} hunters
 */
export function arrivalsAfter(tree, hunters) {
  const arrivals = new Float64Array(tree.answer.length);
  arrivals[tree.root] = hunters;
  const [free, blocked] = tree.child;
  for (const reached = [tree.root]; reached.length;) {
    const room = reached.pop() ?? 0;
    const survivors = arrivals[room] - tree.traps[room];
    if (!free[room] || survivors <= 0) continue;
    arrivals[free[room]] = Math.ceil(survivors / 2);
    arrivals[blocked[room]] = Math.floor(survivors / 2);
    reached.push(free[room], blocked[room]);
  }
  return arrivals;
}

/**
 * A room after that many arrivals. `freeSide` is 0 while the stone is where it began.
 * @param {Tree} tree
 * @param {number} room
 * @param {number} arrivals
 */
export function roomState(tree, room, arrivals) {
  const deaths = Math.min(arrivals, tree.traps[room]);
  return { trapsLeft: tree.traps[room] - deaths, freeSide: (arrivals - deaths) % 2 };
}

/**
 * @param {Tree} tree
 * @param {number} hunter from 1
 */
export function routeOfHunter(tree, hunter) {
  let room = tree.root;
  // `place` is the hunter's place among those who enter the room.
  for (let place = hunter; !isLeaf(tree, room) && place > tree.traps[room];) {
    const survivor = place - tree.traps[room];
    room = tree.child[(survivor - 1) % 2][room];
    place = Math.ceil(survivor / 2);
  }
  return routeTo(tree, room);
}
