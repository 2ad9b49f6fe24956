// Shows the lesson: its words, its controls and its picture.
import { stateOf, workingOf } from "./card.js";
import { cardElements } from "./card_elements.js";
import { byId, setAttributes, setText } from "./dom.js";
import { drawScene } from "./drawing.js";
import { currentScene, isAnswerReached, lesson, passing, showsAnswer } from "./lesson.js";
import { answersView, huntersView } from "./scenes.js";
import { counted } from "./words.js";

const USUAL_GLIDE_SECONDS = 0.35;

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * None where the rules take its place.
 * @param {import("./scenes.js").Scene} scene
 */
function cardFor(scene) {
  const { tree, chosen, areRulesAskedFor } = lesson;
  if (areRulesAskedFor) return undefined;
  if (scene.worked) return workingOf(tree, scene.worked, scene.knowsAnswerOf(scene.worked));
  return chosen ? stateOf(tree, chosen, scene.arrivalsSoFar(chosen), scene.knowsAnswerOf(chosen)) : undefined;
}

/**
 * @param {string} id
 * @param {"aria-pressed" | "aria-disabled"} state
 * @param {boolean} isOn
 */
function setState(id, state, isOn) {
  setAttributes(byId(id, HTMLElement), { [state]: String(isOn) });
}

/** @param {import("./scenes.js").Scene} scene */
function showWords(scene) {
  const card = cardFor(scene);
  setText("sentence", scene.sentence);
  setText("notice", passing.notice);
  byId("working", HTMLElement).replaceChildren(...(card ? cardElements(card) : []));
  byId("rules", HTMLElement).hidden = Boolean(card);
  setState("show-rules", "aria-pressed", !card);
  setText("route-meaning", scene.worksOut ? "winning side" : "this hunter");
  byId("meaning-of-d", HTMLElement).hidden = scene.worksOut || !showsAnswer();
}

function showAnswer() {
  const { tree } = lesson;
  setText("answer", showsAnswer() ? counted(tree.answer[tree.root]) : "?");
  setText("reveal", lesson.isAnswerAskedFor ? "Hide answer" : "Show answer");
  setState("reveal", "aria-disabled", isAnswerReached());
}

/** Where the last step is the answer, the slider must not end there while that is hidden. */
function endOfSlider() {
  const { tree, view, step } = lesson;
  if (showsAnswer()) return view.lastStep(tree);
  return view === huntersView ? 10 ** String(step).length : view.answerStep(tree);
}

function showControls() {
  const { tree, view, step } = lesson;
  const slider = byId("slider", HTMLInputElement);
  if (!passing.isSliderHeld) setAttributes(slider, { max: endOfSlider() });
  setAttributes(slider, { "aria-label": `${view.stepName}, as a slider` });
  slider.value = String(step);
  const isLast = showsAnswer() && step === view.lastStep(tree);
  for (const id of ["first", "back"]) setState(id, "aria-disabled", !step);
  for (const id of ["next", "last"]) setState(id, "aria-disabled", isLast);
  setText("step-name", view.stepName);
  setText("last", view.lastName);
  setState("view-hunters", "aria-pressed", view === huntersView);
  setState("view-answers", "aria-pressed", view === answersView);
  byId("let-go", HTMLElement).hidden = !lesson.chosen;
}

function showTheme() {
  document.documentElement.dataset.theme = lesson.theme ?? (systemIsDark.matches ? "dark" : "light");
}

/**
 * All but the fields, in which the user may be typing.
 * @param {number} [glideSeconds] how long the picture may take to change
 */
export function show(glideSeconds = USUAL_GLIDE_SECONDS) {
  const scene = currentScene();
  showTheme();
  showWords(scene);
  showAnswer();
  showControls();
  drawScene(lesson.tree, scene, Math.min(glideSeconds, USUAL_GLIDE_SECONDS));
}

/**
 * Every action ends here.
 * @param {number} [glideSeconds]
 */
export function showAfresh(glideSeconds) {
  show(glideSeconds);
  byId("words", HTMLElement).scrollTop = 0;
  byId("step", HTMLInputElement).value = String(lesson.step);
  byId("sought", HTMLInputElement).value = "";
  byId("speed", HTMLSelectElement).value = lesson.speed;
  byId("case-list", HTMLSelectElement).value = String(lesson.tree.number);
  byId("case-number", HTMLInputElement).value = String(lesson.tree.number);
}
