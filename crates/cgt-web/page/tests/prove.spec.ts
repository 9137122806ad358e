import { expect } from "@playwright/test";
import { button, formulas, line, point, saved, spot, test, write } from "./fixtures";
import { address } from "./places";

test("a pair of moves is tried on the first screen", async ({ page }) => {
  await page.goto(address);
  await expect(page.locator(".tests dt")).toHaveText(["F1", "F2"]);
  await point(spot(page, "edge 1"));
  await point(spot(page, "edge 2"));
  await expect(page.locator(".pair")).toContainText(
    "F1 identical: Left answers B with hackenbush()",
  );
  await button(page, "Domineering").click();
  for (const square of ["1, column 2", "2, column 2", "1, column 1", "1, column 2"])
    await point(spot(page, `row ${square}`));
  await expect(page.locator(".pair")).toContainText("F1 fails");
});

test("each of the paper's proofs is computed on request", async ({ page }) => {
  await page.goto(address);
  await expect(page.locator(".ruleset")).toHaveCount(13);
  await expect(page.locator(".proved")).toHaveCount(0);
  const verdicts: Record<string, string> = {
    Cherries: "integers",
    Cutcake: "integers",
    Erosion: "integers",
    Euclid: "not numbers",
    Splittles: "not numbers",
  };
  for (const ruleset of await page.locator(".ruleset").all()) {
    await button(ruleset, "Run the prover").click();
    const verdict = verdicts[(await ruleset.getAttribute("aria-label")) ?? ""] ?? "numbers";
    await expect(ruleset.locator(".proved")).toHaveAttribute("data-verdict", verdict);
  }
  await expect(page.locator(".math:not(:has(.katex))")).toHaveCount(0);
});

test("every example has a verdict and a table", async ({ page }) => {
  await page.goto(`${address}#prove`);
  await button(page, "New").click();
  const titles = (await page.locator(".choices button").allTextContents()).filter((it) =>
    it.includes(":"),
  );
  expect(new Set(titles.map((title) => title.split(/[: ]/)[0]))).toEqual(
    new Set(["Rows", "Whole", "A"]),
  );
  for (const title of titles) {
    await button(page, title).click();
    await expect(page.locator(".proved")).toHaveAttribute("data-verdict", /numbers|integers/);
    await expect(page.locator(".values table")).toBeVisible();
    await button(page, "New").click();
  }
});

test("a file is mended, proved, saved, and used on the other screens", async ({ page }) => {
  await page.goto(`${address}#prove`);
  await write(page, "name: stack\ncells: L R\nleft: a X -> a\nright: a R -> a");
  await expect(page.locator(".verdict")).toContainText("Error in line 3: unknown cell X");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("X");

  await write(page, "name: stack\ncells: L R\nleft: a L -> a\nright: a R -> a");
  await expect(page.locator(".argument")).toContainText("stack: integers, proved for every length");
  const verdict = page.locator(".verdict");
  expect((await saved(button(verdict, "Save LaTeX"))).text).toContain("\\begin{theorem}");
  const certificate = await saved(button(verdict, "Save the certificate, for MONA"));
  expect([certificate.name, certificate.text.includes("pred ")]).toEqual(["stack.mona", true]);

  await button(page, "Use it in a worksheet").click();
  await expect(page).toHaveURL(/#worksheet/);
  await expect(line(page, 1)).toContainText("stack(");
  await write(page, "stack(LL)");
  await expect(formulas(line(page, 1))).toHaveText("2");
  await page.getByRole("link", { name: "Prove" }).click();
  await button(page, "Play this game").click();
  await expect(page.locator(".rules h2")).toHaveText("Stack");
});

test("a counterexample is played through", async ({ page }) => {
  await page.goto(`${address}#prove`);
  await write(page, "cells: X\nboth: a X -> a");
  const game = page.getByRole("region", { name: "Counterexample" });
  await expect(formulas(game).first()).toHaveText("{\\ast}");
  await point(spot(game, "row 1, column 1"));
  await expect(game).toContainText("Right cannot move, so Left wins.");
});
