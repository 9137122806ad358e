// What the prover makes of a game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Action } from "../parts/controls";
import { Awaited } from "../parts/progress";
import { download } from "../parts/saving";
import { Typeset } from "../parts/typeset";
import { Match } from "../play/match";
import { NEW_GAME, type Playing } from "../store/piece";

interface Props {
  ruleset: string;
  rules: string[];
}

function Counterexample({ position, rules }: { position: string; rules: string[] }): JSX.Element {
  const [playing, setPlaying] = useState<Playing>({ ...NEW_GAME, side: "both", showsValues: true });
  const other = playing.starter === "Left" ? "Right" : "Left";
  return (
    <section class="counterexample" aria-label="Counterexample">
      <h3>
        A counterexample to play through: <code>{position}</code>
      </h3>
      <Action run={() => setPlaying({ ...playing, starter: other, moves: [] })}>
        Let {other} start
      </Action>
      <Match
        position={position}
        rules={rules}
        playing={playing}
        onChange={(change) => setPlaying({ ...playing, ...change })}
      />
    </section>
  );
}

export function Proved({ ruleset, rules }: Props): JSX.Element {
  const work = useAnswer({ ask: "prove", rules, ruleset });
  return (
    <Awaited work={work}>
      {({ verdict, file, html, text, latex, certificate, counterexample }) => (
        <div class="proved" data-verdict={verdict}>
          <div class="actions">
            <Action run={() => download(`${ruleset}.tex`, latex)}>Save LaTeX</Action>
            <Action run={() => download(`${ruleset}.txt`, text)}>Save text</Action>
            {certificate && (
              <Action run={() => download(`${ruleset}.${certificate.extension}`, certificate.text)}>
                Save the certificate, for {certificate.extension === "mona" ? "MONA" : "z3"}
              </Action>
            )}
          </div>
          {counterexample && (
            <Counterexample key={counterexample + rules} position={counterexample} rules={rules} />
          )}
          <Typeset html={html} class="report argument" />
          {file && rules.length === 0 && (
            <details>
              <summary>The rules file, whose lines the proof cites</summary>
              <pre>
                {file
                  .trimEnd()
                  .split("\n")
                  .map((line, before) => `${String(before + 1).padStart(2)}  ${line}\n`)}
              </pre>
            </details>
          )}
        </div>
      )}
    </Awaited>
  );
}
