// Small controls that several screens have.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Drawing } from "../engine/protocol";
import { attempt } from "./notice";
import { asPng, copy, download, stemOf } from "./saving";
import { Picture } from "./typeset";

/** A wide figure shrinks this far, and then scrolls. */
const LEAST_SCALE = 0.6;

interface ActionProps {
  run(): unknown;
  disabled?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}

export function Action({ run, disabled, pressed, children }: ActionProps): JSX.Element {
  return (
    <button type="button" disabled={disabled} aria-pressed={pressed} onClick={() => attempt(run)}>
      {children}
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each value, with the words for it. */
  options: [T, string][];
  onChange(value: T): void;
}

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check(props: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A position counts once it is entered, or the field is left. */
export function PositionField({
  value,
  onChange,
}: {
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);
  const enter = () => draft.trim() !== value && onChange(draft.trim());
  return (
    <label class="field wide">
      <span>Position</span>
      <input
        type="text"
        value={draft}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        enterKeyHint="go"
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={enter}
        onKeyDown={(event) => event.key === "Enter" && enter()}
      />
    </label>
  );
}

export function SavableFigure({
  drawing: { svg, tikz },
  title,
}: {
  drawing: Drawing;
  title: string;
}): JSX.Element {
  const stem = stemOf(title);
  return (
    <figure>
      <div class="scroll">
        <div style={{ minWidth: `${LEAST_SCALE * Number(/width="([\d.]+)"/.exec(svg)?.[1])}px` }}>
          <Picture svg={svg} label={title} />
        </div>
      </div>
      <figcaption class="actions">
        <Action run={() => download(`${stem}.svg`, svg)}>Save SVG</Action>
        <Action run={async () => download(`${stem}.png`, await asPng(svg))}>Save PNG</Action>
        <Action run={() => download(`${stem}.tex`, tikz)}>Save TikZ</Action>
        <Action run={() => copy(tikz, "the TikZ")}>Copy TikZ</Action>
      </figcaption>
    </figure>
  );
}
