// Connects the buttons, the keys and the picture to the lesson, and starts the page.
import { resetCamera, zoomBy } from "./camera.js";
import { byId } from "./dom.js";
import { boxAt } from "./drawing.js";
import { followAddress, goTo, hasHunters, lesson, openCase, page, show } from "./lesson.js";
import { answersView, huntersView } from "./scenes.js";

/** @type {number | undefined} */
let playTimer;

/** How long one step lasts at the chosen speed. */
function stepSeconds() {
  const atNormalSpeed = 2;
  return atNormalSpeed / Number(byId("speed", HTMLSelectElement).value);
}

/** The walk takes most of a step, and leaves a moment to see where it ended. */
function walkSeconds() {
  return 0.7 * stepSeconds();
}

function isAtEnd() {
  return lesson.step === lesson.view.lastStep(lesson.tree);
}

function pause() {
  clearTimeout(playTimer);
  playTimer = undefined;
  byId("play", HTMLElement).textContent = "Play";
}

/** @param {boolean} isFirst a whole play is one entry in the history */
function playOn(isFirst) {
  goTo(isAtEnd() ? 0 : lesson.step + 1, { walkSeconds: walkSeconds(), isNewEntry: isFirst });
  playTimer = setTimeout(() => playOn(false), 1000 * stepSeconds());
  byId("play", HTMLElement).textContent = "Pause";
  if (isAtEnd()) pause();
}

function playOrPause() {
  if (playTimer === undefined) playOn(true);
  else pause();
}

/** @param {number} step */
function stopAt(step) {
  pause();
  goTo(step, { walkSeconds: walkSeconds() });
}

/** @type {Map<import("./scenes.js").View, number>} where each view of this case was left */
const stepsLeft = new Map();

/** @param {import("./scenes.js").View} view */
function switchTo(view) {
  stepsLeft.set(lesson.view, lesson.step);
  lesson.view = view;
  lesson.step = stepsLeft.get(view) ?? 0;
  stopAt(lesson.step);
}

/** @param {Event} event */
function chooseBox(event) {
  const box = boxAt(event);
  if (!box) return;
  const levelsAClick = 3;
  if (box.kind === "fold") lesson.opened.add(box.node);
  else if (box.kind === "gap") box.hidden.slice(0, levelsAClick).forEach((node) => lesson.opened.add(node));
  else lesson.chosen = lesson.chosen === box.node ? 0 : box.node;
  show();
}

const ZOOM_STEP = 1.5;

/** @type {Record<string, () => void>} by the button's id */
const actions = {
  first: () => stopAt(0),
  back: () => stopAt(lesson.step - 1),
  play: playOrPause,
  next: () => stopAt(lesson.step + 1),
  last: () => stopAt(Infinity),
  "view-hunters": () => switchTo(huntersView),
  "view-answers": () => switchTo(answersView),
  "zoom-in": () => zoomBy(ZOOM_STEP),
  "zoom-out": () => zoomBy(1 / ZOOM_STEP),
  fit: resetCamera,
  refold() {
    lesson.opened.clear();
    show();
  },
  reveal() {
    lesson.isAnswerAskedFor = !lesson.isAnswerAskedFor;
    show();
  },
  theme() {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  },
};

/** @type {Record<string, () => void>} */
const keys = {
  " ": actions.play, ArrowRight: actions.next, ArrowLeft: actions.back, Home: actions.first, End: actions.last,
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  if (key === "Enter") chooseBox(event);
  const isTyping = target instanceof HTMLInputElement && target.type === "number";
  const isPressing = key === " " && target instanceof HTMLButtonElement;
  if (!Object.hasOwn(keys, key) || isTyping || isPressing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[key]();
}

function connectButtons() {
  for (const [id, action] of Object.entries(actions)) {
    const button = byId(id, HTMLButtonElement);
    button.addEventListener("click", (event) => {
      // After a click with the mouse, Space should play, not press this button again.
      if (event.detail) button.blur();
      if (button.getAttribute("aria-disabled") !== "true") action();
    });
  }
}

function connectStepFields() {
  const slider = byId("slider", HTMLInputElement);
  const field = byId("step", HTMLInputElement);
  let isDragging = false;
  slider.addEventListener("input", () => {
    pause();
    goTo(slider.valueAsNumber, { isNewEntry: !isDragging });
    isDragging = true;
  });
  slider.addEventListener("change", () => { isDragging = false; });
  field.addEventListener("focus", pause);
  field.addEventListener("change", () => stopAt(field.value ? field.valueAsNumber : lesson.step));
}

function connectCaseChooser() {
  const longestList = 1000; // a longer one is slow to build, and no use to scroll
  const isList = page.cases.length <= longestList;
  const list = byId("case-list", HTMLSelectElement);
  const chooser = isList ? list : byId("case-number", HTMLInputElement);
  byId(`${chooser.id}-label`, HTMLElement).hidden = page.cases.length === 1;
  if (isList) list.append(...page.cases.map(([number]) => new Option(String(number))));
  chooser.addEventListener("change", () => {
    openCase(Math.floor(Number(chooser.value)));
    stepsLeft.clear();
    stopAt(0);
  });
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => { document.documentElement.dataset.theme = dark.matches ? "dark" : "light"; };
  dark.addEventListener("change", follow);
  follow();
}

function start() {
  const title = hasHunters ? "ACM Revenge" : "The Leisurely Stroll";
  document.title = `${title} – ${page.file}`;
  document.body.className = hasHunters ? "maze" : "farm";
  byId("title", HTMLElement).textContent = title;
  byId("file", HTMLElement).textContent = page.file;
  byId("question", HTMLElement).textContent = hasHunters ? "Hunters who die:" : "Longest walk:";
  byId("views", HTMLElement).hidden = !hasHunters;
  followTheme();
  connectButtons();
  connectStepFields();
  connectCaseChooser();
  byId("picture", SVGSVGElement).addEventListener("click", chooseBox);
  document.addEventListener("keydown", pressKey);
  window.addEventListener("popstate", () => {
    pause();
    followAddress();
  });
  window.addEventListener("resize", () => {
    lesson.isSideways = undefined;
    show();
  });
  followAddress();
}

start();
