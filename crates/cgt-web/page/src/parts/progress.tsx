// Work that has no answer yet, and why some has none.

import type { ComponentChildren, JSX } from "preact";
import type { Remark } from "../engine/protocol";
import type { Work } from "../engine/use-answer";

/** How many characters are shown on each side of the place at fault, and of the place itself. */
const CONTEXT = 40;

const LEADS: Record<Remark["kind"], string> = {
  error: "Error",
  warning: "Warning",
  undecided: "Undecided",
  memory: "Undecided",
  stopped: "Undecided",
};

/** What stands between backticks is code. */
export const withCode = (words: string): ComponentChildren =>
  words
    .split("`")
    .map((part, place) =>
      place % 2 ? <code key={part}>{part}</code> : part.replace(/(\w)'s\b/g, "$1’s"),
    );

function Excerpt({
  text,
  span: [from, to],
}: {
  text: string;
  span: [number, number];
}): JSX.Element {
  const before = text
    .slice(Math.max(0, from - CONTEXT), from)
    .split("\n")
    .at(-1);
  const [marked] = text.slice(from, Math.min(to, from + CONTEXT)).split("\n");
  const end = from + (marked?.length ?? 0);
  return (
    <code class="excerpt">
      {before}
      <mark>{marked || " "}</mark>
      {text.slice(end, end + CONTEXT).split("\n")[0]}
    </code>
  );
}

/** `text` is what its span is in. */
export function Remarked({ remark, text }: { remark: Remark; text?: string }): JSX.Element {
  const { kind, message, help, span } = remark;
  const line =
    span && text?.includes("\n") ? ` in line ${text.slice(0, span[0]).split("\n").length}` : "";
  return (
    <div class={`remark ${kind}`}>
      {span && text && <Excerpt text={text} span={span} />}
      <p>
        <b>
          {LEADS[kind]}
          {line}:
        </b>{" "}
        {withCode(message)}
        {help && <>; {withCode(help)}</>}
        {help?.endsWith("?") ? "" : "."}
      </p>
    </div>
  );
}

export const HiddenPositions = (): JSX.Element => (
  <p class="quiet">
    {withCode(
      "A multiple or a function stands for its value, so its moves are those of the canonical form. For the moves of two copies, write `G + G`.",
    )}
  </p>
);

interface Props<T> {
  work: Work<T>;
  text?: string;
  children?: (answer: T) => ComponentChildren;
}

/** Shows the answer, or the fault, or how far the work has got. */
export function Awaited<T>({ work, text, children }: Props<T>): JSX.Element {
  if (work.answer !== undefined) return <>{children?.(work.answer)}</>;
  if (work.fault) {
    return (
      <div>
        <Remarked remark={work.fault} text={text} />
        {work.fault.kind !== "error" && (
          <button type="button" onClick={work.retry}>
            Try again
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="working" aria-busy="true">
      <button type="button" onClick={work.stop}>
        Stop
      </button>
      <span>
        {work.progress?.replace(/\d{4,}/g, (digits) => BigInt(digits).toLocaleString("en")) ??
          "Working…"}
      </span>
    </div>
  );
}
