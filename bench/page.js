// How long the largest pages take to open, and to step. A time ends once the next frame is drawn.
import { forkwalk, launch, makePage } from "../tests/page/browser.js";

const browser = await launch();
console.log("| Page | Opens in (2,000 ms) | Median step (100 ms) | Slowest of 40 |\n|---|--:|--:|--:|");
for (const [name, shape, size] of [
  ["819 million hunters", "largest", 19999],
  ["9,999 levels", "deep-free", 19999],
  ["127 rooms", "largest", 127],
  ["199,999 rooms", "rivals-large", 199999],
]) {
  const page = await browser.newPage();
  await page.goto(makePage("revenge", forkwalk("gen", "revenge", "--shape", shape, "--size", size)));
  const [opens, ...steps] = await page.evaluate(async () => {
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await drawn();
    const times = [performance.now()];
    for (const button of ["last", ...Array(20).fill("back"), ...Array(19).fill("next")]) {
      const start = performance.now();
      document.getElementById(button).click();
      await drawn();
      times.push(performance.now() - start);
    }
    return times;
  });
  steps.sort((a, b) => a - b);
  const cells = [opens, steps[steps.length / 2], steps.at(-1)].map((time) => `${time.toFixed(0)} ms`);
  console.log(`| ${name} | ${cells.join(" | ")} |`);
  await page.close();
}
await browser.close();
