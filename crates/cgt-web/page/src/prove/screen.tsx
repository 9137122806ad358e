// A rules file, with its proof and its values.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useAnswer, useSettled } from "../engine/use-answer";
import { Action, Select } from "../parts/controls";
import { Editor } from "../parts/editor";
import { Guide } from "../parts/guide";
import { Awaited, Remarked } from "../parts/progress";
import { Shelf } from "../parts/shelf";
import { startOf } from "../play/screen";
import { add, save, show } from "../store/library";
import { content, type Piece } from "../store/piece";
import { Tabulated } from "../worksheet/results";
import { Proved } from "./proved";

const TYPING_MS = 400;

function Values({
  name,
  piece,
  rules,
}: {
  name: string;
  piece: Piece;
  rules: string[];
}): JSX.Element {
  const suggestion = useAnswer({ ask: "suggest", rules, ruleset: name });
  const [chosen, setChosen] = useState("");
  const sizes = Array.from({ length: 12 }, (_, below): [string, string] => [
    `${below + 1}`,
    `${below + 1}`,
  ]);
  const takeTo = async (kind: "play" | "worksheet", start: string) => {
    const position = await startOf({ name, start }, rules);
    save(piece);
    show(add(content(kind, kind === "play" ? position : `${position}\n`, { uses: [piece.id] })));
  };
  return (
    <section class="values" aria-label="Values">
      <h2>Values</h2>
      <Awaited work={suggestion}>
        {({ size, start }) => (
          <>
            <div class="fields inline">
              <Select
                label="Up to size"
                value={chosen || `${size}`}
                options={sizes}
                onChange={setChosen}
              />
              <Action run={() => takeTo("play", start)}>Play this game</Action>
              <Action run={() => takeTo("worksheet", start)}>Use it in a worksheet</Action>
            </div>
            <Tabulated
              line={{ text: `table ${name} size ${chosen || size}`, needs: [] }}
              rules={rules}
            />
          </>
        )}
      </Awaited>
    </section>
  );
}

function File({ piece }: { piece: Piece }): JSX.Element {
  const text = useSettled(piece.text, TYPING_MS);
  const check = useAnswer({ ask: "check", text });
  const { answer, fault } = check;
  const isCurrent = text === piece.text;
  const marks = useMemo(() => {
    const remarks = fault ? [fault] : (answer?.warnings ?? []);
    return isCurrent ? remarks.map((remark) => ({ remark, offset: 0 })) : [];
  }, [answer, fault, isCurrent]);
  return (
    <div class="columns prove">
      <section class="writing" aria-label="Rules">
        <Editor
          id={piece.id}
          label="Rules file"
          text={piece.text}
          hint="cells: L R"
          marks={marks}
          onChange={(it) => save({ ...piece, text: it })}
        />
        <Guide kind="prove" />
      </section>
      <section class={isCurrent ? "verdict" : "verdict stale"} aria-label="Proof">
        <Awaited work={check} text={text}>
          {({ name, warnings }) => (
            <>
              {warnings.map((remark) => (
                <Remarked key={String(remark.span)} remark={remark} text={text} />
              ))}
              <Proved ruleset={name} rules={[text]} />
            </>
          )}
        </Awaited>
      </section>
      {answer && <Values name={answer.name} piece={piece} rules={[text]} />}
    </div>
  );
}

export function ProveScreen({ piece }: { piece: Piece }): JSX.Element {
  return (
    <>
      <Shelf piece={piece} />
      <File key={piece.id} piece={piece} />
    </>
  );
}
