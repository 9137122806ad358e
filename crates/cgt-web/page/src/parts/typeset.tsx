// The engine's HTML and SVG. It has escaped all users' text, and nothing else is ever set as markup.

import katex from "katex";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A long table is set in slices of this length, between which the page answers. */
const SLICE_MS = 12;

function setMath(element: HTMLElement): void {
  const tex = element.textContent ?? "";
  try {
    katex.render(tex, element, {
      macros: { "\\mbox": "\\text" },
      strict: "ignore",
      maxExpand: 20_000,
    });
  } catch {
    element.replaceChildren(Object.assign(document.createElement("code"), { textContent: tex }));
  }
}

export function Typeset({
  html,
  class: kind = "report",
}: {
  html: string;
  class?: string;
}): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!root.current) return undefined;
    root.current.innerHTML = html;
    const unset = [...root.current.querySelectorAll<HTMLElement>(".math")].reverse();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      for (let next = unset.pop(); next; next = performance.now() < end ? unset.pop() : undefined)
        setMath(next);
      if (unset.length > 0) timer = setTimeout(slice);
    };
    slice();
    return () => clearTimeout(timer);
  }, [html]);
  return <div ref={root} class={kind} />;
}

export function Picture({ svg, label }: { svg: string; label: string }): JSX.Element {
  return (
    <div class="picture" role="img" aria-label={label}>
      <Typeset html={svg} class="drawing" />
    </div>
  );
}
