// The card: one room or node on its own, drawn so that its sum can be counted off the picture.
import { tag } from "./dom.js";
import { childrenOf, isLeaf, winningSide } from "./tree.js";
import { capitalised, counted, nameOf } from "./words.js";

/**
 * The places from 1 to the last of `ends`. Of many, the first few and those before each end; 0 is a gap.
 * @param {number[]} ends
 */
function placesShown(ends) {
  const last = Math.max(...ends);
  const first = Array.from({ length: last > 11 ? 4 : last }, (_, index) => index + 1);
  const places = [...new Set([...first, ...ends.flatMap((end) => [end - 2, end - 1, end])])];
  return places.filter((place) => place > 0).sort((a, b) => a - b)
    .flatMap((place, index, all) => (index && place > all[index - 1] + 1 ? [0, place] : [place]));
}

/**
 * A row of the drawing: a box of two lines, and a mark or a blank for each column.
 * @type {(style: string, lines: string[], marks: string[]) => HTMLElement}
 */
const lane = (style, lines, marks) => tag("div", `lane ${style}`,
  tag("span", "place", tag("b", "", lines[0]), " ", lines[1]),
  ...marks.map((mark) => tag("i", { "★": "star", "☆": "star", "○": "late" }[mark] ?? "", mark)));

/**
 * A line may break between these terms, but not inside one. `marked` is the index of the one that wins.
 * @type {(terms: string[], marked?: number) => HTMLElement}
 */
const sum = (terms, marked) => tag("b", "sum", ...terms.flatMap((term, index) => {
  const [, open, inner, close] = /^(min\(|max\(|)(.*?)(,|\)|)$/.exec(term) ?? [];
  return [index ? " " : "", tag("span", "", ...(index === marked ? [open, tag("mark", "", inner), close] : [term]))];
}));

/** @type {(tree: import("./tree.js").Tree, room: number) => HTMLElement[]} */
function cardOfRoom(tree, room) {
  const [traps, winner, children] = [tree.traps[room], winningSide(tree, room), childrenOf(tree, room)];
  const deaths = children.map((below) => tree.answer[below]);
  const before = deaths.map((d, side) => 2 * d + side);
  const terms = deaths.map((d, side) => `2 × ${counted(d)}${side ? " + 1" : ""}`);
  const stars = winner ? "☆★" : "★☆";
  const killed = [...(traps > 4 ? "✕✕…✕" : "✕".repeat(traps))];
  const survivors = placesShown(before.map((count) => count + 1));
  /** @type {(side: number) => HTMLElement} */
  const laneOf = (side) => lane(side ? "below blocked" : "below",
    [`Room ${children[side]}, ${side ? "blocked" : "free"}`, `d = ${counted(deaths[side])}`],
    [...killed.map(() => ""), ...survivors.map((place) => {
      if (!place) return "…";
      if ((place - 1) % 2 !== side) return "";
      return place === before[side] + 1 ? stars[side] : place > before[winner] ? "○" : "●";
    })]);
  /** @type {(side: number) => HTMLElement} */
  const countOf = (side) => tag("p", "",
    `${side ? "Blocked" : "Free"} side: ${deaths[side] ? `${counted(deaths[side])} must die` : "nobody dies"} `,
    `there. So before ${stars[side]}, ${counted(deaths[side])} went each way`,
    side ? ", and one more took the free corridor: " : ": ", sum([terms[side], `= ${counted(before[side])}`]));
  return [
    tag("p", "faint", `Hunters from the left: ${traps ? "✕ dies here, and the rest" : "they"} take turns. `,
      "★ reaches treasure first. If more came (○), ☆ would by the other side."),
    tag("div", "lanes", lane("", [`Room ${room}`, counted(traps, "trap")], [...killed, ...survivors.map(() => "")]),
      laneOf(0), laneOf(1)),
    countOf(0), countOf(1),
    tag("p", "", "The earlier one wins. Add the traps: ", sum([`d(${room}) =`, `${counted(traps)} +`,
      `min(${terms[0]},`, `${terms[1]})`, `= ${counted(tree.answer[room])}`], 2 + winner)),
    tag("p", "faint", "In any room, ", sum(["d =", "traps +", "min(2 × d(free),", "2 × d(blocked) + 1)"])),
  ];
}

/** @type {(tree: import("./tree.js").Tree, node: number) => HTMLElement[]} */
function cardOfNode(tree, node) {
  const [winner, children] = [winningSide(tree, node), childrenOf(tree, node)];
  const rest = children.map((below) => tree.answer[below]);
  const paths = placesShown(rest.map((d) => d + 1));
  /** @type {(side: number) => HTMLElement} */
  const laneOf = (side) => lane("below", [`D${side + 1}: ${nameOf(tree, children[side])}`, `d = ${rest[side]}`],
    [...paths.map((place, index) => ((place || paths[index + 1]) > rest[side] + 1 ? "" : place ? "●" : "…")),
      ""].map((mark, index, all) => (!mark && all[index - 1] ? "★☆"[Number(side !== winner)] : mark)));
  /** @type {(side: number) => HTMLElement} */
  const countOf = (side) => tag("p", "", `By D${side + 1}: one path to ${nameOf(tree, children[side])}, `,
    `and ${rest[side] ? `${rest[side]} more from there` : "no more"}: `,
    sum([`1 + ${rest[side]}`, `= ${rest[side] + 1}`]));
  return [
    tag("p", "faint", "Each ● is a path. ★ is the farthest pasture; ☆ is the farthest by the other side."),
    tag("div", "lanes", lane("", [capitalised(nameOf(tree, node)), ""], []), laneOf(0), laneOf(1)),
    countOf(0), countOf(1),
    tag("p", "", rest[0] === rest[1] ? "They are equally long: " : "The longer one counts: ",
      sum([`d(${node}) =`, "1 +", `max(${rest[0]},`, `${rest[1]})`, `= ${tree.answer[node]}`], 2 + winner)),
    tag("p", "faint", "At any node, ", sum(["d =", "1 +", "max(d(D1),", "d(D2))"])),
  ];
}

/**
 * Unless `showsAnswer`, the root keeps its secret.
 * @type {(tree: import("./tree.js").Tree, node: number, showsAnswer: boolean) => HTMLElement[]}
 */
export function cardOf(tree, node, showsAnswer) {
  if (node === tree.root && !showsAnswer) return [tag("p", "", sum([`d(${node}) = ?`]), " That is the hidden answer.")];
  if (!isLeaf(tree, node)) return (tree.isMaze ? cardOfRoom : cardOfNode)(tree, node);
  const words = tree.isMaze ? " In a treasure room nobody dies." : " At a pasture the walk is over.";
  return [tag("p", "", sum([tree.isMaze ? `d(${node}) = 0` : "d = 0"]), words)];
}
