// Connects the buttons, the keys and the picture to the lesson, and starts the page.
import { byId, setAttributes, setText } from "./dom.js";
import { nodeAt } from "./drawing.js";
import { hasHunters, keepThroughReload, lesson, openCase, page, readAddress, showsAnswer } from "./lesson.js";
import { goTo, pause, playOrPause, stopEverything } from "./player.js";
import { answersView, huntersView } from "./scenes.js";
import { show, showWordsFromTop } from "./screen.js";
import { counted, numberIn } from "./words.js";

/** From a click or a tap until Tab. Meanwhile the keys belong to the lesson, not to the control that was clicked. */
let isPointing = false;

/**
 * Whatever the user does first ends the notice about what they did before.
 * @param {() => void} action
 */
function act(action) {
  lesson.notice = "";
  setText("notice", "");
  action();
}

/** @param {string} notice */
function tell(notice) {
  lesson.notice = notice;
  show();
  showWordsFromTop();
}

/** @param {number} step */
function stopAt(step) {
  pause();
  goTo(step);
}

/**
 * A typed or slid number past the end must not give the hidden answer away.
 * @param {number} step
 * @param {Parameters<typeof goTo>[1]} [how]
 */
function jumpTo(step, how) {
  const { tree, view } = lesson;
  pause();
  if (step <= view.lastStep(tree) || showsAnswer()) goTo(step, how);
  else tell(`It is over before ${view.stepName.toLowerCase()} ${counted(step)}. “${view.lastName}” shows how.`);
}

/** @param {import("./scenes.js").View} view */
function switchTo(view) {
  if (view !== lesson.view) Object.assign(lesson, { view, step: lesson.otherStep, otherStep: lesson.step });
  stopAt(lesson.step);
}

/** @param {number} node to make the focus; 0 to leave that to the step */
function choose(node) {
  pause();
  lesson.chosen = node;
  lesson.areRulesAskedFor = false;
  show();
  showWordsFromTop();
}

/** @param {Event} event in the picture */
function chooseBox(event) {
  const node = nodeAt(event, lesson.tree);
  if (!node) return;
  choose(node === lesson.chosen ? 0 : node);
  const focused = document.querySelector(".box.focus");
  if (event instanceof KeyboardEvent && focused instanceof SVGElement) focused.focus();
}

/** @param {number} node */
function chooseTyped(node) {
  const count = lesson.tree.numberedNodes;
  byId("sought", HTMLInputElement).value = "";
  if (node >= 1 && node <= count) choose(node);
  else tell(`There is no ${hasHunters ? "room" : "node"} ${node}: this case has ${counted(count)}.`);
}

/** @param {number} number */
function chooseCase(number) {
  openCase(number);
  stopAt(0);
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
  "show-rules"() {
    lesson.areRulesAskedFor = !lesson.areRulesAskedFor;
    show();
  },
  reveal() {
    const wasRevealed = lesson.revealed.delete(lesson.tree.number);
    if (!wasRevealed) lesson.revealed.add(lesson.tree.number);
    show();
  },
  theme() {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  },
};

/** @type {Record<string, () => void>} */
const keys = {
  " ": actions.play,
  ArrowRight: actions.next,
  ArrowLeft: actions.back,
  Home: actions.first,
  End: actions.last,
};

/**
 * A field always keeps its keys. Another control keeps those that it uses, if it was reached with Tab.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ key, target }) {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  if (isPointing) return false;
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
    const isNewEntry = !lesson.isSliderHeld;
    lesson.isSliderHeld = true;
    jumpTo(slider.valueAsNumber, { mayWalk: false, isNewEntry });
  }));
  slider.addEventListener("change", () => {
    lesson.isSliderHeld = false;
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
    readAddress();
    show();
    showWordsFromTop();
  });
  // The pane also changes when the legend or the header needs another line.
  new ResizeObserver(() => show(0)).observe(byId("stage", HTMLElement));
}

function restoreSettings() {
  const speed = byId("speed", HTMLSelectElement);
  const { dataset } = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => {
    dataset.theme = dark.matches ? "dark" : "light";
  };
  dark.addEventListener("change", followSystem);
  followSystem();
  const kept = keepThroughReload(() => ({ speed: speed.value, theme: dataset.theme }));
  speed.value = kept.speed ?? "1";
  dataset.theme = kept.theme ?? dataset.theme;
}

function nameTheProblem() {
  const title = hasHunters ? "ACM Revenge" : "The Leisurely Stroll";
  const findName = `Go to ${hasHunters ? "room" : "node"}`;
  document.title = page.file ? `${title} – ${page.file}` : title;
  document.body.className = hasHunters ? "maze" : "farm";
  setAttributes(byId("sought", HTMLElement), { placeholder: findName, "aria-label": findName });
  setText("title", title);
  setText("file", page.file);
  setText("question", hasHunters ? "Deaths:" : "Longest walk:");
  byId("views", HTMLElement).hidden = !hasHunters;
}

nameTheProblem();
connectButtons();
connectSlider();
connectNumberField("step", jumpTo);
connectNumberField("sought", chooseTyped);
connectCaseChooser();
connectWindow();
byId("picture", SVGSVGElement).addEventListener("click", (event) => act(() => chooseBox(event)));
readAddress();
restoreSettings();
show(0);
