// The frame of the page, and which screen is in it.

import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PaperScreen } from "./paper/screen";
import { attempt, Notice, notify } from "./parts/notice";
import { PlayScreen } from "./play/screen";
import { ProveScreen } from "./prove/screen";
import { choose, current, useLibrary } from "./store/library";
import { isLink, openCarried, openLink } from "./store/link";
import { KINDS, type Kind } from "./store/piece";
import { WorksheetScreen } from "./worksheet/screen";

const TABS = { paper: "The paper", worksheet: "Worksheet", play: "Play", prove: "Prove" };
const SCREENS = { worksheet: WorksheetScreen, play: PlayScreen, prove: ProveScreen };

/** Takes in any link, and leaves the address at its screen, so that a reload opens nothing twice. */
function follow(isOpening: boolean): Kind | "paper" {
  const { hash } = location;
  void attempt(() => {
    const piece = isLink(hash) ? openLink(hash) : isOpening && !hash ? openCarried() : undefined;
    if (!piece) return;
    choose(piece);
    history.replaceState(null, "", `#${piece.kind}`);
  });
  return KINDS.find((kind) => location.hash === `#${kind}`) ?? "paper";
}

function App(): JSX.Element {
  useLibrary();
  const [screen, setScreen] = useState(() => follow(true));
  useEffect(() => {
    const onChange = () => {
      notify("");
      setScreen(follow(false));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  const Screen = screen === "paper" ? null : SCREENS[screen];
  return (
    <>
      <header>
        <span class="brand">cgt</span>
        <nav aria-label="Screens">
          {Object.entries(TABS).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {Screen && screen !== "paper" ? <Screen piece={current(screen)} /> : <PaperScreen />}
      </main>
      <Notice />
    </>
  );
}

const root = document.getElementById("app");
if (root) render(<App />, root);

// Paper has no scroll bars, so what is too wide for it shrinks.
const PRINTED_WIDTH = 640;
for (const [event, isPrinted] of [
  ["beforeprint", true],
  ["afterprint", false],
] as const) {
  addEventListener(event, () => {
    for (const wide of document.querySelectorAll<HTMLElement>(".scroll > *")) {
      wide.style.zoom = "";
      if (isPrinted) wide.style.zoom = String(Math.min(1, PRINTED_WIDTH / wide.scrollWidth));
    }
  });
}
