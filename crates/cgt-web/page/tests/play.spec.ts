import { expect, type Page } from "@playwright/test";
import type { Game, Player } from "../src/engine/protocol";
import { answer, source, valueIn } from "./engine";
import { button, formulas, point, spot, test } from "./fixtures";
import { address, linkTo } from "./places";

const status = (page: Page) => page.locator(".match > .status");
const waitForMove = (page: Page, count: number) =>
  expect(page.locator(".match")).toHaveAttribute("data-moves", String(count));

/** The moves so far, as the page keeps them. */
const movesOn = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const pieces = Object.keys(localStorage).filter((key) => key.includes("/piece/"));
    return pieces.map((key) => JSON.parse(localStorage[key])).find((piece) => piece.kind === "play")
      .moves;
  });

/** By the whole value, of which the machine's search makes no use. */
function wins(position: string, player: Player, toMove: Player, rules: string[]): boolean {
  const outcome = valueIn(`outcome(${valueIn(position, rules)})`);
  return outcome === player[0] || outcome === (player === toMove ? "N" : "P");
}

/** Plays Left by clicks, with moves that are chosen blindly, and gives how many needed no list. */
async function playOut(
  page: Page,
  position: string,
  starter: Player,
  rules: string[],
): Promise<number> {
  const game: Game = { position, starter, moves: [] };
  let pointed = 0;
  for (let mover = starter; ; mover = mover === "Left" ? "Right" : "Left") {
    const { choices } = answer({ ask: "board", rules, game });
    const [count, before] = [game.moves.length, game.moves.at(-1) ?? position];
    const choice = choices[(7 * count + 3) % choices.length];
    if (!choice) {
      await expect(status(page)).toHaveText(new RegExp(`^${mover} .* cannot move, so`));
      return pointed;
    }
    if (mover === "Left") {
      await waitForMove(page, count);
      const gesture = choice.gestures[count % choice.gestures.length] ?? [];
      for (const number of gesture) await point(page.locator(`[data-spot="${number}"]`));
      pointed += Number(gesture.length > 0);
      if ((await movesOn(page)).length === count)
        await page.locator(`[data-option="${choice.option}"]`).click();
    }
    await expect.poll(async () => (await movesOn(page)).length).toBeGreaterThan(count);
    const made = (await movesOn(page))[count] ?? "";
    if (mover === "Left") expect(made).toBe(choice.option);
    else if (wins(before, "Right", "Right", rules))
      expect(wins(made, "Right", "Left", rules), `${before} to ${made}`).toBe(true);
    game.moves.push(made);
  }
}

for (const { name, start } of answer({ ask: "catalogue" }).rulesets) {
  test(`${name} is played to its end by clicks`, async ({ page }) => {
    await page.goto(`${address}#play`);
    await page.getByLabel("Ruleset").selectOption(name);
    const position = `${name}(${start})`;
    await expect(page.getByLabel("Position")).toHaveValue(position);
    await expect(page.locator(".rules")).toContainText("To move. Choose");
    expect(await playOut(page, position, "Left", [])).toBeGreaterThan(0);

    // In the negative it is the machine that has a won game.
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(linkTo({ position: `-${position}`, starter: "Right" }));
    await playOut(page, `-${position}`, "Right", []);
    await expect(status(page)).toContainText("so Right (the machine) wins");
  });
}

for (const [file, position] of [
  ["snip", "game(LLRRLLRRRLL)"],
  ["kayles", "game(1111111+111)"],
  ["chocolate", "game(5,6)"],
  ["strips", "game(3,7)"],
  ["multiples", "game(..LRLRRLLR)"],
  ["snip", "game(RRLL) + *3 - domineering(2x3) + {1|0} + cutcake(2x3+2x3) + octal(0.77;20)"],
] as const) {
  test(`${position} of ${file}.rules is played to its end`, async ({ page }) => {
    const rules = source(`docs/rules/${file}.rules`);
    await page.goto(linkTo({ position, rules }));
    expect(await playOut(page, position, "Left", [rules])).toBeGreaterThan(0);
  });
}

test("two friends play, with a hint, values and undo, and a reload keeps the game", async ({
  page,
}) => {
  await page.goto(linkTo({ position: "domineering(2x3)", side: "both" }));
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("This move wins");
  await expect(page.locator(".shown")).toHaveCount(2);
  await point(spot(page, "row 2, column 2"));
  await point(spot(page, "row 1, column 2"));
  await expect(status(page)).toHaveText("Right cannot move, so Left wins.");
  await expect(page.locator('.board polygon[fill="#1c4596"]')).toHaveCount(1);

  await page.getByLabel("Show values").check();
  await expect(formulas(page.locator(".moves")).first()).toHaveText("2");
  await page.reload();
  await waitForMove(page, 1);
  await button(page, "Undo").click();
  await expect(formulas(page.locator(".moves")).first()).toHaveText("\\{2 \\mid -\\frac{1}{2}\\}");
  await page.getByLabel("Show values").uncheck();
  await expect(page.locator(".moves")).toHaveCount(0);
});

test("a game is played by keyboard, and undo takes back the machine's reply too", async ({
  page,
}) => {
  await page.goto(linkTo({ position: "domineering(4x4)" }));
  await waitForMove(page, 0);
  await button(page, "Delete").focus();
  for (const key of ["Tab", "ArrowRight", "Enter", "Escape", "ArrowRight", "Enter", "Enter"]) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await waitForMove(page, 2);
  expect((await movesOn(page))[0]).toBe("domineering(..#./..#./..../....)");
  await expect(page.locator("[data-spot]:focus")).toHaveCount(1);
  await button(page, "Undo").click();
  await waitForMove(page, 0);
});

test("out of its depth, the machine says that it is guessing", async ({ page }) => {
  await page.goto(
    linkTo({ position: "amazons(L....L/....../....../....../....../R....R)", starter: "Right" }),
  );
  await expect(status(page)).toContainText("The machine is guessing");
  await waitForMove(page, 1);
});

test("a bad position is pointed at", async ({ page }) => {
  await page.goto(`${address}#play`);
  await page.getByLabel("Position").fill("push(RXL)");
  await page.keyboard.press("Enter");
  await expect(page.locator(".remark mark")).toHaveText("X");
});

test("a drag makes a move, and a new start keeps the game that had begun", async ({ page }) => {
  await page.goto(linkTo({ position: "domineering(3x3)", side: "both" }));
  await expect(spot(page, "row 1, column 1")).toHaveClass(/live/);
  await spot(page, "row 1, column 1").dragTo(spot(page, "row 2, column 1"));
  await waitForMove(page, 1);
  await page.getByLabel("Who starts").selectOption("Right");
  await waitForMove(page, 0);
  await page.getByLabel("Your games").selectOption({ label: "1. domineering(3x3), after move 1" });
  await waitForMove(page, 1);
});
