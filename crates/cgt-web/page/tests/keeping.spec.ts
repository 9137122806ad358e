// Storage, links and files.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { button, editor, formulas, line, saved, test, write } from "./fixtures";
import { address, file, linkTo, workspace } from "./places";

const STACK = "name: stack\ncells: L R\nleft: a L -> a\nright: a R -> a";

test("the file is under 4 MB, and names no folder of whoever built it", () => {
  expect(statSync(file).size).toBeLessThan(4e6);
  const engine = readFileSync(new URL("../generated/cgt_web_bg.wasm", import.meta.url), "latin1");
  expect(
    [`${workspace}/`, `${homedir()}/.cargo`].filter((folder) => engine.includes(folder)),
  ).toEqual([]);
});

test("work survives a reload, a link, and a second tab", async ({ page, context }) => {
  await page.goto(`${address}#worksheet`);
  await write(page, "# Mine\n1/2");
  const other = await context.newPage();
  await other.goto(linkTo({ sheet: "# Theirs\n3" }));
  await expect(formulas(line(other, 2))).toHaveText("3");
  await write(page, "# Mine\n1/4");
  await other.close();
  await page.reload();
  const list = page.getByLabel("Your worksheets");
  await expect(list.getByRole("option")).toHaveText(["1. Mine", "2. Theirs"]);
  await list.selectOption({ label: "1. Mine" });
  await expect(formulas(line(page, 2))).toHaveText("\\frac{1}{4}");
});

test("a link carries its rules, which change none of the same name", async ({ page }) => {
  await page.goto(linkTo({ sheet: "stack(LL)", rules: STACK }));
  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();
  expect(link).toMatch(/^cgt\.html#sheet=stack%28LL%29&rules=.*&v=1$/);
  await page.goto(linkTo({ sheet: "stack(LL)", rules: STACK.replace("left: a L", "left: L L a") }));
  await expect(formulas(line(page, 1))).toHaveText("1");
  await button(page, "Open").click();
  await page.getByLabel("A link to open").fill(link);
  await button(page, "Open link").click();
  await expect(formulas(line(page, 1))).toHaveText("2");
});

test("what version 1 stored and sent still opens", async ({ page }) => {
  await page.goto(address);
  await page.evaluate(() => {
    const rest = '"starter":"Left","side":"Left","moves":[],"showsValues":false,"created":1';
    localStorage["cgt/1/piece/a"] =
      `{"id":"a","kind":"prove","text":"name: one\\ncells: L\\nleft: a L -> a","uses":[],${rest}}`;
    localStorage["cgt/1/piece/b"] =
      `{"id":"b","kind":"worksheet","text":"G = one(LLL)\\nG + G","uses":["a"],${rest}}`;
    localStorage["cgt/1/piece/c"] = "{damaged";
  });
  await page.reload();
  await page.goto(`${address}#worksheet`);
  await expect(formulas(line(page, 2))).toHaveText("6");
  await page.goto(
    `${address}#position=push%28RRL%29&starter=Right&side=both&move=push%28R.L%29&v=1`,
  );
  await expect(page.locator(".match")).toHaveAttribute("data-moves", "1");
  await expect(page.locator(".status")).toHaveText("Left to move.");
});

for (const [fragment, words] of [
  ["sheet=1%2B", "cut short"],
  ["sheet=1&v=2", "version 2"],
  ["other=1&v=1", "holds no worksheet"],
] as const) {
  test(`the link ${fragment} is refused`, async ({ page }) => {
    await page.goto(`${address}#${fragment}`);
    await expect(page.locator(".notice")).toContainText(words);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  });
}

test("a saved page opens with its one worksheet, for someone else", async ({
  page,
  browser,
}, info) => {
  await page.goto(linkTo({ sheet: "# Unpublished" }));
  await page.goto(linkTo({ sheet: '# For "the" class </script>\nstack(LLL)', rules: STACK }));
  await expect(formulas(line(page, 2))).toHaveText("3");
  await button(page, "Share").click();
  const { text } = await saved(button(page, "Save as a page"));
  expect(text).not.toContain("Unpublished");
  writeFileSync(info.outputPath("class.html"), text);
  const theirs = await browser.newPage();
  await theirs.goto(pathToFileURL(info.outputPath("class.html")).href);
  await expect(formulas(line(theirs, 2))).toHaveText("3");
  await expect(theirs.getByLabel("Your worksheets").getByRole("option")).toHaveCount(1);
  await write(theirs, "stack(L)");
  await theirs.goto("about:blank");
  await theirs.goto(pathToFileURL(info.outputPath("class.html")).href);
  await expect(formulas(line(theirs, 1))).toHaveText("1");
  await theirs.close();
});

test("a file is read as people save it, and is saved as it stands", async ({ page }) => {
  await page.goto(`${address}#worksheet`);
  await button(page, "Open").click();
  const buffer = Buffer.from("\ufeffG = ↑\r\nG + G\r\n", "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "ups.txt", mimeType: "text/plain", buffer });
  await expect(formulas(line(page, 2))).toHaveText("{\\Uparrow}");
  expect((await saved(button(page, "Save"))).text).toBe("G = ↑\nG + G\n");
  await button(page, "Open").click();
  await page.locator("[type=file]").setInputFiles({
    name: "old.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("±1", "latin1"),
  });
  await expect(page.locator(".notice")).toContainText("save the file as UTF-8");
});

test("text from a link stays text", async ({ page }) => {
  const tag = '<img src=x class="smuggled">';
  const sheet = [
    `## ${tag}`,
    `# ${tag}`,
    tag,
    `push(${tag})`,
    `table ${tag} for n=1..2`,
    `table 1 for ${tag}`,
    "odd(X)",
  ].join("\n");
  await page.goto(linkTo({ sheet, rules: `name: odd\n# ${tag}\ncells: X\nboth: a X -> a` }));
  await expect(page.locator(".results h2")).toHaveText(tag);
  await expect(page.locator(".remark")).toHaveCount(4);
  await expect(editor(page)).toContainText(tag);
  await expect(page.locator(".smuggled")).toHaveCount(0);
  await page.goto(linkTo({ position: tag, move: tag }));
  await expect(page.locator(".remark")).toContainText(tag);
  await expect(page.locator(".smuggled")).toHaveCount(0);
});

test("the page says so if the browser keeps nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(`${address}#worksheet`);
  await write(page, "1/2");
  await expect(page.locator(".notice")).toContainText("not keeping your work");
  await expect(formulas(line(page, 1))).toHaveText("\\frac{1}{2}");
});

test("a rules file cannot be deleted from under a worksheet", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(linkTo({ sheet: "stack(LL)", rules: STACK }));
  await page.getByRole("link", { name: "Prove" }).click();
  await expect(page.getByLabel("Your rules files")).toContainText("stack");
  await button(page, "Delete").click();
  await expect(page.locator(".notice")).toContainText("uses this file");
  await page.getByRole("link", { name: "Worksheet" }).click();
  await page.getByRole("checkbox", { name: "stack" }).uncheck();
  await page.getByRole("link", { name: "Prove" }).click();
  await expect(page.getByLabel("Your rules files")).toContainText("stack");
  await button(page, "Delete").click();
  await expect(page.getByLabel("Your rules files")).not.toContainText("stack");
});
