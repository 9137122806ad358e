// The result of one line.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../engine/pool";
import type { Remark } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action, SavableFigure } from "../parts/controls";
import { Awaited, HiddenPositions, Remarked } from "../parts/progress";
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

interface ValuedProps extends Props {
  /** The id of the panel that is open. */
  panel?: string;
  onPanel(panel?: string): void;
  onPlay(position: string): void;
}

export function Valued(props: ValuedProps): JSX.Element {
  const { line, rules, onPanel, onPlay } = props;
  const glance = useAnswer({ ask: "glance", rules, line });
  const seen = glance.answer;
  const value = useAnswer(seen ? { ask: "answer", rules, line } : null);
  const panel = PANELS.find(({ id }) => id === props.panel);
  const { latex, text } = value.answer ?? {};
  const position = !seen?.mayHidePositions && seen?.position;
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
          {PANELS.map((it) => (
            <Action
              key={it.id}
              pressed={it === panel}
              run={() => onPanel(it === panel ? undefined : it.id)}
            >
              {it.title}
            </Action>
          ))}
          {position && <Action run={() => onPlay(position)}>Play</Action>}
        </div>
      )}
      {panel && seen?.isGame && (
        <section class="panel" aria-label={panel.title}>
          {seen.mayHidePositions && <HiddenPositions />}
          <panel.Body key={panel.id} line={line} rules={rules} />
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
