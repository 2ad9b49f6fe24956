// Runs each wanted copy in a context of its own, in this one warm Node. batch.h has the protocol.
// A copy gets the whole input at once, so that all of it runs under one time limit.
const { EventEmitter } = require("events");
const fs = require("fs");
const { format } = require("util");
const vm = require("vm");

const [milliseconds, ...numbers] = String(process.env.FORKWALK_EDITS).split(" ").map(Number);
const { env, platform } = process;
const input = fs.readFileSync(0);
const EXIT = "the copy called process.exit(0)";

/**
 * @param {string} path
 * @param {number} timeout
 * @returns {string} what it printed, and the mark of its end
 */
function run(path, timeout) {
  let output = "";
  let isOpen = true;
  let chunk = /** @type {Buffer | string} */ (Buffer.from(input));
  const write = (/** @type {unknown} */ text) => (output += text).length < 1 << 22 || exit(1);
  const exit = (status = 0) => { throw status ? new Error("exit") : EXIT; };
  const ignore = () => stdin;
  /** @type {EventEmitter} */
  const stdin = Object.assign(new EventEmitter(), {
    fd: 0, resume: ignore, pause: ignore, setEncoding: () => ((chunk = String(input)), stdin),
  });
  const lines = () => String(input).split("\n").slice(0, -1).values();
  const close = () => isOpen && ((isOpen = false), reader.emit("close"));
  /** @type {EventEmitter} */
  const reader = Object.assign(new EventEmitter(), { close, [Symbol.asyncIterator]: lines });
  /** @type {typeof fs.readFileSync} */
  const readFileSync = (/** @type {any} */ file, /** @type {any} */ options) =>
    /** @type {any} */ (fs.readFileSync(file === 0 || file === "/dev/stdin" ? ".input" : file, options));
  /** @type {Record<string, object>} */
  const standIns = {
    fs: { ...fs, readFileSync },
    readline: { createInterface: () => reader },
    process: { stdin, stdout: { write }, stderr: { write: ignore }, exit, env, platform },
  };
  const module = { exports: {} };
  const load = (/** @type {string} */ name) => standIns[name.replace("node:", "")] ?? require(name);
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  /** @type {(() => void)[]} */
  const waiting = [];
  const later = (/** @type {() => void} */ task) => waiting.push(task);
  const globals = { require: Object.assign(load, { main: module }), module, exports: module.exports, Buffer };
  const context = vm.createContext(
    { ...globals, setTimeout: later, setImmediate: later, process: standIns.process, console: { log, error: ignore } },
    { microtaskMode: "afterEvaluate" },
  );
  const feed = () => {
    stdin.emit("data", chunk);
    for (const line of lines()) reader.emit("line", line);
    stdin.emit("end");
    close();
    for (const task of waiting) task();
  };
  const before = process.cpuUsage();
  try {
    for (const step of [vm.compileFunction(fs.readFileSync(path, "utf8"), [], { parsingContext: context }), feed])
      vm.runInContext("forkwalkStep()", Object.assign(context, { forkwalkStep: step }), { timeout });
  } catch (thrown) {
    const { user, system } = process.cpuUsage(before);
    // The limit is by the wall clock, so a busy machine earns the copy another try.
    if (/timed out/.test(String(thrown)) && user + system < 700 * milliseconds && timeout < 8 * milliseconds)
      return run(path, 2 * timeout);
    if (thrown !== EXIT && !/timed out|^Error: exit$/.test(String(thrown))) fs.writeFileSync(2, `${thrown}\n    at copy\n`);
    if (thrown !== EXIT) return "\f\v\f\v\t";
  }
  return `${output}\f\v\f\v\n`;
}

for (const number of numbers) fs.writeFileSync(1, run(`${__dirname}/edit_${number}.js`, milliseconds));
process.exit(0);
