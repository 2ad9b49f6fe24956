const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const p = parseInt(lines[0]);
const forks = new Map();
for (let i = 1; i < p; i++) {
  const [c, a, b] = lines[i].split(" ").map(Number);
  forks.set(c, [a, b]);
}
function walk(node) {
  if (node === 0) {
    return 0;
  }
  const [a, b] = forks.get(node);
  return Math.max(walk(a), walk(b)) + 1;
}
console.log(walk(1));
