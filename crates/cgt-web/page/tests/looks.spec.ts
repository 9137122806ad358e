// Every screen at both widths, in light and dark. The screenshots are left in the tests' output folder.

import { expect } from "@playwright/test";
import { button, line, point, spot, test } from "./fixtures";
import { address } from "./places";

for (const width of [1280, 360]) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`each screen fits ${width} pixels in ${colorScheme}`, async ({ page }, info) => {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      const look = async (name: string) => {
        await expect(page.locator(".working, .math:not(:has(.katex))")).toHaveCount(0);
        await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      };
      await page.goto(address);
      await point(spot(page, "edge 3"));
      await point(spot(page, "edge 2"));
      await expect(page.locator(".pair")).toBeVisible();
      await button(page.getByRole("article", { name: "Cutcake" }), "Run the prover").click();
      await look("paper");
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      expect(Number(/\d+/.exec(paper)?.[0]) > 128).toBe(colorScheme === "light");

      await page.getByRole("link", { name: "Worksheet" }).click();
      await button(line(page, 3), "Tree").click();
      await button(line(page, 4), "Moves").click();
      await look("worksheet");

      await page.getByRole("link", { name: "Play" }).click();
      await point(spot(page, "row 1, column 2"));
      await point(spot(page, "row 2, column 2"));
      await expect(page.locator(".match")).toHaveAttribute("data-moves", "2");
      await page.getByLabel("Show values").check();
      await look("play");

      await page.getByRole("link", { name: "Prove" }).click();
      await expect(page.locator(".values table")).toBeVisible();
      await button(page, "Share").click();
      await look("prove");
    });
  }
}
