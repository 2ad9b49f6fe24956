// Runs each wanted copy in a worker of this one Node, which starts in half the time that a process
// does. batch.h has the protocol.
const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

const START_OF_WORKER_MS = 60;

/**
 * A worker's own standard streams pass through the main thread, and have no descriptors. So it gets
 * those that Node gives a program whose input and output are files.
 * @param {string} path
 */
function becomeCopy(path) {
  const { Writable } = require("stream");
  const writerTo = (/** @type {number} */ fd) => {
    const stream = new Writable({
      write(chunk, _encoding, done) {
        fs.writeFileSync(fd, chunk);
        done();
      },
    });
    return Object.assign(stream, { fd });
  };
  Object.defineProperties(process, {
    stdin: { value: fs.createReadStream("", { fd: 0, autoClose: false }) },
    stdout: { value: writerTo(1) },
    stderr: { value: writerTo(2) },
  });
  process.argv[1] = path;
  require("module").runMain();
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
  const stackFlag = process.execArgv.find((flag) => flag.startsWith("--stack-size="));
  const stackSizeMb = Math.max(1, Number(stackFlag?.split("=")[1] ?? 0) / 1024);
  const processorLimit = processorMilliseconds() + START_OF_WORKER_MS + milliseconds;
  const clockLimit = Date.now() + 2000 + 10 * milliseconds;
  rewindInput();
  const worker = new Worker(__filename, {
    workerData: path,
    resourceLimits: { stackSizeMb },
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  });
  const watch = setInterval(() => {
    if (processorMilliseconds() > processorLimit || Date.now() > clockLimit) worker.terminate();
  }, 10);
  worker.on("error", (thrown) => fs.writeFileSync(2, `${thrown}\n    at copy\n`));
  return new Promise((resolve) =>
    worker.on("exit", (status) => {
      clearInterval(watch);
      resolve(status === 0);
    }),
  );
}

async function runCopies() {
  const [milliseconds, ...numbers] = String(process.env.FORKWALK_EDITS).split(" ").map(Number);
  const names = fs.readdirSync(__dirname);
  for (const number of numbers) {
    const name = names.find((each) => each.startsWith(`edit_${number}.`));
    const endedWell = await run(`${__dirname}/${name}`, milliseconds);
    fs.writeFileSync(1, endedWell ? "\f\v\f\v\n" : "\f\v\f\v\t");
  }
}

if (isMainThread) runCopies();
else becomeCopy(workerData);
