// The first screen: the paper's two tests, and its rulesets.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ruleset } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action } from "../parts/controls";
import { Awaited, withCode } from "../parts/progress";
import { Picture, Typeset } from "../parts/typeset";
import { rulesetTitle, startOf } from "../play/screen";
import { Proved } from "../prove/proved";
import { add, show } from "../store/library";
import { content } from "../store/piece";
import { PairToTry } from "./pair";

function Claimed({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const { name, example, svg, rules, claims } = ruleset;
  const [isProved, setProved] = useState(false);
  return (
    <article class="ruleset" aria-label={rulesetTitle(name)}>
      {svg && <Picture svg={svg} label={`${name}(${example})`} />}
      <div>
        <h3>{rulesetTitle(name)}</h3>
        <p>{withCode(rules)}</p>
        <Typeset html={claims} class="claims" />
        <div class="actions">
          <Action pressed={isProved} run={() => setProved(!isProved)}>
            Run the prover
          </Action>
          <Action run={async () => show(add(content("play", await startOf(ruleset, []))))}>
            Play
          </Action>
        </div>
      </div>
      {isProved && (
        <div class="panel">
          <Proved ruleset={name} rules={[]} />
        </div>
      )}
    </article>
  );
}

export function PaperScreen(): JSX.Element {
  const catalogue = useAnswer({ ask: "catalogue" });
  return (
    <div class="paper">
      <Awaited work={catalogue}>
        {({ tests, rulesets }) => (
          <>
            <div class="opening">
              <div>
                <h1>When is a game a number?</h1>
                <p class="byline">
                  The two tests of “A Note on Numbers”, by Carvalho, Huggan, Nowakowski and Santos
                </p>
                <Typeset html={tests} class="tests" />
              </div>
              <PairToTry />
            </div>
            <h2>The paper’s rulesets</h2>
            <p class="quiet">
              Each is listed with the paper’s claims. The prover works here and now, and says just
              what it has proved for every size.
            </p>
            {rulesets
              .filter((it) => it.isOfThePaper)
              .map((it) => (
                <Claimed key={it.name} ruleset={it} />
              ))}
          </>
        )}
      </Awaited>
    </div>
  );
}
