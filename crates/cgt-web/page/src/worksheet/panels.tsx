// What can be opened from a result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/pool";
import type { Figure, Line, Report } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action, Check, SavableFigure, Select } from "../parts/controls";
import { Awaited } from "../parts/progress";
import { copy, download, stemOf } from "../parts/saving";
import { Typeset } from "../parts/typeset";

export interface Subject {
  line: Line;
  rules: string[];
}

function Written({
  line,
  rules,
  report,
  inLatex,
}: Subject & { report: Report; inLatex?: Report }): JSX.Element {
  const work = useAnswer({ ask: "report", rules, line, report });
  const latex = (asked: Report) => ask({ ask: "report", rules, line, report: asked });
  return (
    <Awaited work={work}>
      {(html) => (
        <>
          <Typeset html={html} class={`report ${report}`} />
          {inLatex && (
            <div class="actions">
              <Action
                run={async () =>
                  download(`${stemOf(`${report} ${line.text}`)}.tex`, await latex(inLatex))
                }
              >
                Save LaTeX
              </Action>
              <Action run={async () => copy(await latex(inLatex), "the LaTeX")}>
                Copy as LaTeX
              </Action>
            </div>
          )}
        </>
      )}
    </Awaited>
  );
}

function Drawn({ line, rules, of }: Subject & { of: Figure["of"] }): JSX.Element {
  const [values, setValues] = useState(true);
  const [depth, setDepth] = useState("");
  const figure: Figure =
    of === "tree" ? { of, values, depth: depth ? Number(depth) : null } : { of, values };
  const work = useAnswer({ ask: "figure", rules, line, figure });
  const depths = ["1", "2", "3", "4", "5", "6"].map((it): [string, string] => [it, it]);
  return (
    <>
      <div class="fields inline">
        {of !== "thermograph" && (
          <Check label="With values" checked={values} onChange={setValues} />
        )}
        {of === "tree" && (
          <Select
            label="Moves shown"
            value={depth}
            options={[["", "3, or what fits"], ...depths]}
            onChange={setDepth}
          />
        )}
      </div>
      <Awaited work={work}>
        {(drawing) => <SavableFigure drawing={drawing} title={`${of} ${line.text}`} />}
      </Awaited>
      {of === "tree" && (
        <p class="quiet">Left’s options go to the left. Of mirror images, one is drawn.</p>
      )}
    </>
  );
}

export const PANELS: Record<string, (subject: Subject) => JSX.Element> = {
  "Who wins": (subject) => <Written {...subject} report="wins" />,
  Moves: (subject) => <Written {...subject} report="moves" />,
  Facts: (subject) => <Written {...subject} report="facts" />,
  Simplify: (subject) => <Written {...subject} report="steps" inLatex="stepsInLatex" />,
  "F1 and F2": (subject) => <Written {...subject} report="working" inLatex="workingInLatex" />,
  Figure: (subject) => <Drawn {...subject} of="position" />,
  Tree: (subject) => <Drawn {...subject} of="tree" />,
  Thermograph: (subject) => <Drawn {...subject} of="thermograph" />,
};
