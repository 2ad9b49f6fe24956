// The page's state, and everything that is shown of it.
import { inAddress, writeAddress } from "./address.js";
import { aimCamera, camera, readableZoom } from "./camera.js";
import { cardOf } from "./card.js";
import { byId, setAttributes } from "./dom.js";
import { boxesOnRoute, drawScene, shedLabels } from "./drawing.js";
import { chooseBoxes, placeBoxes, sizesFor } from "./layout.js";
import { answersView, huntersView } from "./scenes.js";
import { routeTo, treeOf } from "./tree.js";
import { counted, numberIn } from "./words.js";

/** @type {{problem: string, file: string, hunter: number, cases: import("./tree.js").CaseData[]}} */
export const page = JSON.parse(byId("data", HTMLScriptElement).text);
export const hasHunters = page.problem === "revenge";

/** All that the address does not hold. Another case and Back start it afresh; a reload keeps it. */
function freshState() {
  return {
    isAnswerAskedFor: false,
    areRulesAskedFor: false,
    focus: 0, // the node that the view is derived from; 0 to leave that to the step
    chosen: 0, // for the card
    sought: 0, // a node that the user has gone to, which a large tree is folded around
    opened: /** @type {number[]} */ ([]),
    otherStep: 0, // where the other view was left
    notice: "",
  };
}

export const lesson = {
  tree: treeOf(page.cases[0], hasHunters),
  view: hasHunters ? huntersView : answersView,
  step: 0,
  isSliderHeld: false,
  ...freshState(),
};

/** @type {number | undefined} until the winner has arrived */
let arrivalTimer;

/** @type {(scene: import("./scenes.js").Scene, showsAnswer: boolean) => void} */
function showWords(scene, showsAnswer) {
  const { tree, view, notice } = lesson;
  const isOnTheWay = arrivalTimer !== undefined;
  byId("sentence", HTMLElement).textContent = isOnTheWay ? `Hunter ${counted(lesson.step)} walks in…` : scene.sentence;
  Object.assign(byId("notice", HTMLElement), { textContent: notice, hidden: !notice });
  byId("answer", HTMLElement).textContent = showsAnswer ? counted(tree.answer[tree.root]) : "?";
  byId("reveal", HTMLElement).textContent = lesson.isAnswerAskedFor ? "Hide answer" : "Show answer";
  const isReached = showsAnswer && lesson.step >= view.answerStep(tree);
  setAttributes(byId("reveal", HTMLElement), { "aria-disabled": String(isReached) });
  byId("route-meaning", HTMLElement).textContent = view === huntersView ? "this hunter" : "winning side";
  const worked = lesson.areRulesAskedFor ? 0 : lesson.chosen || scene.current;
  byId("working", HTMLElement).replaceChildren(...(worked ? cardOf(tree, worked, showsAnswer) : []));
  byId("rules", HTMLElement).hidden = !!worked;
  setAttributes(byId("show-rules", HTMLElement), { "aria-pressed": String(!worked) });
  document.body.classList.toggle("works-out", view === answersView);
  document.body.classList.toggle("has-card", view === answersView || !!lesson.chosen);
}

