const data = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
const p = data[0];
const left = [], right = [];
for (let i = 0; i < p - 1; i++) {
  const c = data[1 + 3 * i];
  left[c] = data[2 + 3 * i];
  right[c] = data[3 + 3 * i];
}
function depth(v) {
  if (v === 0) return 0;
  return 1 + Math.max(depth(left[v]), depth(right[v]));
}
console.log(depth(1));
