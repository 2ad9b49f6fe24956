// Moves from one state to the next: at once, with a hunter's walk, or playing on by itself.
import { writeAddress } from "./address.js";
import { setText } from "./dom.js";
import { addressAfter, lesson, passing, readAddress } from "./lesson.js";
import { huntersView } from "./scenes.js";
import { show, showAfresh } from "./screen.js";
import { routeOfHunter } from "./tree.js";

/** @type {number | undefined} */
let playTimer;

/** @type {number | undefined} */
let hopTimer;

/** How long one step lasts at the chosen speed. */
function stepSeconds() {
  const atNormalSpeed = 2;
  return atNormalSpeed / Number(lesson.speed);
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
 * @param {number[]} stops those after the one where he stands
 * @param {number} hopSeconds
 */
function hopThrough(stops, hopSeconds) {
  hopTimer = setTimeout(() => {
    passing.walkerDepth = stops.at(0);
    show(hopSeconds);
    if (stops.length) hopThrough(stops.slice(1), hopSeconds);
  }, 1000 * hopSeconds);
}

function startWalk() {
  const fewestHops = 3; // so that a short walk is not stretched to fill the time
  const stops = stopsOfHunter();
  const hopSeconds = walkSeconds() / Math.max(fewestHops, stops.length);
  passing.walkerDepth = stops[0];
  showAfresh(hopSeconds);
  hopThrough(stops.slice(1), hopSeconds);
}

/** @typedef {{mayWalk?: boolean, isNewEntry?: boolean}} Manner the second, in the browser's history */

/**
 * The new state is read back from its address, so it can't differ from what a link to it shows.
 * @param {import("./lesson.js").Changes} changes
 * @param {Manner} [manner]
 */
export function change(changes, { mayWalk = false, isNewEntry = true } = {}) {
  const hash = addressAfter(changes);
  clearTimeout(hopTimer);
  writeAddress(hash, isNewEntry);
  readAddress(hash);
  const mayMove = mayWalk && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (mayMove && lesson.view === huntersView) startWalk();
  else showAfresh(walkSeconds());
}

/**
 * @param {number} wanted the nearest step is taken
 * @param {Manner} [manner]
 */
export function goTo(wanted, { mayWalk = true, isNewEntry = true } = {}) {
  const step = Math.max(0, Math.min(wanted, lesson.view.lastStep(lesson.tree)));
  change({ step, areRulesAskedFor: false }, { mayWalk: mayWalk && step === lesson.step + 1, isNewEntry });
}

export function pause() {
  clearTimeout(playTimer);
  playTimer = undefined;
  setText("play", "Play");
}

/** For a change that does not go through `change`. */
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
