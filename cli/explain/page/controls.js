// Connects the buttons, the keys and the picture to the lesson, and starts the page.
import { camera, nodeInView, watchGestures, zoomBy } from "./camera.js";
import { byId, setAttributes } from "./dom.js";
import { boxAt } from "./drawing.js";
import { followAddress, goTo, hasHunters, keepThroughReload, lesson, openCase, page, show } from "./lesson.js";
import { answersView, huntersView } from "./scenes.js";
import { counted, numberIn } from "./words.js";

/** @type {number | undefined} */
let playTimer;

/** From a click or a tap until Tab. Meanwhile the keys belong to the lesson, not to the control that was clicked. */
let isPointing = false;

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

/**
 * A typed or slid number past the end must not give the hidden answer away.
 * @param {number} step
 */
function isPastTheSecret(step) {
  const { tree, view, isAnswerAskedFor } = lesson;
  if (step <= view.lastStep(tree) || isAnswerAskedFor || lesson.step >= view.answerStep(tree)) return false;
  lesson.notice = `It is over before ${view.stepName.toLowerCase()} ${counted(step)}. “${view.lastName}” shows how.`;
  show();
  return true;
}

/** @param {import("./scenes.js").View} view */
function switchTo(view) {
  if (view !== lesson.view) Object.assign(lesson, { view, step: lesson.otherStep, otherStep: lesson.step });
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
  const opens = box.kind === "fold" || box.kind === "gap";
  if (opens) lesson.opened.push(...(box.kind === "fold" ? [box.node] : levels));
  else Object.assign(lesson, { chosen: lesson.chosen === box.node ? 0 : box.node, areRulesAskedFor: false });
  if (opens) camera.mode = "moved"; // so that the larger tree keeps this zoom
  lesson.focus = box.node;
  show();
  if (event instanceof KeyboardEvent) /** @type {SVGElement} */ (document.querySelector(".followed")).focus();
}

/** @param {number} node to go to; 0 for the one that the step is about */
function seek(node) {
  Object.assign(lesson, { focus: node, chosen: node, sought: node, areRulesAskedFor: false });
  camera.mode = "following";
  show({ isNewPlace: true });
}

/** @param {number} factor about the room in focus */
function zoom(factor) {
  const { x, y, width, height } = document.querySelector(".followed .shape")?.getBoundingClientRect() ?? new DOMRect();
  zoomBy(factor, { x: x + width / 2, y: y + height / 2 });
  show();
}

/** @type {Record<string, () => void>} by the button's id */
const actions = {
  first: () => stopAt(0),
  back: () => stopAt(lesson.step - 1),
  play: playOrPause,
  next: () => stopAt(lesson.step + 1),
  last: () => stopAt(Infinity),
  "view-hunters": () => switchTo(huntersView),
  "view-answers": () => switchTo(answersView),
  "zoom-in": () => zoom(1.5),
  "zoom-out": () => zoom(1 / 1.5),
  follow: () => seek(0),
  // Pastures come last, and have no number.
  deepest: () => seek(lesson.tree.order.findLast((node) => node <= nodeCount()) ?? 0),
  fit() {
    camera.mode = "whole";
    show();
  },
  refold() {
    lesson.opened = [];
    seek(lesson.sought);
  },
  "show-rules"() {
    lesson.areRulesAskedFor = !lesson.areRulesAskedFor;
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
  if (key === "Tab") isPointing = false;
  const keepsKeys = target instanceof HTMLInputElement ? target.type === "text" || (!isPointing && key !== " ")
    : !isPointing && (target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " "));
  const chooses = boxAt(event) && (key === "Enter" || (key === " " && !isPointing));
  if (event.altKey || event.ctrlKey || event.metaKey || keepsKeys || !(chooses || Object.hasOwn(keys, key))) return;
  event.preventDefault();
  if (chooses) return chooseBox(event);
  // Firefox would press the button or change the list all the same.
  if (isPointing && target instanceof HTMLElement) target.blur();
  keys[key]();
}

function connectButtons() {
  for (const [id, action] of Object.entries(actions)) {
    const button = byId(id, HTMLButtonElement);
    button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || action());
  }
}

function connectPicture() {
  const picture = byId("picture", SVGSVGElement);
  picture.addEventListener("click", chooseBox);
  // On the document, since an SVG element with such a listener would itself become a stop for Tab.
  document.addEventListener("focusin", (event) => {
    const box = boxAt(event);
    if (!box || isPointing || box.node === lesson.focus) return;
    lesson.focus = box.node;
    show();
  });
  watchGestures(() => {
    lesson.focus = nodeInView(lesson.focus);
    show();
  });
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
    if (!isPastTheSecret(slider.valueAsNumber)) goTo(slider.valueAsNumber, { isNewEntry });
  });
  slider.addEventListener("change", () => {
    lesson.isSliderHeld = false;
    show();
  });
}

function nodeCount() {
  return page.cases[lesson.tree.number - page.cases[0][0]][2].length;
}

/** @param {number} node */
function seekTyped(node) {
  byId("sought", HTMLInputElement).value = "";
  if (node >= 1 && node <= nodeCount()) return seek(node);
  lesson.notice = `There is no ${hasHunters ? "room" : "node"} ${node}: this case has ${counted(nodeCount())}.`;
  show();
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
  connectNumberField("step", (step) => isPastTheSecret(step) || stopAt(step));
  connectNumberField("sought", seekTyped);
  connectCaseChooser();
  connectPicture();
  document.addEventListener("pointerdown", () => { isPointing = true; }, true);
  document.addEventListener("keydown", pressKey);
  window.addEventListener("popstate", () => {
    pause();
    followAddress();
  });
  window.addEventListener("resize", () => show());
  followAddress();
  const [speed, { dataset }] = [byId("speed", HTMLSelectElement), document.documentElement];
  const kept = keepThroughReload(() => ({ speed: speed.value, theme: dataset.theme }));
  [speed.value, dataset.theme] = [kept.speed ?? "1", kept.theme ?? dataset.theme];
}

start();
