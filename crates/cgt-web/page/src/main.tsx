// The frame of the page, and which screen is in it.

import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PaperScreen } from "./paper/screen";
import { attempt, Notice } from "./parts/notice";
import { PlayScreen } from "./play/screen";
import { ProveScreen } from "./prove/screen";
import { choose, current, useLibrary } from "./store/library";
import { carriedLink, isLink, openLink } from "./store/link";
import { KINDS, type Kind } from "./store/piece";
import { WorksheetScreen } from "./worksheet/screen";

const TABS = { paper: "The paper", worksheet: "Worksheet", play: "Play", prove: "Prove" };
const SCREENS = { worksheet: WorksheetScreen, play: PlayScreen, prove: ProveScreen };

/** Takes in any link, and leaves the address at its screen, so that a reload opens nothing twice. */
function follow(fragment: string): Kind | "paper" {
  if (isLink(fragment)) {
    void attempt(() => {
      const piece = openLink(fragment);
      choose(piece);
      history.replaceState(null, "", `#${piece.kind}`);
    });
  }
  return KINDS.find((kind) => location.hash === `#${kind}`) ?? "paper";
}

function App(): JSX.Element {
  useLibrary();
  const [screen, setScreen] = useState(() => follow(location.hash || carriedLink()));
  useEffect(() => {
    const onChange = () => {
      setScreen(follow(location.hash));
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
