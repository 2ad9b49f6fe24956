import fs from "node:fs";
const text = fs.readFileSync(0, "utf8");
const v = text.trim().split(/\s+/).map(Number);
const kids = [];
for (let i = 1; i < v.length; i += 3) kids[v[i]] = [v[i + 1], v[i + 2]];
function go(x) {
  if (x === 0) return 0;
  return 1 + Math.max(go(kids[x][0]), go(kids[x][1]));
}
console.log(go(1));
