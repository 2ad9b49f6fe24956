// The card, as data: one room or node on its own, set out so that its sum can be counted.
import { childrenOf, isLeaf, roomState, winningSide } from "./tree.js";
import { capitalised, counted, nameOf } from "./words.js";

/** @typedef {import("./tree.js").Tree} Tree */

/**
 * What stands in one column of a lane. `more` is for columns that are left out.
 * @typedef {"none" | "more" | "trapped" | "counted" | "winner" | "tooLate" | "runnerUp"} Mark
 */

/**
 * @typedef {object} Lane
 * @property {"top" | "first" | "second"} place
 * @property {boolean} isBlocked
 * @property {string} title
 * @property {string} detail
 * @property {Mark[]} marks
 */

/**
 * Part of a formula, within which no line may break.
 * @typedef {{text: string, before?: string, after?: string, isWinner?: boolean}} Term
 */

/** @typedef {{words: (string | {mark: Mark})[], formula?: Term[], isAside?: boolean}} Line */

/**
 * @typedef {object} Card
 * @property {Term[]} result the working of the d, which comes first; or empty
 * @property {Line[]} key what the marks mean
 * @property {Lane[]} lanes
 * @property {Line[]} lines
 */

/** Stands for places that are left out. */
const SKIPPED = 0;

/**
 * The places from 1 to the last of `ends`. Of many, the first few and those just before each end.
 * @param {number[]} ends
 */
function placesShown(ends) {
  const mostShown = 11;
  const shownAtStart = 4;
  const last = Math.max(...ends);
  const wanted = new Set(ends.flatMap((end) => [end - 2, end - 1, end]));
  for (let place = 1; place <= (last > mostShown ? shownAtStart : last); place++) wanted.add(place);
  const places = [];
  let previous = 0;
  for (const place of [...wanted].filter((each) => each > 0).sort((one, other) => one - other)) {
    if (place > previous + 1) places.push(SKIPPED);
    places.push(place);
    previous = place;
  }
  return places;
}

/**
 * @param {...string} texts
 * @returns {Term[]}
 */
function plainTerms(...texts) {
  return texts.map((text) => ({ text }));
}

/**
 * Such as min(a, b).
 * @param {string} name
 * @param {string[]} sides
 * @param {number} [winner]
 * @returns {Term[]}
 */
function choiceTerms(name, sides, winner) {
  return [
    { before: `${name}(`, text: sides[0], after: ",", isWinner: winner === 0 },
    { text: sides[1], after: ")", isWinner: winner === 1 },
  ];
}

/**
 * @param {...Line} lines
 * @returns {Card}
 */
function cardOfWords(...lines) {
  return { result: [], key: [], lanes: [], lines };
}

/**
 * @param {number} traps
 * @returns {Mark[]}
 */
function marksOfTraps(traps) {
  const mostShown = 4;
  return traps > mostShown ? ["trapped", "trapped", "more", "trapped"] : Array(traps).fill("trapped");
}

/**
 * @param {Tree} tree
 * @param {number} room
 * @returns {Card}
 */
function cardOfRoom(tree, room) {
  const traps = tree.traps[room];
  const winner = winningSide(tree, room);
  const sides = childrenOf(tree, room).map((below, side) => ({
    below,
    isBlocked: side === 1,
    deaths: tree.answer[below],
    survivorsBefore: 2 * tree.answer[below] + side,
    term: `2 × ${counted(tree.answer[below])}${side ? " + 1" : ""}`,
    star: /** @type {Mark} */ (side === winner ? "winner" : "runnerUp"),
  }));
  const trapped = marksOfTraps(traps);
  const survivors = placesShown(sides.map((side) => side.survivorsBefore + 1));

  /**
   * @param {typeof sides[number]} side
   * @param {number} place among the survivors, of whom the odd ones take the free corridor
   * @returns {Mark}
   */
  function markAt(side, place) {
    if (place === SKIPPED) return "more";
    if ((place % 2 === 0) !== side.isBlocked) return "none";
    if (place === side.survivorsBefore + 1) return side.star;
    return place > sides[winner].survivorsBefore ? "tooLate" : "counted";
  }

  /** @type {Lane[]} */
  const lanes = sides.map((side) => ({
    place: side.isBlocked ? "second" : "first",
    isBlocked: side.isBlocked,
    title: `Room ${side.below}, ${side.isBlocked ? "blocked" : "free"}`,
    detail: `d = ${counted(side.deaths)}`,
    marks: [...Array(trapped.length).fill("none"), ...survivors.map((place) => markAt(side, place))],
  }));
  lanes.unshift({
    place: "top",
    isBlocked: false,
    title: `Room ${room}`,
    detail: counted(traps, "trap"),
    marks: [...trapped, ...Array(survivors.length).fill("none")],
  });

  /** @type {Line[]} */
  const counts = sides.map((side) => ({
    words: [
      `${side.isBlocked ? "Blocked" : "Free"} side: before `,
      { mark: side.star },
      `, ${counted(side.deaths)} went each way`,
      side.isBlocked ? ", and one more took the free corridor: " : ": ",
    ],
    formula: plainTerms(side.term, `= ${counted(side.survivorsBefore)}`),
  }));
  return {
    result: [
      ...plainTerms(`d(${room}) =`, `${counted(traps)} +`),
      ...choiceTerms("min", sides.map((side) => side.term), winner),
      { text: `= ${counted(tree.answer[room])}` },
    ],
    key: [
      { words: ["Each column is the next hunter. ", { mark: "trapped" }, " dies in this room."] },
      { words: [{ mark: "counted" }, " goes on, and dies further down."] },
      { words: [{ mark: "winner" }, " reaches treasure first."] },
      { words: ["If more came (", { mark: "tooLate" }, "), ", { mark: "runnerUp" }, " would win by the other side."] },
    ],
    lanes,
    lines: [
      ...counts,
      { words: ["The earlier one wins, and the room's own traps are added."] },
      {
        words: ["In any room, "],
        formula: [...plainTerms("d =", "traps +"), ...choiceTerms("min", ["2 × d(free)", "2 × d(blocked) + 1"])],
        isAside: true,
      },
    ],
  };
}

