// The page's state, and everything that is shown of it.
import { inAddress, writeAddress } from "./address.js";
import { aimCamera, rangeInView, setCameraMode } from "./camera.js";
import { byId, setAttributes } from "./dom.js";
import { boxesOnRoute, drawScene, drawTags } from "./drawing.js";
import { chooseBoxes, placeBoxes, sizesFor } from "./layout.js";
import { answersView, huntersView } from "./scenes.js";
import { routeTo, treeOf } from "./tree.js";
import { counted, generalRule, numberIn, workingOf } from "./words.js";

/** @type {{problem: string, file: string, hunter: number, cases: import("./tree.js").CaseData[]}} */
export const page = JSON.parse(byId("data", HTMLScriptElement).text);
export const hasHunters = page.problem === "revenge";

/** All that the address does not hold. Another case, Back and reload each start it afresh. */
function freshState() {
  return {
    step: 0,
    isAnswerAskedFor: false,
    chosen: 0,
    /** A node that the user has gone to by its number, which a large tree is folded around. */
    sought: 0,
    /** @type {Set<number>} */
    opened: new Set(),
    /** @type {Map<import("./scenes.js").View, number>} where each view was left */
    stepsLeft: new Map(),
    notice: "",
  };
}

const firstTree = treeOf(page.cases[0], hasHunters);

export const lesson = {
  tree: firstTree,
  sizes: sizesFor(firstTree),
  view: hasHunters ? huntersView : answersView,
  isSliderHeld: false,
  ...freshState(),
};

/** @type {number | undefined} until the winner has arrived */
let arrivalTimer;

/**
 * @param {import("./scenes.js").Scene} scene
 * @param {boolean} showsAnswer
 * @param {number} worked the node whose working is shown, or 0
 */
function showWords(scene, showsAnswer, worked) {
  const { tree, view, notice } = lesson;
  const isOnTheWay = arrivalTimer !== undefined;
  byId("sentence", HTMLElement).textContent = isOnTheWay ? `Hunter ${counted(lesson.step)} walks in…` : scene.sentence;
  Object.assign(byId("notice", HTMLElement), { textContent: notice, hidden: !notice });
  byId("answer", HTMLElement).textContent = showsAnswer ? counted(tree.answer[tree.root]) : "?";
  byId("reveal", HTMLElement).textContent = lesson.isAnswerAskedFor ? "Hide answer" : "Show answer";
  const isReached = showsAnswer && lesson.step >= view.answerStep(tree);
  byId("reveal", HTMLElement).setAttribute("aria-disabled", String(isReached));
  byId("route-meaning", HTMLElement).textContent = view === huntersView ? "this hunter" : "winning side";
  const hint = `Choose a ${hasHunters ? "room" : "node"} to see its working.`;
  byId("working", HTMLElement).replaceChildren(...(worked ? workingOf(tree, worked, showsAnswer) : [hint]));
  byId("rule", HTMLElement).replaceChildren(...(worked || view === answersView ? generalRule(hasHunters) : []));
}

/**
 * Where the last step is the answer, the slider must not end there while that is hidden.
 * @param {boolean} showsAnswer
 */
function sliderEnd(showsAnswer) {
  const { tree, view, step } = lesson;
  if (showsAnswer) return view.lastStep(tree);
  return view === huntersView ? 10 ** String(step).length : view.answerStep(tree);
}

