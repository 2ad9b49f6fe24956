// A card as elements of the page.
import { tag } from "./dom.js";

/** @type {Record<import("./card.js").Mark, {glyph: string, style: string}>} */
const MARKS = {
  none: { glyph: "", style: "" },
  more: { glyph: "…", style: "more" },
  trapped: { glyph: "✕", style: "trapped" },
  counted: { glyph: "●", style: "" },
  winner: { glyph: "★", style: "star" },
  tooLate: { glyph: "○", style: "late" },
  runnerUp: { glyph: "☆", style: "star" },
};

/** @param {import("./card.js").Mark} mark */
function markElement(mark) {
  return tag("i", MARKS[mark].style, MARKS[mark].glyph);
}

/** @param {import("./card.js").Term[]} terms */
function formulaElement(terms) {
  const formula = tag("b", "sum");
  for (const { before = "", text, after = "", isWinner } of terms) {
    if (formula.firstChild) formula.append(" ");
    formula.append(tag("span", "", before, isWinner ? tag("mark", "", text) : text, after));
  }
  return formula;
}

/** @param {import("./card.js").Line} line */
function contentOfLine({ words, formula }) {
  const content = words.map((part) => (typeof part === "string" ? part : markElement(part.mark)));
  return formula ? [...content, formulaElement(formula)] : content;
}

/** @param {import("./card.js").Lane} lane */
function laneElement({ place, isBlocked, title, detail, marks }) {
  const label = tag("span", "place", tag("b", "", title), " ", detail);
  return tag("div", `lane ${place}${isBlocked ? " blocked" : ""}`, label, ...marks.map(markElement));
}

/**
 * The result comes first, then the drawing, and the prose last, where a small screen may have to scroll for it.
 * @param {import("./card.js").Card} card
 */
export function cardElements({ result, key, lanes, lines }) {
  const elements = result.length ? [tag("p", "result", formulaElement(result))] : [];
  if (lanes.length) {
    const meanings = key.flatMap((line) => [...contentOfLine(line), " "]);
    elements.push(tag("div", "lanes", ...lanes.map(laneElement)), tag("p", "faint", ...meanings));
  }
  return [...elements, ...lines.map((line) => tag("p", line.isAside ? "faint" : "", ...contentOfLine(line)))];
}
