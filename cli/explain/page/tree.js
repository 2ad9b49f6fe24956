// One case, with each node's own answer. No number here reaches 2^53, so all are exact.

/**
 * A case as the page's data holds it: its number, its root, and by node from 1 the first child, the
 * second child and the traps. A child 0 is a pasture, or nothing.
 * @typedef {[number, number, number[], number[], number[]]} CaseData
 */

/**
 * Pastures are nodes too, numbered after the choice-nodes.
 * @typedef {object} Tree
 * @property {number} number of the case in its file
 * @property {boolean} isMaze
 * @property {number} root
 * @property {number} numberedNodes how many nodes have a number in the input
 * @property {number[][]} child by side, then by node
 * @property {number[]} traps
 * @property {number} mostAnswer a bound that does not hint at the answer
 * @property {Int32Array} parent
 * @property {Int32Array} depth
 * @property {number[]} order level by level
 * @property {number[]} forks the nodes with children, in the order that they are worked out
 * @property {Int32Array} turn a fork's place in `forks`, from 1; 0 for a leaf
 * @property {Int32Array} size rooms or pastures in and below each node
 * @property {Float64Array} answer each node's own
 */

/**
 * @param {CaseData} data
 * @param {boolean} isMaze
 * @returns {Tree}
 */
export function treeOf([number, root, first, second, traps], isMaze) {
  const child = [[0, ...first], [0, ...second]];
  let count = first.length;
  if (!isMaze) {
    for (let node = 1; node <= first.length; node++) {
      for (const side of child) side[node] ||= ++count;
    }
    root ||= ++count;
  }
  const tree = {
    number,
    isMaze,
    root,
    numberedNodes: first.length,
    child,
    traps: [0, ...traps],
    mostAnswer: isMaze ? traps.reduce((sum, each) => sum + each, 1) : first.length,
    parent: new Int32Array(count + 1),
    depth: new Int32Array(count + 1),
    order: [root],
    forks: [],
    turn: new Int32Array(count + 1),
    size: new Int32Array(count + 1).fill(1),
    answer: new Float64Array(count + 1),
  };
  workDownwards(tree);
  workUpwards(tree);
  return tree;
}

/** @param {Tree} tree */
function workDownwards(tree) {
  for (const node of tree.order) {
    for (const below of childrenOf(tree, node)) {
      tree.parent[below] = node;
      tree.depth[below] = tree.depth[node] + 1;
      tree.order.push(below);
    }
  }
}

/**
 * One branch is worked up to its top before the next is begun, so that the rule shows early.
 * @param {Tree} tree
 */
function workUpwards(tree) {
  const { answer, size } = tree;
  const waiting = [tree.root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isLeaf(tree, node)) continue;
    tree.forks.push(node);
    waiting.push(...childrenOf(tree, node));
  }
  tree.forks.reverse();
  tree.forks.forEach((node, index) => {
    const [first, second] = childrenOf(tree, node);
    tree.turn[node] = index + 1;
    size[node] = size[first] + size[second] + (tree.isMaze ? 1 : 0);
    answer[node] = tree.isMaze
      ? tree.traps[node] + Math.min(2 * answer[first], 2 * answer[second] + 1)
      : 1 + Math.max(answer[first], answer[second]);
  });
}

/**
 * @param {Tree} tree
 * @param {number} node
 */
export function isLeaf(tree, node) {
  return !tree.child[0][node];
}

/**
 * @param {Tree} tree
 * @param {number} node
 */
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
  const secondWins = tree.isMaze ? first > second : second > first;
  return secondWins ? 1 : 0;
}

/**
 * From the root down, so that a node's place in it is its depth.
 * @param {Tree} tree
 * @param {number} node
 */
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
