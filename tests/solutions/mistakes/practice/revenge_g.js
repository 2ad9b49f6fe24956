const lines = [];
const rl = require("readline").createInterface({ input: process.stdin });
rl.on("line", (line) => lines.push(line));
rl.on("close", () => {
  let at = 0;
  while (at < lines.length) {
    const n = Number(lines[at++]);
    if (n === 0) break;
    const kid = Array.from({ length: n + 1 }, () => [0, 0]);
    const traps = new Array(n + 1).fill(0);
    for (let i = 1; i <= n; i++) {
      const [p, f, t] = lines[at++].split(" ").map(Number);
      kid[p][f] = i;
      traps[i] = t;
    }
    const solve = (v) => {
      if (kid[v][0] === 0) return 0;
      const a = solve(kid[v][1]);
      const b = solve(kid[v][0]);
      return traps[v] + Math.min(2 * a, 2 * b + 1);
    };
    console.log(solve(kid[0][1]));
  }
});
