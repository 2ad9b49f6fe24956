// The page's state, and everything that is shown of it.
import { numberInAddress, writeAddress } from "./address.js";
import { aimCamera, fittingZoom, resetCamera } from "./camera.js";
import { byId, setAttributes } from "./dom.js";
import { boxesOnRoute, drawScene } from "./drawing.js";
import { chooseBoxes, placeBoxes } from "./layout.js";
import { answersView, huntersView } from "./scenes.js";
import { treeOf } from "./tree.js";
import { counted, workingOf } from "./words.js";

/** @type {{problem: string, file: string, hunter: number, cases: import("./tree.js").CaseData[]}} */
export const page = JSON.parse(byId("data", HTMLScriptElement).text);
export const hasHunters = page.problem === "revenge";

export const lesson = {
  tree: treeOf(page.cases[0], hasHunters),
  view: hasHunters ? huntersView : answersView,
  step: 0,
  isAnswerAskedFor: false,
  chosen: 0,
  /** @type {Set<number>} */
  opened: new Set(),
  /** @type {boolean | undefined} chosen once for a case and a window, so that it does not flip */
  isSideways: undefined,
};

/** @param {import("./scenes.js").Scene} scene */
function layOut(scene) {
  /** @type {(isSideways: boolean) => import("./layout.js").Layout} */
  const placed = (isSideways) => placeBoxes(chooseBoxes(lesson.tree, scene.focus, lesson.opened), isSideways);
  // Top to bottom is how trees are drawn, so sideways has to be clearly larger.
  lesson.isSideways ??= fittingZoom(placed(true)) > 1.25 * fittingZoom(placed(false));
  return placed(lesson.isSideways);
}

/**
 * @param {import("./scenes.js").Scene} scene
 * @param {boolean} showsAnswer
 */
function showWords(scene, showsAnswer) {
  const { tree, view } = lesson;
  byId("sentence", HTMLElement).textContent = scene.sentence;
  byId("answer", HTMLElement).textContent = showsAnswer ? counted(tree.answer[tree.root]) : "?";
  byId("reveal", HTMLElement).textContent = lesson.isAnswerAskedFor ? "Hide answer" : "Show answer";
  byId("reveal", HTMLElement).setAttribute("aria-disabled", String(lesson.step >= view.answerStep(tree)));
  byId("route-meaning", HTMLElement).textContent = view === huntersView ? "this hunter's route" : "the side that wins";
  const rule = hasHunters ? "d = traps + min(2·d(free), 2·d(blocked) + 1). " : "d = 1 + max(d(D1), d(D2)). ";
  const hint = `${view === answersView ? rule : ""}Choose a ${hasHunters ? "room" : "node"} to see its working.`;
  const worked = lesson.chosen || scene.current;
  const line = document.createElement("span");
  line.append(...(worked ? workingOf(tree, worked) : [hint]));
  byId("working", HTMLElement).replaceChildren(line);
}

function showControls() {
  const { tree, view, step } = lesson;
  const last = view.lastStep(tree);
  setAttributes(byId("slider", HTMLElement), { max: last, "aria-label": `${view.stepName}, as a slider` });
  for (const id of ["slider", "step"]) byId(id, HTMLInputElement).value = String(step);
  for (const id of ["first", "back"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(!step));
  for (const id of ["next", "last"]) byId(id, HTMLElement).setAttribute("aria-disabled", String(step === last));
  byId("step-name", HTMLElement).textContent = view.stepName;
  byId("last", HTMLElement).textContent = view.lastName;
  byId("view-hunters", HTMLElement).setAttribute("aria-pressed", String(view === huntersView));
  byId("view-answers", HTMLElement).setAttribute("aria-pressed", String(view === answersView));
  byId("case-list", HTMLSelectElement).value = byId("case-number", HTMLInputElement).value = String(tree.number);
  byId("refold", HTMLElement).hidden = !lesson.opened.size;
}

/** @param {number} [walkSeconds] how long the walker may take; 0 if it is not to be seen walking */
export function show(walkSeconds = 0) {
  const { tree, view, step, chosen } = lesson;
  const scene = view.sceneAt(tree, step);
  const showsAnswers = lesson.isAnswerAskedFor || step >= view.answerStep(tree);
  showWords(scene, showsAnswers);
  showControls();
  const layout = layOut(scene);
  const followed = boxesOnRoute(layout, scene.focus);
  // A hop into the tree, one to each box, and one to rest; a short walk is not stretched to fill the time.
  const hopSeconds = walkSeconds / Math.max(4, scene.walkedBefore ? 0 : followed.length + 1);
  drawScene({ tree, scene, showsAnswers, chosen, isSideways: Boolean(lesson.isSideways), hopSeconds }, layout);
  aimCamera(layout, chosen || lesson.opened.size ? undefined : followed[followed.length - 1]);
}

/** @param {number} number of the case in its file; the nearest one if there is no such case */
export function openCase(number) {
  const index = Math.max(0, Math.min(number - page.cases[0][0], page.cases.length - 1));
  if (page.cases[index][0] === lesson.tree.number) return;
  lesson.tree = treeOf(page.cases[index], hasHunters);
  Object.assign(lesson, { step: 0, isAnswerAskedFor: false, chosen: 0, opened: new Set(), isSideways: undefined });
  resetCamera();
}

/** @param {number} step */
function setStep(step) {
  lesson.step = Math.max(0, Math.min(Math.floor(step) || 0, lesson.view.lastStep(lesson.tree)));
  lesson.chosen = 0;
}

/**
 * @param {number} step
 * @param {{walkSeconds?: number, isNewEntry?: boolean}} [how]
 */
export function goTo(step, { walkSeconds = 0, isNewEntry = true } = {}) {
  const before = lesson.step;
  setStep(step);
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  show(mayMove && lesson.step === before + 1 ? walkSeconds : 0);
  writeAddress({ case: lesson.tree.number, [lesson.view.stepName.toLowerCase()]: lesson.step }, isNewEntry);
}

export function followAddress() {
  const step = numberInAddress("step");
  openCase(numberInAddress("case") ?? 0);
  lesson.view = hasHunters && step === undefined ? huntersView : answersView;
  setStep(step ?? (hasHunters ? numberInAddress("hunter") ?? page.hunter : 0));
  show();
}
