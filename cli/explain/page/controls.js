// Connects the buttons, the keys and the picture to the lesson, and starts the page.
import { stopWriting } from "./address.js";
import { byId, setAttributes, setText } from "./dom.js";
import { nodeAt } from "./drawing.js";
import { caseNumbered, hasHunters, lesson, page, passing, readAddress, showsAnswer } from "./lesson.js";
import { noticeOfLateStep, noticeOfMissingCase, noticeOfMissingRoom } from "./lesson.js";
import { change, goTo, pause, playOrPause, stopEverything } from "./player.js";
import { answersView, huntersView } from "./scenes.js";
import { show, showAfresh, systemIsDark } from "./screen.js";
import { counted, numberIn } from "./words.js";

/** From a click or a tap until Tab. Meanwhile the keys belong to the lesson, not to the control that was clicked. */
let isPointing = false;

/**
 * Whatever the user does first ends the notice about what they did before.
 * @param {() => void} action
 */
function act(action) {
  passing.notice = "";
  setText("notice", "");
  action();
}

/** @param {string} notice */
function tell(notice) {
  passing.notice = notice;
  showAfresh();
}

/** @param {number} step */
function stopAt(step) {
  pause();
  goTo(step);
}

/**
 * A typed or slid number past the end must not give the hidden answer away.
 * @param {number} step
 * @param {import("./player.js").Manner} [manner]
 */
function jumpTo(step, manner) {
  pause();
  if (step <= lesson.view.lastStep(lesson.tree) || showsAnswer()) goTo(step, manner);
  else tell(noticeOfLateStep(step));
}

/** @param {import("./scenes.js").View} view */
function switchTo(view) {
  pause();
  change({ view, step: view === lesson.view ? lesson.step : 0, areRulesAskedFor: false });
}

/** @param {number} node to make the focus; 0 to leave that to the step */
function choose(node) {
  pause();
  change({ chosen: node, areRulesAskedFor: false });
}

function letGo() {
  if (lesson.chosen) change({ chosen: 0 });
}

/** @param {Event} event in the picture */
function chooseBox(event) {
  const node = nodeAt(event, lesson.tree);
  // The first click of a double one has moved the boxes, so the second would undo it or hit another.
  if (!node || (event instanceof MouseEvent && event.detail > 1)) return;
  choose(node === lesson.chosen ? 0 : node);
  const focused = document.querySelector(".box.focus");
  if (event instanceof KeyboardEvent && focused instanceof SVGElement) focused.focus();
}

/** @param {number} node */
function chooseTyped(node) {
  const notice = noticeOfMissingRoom(node);
  if (notice) tell(notice);
  else choose(node);
}

/** @param {number} number */
function chooseCase(number) {
  pause();
  change({ caseNumber: caseNumbered(number)[0], step: 0, chosen: 0, isAnswerAskedFor: false, areRulesAskedFor: false });
  const notice = noticeOfMissingCase(number);
  if (notice) tell(notice);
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
  deepest: () => choose(lesson.tree.order.findLast((node) => node <= lesson.tree.numberedNodes) ?? 0),
  "let-go": letGo,
  "show-rules": () => change({ areRulesAskedFor: !lesson.areRulesAskedFor }),
  reveal: () => change({ isAnswerAskedFor: !lesson.isAnswerAskedFor }),
  theme: () => change({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" }),
};

/** @type {Record<string, () => void>} */
const keys = {
  " ": actions.play,
  ArrowRight: actions.next,
  ArrowLeft: actions.back,
  Home: actions.first,
  End: actions.last,
  Escape: letGo,
};

/**
 * A field always keeps its keys. Another control keeps those that it uses, if it was reached with Tab.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ key, target }) {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  if (isPointing || key === "Escape") return false;
  if (target instanceof HTMLInputElement) return key !== " ";
  return target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  if (key === "Tab") isPointing = false;
  if (event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
  const mayChoose = key === "Enter" || (key === " " && !isPointing);
  if (mayChoose && nodeAt(event, lesson.tree)) {
    event.preventDefault();
    act(() => chooseBox(event));
  } else if (Object.hasOwn(keys, key)) {
    event.preventDefault();
    // Firefox would press the button or change the list all the same.
    if (isPointing && target instanceof HTMLElement) target.blur();
    act(keys[key]);
  }
}

function connectButtons() {
  for (const [id, action] of Object.entries(actions)) {
    const button = byId(id, HTMLButtonElement);
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") !== "true") act(action);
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
  field.addEventListener("click", () => field.select());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") field.blur();
  });
  field.addEventListener("change", () => act(() => {
    const number = numberIn(field.value);
    if (number === undefined) tell(field.value ? `“${field.value}” is not a whole number.` : "");
    else take(number);
  }));
}

function connectSlider() {
  const slider = byId("slider", HTMLInputElement);
  slider.addEventListener("input", () => act(() => {
    const isNewEntry = !passing.isSliderHeld;
    passing.isSliderHeld = true;
    jumpTo(slider.valueAsNumber, { mayWalk: false, isNewEntry });
  }));
  slider.addEventListener("change", () => {
    passing.isSliderHeld = false;
    show();
  });
}

function connectCaseChooser() {
  const longestList = 1000; // a longer one is slow to build, and no use to scroll
  const isList = page.cases.length <= longestList;
  const list = byId("case-list", HTMLSelectElement);
  byId(isList ? "case-list-label" : "case-number-label", HTMLElement).hidden = page.cases.length === 1;
  if (page.cases.length === 1 && hasHunters) setText("only-case", `Case ${page.cases[0][0]}`);
  for (const [number, , rooms] of isList ? page.cases : []) {
    list.append(new Option(`${number} (${counted(rooms.length, "room")})`, String(number)));
  }
  list.addEventListener("change", () => act(() => chooseCase(Number(list.value))));
  connectNumberField("case-number", chooseCase);
}

function connectWindow() {
  document.addEventListener("pointerdown", () => {
    isPointing = true;
  }, { capture: true });
  document.addEventListener("keydown", pressKey);
  window.addEventListener("popstate", () => {
    stopEverything();
    stopWriting();
    readAddress(location.hash);
    showAfresh();
  });
  systemIsDark.addEventListener("change", () => show(0));
  // The pane also changes when the legend or the header needs another line.
  new ResizeObserver(() => show(0)).observe(byId("stage", HTMLElement));
}

function connectSpeed() {
  const list = byId("speed", HTMLSelectElement);
  list.addEventListener("change", () => act(() => change({ speed: list.value })));
}

function nameTheProblem() {
  const title = hasHunters ? "ACM Revenge" : "The Leisurely Stroll";
  const findName = `Go to ${hasHunters ? "room" : "node"}`;
  document.title = page.file ? `${title} – ${page.file}` : title;
  document.body.className = hasHunters ? "maze" : "farm";
  setAttributes(byId("sought", HTMLElement), { placeholder: findName, "aria-label": findName });
  setAttributes(byId("let-go", HTMLElement), { "aria-label": `Let go of the ${hasHunters ? "room" : "node"}` });
  setText("title", title);
  setText("file", page.file);
  setText("question", hasHunters ? "Deaths:" : "Longest walk:");
  byId("views", HTMLElement).hidden = !hasHunters;
}

nameTheProblem();
connectButtons();
connectSlider();
connectSpeed();
connectNumberField("step", jumpTo);
connectNumberField("sought", chooseTyped);
connectCaseChooser();
connectWindow();
byId("picture", SVGSVGElement).addEventListener("click", (event) => act(() => chooseBox(event)));
readAddress(location.hash);
showAfresh(0);
