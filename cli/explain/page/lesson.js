// The page's state. Nothing here touches the screen.
import { inAddress } from "./address.js";
import { byId } from "./dom.js";
import { answersView, huntersView } from "./scenes.js";
import { treeOf } from "./tree.js";
import { numberIn } from "./words.js";

/** @type {{problem: string, file: string, hunter: number, cases: import("./tree.js").CaseData[]}} */
export const page = JSON.parse(byId("data", HTMLScriptElement).text);
export const hasHunters = page.problem === "revenge";

export const lesson = {
  tree: treeOf(page.cases[0], hasHunters),
  view: hasHunters ? huntersView : answersView,
  step: 0,
  /** Where the other view was left. */
  otherStep: 0,
  /** The node that the user has made the focus, or 0. */
  chosen: 0,
  /** @type {number | undefined} how far down the hunter is, while he is on his way */
  walkerDepth: undefined,
  /** @type {Set<number>} the cases whose answer has been asked for */
  revealed: new Set(),
  areRulesAskedFor: false,
  isSliderHeld: false,
  /** It lasts until the next action. */
  notice: "",
};

export function isAnswerAskedFor() {
  return lesson.revealed.has(lesson.tree.number);
}

/** A winner who is still on his way has not reached it. */
export function isAnswerReached() {
  return lesson.step >= lesson.view.answerStep(lesson.tree) && lesson.walkerDepth === undefined;
}

export function showsAnswer() {
  return isAnswerAskedFor() || isAnswerReached();
}

export function currentScene() {
  const { tree, view, step, chosen, walkerDepth } = lesson;
  return view.sceneAt(tree, { step, chosen, walkerDepth, showsAnswer: showsAnswer() });
}

/** @param {number} number of the case in its file; the nearest one if there is no such case */
export function openCase(number) {
  const index = Math.max(0, Math.min(number - page.cases[0][0], page.cases.length - 1));
  const [found] = page.cases[index];
  if (found !== lesson.tree.number) {
    lesson.tree = treeOf(page.cases[index], hasHunters);
    lesson.otherStep = 0;
  }
  if (found !== number) lesson.notice = `This page has no case ${number}. It shows case ${found}.`;
}

/** @param {number} step */
export function setStep(step) {
  lesson.step = Math.max(0, Math.min(Math.floor(step) || 0, lesson.view.lastStep(lesson.tree)));
  lesson.chosen = 0;
  lesson.walkerDepth = undefined;
  lesson.areRulesAskedFor = false;
}

export function readAddress() {
  const keys = ["case", "hunter", "step"];
  const unread = keys.find((key) => numberIn(inAddress(key) ?? "0") === undefined);
  const [number, hunter, step] = keys.map((key) => numberIn(inAddress(key) ?? ""));
  lesson.notice = unread ? `The ${unread} in the address is not a whole number.` : "";
  openCase(number ?? page.cases[0][0]);
  lesson.view = hasHunters && step === undefined ? huntersView : answersView;
  setStep(lesson.view === huntersView ? (hunter ?? page.hunter) : (step ?? 0));
}

/** @typedef {{speed?: string, theme?: string}} Settings */

/**
 * Lets a reload keep what the address does not hold.
 * @param {() => Settings} currentSettings
 * @returns {Settings} those from before the reload, if this is one
 */
export function keepThroughReload(currentSettings) {
  // The file may have been made again from another tree.
  const place = () => `${location.href} ${lesson.tree.order.length} ${lesson.tree.answer[lesson.tree.root]}`;
  try {
    const kept = JSON.parse(sessionStorage.getItem("forkwalk") ?? "{}");
    window.addEventListener("pagehide", () => {
      const { chosen, otherStep, areRulesAskedFor, revealed } = lesson;
      const state = { chosen, otherStep, areRulesAskedFor };
      const keeping = { place: place(), settings: currentSettings(), state, revealed: [...revealed] };
      sessionStorage.setItem("forkwalk", JSON.stringify(keeping));
    });
    if (kept.place !== place()) return {};
    Object.assign(lesson, kept.state, { revealed: new Set(kept.revealed) });
    return kept.settings;
  } catch {
    return {}; // The browser allows no storage, so only the address is kept.
  }
}
