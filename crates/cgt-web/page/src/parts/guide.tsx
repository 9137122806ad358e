// What can be written, for someone who has only this file.

import type { JSX } from "preact";
import { useAnswer } from "../engine/use-answer";
import { withCode } from "./progress";

const GUIDES = {
  worksheet: {
    Values: "`3` `-3/4` `*` `*5` `^` `v` `+-1` `Tiny(2)` `{0,*|1}` `{2|1||0}`, or LaTeX",
    Sums: "`G + H` `G - H`, and `3.G` for three copies",
    Names: "`G = {1|0}` lets later lines use `G`",
    Questions: "`outcome(G)` `misere_outcome(G)` `compare(G, H)`",
    Functions:
      "`mean(G)` `temperature(G)` `left_stop(G)` `right_stop(G)` `birthday(G)` `cool(G, t)` `heat(G, t)` `atomic_weight(G)` `reduced(G)` `ordinal_sum(G, H)`",
    Tables:
      "`table domineering(2x@n) for n=1..5 with mean` `table cutcake(@mx@n) for m=1..4, n=1..8` `table push size 3`",
    Sequences:
      "`period octal(0.77;@n)` `plot octal(0.77;@n) for n=0..120`, and `@{2n+1}` for arithmetic",
    Words: "`# a note` `## a heading`",
  },
  prove: {
    Name: "`name: snip` makes its positions `snip(…)`",
    Rows: "`cells: L R`, then moves such as `left: a L L b -> a L`. A small letter is any run of cells, and `+` splits the row.",
    "Whole numbers":
      "`position: (m, n) if m > 0`, then moves such as `left: (m, n) -> (m, k) + (m, n - k) if k > 0`. A new letter is the player’s choice.",
    "A board": "`board: (i, j)`, then `take: (x, y) removes (i, j) if i >= x and j >= y`",
    Players: "`left:` `right:` `both:`",
    "To be proved": "`claim: integers` `lemma: 1 1 a >= 1 a` `value: (n) = n/2 if n > 0`",
  },
};

function Rulesets(): JSX.Element {
  const rulesets = useAnswer({ ask: "catalogue" }).answer?.rulesets ?? [];
  return (
    <>
      {rulesets.map(({ name, example, notation }) => (
        <div key={name}>
          <dt>
            <code>
              {name}({example})
            </code>
          </dt>
          <dd>{notation}</dd>
        </div>
      ))}
    </>
  );
}

export function Guide({ kind }: { kind: keyof typeof GUIDES }): JSX.Element {
  return (
    <details class="guide">
      <summary>What can I write?</summary>
      <dl>
        {Object.entries(GUIDES[kind]).map(([topic, words]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{withCode(words)}</dd>
          </div>
        ))}
        {kind === "worksheet" && <Rulesets />}
      </dl>
    </details>
  );
}
