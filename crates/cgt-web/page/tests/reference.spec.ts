// The reference tables, where `usize` has 32 bits. Their answers come from other programs.

import { expect, test } from "@playwright/test";
import { answer, reply, rows, valueIn } from "./engine";

const REFERENCE = "crates/cgt-rulesets/tests/reference";

function split(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const symbol of text) {
    depth += Number(symbol === "{") - Number(symbol === "}");
    if (depth === 0 && symbol === separator) parts.push("");
    else parts[parts.length - 1] += symbol;
  }
  return parts;
}

/** One spelling for a value in braces, whatever the order of its options. */
function sorted(text: string | null = ""): string {
  if (!text?.startsWith("{")) return String(text);
  const sides = split(text.slice(1, -1), "|").map((side) =>
    split(side, ",").map(sorted).sort().join(","),
  );
  return `{${sides.join("|")}}`;
}

const TABLES =
  "positions classics outcomes misere families trees wide corners spellings theory theory-corners notation operators typed";

for (const table of TABLES.split(" ")) {
  test(`the values of ${table}`, () => {
    for (const [text = "", expected] of rows(`${REFERENCE}/${table}.tsv`)) {
      expect(sorted(valueIn(text)), text).toBe(sorted(expected));
    }
  });
}

test("bad input is refused at its place", () => {
  for (const [text = ""] of rows(`${REFERENCE}/refusals.tsv`)) {
    const fault = { kind: "error", span: expect.any(Array) };
    expect(reply({ ask: "answer", line: { text, needs: [] } }), text).toMatchObject({ fault });
  }
});

test("numbers past 32 bits do not wrap", () => {
  expect(valueIn("octal(0.77;1000000000000000000)")).toBe(valueIn("octal(0.77;100)"));
  expect(valueIn("cutcake(1x4294967298)")).toBe("4294967297");
  for (const text of [
    "toads(T^4294967297.)",
    "hackenbush(0-4294967296:L)",
    "domineering(4294967298x2)",
    "table push size 21",
    "table push size 4294967297",
  ]) {
    const line = { text, needs: [] };
    const found = text.startsWith("table")
      ? reply({ ask: "tabulate", line, format: "csv" })
      : reply({ ask: "answer", line });
    expect(found, text).toHaveProperty("fault");
  }
});

test("the periods", () => {
  for (const [sequence, period, start] of rows("crates/cgt-cli/tests/cli/periods.tsv")) {
    // With an end to its range, a search has no clock.
    const line = { text: `period ${sequence} for n=0..1000000`, needs: [] };
    expect(answer({ ask: "tabulate", line, format: "html" }).text).toContain(
      `period ${period} from n = ${start}: proved`,
    );
  }
});

for (const table of ["rules", "heaps", "lemmas"]) {
  test(`the values and the verdicts of ${table}`, () => {
    for (const [lines = "", verdicts = "", position, value] of rows(
      `crates/cgt-prove/tests/prove/${table}.tsv`,
    )) {
      const rules = [lines.replaceAll("; ", "\n")];
      const ruleset = answer({ ask: "check", text: rules[0] ?? "" }).name;
      if (position)
        expect(sorted(valueIn(`${ruleset}(${position})`, rules)), lines).toBe(sorted(value));
      const found = reply({ ask: "prove", rules, ruleset });
      const verdict =
        "answer" in found ? found.answer.verdict : /cycle/.exec(found.fault.message)?.[0];
      expect(verdicts.split("|"), lines).toContain(verdict);
    }
  });
}
