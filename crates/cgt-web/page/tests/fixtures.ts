// Every test fails if the page throws, logs an error, or asks any network for anything.

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const test = base.extend<{ watch: undefined }>({
  watch: [
    async ({ context }, use) => {
      const faults: string[] = [];
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on(
        "request",
        (request) => !/^(file|blob|data):/.test(request.url()) && faults.push(request.url()),
      );
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

export const line = (page: Page, number: number): Locator =>
  page.getByRole("article", { name: `Line ${number}`, exact: true });

/** The LaTeX of each formula that has been set. */
export const formulas = (within: Locator): Locator => within.locator(".katex annotation");

export const editor = (page: Page): Locator => page.locator(".cm-content");

export async function write(page: Page, text: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function saved(
  control: Locator,
): Promise<{ name: string; bytes: Buffer; text: string }> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export async function copied(control: Locator): Promise<string> {
  const page = control.page();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await control.click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks where a spot is on the screen, so that whatever lies on top of it takes the click. */
export async function point(spot: Locator): Promise<void> {
  await expect(spot).toHaveClass(/live/);
  const { x, y } = await spot.evaluate((element: SVGGeometryElement) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBBox();
    // A whole heap lies behind its tokens, but for its number at the foot.
    const depth = element.ariaLabel?.endsWith("the heap") ? 0.97 : 0.5;
    const middle = element.matches(".line")
      ? element.getPointAtLength(element.getTotalLength() * 0.45)
      : { x: x + width / 2, y: y + height * depth };
    return DOMPoint.fromPoint({ x: middle.x, y: middle.y })
      .matrixTransform(element.getScreenCTM() ?? undefined)
      .toJSON();
  });
  await spot.page().mouse.click(x, y);
}

export const spot = (within: Page | Locator, name: string): Locator =>
  within.locator(`[data-spot][aria-label="${name}"]`);
