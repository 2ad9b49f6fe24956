const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line));
reader.on("close", () => {
  let at = 0;
  const next = new Int32Array(40004);
  const traps = new Int32Array(20002);
  const cost = (room) => {
    if (next[2 * room] === 0) return 0;
    const viaFree = 2 * cost(next[2 * room + 1]);
    const viaBlocked = 2 * cost(next[2 * room]) + 1;
    return traps[room] + Math.min(viaFree, viaBlocked);
  };
  for (;;) {
    const n = Number(lines[at++]);
    if (n === 0) break;
    next.fill(0);
    for (let room = 1; room <= n; room++) {
      const [p, f, t] = lines[at++].split(" ").map(Number);
      next[2 * p + f] = room;
      traps[room] = t;
    }
    console.log(cost(next[1]));
  }
});
