// The result of one line.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/pool";
import type { Remark } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action, SavableFigure } from "../parts/controls";
import { Awaited, Remarked } from "../parts/progress";
import { copy, download, stemOf } from "../parts/saving";
import { Picture, Typeset } from "../parts/typeset";
import { PANELS, type Subject } from "./panels";

/** A longer line is cut short above its result. */
const LONGEST_SOURCE = 300;

interface Props extends Subject {
  onRemarks?(remarks: Remark[]): void;
}

/** Tells the editor of a line's fault and warnings, and shows the warnings. */
function Warnings({
  line,
  onRemarks,
  fault,
  warnings = [],
}: Props & { fault?: Remark; warnings?: Remark[] }): JSX.Element {
  const remarks = JSON.stringify(fault ? [fault, ...warnings] : warnings);
  useEffect(() => onRemarks?.(JSON.parse(remarks)), [remarks]);
  return (
    <>
      {warnings.map((remark) => (
        <Remarked key={String(remark.span)} remark={remark} text={line.text} />
      ))}
    </>
  );
}

const Source = ({ text }: { text: string }): JSX.Element => (
  <code class="source">
    {text.length > LONGEST_SOURCE ? `${text.slice(0, LONGEST_SOURCE)}…` : text}
  </code>
);

export function Valued(props: Props & { onPlay(position: string): void }): JSX.Element {
  const { line, rules, onPlay } = props;
  const glance = useAnswer({ ask: "glance", rules, line });
  const seen = glance.answer;
  const value = useAnswer(seen ? { ask: "answer", rules, line } : null);
  const [panel, setPanel] = useState("");
  const Panel = PANELS[panel];
  const { latex, text } = value.answer ?? {};
  const position = seen?.position;
  return (
    <>
      <div class="headline">
        {seen?.svg && <Picture svg={seen.svg} label={line.text} />}
        <div class="equation">
          <Source text={line.text} />
          <Awaited work={glance} text={line.text}>
            {({ isGame }) => (
              <Awaited work={value} text={line.text}>
                {({ html }) => <Typeset html={html} class={isGame ? "value equal" : "value"} />}
              </Awaited>
            )}
          </Awaited>
        </div>
        {seen?.isGame && (
          <div class="actions">
            {text && <Action run={() => copy(text, "the value")}>Copy</Action>}
            {latex && <Action run={() => copy(latex, "the value as LaTeX")}>Copy LaTeX</Action>}
          </div>
        )}
      </div>
      <Warnings {...props} fault={glance.fault ?? value.fault} warnings={seen?.warnings} />
      {seen?.isGame && (
        <div class="actions">
          {Object.keys(PANELS).map((name) => (
            <Action
              key={name}
              pressed={panel === name}
              run={() => setPanel(panel === name ? "" : name)}
            >
              {name}
            </Action>
          ))}
          {position && <Action run={() => onPlay(position)}>Play</Action>}
        </div>
      )}
      {Panel && seen?.isGame && (
        <section class="panel" aria-label={panel}>
          <Panel key={panel} line={line} rules={rules} />
        </section>
      )}
    </>
  );
}

export function Tabulated(props: Props): JSX.Element {
  const { line, rules } = props;
  const work = useAnswer({ ask: "tabulate", rules, line, format: "html" });
  const written = async (format: "latex" | "csv") =>
    (await ask({ ask: "tabulate", rules, line, format })).text;
  const stem = stemOf(line.text);
  return (
    <>
      <Source text={line.text} />
      <Awaited work={work} text={line.text}>
        {({ text, plot, isTable }) => (
          <>
            {plot ? (
              <SavableFigure drawing={plot} title={line.text} />
            ) : (
              <Typeset html={text} class="report tabulated" />
            )}
            {isTable && (
              <div class="actions">
                <Action run={async () => copy(await written("latex"), "the table as LaTeX")}>
                  Copy LaTeX
                </Action>
                <Action run={async () => download(`${stem}.tex`, await written("latex"))}>
                  Save LaTeX
                </Action>
                <Action run={async () => download(`${stem}.csv`, await written("csv"))}>
                  Save CSV
                </Action>
              </div>
            )}
          </>
        )}
      </Awaited>
      <Warnings {...props} fault={work.fault} warnings={work.answer?.warnings} />
    </>
  );
}