/**
 * A mark for each path of a walk, and then its star.
 * @param {number[]} places
 * @param {number} paths
 * @param {Mark} star
 */
function marksOfWalk(places, paths, star) {
  /** @type {Mark[]} */
  const marks = places.slice(0, places.indexOf(paths) + 1).map((place) => (place === SKIPPED ? "more" : "counted"));
  return [...marks, star, ...Array(places.length - marks.length).fill("none")];
}

/**
 * @param {Tree} tree
 * @param {number} node
 * @returns {Card}
 */
function cardOfNode(tree, node) {
  const winner = winningSide(tree, node);
  const children = childrenOf(tree, node);
  const rest = children.map((below) => tree.answer[below]);
  const places = placesShown(rest.map((paths) => paths + 1));
  /** @type {Lane[]} */
  const lanes = children.map((below, side) => ({
    place: side ? "second" : "first",
    isBlocked: false,
    title: `D${side + 1}: ${nameOf(tree, below)}`,
    detail: `d = ${counted(rest[side])}`,
    marks: marksOfWalk(places, rest[side] + 1, side === winner ? "winner" : "runnerUp"),
  }));
  lanes.unshift({ place: "top", isBlocked: false, title: capitalised(nameOf(tree, node)), detail: "", marks: [] });
  const counts = children.map((below, side) => ({
    words: [`By D${side + 1}: one path to ${nameOf(tree, below)}, and ${rest[side] || "no"} more from there: `],
    formula: plainTerms(`1 + ${rest[side]}`, `= ${rest[side] + 1}`),
  }));
  return {
    result: [
      ...plainTerms(`d(${node}) =`, "1 +"),
      ...choiceTerms("max", rest.map(String), winner),
      { text: `= ${tree.answer[node]}` },
    ],
    key: [
      { words: ["Each ", { mark: "counted" }, " is a path."] },
      { words: [{ mark: "winner" }, " is the farthest pasture."] },
      { words: [{ mark: "runnerUp" }, " is the farthest by the other side."] },
    ],
    lanes,
    lines: [
      ...counts,
      { words: [rest[0] === rest[1] ? "They are equally long." : "The longer one counts."] },
      {
        words: ["At any node, "],
        formula: [...plainTerms("d =", "1 +"), ...choiceTerms("max", ["d(D1)", "d(D2)"])],
        isAside: true,
      },
    ],
  };
}

/**
 * How a node's answer is worked out. The root's is the answer, so it may not be known.
 * @param {Tree} tree
 * @param {number} node
 * @param {boolean} isKnown
 */
export function workingOf(tree, node, isKnown) {
  // A pasture has no number, so it can't be chosen.
  if (isLeaf(tree, node)) return cardOfWords({ words: ["In a treasure room nobody dies."] });
  if (!isKnown) return { ...cardOfWords(), result: plainTerms(`d(${node}) = ?`) };
  return tree.isMaze ? cardOfRoom(tree, node) : cardOfNode(tree, node);
}

/**
 * A room as the hunters have left it.
 * @param {Tree} tree
 * @param {number} room
 * @param {number} arrivals
 * @param {boolean} isKnown whether its answer is
 */
export function stateOf(tree, room, arrivals, isKnown) {
  const entered = `${counted(arrivals, "hunter")} ${arrivals === 1 ? "has" : "have"} entered`;
  if (isLeaf(tree, room)) return cardOfWords({ words: [`Room ${room} is a treasure room, which ${entered}.`] });
  const { trapsLeft, freeSide } = roomState(tree, room, arrivals);
  const deaths = tree.traps[room] - trapsLeft;
  const [free, blocked] = [tree.child[freeSide][room], tree.child[1 - freeSide][room]];
  const card = cardOfWords(
    { words: [`So far ${entered} room ${room}, and ${counted(deaths)} died there.`] },
    { words: [`It has ${counted(trapsLeft, "trap")} left.`] },
    { words: [`The corridor to room ${free} is free now, and the stone blocks the one to room ${blocked}.`] },
  );
  if (isKnown) {
    const own = `Its d is ${counted(tree.answer[room])}: the deaths if it were the entrance.`;
    card.lines.push({ words: [`${own} Recurrence shows why.`], isAside: true });
  }
  return card;
}
