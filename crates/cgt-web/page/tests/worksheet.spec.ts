import { expect } from "@playwright/test";
import { source } from "./engine";
import { button, copied, editor, formulas, line, saved, test, write } from "./fixtures";
import { address, linkTo } from "./places";

test("a name follows its line as that is changed, and a fault is pointed at", async ({ page }) => {
  await page.goto(`${address}#worksheet`);
  await write(page, "G = {1|0}\nH = G + G\nH - 1/4");
  await expect(formulas(line(page, 3))).toHaveText("\\frac{3}{4}");
  await write(page, "G = {2|0}\nH = G + G\nH - 1/4");
  await expect(formulas(line(page, 3))).toHaveText("\\frac{7}{4}");
  expect(await copied(button(line(page, 3), "Copy LaTeX"))).toBe("\\frac{7}{4}");

  await write(page, "G = 1\n  G = ↑ + push(RXL)\nG");
  await expect(line(page, 2).locator("mark")).toHaveText("X");
  await expect(line(page, 3)).toContainText("G has no value");
  await expect(page.locator(".cm-lintRange-error")).toHaveText(["X", "G"]);
});

test("each panel opens, and a figure is saved in each format", async ({ page }) => {
  await page.goto(linkTo({ sheet: "domineering(2x3)" }));
  const panel = page.locator(".panel");
  for (const [name, words] of [
    ["Who wins", "Left, starting, wins by moving to"],
    ["Moves", "dominated"],
    ["Facts", "atomic weight"],
    ["Simplify", "the solver also finds"],
    ["F1 and F2", "Some pair fails F1"],
    ["Figure", "= {2 | −1/2}"],
    ["Thermograph", "5/4"],
    ["Tree", "= ±1"],
  ] as const) {
    await button(page, name).click();
    await expect(panel).toContainText(words);
    await expect(panel.locator(".math:not(:has(.katex))")).toHaveCount(0);
  }
  const svg = await saved(button(panel, "Save SVG"));
  expect(svg.name).toBe("tree-domineering-2x3.svg");
  const width = Number(/width="([\d.]+)"/.exec(svg.text)?.[1]);
  expect(width).toBeLessThan(900);
  const png = (await saved(button(panel, "Save PNG"))).bytes;
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16) / width).toBeCloseTo(4, 1);
  expect((await saved(button(panel, "Save TikZ"))).text).toMatch(/^\\begin\{tikzpicture\}/);

  await button(page, "Play").click();
  await expect(page.getByLabel("Position")).toHaveValue("domineering(2x3)");
});

test("a table, a period and a plot are lines", async ({ page }) => {
  const sheet =
    "G = {2|0}\ntable @n·G for n=0..9 with mean\nperiod octal(0.77;@n)\nplot octal(0.77;@n) for n=1..30\ntable cutcake size 3";
  await page.goto(linkTo({ sheet }));
  await expect(line(page, 2)).toContainText("period 2, plus 2 each period");
  expect((await saved(button(line(page, 2), "Save CSV"))).text).toContain(
    "n,value,mean\n0,0,0\n1,{2|0},1\n2,2,2\n",
  );
  await expect(line(page, 3)).toContainText("period 12 from n = 71: proved");
  await expect(line(page, 4).locator("circle")).toHaveCount(30);
  await expect(line(page, 5).getByRole("row")).toHaveCount(4);
});

test("long work shows progress, holds up nothing else, and can be stopped", async ({ page }) => {
  await page.goto(linkTo({ sheet: "push((LRR)^14)\n1/2 + 1/4" }));
  await expect(line(page, 1)).toContainText(/[\d,]+ positions solved/);
  await expect(formulas(line(page, 2))).toHaveText("\\frac{3}{4}");
  await button(line(page, 1), "Stop").click();
  await expect(line(page, 1)).toContainText("Undecided: you stopped this");
  await expect.poll(() => page.workers().length).toBeLessThan(2);
  await button(line(page, 1), "Try again").click();
  await expect(line(page, 1)).toContainText("positions solved");
});

test("the page goes on when the stack or the memory runs out", async ({ page }) => {
  const deep = `${"{".repeat(50_000)}0${"|}".repeat(50_000)}`;
  const doubled = `G = push(L)\n${"G = G + G\n".repeat(19)}${"G + ".repeat(500)}G`;
  await page.goto(linkTo({ sheet: `${deep}\n^ + *` }));
  await expect(line(page, 1)).toContainText("nested too deeply for the browser’s stack");
  await expect(formulas(line(page, 2))).toHaveText("{\\uparrow}{\\ast}");
  await page.goto(linkTo({ sheet: `${doubled}\n1/2` }));
  await expect(line(page, 21)).toContainText("out of memory");
  await expect(formulas(line(page, 22))).toHaveText("\\frac{1}{2}");
});

for (const name of ["lecture", "browser"]) {
  test(`the worksheets of docs/${name}.md give the answers in their comments`, async ({ page }) => {
    const blocks = source(`docs/${name}.md`).matchAll(/```(?:worksheet|answers)\n([^`]*)```/g);
    const sheet = [...blocks].map((block) => block[1]).join("");
    await page.goto(linkTo({ sheet }));
    const answers = sheet.split("\n").map((text) => /^[^#].* {2}# (.*)/.exec(text)?.[1]);
    expect(answers.filter(Boolean).length).toBeGreaterThan(2);
    for (const [place, expected] of answers.entries()) {
      if (expected && /^[LRNP]$/.test(expected))
        await expect(formulas(line(page, place + 1))).toHaveText(`\\mathcal{${expected}}`);
      else if (expected) expect(await copied(button(line(page, place + 1), "Copy"))).toBe(expected);
    }
    await expect(page.locator(".working")).toHaveCount(0);
    await expect(page.locator(".remark")).toHaveCount(0);
  });
}

test("an edit ends the work of the lines that it removes, however many are slow", async ({
  page,
}) => {
  await page.goto(
    linkTo({
      sheet: ["7x7", "6x8", "7x8", "8x8"].map((sides) => `mean(domineering(${sides}))`).join("\n"),
    }),
  );
  await expect(line(page, 3)).toContainText("solved");
  await write(page, "1 + 1");
  await expect(formulas(line(page, 1))).toHaveText("2");
});

test("open panels and undo outlast a visit to another screen, and panels go with a link", async ({
  page,
}) => {
  await page.goto(linkTo({ sheet: "2·domineering(2x2)", open: "tree:2·domineering(2x2)" }));
  await expect(page.locator(".panel")).toContainText(
    "A multiple or a function stands for its value",
  );
  await write(page, "");
  await page.keyboard.press("Delete");
  await expect(page.locator(".result")).toHaveCount(0);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  await editor(page).press("ControlOrMeta+z");
  await button(page, "Facts").click();
  await page.reload();
  await expect(page.locator(".panel")).toContainText("birthday");
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/&open=facts%3A2/);
});

test("in print there are no controls, and a table is whole", async ({ page }) => {
  await page.goto(
    linkTo({ sheet: "domineering(2x2)\ntable @n for n=1..60", open: "tree:domineering(2x2)" }),
  );
  await expect(page.getByRole("row")).toHaveCount(61);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, select:visible, input:visible")).toHaveCount(0);
  expect(
    await page.locator(".tabulated .scroll").evaluate((it) => it.scrollHeight - it.clientHeight),
  ).toBe(0);
});
