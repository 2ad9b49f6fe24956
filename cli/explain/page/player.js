// Moves through the steps: one at a time, with a hunter's walk, or playing on by itself.
import { writeAddress } from "./address.js";
import { byId, setText } from "./dom.js";
import { lesson, setStep } from "./lesson.js";
import { huntersView } from "./scenes.js";
import { show, showWordsFromTop } from "./screen.js";
import { routeOfHunter } from "./tree.js";

/** @type {number | undefined} */
let playTimer;

/** @type {number | undefined} */
let hopTimer;

/** How long one step lasts at the chosen speed. */
function stepSeconds() {
  const atNormalSpeed = 2;
  return atNormalSpeed / Number(byId("speed", HTMLSelectElement).value);
}

/** The walk takes most of a step, and leaves a moment to see where it ended. */
function walkSeconds() {
  return 0.7 * stepSeconds();
}

/** The depths at which the hunter is seen: of a long route, only those at its two ends. */
function stopsOfHunter() {
  const atEachEnd = 3;
  const depths = routeOfHunter(lesson.tree, lesson.step).map((_, depth) => depth);
  return depths.filter((depth) => depth < atEachEnd || depth >= depths.length - atEachEnd);
}

/**
 * After the last stop, his fate is shown.
 * @param {number[]} stops
 * @param {number} hopSeconds
 */
function hopThrough(stops, hopSeconds) {
  lesson.walkerDepth = stops.at(0);
  show(hopSeconds);
  if (stops.length) hopTimer = setTimeout(() => hopThrough(stops.slice(1), hopSeconds), 1000 * hopSeconds);
}

/**
 * @param {number} step
 * @param {{mayWalk?: boolean, isNewEntry?: boolean}} [how] the second, in the browser's history
 */
export function goTo(step, { mayWalk = true, isNewEntry = true } = {}) {
  const before = lesson.step;
  clearTimeout(hopTimer);
  setStep(step);
  const mayMove = mayWalk && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (mayMove && lesson.view === huntersView && lesson.step === before + 1) {
    const fewestHops = 3; // so that a short walk is not stretched to fill the time
    const stops = stopsOfHunter();
    hopThrough(stops, walkSeconds() / Math.max(fewestHops, stops.length));
  } else {
    show(walkSeconds());
  }
  showWordsFromTop();
  writeAddress({ case: lesson.tree.number, [lesson.view.stepName.toLowerCase()]: lesson.step }, isNewEntry);
}

export function pause() {
  clearTimeout(playTimer);
  playTimer = undefined;
  setText("play", "Play");
}

/** For a change that does not go through `goTo`. */
export function stopEverything() {
  pause();
  clearTimeout(hopTimer);
}

/** @param {boolean} isFirst a whole play is one entry in the history */
function playOn(isFirst) {
  const last = lesson.view.lastStep(lesson.tree);
  goTo(lesson.step === last ? 0 : lesson.step + 1, { isNewEntry: isFirst });
  setText("play", "Pause");
  // The button says "Pause" until the last walk is over, or it would tell that this is the last.
  if (lesson.step === last) playTimer = setTimeout(pause, 1000 * walkSeconds());
  else playTimer = setTimeout(() => playOn(false), 1000 * stepSeconds());
}

export function playOrPause() {
  if (playTimer === undefined) playOn(true);
  else pause();
}