/** @param {boolean} showsAnswer */
function showControls(showsAnswer) {
  const { tree, view, step } = lesson;
  const isLast = showsAnswer && step === view.lastStep(tree);
  const slider = byId("slider", HTMLInputElement);
  // Where the last step is the answer, the slider must not end there while that is hidden.
  const hiddenEnd = view === huntersView ? 10 ** String(step).length : view.answerStep(tree);
  if (!lesson.isSliderHeld) setAttributes(slider, { max: showsAnswer ? view.lastStep(tree) : hiddenEnd });
  setAttributes(slider, { "aria-label": `${view.stepName}, as a slider` });
  slider.value = byId("step", HTMLInputElement).value = String(step);
  for (const id of ["first", "back"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(!step));
  for (const id of ["next", "last"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(isLast));
  byId("step-name", HTMLElement).textContent = view.stepName;
  byId("last", HTMLElement).textContent = view.lastName;
  byId("view-hunters", HTMLElement).setAttribute("aria-pressed", String(view === huntersView));
  byId("view-answers", HTMLElement).setAttribute("aria-pressed", String(view === answersView));
  byId("case-list", HTMLSelectElement).value = byId("case-number", HTMLInputElement).value = String(tree.number);
  byId("refold", HTMLElement).hidden = !lesson.opened.length;
}

/**
 * Every action ends here.
 * @param {object} [how]
 * @param {number} [how.walkSeconds] how long the walker may take; 0 if it is not to be seen walking
 * @param {boolean} [how.isNewPlace] otherwise the room in focus stays where it is on the screen
 */
export function show({ walkSeconds = 0, isNewPlace = false } = {}) {
  const { tree, view, step, chosen, sought } = lesson;
  const scene = view.sceneAt(tree, step);
  const spine = sought ? routeTo(tree, sought) : scene.spine;
  const sizes = sizesFor(tree);
  // A maze's corridors have room for a stone.
  const layout = placeBoxes(chooseBoxes(tree, spine, new Set(lesson.opened)), sizes, hasHunters ? 28 : 13);
  const subject = sought || (scene.walkerMark ? 0 : scene.current) || spine[spine.length - 1];
  const stops = boxesOnRoute(layout, spine.slice(0, spine.indexOf(subject) + 1));
  const focus = layout.boxes.find((box) => box.node === lesson.focus) ?? stops[stops.length - 1];
  lesson.focus = focus.node;
  // A hop into the tree, one to each box, and one to rest; a short walk is not stretched to fill the time.
  const hopSeconds = walkSeconds / Math.max(4, scene.walkedBefore ? 0 : stops.length + 1);

  const isReached = step >= view.answerStep(tree);
  const walks = view === huntersView && walkSeconds > 0;
  const isWinning = walks && isReached && !lesson.isAnswerAskedFor;
  clearTimeout(arrivalTimer);
  arrivalTimer = isWinning ? setTimeout(() => show(), 1000 * hopSeconds * (stops.length + 1)) : undefined;
  const showsAnswers = lesson.isAnswerAskedFor || (isReached && !isWinning);
  showWords(scene, showsAnswers);
  showControls(showsAnswers);

  const frame = { tree, scene, showsAnswers, chosen, focus, sizes, hopSeconds };
  drawScene(frame, layout);
  aimCamera(layout, walks ? stops : [focus], isNewPlace, hopSeconds);
  shedLabels(frame, readableZoom() / camera.zoom);
}

/** @param {number} number of the case in its file; the nearest one if there is no such case */
export function openCase(number) {
  const index = Math.max(0, Math.min(number - page.cases[0][0], page.cases.length - 1));
  const [found] = page.cases[index];
  if (found !== lesson.tree.number) lesson.tree = treeOf(page.cases[index], hasHunters);
  Object.assign(lesson, freshState());
  if (found !== number) lesson.notice = `This page has no case ${number}. It shows case ${found}.`;
  camera.mode = "following";
}

/** @param {number} step */
function setStep(step) {
  lesson.step = Math.max(0, Math.min(Math.floor(step) || 0, lesson.view.lastStep(lesson.tree)));
  Object.assign(lesson, { focus: 0, chosen: 0, sought: 0, areRulesAskedFor: false });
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
  show({ walkSeconds: mayMove && lesson.step === before + 1 ? walkSeconds : 0, isNewPlace: true });
  writeAddress({ case: lesson.tree.number, [lesson.view.stepName.toLowerCase()]: lesson.step }, isNewEntry);
}

export function followAddress() {
  const unread = ["case", "hunter", "step"].find((key) => numberIn(inAddress(key) ?? "0") === undefined);
  const [number, hunter, step] = ["case", "hunter", "step"].map((key) => numberIn(inAddress(key) ?? ""));
  openCase(number ?? page.cases[0][0]);
  if (unread) lesson.notice ||= `The ${unread} in the address is not a whole number.`;
  lesson.view = hasHunters && step === undefined ? huntersView : answersView;
  setStep(step ?? (hasHunters ? hunter ?? page.hunter : 0));
  show({ isNewPlace: true });
}

/**
 * Lets a reload keep what the address does not hold. Returns the page's own settings, if it is one.
 * @param {() => object} settings
 * @returns {{speed?: string, theme?: string}}
 */
export function keepThroughReload(settings) {
  // The file may have been made again from another tree.
  const place = () => `${location.href} ${lesson.tree.order.length} ${lesson.tree.answer[lesson.tree.root]}`;
  try {
    const kept = JSON.parse(sessionStorage.getItem("forkwalk") ?? "{}");
    window.addEventListener("pagehide", () => sessionStorage.setItem("forkwalk", JSON.stringify({
      place: place(), camera, settings: settings(), state: { ...lesson, tree: undefined, view: undefined },
    })));
    if (kept.place !== place()) return {};
    Object.assign(lesson, kept.state, { isSliderHeld: false });
    show();
    Object.assign(camera, kept.camera);
    show();
    return kept.settings;
  } catch {
    return {}; // The browser allows no storage, so only the address is kept.
  }
}
