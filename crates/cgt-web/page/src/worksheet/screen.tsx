// The lines on one side, and their results on the other.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Entry, Remark } from "../engine/protocol";
import { useAnswer, useSettled } from "../engine/use-answer";
import { Editor } from "../parts/editor";
import { Guide } from "../parts/guide";
import { Remarked, withCode } from "../parts/progress";
import { Shelf } from "../parts/shelf";
import { add, rulesOf, save, show } from "../store/library";
import { content, type Piece } from "../store/piece";
import { Tabulated, Valued } from "./results";

const TYPING_MS = 250;

/** Gives each line a key that stays as others come and go, and joins neighbouring notes. */
function arranged(entries: Entry[]): (Entry & { key: string })[] {
  const copies = new Map<string, number>();
  const items: (Entry & { key: string })[] = [];
  entries.forEach((entry, place) => {
    const [last, before] = [items.at(-1), entries[place - 1]];
    if (entry.kind === "note" && last?.kind === "note" && before?.number === entry.number - 1) {
      last.text += ` ${entry.text}`;
      return;
    }
    copies.set(entry.text, (copies.get(entry.text) ?? 0) + 1);
    items.push({ ...entry, key: `${copies.get(entry.text)} ${entry.text}` });
  });
  return items;
}

function Sheet({ piece }: { piece: Piece }): JSX.Element {
  const rules = rulesOf(piece);
  const text = useSettled(piece.text, TYPING_MS);
  const outline = useAnswer({ ask: "outline", text });
  // Each result shows its own line, so the old ones can stay while the new are found.
  const latest = useRef<Entry[]>([]);
  latest.current = outline.fault ? [] : (outline.answer ?? latest.current);
  const entries = latest.current;
  const items = useMemo(() => arranged(entries), [entries]);

  const [remarks, setRemarks] = useState<Record<string, Remark[]>>({});
  const isCurrent = text === piece.text && outline.answer !== undefined;
  const marks = useMemo(() => {
    if (!isCurrent) return [];
    const starts = [0, ...[...text.matchAll(/\n/g)].map((end) => end.index + 1)];
    return items.flatMap(({ key, number, indent }) =>
      (remarks[key] ?? []).map((remark) => ({
        remark,
        offset: (starts[number - 1] ?? 0) + indent,
      })),
    );
  }, [isCurrent, text, items, remarks]);

  const [cursor, setCursor] = useState(0);
  const results = useRef<HTMLElement>(null);
  const active = items.find((item) => item.number === cursor)?.key;
  useEffect(() => {
    // Where the results are below the editor, this would take the editor out of sight.
    const isBeside = matchMedia("(min-width: 56rem)").matches;
    if (active && isBeside)
      results.current?.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  }, [active]);

  const open = (line: string, panel?: string): void => {
    const others = piece.panels.filter(
      ([, it]) => it !== line && entries.some(({ text }) => text === it),
    );
    save({ ...piece, panels: panel ? [...others, [panel, line]] : others });
  };
  const play = (position: string) => show(add(content("play", position, { uses: piece.uses })));
  const result = ({ kind, key, number, text, needs }: Entry & { key: string }): JSX.Element => {
    if (kind === "heading") return <h2 key={key}>{text}</h2>;
    if (kind === "note")
      return (
        <p key={key} class="note">
          {withCode(text)}
        </p>
      );
    const onRemarks = (found: Remark[]) =>
      setRemarks((old) => (found.length > 0 || old[key] ? { ...old, [key]: found } : old));
    const props = { line: { text, needs }, rules, onRemarks };
    return (
      <article
        key={key}
        class={key === active ? "result active" : "result"}
        aria-label={`Line ${number}`}
        data-line={number}
      >
        {kind === "expression" ? (
          <Valued
            {...props}
            panel={piece.panels.find(([, line]) => line === text)?.[0]}
            onPanel={(panel) => open(text, panel)}
            onPlay={play}
          />
        ) : (
          <Tabulated {...props} />
        )}
      </article>
    );
  };

  return (
    <div class="columns sheet">
      <section class="writing" aria-label="Lines">
        <Editor
          id={piece.id}
          label="Worksheet"
          text={piece.text}
          hint="One expression a line, such as domineering(2x3)"
          marks={marks}
          onChange={(changed) => save({ ...piece, text: changed })}
          onLine={setCursor}
        />
        <Guide kind="worksheet" />
      </section>
      <section ref={results} class="results" aria-label="Results">
        {outline.fault && <Remarked remark={outline.fault} />}
        {items.map(result)}
      </section>
    </div>
  );
}

export function WorksheetScreen({ piece }: { piece: Piece }): JSX.Element {
  return (
    <>
      <Shelf piece={piece} />
      <Sheet key={piece.id} piece={piece} />
    </>
  );
}
