// Makes pages with forkwalk and opens them in Chromium. Shared by the tests and the benchmark.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = resolve(process.env.FORKWALK_BUILD ?? "build", "forkwalk");
const folder = mkdtempSync(join(tmpdir(), "forkwalk-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

export function forkwalk(...words) {
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** Returns the address of the input's page. */
export function makePage(problem, input, { name = "input.in", flags = [] } = {}) {
  const page = join(folder, `${++pages}.html`);
  writeFileSync(join(folder, name), input);
  writeFileSync(page, forkwalk("explain", problem, join(folder, name), "--format", "html", ...flags));
  return pathToFileURL(page).href;
}

export const onPath = (name) => process.env.PATH.split(delimiter).map((place) => join(place, name)).find(existsSync);

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
}
