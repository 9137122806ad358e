// One line at the foot of the window, for what has no other place.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const BRIEF_MS = 2500;

let latest = "";
let timer: ReturnType<typeof setTimeout> | undefined;
let onChange = (_: string): void => {};

export function notify(words: string, length: "brief" | "lasting" = "brief"): void {
  latest = words;
  onChange(words);
  clearTimeout(timer);
  if (words && length === "brief") timer = setTimeout(() => notify(""), BRIEF_MS);
}

/** Runs an action of the user's, and says why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error), "lasting");
  }
}

export function Notice(): JSX.Element {
  const [words, setWords] = useState("");
  useEffect(() => {
    onChange = setWords;
    setWords(latest);
  }, []);
  return (
    <div class="notice" role="status">
      {words && (
        <p>
          {words}
          <button type="button" onClick={() => notify("")}>
            Close
          </button>
        </p>
      )}
    </div>
  );
}
