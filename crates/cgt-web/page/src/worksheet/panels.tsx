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

/** The ids are stored, and are in links. */
export const PANELS: { id: string; title: string; Body(subject: Subject): JSX.Element }[] = [
  { id: "wins", title: "Who wins", Body: (it) => <Written {...it} report="wins" /> },
  { id: "moves", title: "Moves", Body: (it) => <Written {...it} report="moves" /> },
  { id: "facts", title: "Facts", Body: (it) => <Written {...it} report="facts" /> },
  {
    id: "steps",
    title: "Simplify",
    Body: (it) => <Written {...it} report="steps" inLatex="stepsInLatex" />,
  },
  {
    id: "working",
    title: "F1 and F2",
    Body: (it) => <Written {...it} report="working" inLatex="workingInLatex" />,
  },
  { id: "figure", title: "Figure", Body: (it) => <Drawn {...it} of="position" /> },
  { id: "tree", title: "Tree", Body: (it) => <Drawn {...it} of="tree" /> },
  { id: "thermograph", title: "Thermograph", Body: (it) => <Drawn {...it} of="thermograph" /> },
];