/** @param {boolean} showsAnswer */
function showControls(showsAnswer) {
  const { tree, view, step } = lesson;
  const isLast = showsAnswer && step === view.lastStep(tree);
  const slider = byId("slider", HTMLInputElement);
  if (!lesson.isSliderHeld) setAttributes(slider, { max: sliderEnd(showsAnswer) });
  setAttributes(slider, { "aria-label": `${view.stepName}, as a slider` });
  slider.value = byId("step", HTMLInputElement).value = String(step);
  for (const id of ["first", "back"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(!step));
  for (const id of ["next", "last"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(isLast));
  byId("step-name", HTMLElement).textContent = view.stepName;
  byId("last", HTMLElement).textContent = view.lastName;
  byId("view-hunters", HTMLElement).setAttribute("aria-pressed", String(view === huntersView));
  byId("view-answers", HTMLElement).setAttribute("aria-pressed", String(view === answersView));
  byId("case-list", HTMLSelectElement).value = byId("case-number", HTMLInputElement).value = String(tree.number);
  byId("refold", HTMLElement).hidden = !lesson.opened.size;
}

/**
 * @param {object} [how]
 * @param {number} [how.walkSeconds] how long the walker may take; 0 if it is not to be seen walking
 * @param {boolean} [how.follows] whether the view goes to the hunter or the node that is worked out
 * @param {number} [how.anchor] a node that the user has chosen, which stays where it is on the screen
 */
export function show({ walkSeconds = 0, follows = false, anchor = 0 } = {}) {
  const { tree, view, step, chosen, sought, sizes } = lesson;
  const scene = view.sceneAt(tree, step);
  const focus = sought ? routeTo(tree, sought) : scene.focus;
  // A maze's corridors have room for a stone, and for the words on who takes them.
  const layout = placeBoxes(chooseBoxes(tree, focus, lesson.opened), sizes, hasHunters ? 36 : 13);
  const followed = sought || (scene.walkerMark ? focus[focus.length - 1] : scene.current) || focus[focus.length - 1];
  const stops = boxesOnRoute(layout, focus.slice(0, focus.indexOf(followed) + 1));
  // A hop into the tree, one to each box, and one to rest; a short walk is not stretched to fill the time.
  const hopSeconds = walkSeconds / Math.max(4, scene.walkedBefore ? 0 : stops.length + 1);

  const isReached = step >= view.answerStep(tree);
  const isWinning = walkSeconds > 0 && view === huntersView && isReached && !lesson.isAnswerAskedFor;
  clearTimeout(arrivalTimer);
  arrivalTimer = isWinning ? setTimeout(() => show(), 1000 * hopSeconds * (stops.length + 1)) : undefined;
  const showsAnswers = lesson.isAnswerAskedFor || (isReached && !isWinning);
  const worked = chosen || scene.current;
  showWords(scene, showsAnswers, worked);
  showControls(showsAnswers);

  const frame = { tree, scene, showsAnswers, chosen, followed, sizes, hopSeconds };
  drawScene(frame, layout);
  const walks = view === huntersView && hopSeconds > 0;
  aimCamera(layout, follows ? stops.slice(walks ? 0 : -1) : [], { hopSeconds: walks ? hopSeconds : 0, anchor });
  const isSecret = worked === tree.root && !showsAnswers;
  drawTags(frame, layout.boxes.find((box) => box.node === worked && !isSecret), rangeInView());
}

/** @param {number} number of the case in its file; the nearest one if there is no such case */
export function openCase(number) {
  const index = Math.max(0, Math.min(number - page.cases[0][0], page.cases.length - 1));
  const [found] = page.cases[index];
  if (found !== lesson.tree.number) lesson.tree = treeOf(page.cases[index], hasHunters);
  Object.assign(lesson, freshState(), { sizes: sizesFor(lesson.tree) });
  if (found !== number) lesson.notice = `This page has no case ${number}. It shows case ${found}.`;
  setCameraMode("following");
}

/** @param {number} step */
function setStep(step) {
  lesson.step = Math.max(0, Math.min(Math.floor(step) || 0, lesson.view.lastStep(lesson.tree)));
  lesson.chosen = lesson.sought = 0;
}

/**
 * @param {number} step
 * @param {{walkSeconds?: number, isNewEntry?: boolean, notice?: string}} [how]
 */
export function goTo(step, { walkSeconds = 0, isNewEntry = true, notice = "" } = {}) {
  const before = lesson.step;
  lesson.notice = notice;
  setStep(step);
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  show({ walkSeconds: mayMove && lesson.step === before + 1 ? walkSeconds : 0, follows: true });
  writeAddress({ case: lesson.tree.number, [lesson.view.stepName.toLowerCase()]: lesson.step }, isNewEntry);
}

export function followAddress() {
  const unread = ["case", "hunter", "step"].find((key) => numberIn(inAddress(key) ?? "0") === undefined);
  const [number, hunter, step] = ["case", "hunter", "step"].map((key) => numberIn(inAddress(key) ?? ""));
  openCase(number ?? page.cases[0][0]);
  if (unread) lesson.notice ||= `The ${unread} in the address is not a whole number.`;
  lesson.view = hasHunters && step === undefined ? huntersView : answersView;
  setStep(step ?? (hasHunters ? hunter ?? page.hunter : 0));
  show({ follows: true });
}
