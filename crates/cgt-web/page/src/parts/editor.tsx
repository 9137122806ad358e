// The editor of worksheets and of rules files.

import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { inWords } from "../engine/pool";
import type { Remark } from "../engine/protocol";

const KEYWORD =
  /^(table|period|plot|for|with|size|distinct|if|and|or|not|div|mod|divides|removes|in|let)$/;

/** It only tints the text. The engine alone says what that means. */
const language = StreamLanguage.define({
  token(stream) {
    const before = stream.string.slice(0, stream.pos);
    const isOpen = before.split("(").length > before.split(")").length;
    if (/(^|\s)$/.test(before) && !isOpen && stream.match(/#.*/)) return "comment";
    if (stream.sol() && stream.match(/\s*[a-z][\w -]*:(?!=)/i)) return "keyword";
    if (stream.match(/\w+/)) return KEYWORD.test(stream.current()) ? "keyword" : null;
    stream.next();
    return null;
  },
});

const tints = HighlightStyle.define([
  { tag: tags.comment, color: "var(--quiet)" },
  { tag: tags.keyword, color: "var(--left)" },
]);

/** A remark whose span starts so far into the text. */
export interface Mark {
  remark: Remark;
  offset: number;
}

/** The state of each editor that has left the screen, so that what was done in it can still be undone. */
const putAway = new Map<string, unknown>();
const FIELDS = { history: historyField };

interface Props {
  id: string;
  label: string;
  text: string;
  hint: string;
  marks: Mark[];
  onChange(text: string): void;
  onLine?(number: number): void;
}

export function Editor(props: Props): JSX.Element {
  const { text, marks } = props;
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { id, label, hint, text } = latest.current;
    const config = {
      doc: text,
      extensions: [
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(hint),
        language,
        syntaxHighlighting(tints),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
          if (docChanged && state.doc.toString() !== latest.current.text)
            latest.current.onChange(state.doc.toString());
          if (selectionSet)
            latest.current.onLine?.(state.doc.lineAt(state.selection.main.head).number);
        }),
      ],
    };
    const kept = putAway.get(id);
    const state = kept ? EditorState.fromJSON(kept, config, FIELDS) : EditorState.create(config);
    const editor = new EditorView({ state, parent: root.current ?? undefined });
    view.current = editor;
    return () => {
      putAway.set(id, editor.state.toJSON(FIELDS));
      editor.destroy();
    };
  }, []);

  // Another tab, or a button, may change the text too.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text)
      view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const placed = ({ remark, offset }: Mark): Diagnostic[] => {
      if (!remark.span) return [];
      const [from = 0, to = 0] = remark.span.map((at) => Math.min(offset + at, state.doc.length));
      return [
        {
          from,
          to,
          severity: remark.kind === "error" ? "error" : "warning",
          message: inWords(remark),
        },
      ];
    };
    view.current.dispatch(setDiagnostics(state, marks.flatMap(placed)));
  }, [marks]);

  return <div ref={root} class="editor" />;
}
