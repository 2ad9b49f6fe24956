// Connects the buttons, the keys and the picture to the lesson, and starts the page.
import { setCameraMode, zoomBy } from "./camera.js";
import { byId, setAttributes } from "./dom.js";
import { boxAt, focusBox } from "./drawing.js";
import { followAddress, goTo, hasHunters, lesson, openCase, page, show } from "./lesson.js";
import { answersView, huntersView } from "./scenes.js";
import { counted, numberIn } from "./words.js";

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
  if (!isAtEnd()) return;
  // The button says "Pause" until the last walk is over, or it would tell that this is the last.
  clearTimeout(playTimer);
  playTimer = setTimeout(pause, 1000 * walkSeconds());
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

/** @param {import("./scenes.js").View} view */
function switchTo(view) {
  lesson.stepsLeft.set(lesson.view, lesson.step);
  lesson.view = view;
  lesson.step = lesson.stepsLeft.get(view) ?? 0;
  stopAt(lesson.step);
}

/**
 * A gap opens at its lower end on a click in its lower third, or with Shift.
 * @param {MouseEvent | KeyboardEvent} event
 */
function wantsLowerEnd(event) {
  const drawn = event.target instanceof Element ? event.target.closest(".box")?.getBoundingClientRect() : undefined;
  return event.shiftKey || (event instanceof MouseEvent && !!drawn && event.clientY > drawn.bottom - drawn.height / 3);
}

/** @param {MouseEvent | KeyboardEvent} event */
function chooseBox(event) {
  const box = boxAt(event);
  if (!box) return;
  const levelsAClick = 3;
  const levels = wantsLowerEnd(event) ? box.hidden.slice(-levelsAClick) : box.hidden.slice(0, levelsAClick);
  if (box.kind === "fold") lesson.opened.add(box.node);
  else if (box.kind === "gap") levels.forEach((node) => lesson.opened.add(node));
  else lesson.chosen = lesson.chosen === box.node ? 0 : box.node;
  show({ anchor: box.node });
  if (event instanceof KeyboardEvent) focusBox(box.node);
}

/** @param {"following" | "whole"} mode */
function aim(mode) {
  setCameraMode(mode);
  show({ follows: true });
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
  fit: () => aim("whole"),
  follow: () => aim("following"),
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
  const isField = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "text");
  if (event.altKey || event.ctrlKey || event.metaKey || isField) return;
  if ((key === "Enter" || key === " ") && boxAt(event)) {
    event.preventDefault();
    chooseBox(event);
    return;
  }
  if (!Object.hasOwn(keys, key) || (key === " " && target instanceof HTMLButtonElement)) return;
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

/**
 * Hands over what is typed once it is a number, and then gives the keys back to the lesson.
 * @param {string} id
 * @param {(number: number) => void} take
 */
function connectNumberField(id, take) {
  const field = byId(id, HTMLInputElement);
  field.addEventListener("focus", pause);
  field.addEventListener("keydown", (event) => event.key === "Enter" && field.blur());
  field.addEventListener("change", () => {
    const number = numberIn(field.value);
    lesson.notice = number === undefined && field.value ? `“${field.value}” is not a whole number.` : "";
    if (number === undefined) show();
    else take(number);
  });
}

function connectSlider() {
  const slider = byId("slider", HTMLInputElement);
  slider.addEventListener("input", () => {
    const isNewEntry = !lesson.isSliderHeld;
    pause();
    lesson.isSliderHeld = true;
    goTo(slider.valueAsNumber, { isNewEntry });
  });
  slider.addEventListener("change", () => {
    lesson.isSliderHeld = false;
    show();
  });
}

/** @param {number} node */
function seek(node) {
  const count = page.cases[lesson.tree.number - page.cases[0][0]][2].length;
  if (node >= 1 && node <= count) lesson.sought = lesson.chosen = node;
  else lesson.notice = `There is no ${hasHunters ? "room" : "node"} ${node}: this case has ${counted(count)}.`;
  byId("sought", HTMLInputElement).value = "";
  aim("following");
}

/** @param {number} number */
function chooseCase(number) {
  pause();
  openCase(number);
  goTo(0, { notice: lesson.notice });
}

function connectCaseChooser() {
  const longestList = 1000; // a longer one is slow to build, and no use to scroll
  const isList = page.cases.length <= longestList;
  const list = byId("case-list", HTMLSelectElement);
  byId(isList ? "case-list-label" : "case-number-label", HTMLElement).hidden = page.cases.length === 1;
  if (page.cases.length === 1 && hasHunters) byId("only-case", HTMLElement).textContent = `Case ${page.cases[0][0]}`;
  for (const [number, , rooms] of isList ? page.cases : []) {
    list.append(new Option(`${number} (${counted(rooms.length, "room")})`, String(number)));
  }
  list.addEventListener("change", () => chooseCase(Number(list.value)));
  connectNumberField("case-number", chooseCase);
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => { document.documentElement.dataset.theme = dark.matches ? "dark" : "light"; };
  dark.addEventListener("change", follow);
  follow();
}

function start() {
  const title = hasHunters ? "ACM Revenge" : "The Leisurely Stroll";
  const findName = `Go to ${hasHunters ? "room" : "node"}`;
  document.title = page.file ? `${title} – ${page.file}` : title;
  setAttributes(byId("sought", HTMLElement), { placeholder: findName, "aria-label": findName });
  document.body.className = hasHunters ? "maze" : "farm";
  byId("title", HTMLElement).textContent = title;
  byId("file", HTMLElement).textContent = page.file;
  byId("question", HTMLElement).textContent = hasHunters ? "Deaths:" : "Longest walk:";
  byId("views", HTMLElement).hidden = !hasHunters;
  followTheme();
  connectButtons();
  connectSlider();
  connectNumberField("step", stopAt);
  connectNumberField("sought", seek);
  connectCaseChooser();
  byId("picture", SVGSVGElement).addEventListener("click", chooseBox);
  document.addEventListener("keydown", pressKey);
  window.addEventListener("popstate", () => {
    pause();
    followAddress();
  });
  window.addEventListener("resize", () => show({ follows: true }));
  followAddress();
}

start();
