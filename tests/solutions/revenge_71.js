const a = require('fs').readFileSync(0, 'utf8').split(/\s+/).map(Number);
let k = 0;
for (let n; (n = a[k++]); ) {
  const to = Array.from({ length: n + 1 }, () => []), t = [0];
  for (let i = 1; i <= n; i++) { to[a[k++]][a[k++]] = i; t.push(a[k++]); }
  let best = Infinity;
  const stack = [[to[0][1], 0, 1]];
  while (stack.length) {
    const [v, dead, w] = stack.pop();
    if (!to[v].length) { best = Math.min(best, dead); continue; }
    stack.push([to[v][1], dead + w * t[v], 2 * w], [to[v][0], dead + w * (t[v] + 1), 2 * w]);
  }
  console.log(best);
}
