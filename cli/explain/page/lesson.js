// What the address means for this page's cases. Nothing here touches the screen.
import { hashOf, stateIn } from "./address.js";
import { byId } from "./dom.js";
import { answersView, huntersView } from "./scenes.js";
import { treeOf } from "./tree.js";
import { counted } from "./words.js";

/** @type {{problem: string, file: string, hunter: number, cases: import("./tree.js").CaseData[]}} */
export const page = JSON.parse(byId("data", HTMLScriptElement).text);
export const hasHunters = page.problem === "revenge";

const USUAL_SPEED = "1";
const SPEEDS = [...byId("speed", HTMLSelectElement).options].map((option) => option.value);

/** Only `readAddress` changes it. */
export const lesson = {
  tree: treeOf(page.cases[0], hasHunters),
  view: hasHunters ? huntersView : answersView,
  step: 0,
  /** The node that the user has made the focus, or 0. */
  chosen: 0,
  isAnswerAskedFor: false,
  areRulesAskedFor: false,
  speed: USUAL_SPEED,
  /** @type {string | undefined} unless it is the system's */
  theme: undefined,
};

/** @typedef {Partial<typeof lesson> & {caseNumber?: number}} Changes */

/** What lasts only for a moment, and so is not in the address. */
export const passing = {
  /** @type {number | undefined} how far down the hunter is, while he is on his way */
  walkerDepth: undefined,
  isSliderHeld: false,
  /** It lasts until the next action. */
  notice: "",
};

/** A winner who is still on his way has not reached it. */
export function isAnswerReached() {
  return lesson.step >= lesson.view.answerStep(lesson.tree) && passing.walkerDepth === undefined;
}

export function showsAnswer() {
  return lesson.isAnswerAskedFor || isAnswerReached();
}

export function currentScene() {
  const { tree, view, step, chosen } = lesson;
  return view.sceneAt(tree, { step, chosen, walkerDepth: passing.walkerDepth, showsAnswer: showsAnswer() });
}

/** @param {number} step */
export function noticeOfLateStep(step) {
  const { stepName, lastName } = lesson.view;
  return `It is over before ${stepName.toLowerCase()} ${counted(step)}. “${lastName}” shows how.`;
}

/**
 * Empty if the case has that room.
 * @param {number} node
 */
export function noticeOfMissingRoom(node) {
  const count = lesson.tree.numberedNodes;
  if (node >= 1 && node <= count) return "";
  return `There is no ${hasHunters ? "room" : "node"} ${node}: this case has ${counted(count)}.`;
}

/**
 * The nearest, if the page has no such case.
 * @param {number} number of a case in its file
 */
export function caseNumbered(number) {
  return page.cases[Math.max(0, Math.min(number - page.cases[0][0], page.cases.length - 1))];
}

/** @param {number} number */
export function noticeOfMissingCase(number) {
  const [found] = caseNumbered(number);
  return found === number ? "" : `This page has no case ${number}. It shows case ${found}.`;
}

/**
 * To show the last step for a later one would give the answer away.
 * @param {number | undefined} given
 */
function readStep(given) {
  const last = lesson.view.lastStep(lesson.tree);
  const wanted = given ?? (lesson.view === huntersView ? page.hunter : 0);
  const isRefused = given !== undefined && given > last && !lesson.isAnswerAskedFor;
  lesson.step = isRefused ? 0 : Math.min(wanted, last);
  if (isRefused) passing.notice ||= noticeOfLateStep(given);
}

/** @param {string} hash */
export function readAddress(hash) {
  const { state, unread } = stateIn(hash);
  const caseNumber = state.case ?? page.cases[0][0];
  const data = caseNumbered(caseNumber);
  passing.walkerDepth = undefined;
  passing.notice = unread ? `The ${unread} in the address is not a whole number.` : noticeOfMissingCase(caseNumber);
  if (data[0] !== lesson.tree.number) lesson.tree = treeOf(data, hasHunters);
  lesson.view = hasHunters && state.step === undefined ? huntersView : answersView;
  lesson.isAnswerAskedFor = Boolean(state.answer);
  lesson.areRulesAskedFor = Boolean(state.rules);
  lesson.speed = SPEEDS.find((speed) => speed === state.speed) ?? USUAL_SPEED;
  lesson.theme = ["light", "dark"].find((theme) => theme === state.theme);
  readStep(lesson.view === huntersView ? state.hunter : state.step);
  const missingRoom = state.room ? noticeOfMissingRoom(state.room) : "";
  lesson.chosen = missingRoom ? 0 : (state.room ?? 0);
  passing.notice ||= missingRoom;
}

/** @param {Changes} changes */
export function addressAfter(changes) {
  const next = { ...lesson, caseNumber: lesson.tree.number, ...changes };
  return hashOf({
    case: next.caseNumber,
    [next.view === huntersView ? "hunter" : "step"]: next.step,
    room: next.chosen || undefined,
    answer: next.isAnswerAskedFor ? 1 : undefined,
    rules: next.areRulesAskedFor ? 1 : undefined,
    speed: next.speed === USUAL_SPEED ? undefined : next.speed,
    theme: next.theme,
  });
}
