// Runs each wanted copy in a worker, which can be stopped if it hangs. A worker takes about 30 ms to
// start, so scripts share one, each with globals of its own. batch.h has the protocol.
const fs = require("fs");
const vm = require("vm");
const { createRequire, runMain } = require("module");
const { Writable } = require("stream");
const { Worker, parentPort } = require("worker_threads");

const START_OF_WORKER_MS = 60;

// ---- In the worker ----

/** @param {number} fd */
function writerTo(fd) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      fs.writeFileSync(fd, chunk);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

/**
 * A worker's own standard streams pass through the main thread, and have no descriptors. So a copy
 * gets those that Node gives a program whose input and output are files.
 */
function openStreams() {
  Object.defineProperties(process, {
    stdin: { value: fs.createReadStream("", { fd: 0, autoClose: false }), configurable: true },
    stdout: { value: writerTo(1), configurable: true },
    stderr: { value: writerTo(2), configurable: true },
  });
}

/** The language's own globals are new. Node's, such as `process` and `Buffer`, are lent. */
function freshGlobals() {
  const context = vm.createContext();
  const own = vm.runInContext("Object.getOwnPropertyNames(globalThis)", context);
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (own.includes(name)) continue;
    Object.defineProperty(context, name, {
      configurable: true,
      get: () => Reflect.get(globalThis, name),
      set(value) {
        Object.defineProperty(context, name, { value, writable: true });
      },
    });
  }
  context.global = vm.runInContext("globalThis", context);
  context.console = new console.Console(process.stdout, process.stderr);
  return context;
}

/**
 * @param {string} path
 * @returns {(() => void) | null} what starts it; null for an ES module, or for a syntax error
 */
function compileScript(path) {
  if (path.endsWith(".mjs")) return null;
  const module = { exports: {} };
  const given = {
    require: Object.assign(createRequire(path), { main: module }),
    module,
    exports: module.exports,
    __filename: path,
    __dirname,
  };
  try {
    const options = { filename: path, parsingContext: freshGlobals() };
    const script = vm.compileFunction(fs.readFileSync(path, "utf8"), Object.keys(given), options);
    return () => script.apply(module.exports, Object.values(given));
  } catch {
    return null;
  }
}

/** @param {unknown} thrown */
function nameCause(thrown) {
  fs.writeFileSync(2, `${thrown}\n    at copy\n`);
}

/**
 * Tells the main thread how a script ended, and waits for the next. Where the worker can't be used
 * again, it ends instead, and its exit status tells.
 * @param {import("worker_threads").MessagePort} port
 * @param {string} path
 */
function becomeCopy(port, path) {
  openStreams();
  process.argv[1] = path;
  const start = compileScript(path);
  if (!start) return runMain();
  const exitListeners = process.listenerCount("exit");
  let endedWell = true;
  process.removeAllListeners("uncaughtException").on("uncaughtException", (thrown) => {
    nameCause(thrown);
    endedWell = false;
  });
  process.once("beforeExit", () => {
    if (process.exitCode || process.listenerCount("exit") > exitListeners) {
      process.exitCode ||= endedWell ? 0 : 1;
      return;
    }
    for (const name of Object.keys(require.cache)) delete require.cache[name];
    port.once("message", (next) => becomeCopy(port, next));
    port.postMessage(endedWell);
  });
  start();
}

// ---- In the main thread ----

/** @type {Worker | null} */
let idleWorker = null;

function startWorker() {
  const stackFlag = process.execArgv.find((flag) => flag.startsWith("--stack-size="));
  const stackSizeMb = Math.max(1, Number(stackFlag?.split("=")[1] ?? 0) / 1024);
  const worker = new Worker(__filename, {
    resourceLimits: { stackSizeMb },
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  });
  return worker.on("error", nameCause);
}

/** Node can't seek, but a new file takes the lowest free descriptor. */
function rewindInput() {
  try {
    fs.closeSync(0);
  } catch {
    // The last copy has closed it.
  }
  fs.openSync(".input", "r");
}

function processorMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * @param {string} path
 * @param {number} milliseconds of processor time; a copy that sleeps gets far longer
 * @returns {Promise<boolean>} whether it ended well
 */
function run(path, milliseconds) {
  const processorLimit = processorMilliseconds() + START_OF_WORKER_MS + milliseconds;
  const clockLimit = Date.now() + 2000 + 10 * milliseconds;
  rewindInput();
  const worker = idleWorker ?? startWorker();
  idleWorker = null;
  const watch = setInterval(() => {
    if (processorMilliseconds() <= processorLimit && Date.now() <= clockLimit) return;
    worker.removeAllListeners("message").terminate();
  }, 10);
  return new Promise((resolve) => {
    const end = (/** @type {boolean} */ endedWell) => {
      clearInterval(watch);
      worker.off("exit", hearExit);
      resolve(endedWell);
    };
    const hearExit = (/** @type {number} */ status) => end(status === 0);
    worker.on("exit", hearExit).once("message", (endedWell) => {
      idleWorker = worker;
      end(endedWell);
    });
    worker.postMessage(path);
  });
}

async function runCopies() {
  const [milliseconds, ...numbers] = String(process.env.FORKWALK_EDITS).split(" ").map(Number);
  const names = fs.readdirSync(__dirname);
  for (const number of numbers) {
    const name = names.find((each) => each.startsWith(`edit_${number}.`));
    const endedWell = await run(`${__dirname}/${name}`, milliseconds);
    fs.writeFileSync(1, endedWell ? "\f\v\f\v\n" : "\f\v\f\v\t");
  }
  process.exit(0);
}

const port = parentPort;
if (port) port.once("message", (path) => becomeCopy(port, path));
else runCopies();
