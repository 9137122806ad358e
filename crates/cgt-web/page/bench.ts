// Times the page in Chromium, beside the command on one thread. Each figure is the best of five runs.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromium as executablePath, file, linkTo, target, workspace } from "./tests/places";

const RUNS = 5;
const BOARD = "domineering(5x6)";

/** In a new browser: the seconds from opening the file until a line has been read, and until its value is set. */
async function inPage(sheet: string): Promise<{ read: number; answered: number }> {
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".result .actions")) window.read ??= performance.now() / 1000;
    if (document.querySelector(".value .katex")) window.answered ??= performance.now() / 1000;
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(linkTo({ sheet }));
  await page.waitForFunction(() => "answered" in window, undefined, { polling: 500 });
  return page
    .evaluate<{ read: number; answered: number }>("({ read, answered })")
    .finally(() => browser.close());
}

function inCommand(expression: string): number {
  const start = performance.now();
  execFileSync(resolve(target, "release/cgt"), ["value", "--threads", "1", expression]);
  return (performance.now() - start) / 1000;
}

execFileSync("cargo", ["build", "--release", "--package", "cgt-cli"], {
  cwd: workspace,
  stdio: "inherit",
});
let [first, page, command] = [Infinity, Infinity, Infinity];
for (let run = 0; run < RUNS; run++) {
  first = Math.min(first, (await inPage("domineering(2x3)")).answered);
  const { read, answered } = await inPage(BOARD);
  page = Math.min(page, answered - read);
  command = Math.min(command, inCommand(BOARD));
}
console.log(`the file: ${(statSync(file).size / 1e6).toFixed(2)} MB`);
console.log(`the first answer: ${first.toFixed(2)} s after opening it`);
console.log(
  `${BOARD}: ${page.toFixed(2)} s, which is ${(page / command).toFixed(2)} times the command's ${command.toFixed(2)} s`,
);
