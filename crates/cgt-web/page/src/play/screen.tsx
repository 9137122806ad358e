// Choosing a game, and who plays it.

import type { JSX } from "preact";
import { ask } from "../engine/pool";
import type { Ruleset } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { PositionField, Select } from "../parts/controls";
import { attempt } from "../parts/notice";
import { withCode } from "../parts/progress";
import { Shelf } from "../parts/shelf";
import { add, choose, current, rulesOf, save } from "../store/library";
import type { Piece } from "../store/piece";
import { Match } from "./match";

const TITLES = new Map(
  Object.entries({
    clockwise: "Clockwise Hackenbush",
    maundy: "Maundy Cake",
    nogo: "NoGo",
    octal: "Octal games",
    shave: "Domino Shave",
    toads: "Toads and Frogs",
    toppling: "Toppling Dominoes",
  }),
);

export const rulesetTitle = (name: string): string =>
  TITLES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1);

/** A good position to play from. For a rules file, the engine looks for one. */
export async function startOf(
  ruleset: Pick<Ruleset, "name" | "start">,
  rules: string[],
): Promise<string> {
  const start =
    ruleset.start || (await ask({ ask: "suggest", rules, ruleset: ruleset.name })).start;
  return `${ruleset.name}(${start})`;
}

export function PlayScreen({ piece }: { piece: Piece }): JSX.Element {
  const rules = rulesOf(piece);
  const change = (changes: Partial<Piece>): void => {
    // A change that was waited for may come after another game has been opened.
    const latest = current("play");
    if (latest.id === piece.id) save({ ...latest, ...changes });
  };
  /** A game that has begun is kept, beside the new one. */
  const begin = (changes: Partial<Piece>): void =>
    piece.moves.length > 0 ? choose(add({ ...piece, ...changes, moves: [] })) : change(changes);
  const rulesets = useAnswer({ ask: "catalogue", rules }).answer?.rulesets ?? [];
  const start = useAnswer({
    ask: "board",
    rules,
    game: { position: piece.text, starter: piece.starter, moves: [] },
  });
  const played = rulesets.filter(({ name }) => start.answer?.rulesets.includes(name));
  const only = played.length === 1 ? played[0]?.name : undefined;
  const names = rulesets.map(({ name }): [string, string] => [name, rulesetTitle(name)]);
  names.sort((a, b) => a[1].localeCompare(b[1]));
  const pick = (name: string) =>
    attempt(async () => {
      const ruleset = rulesets.find((it) => it.name === name);
      if (ruleset) begin({ text: await startOf(ruleset, rules) });
    });

  return (
    <>
      <Shelf piece={piece} />
      <div class="columns play">
        <section aria-label="The game">
          <Match
            key={piece.id + piece.text}
            position={piece.text}
            rules={rules}
            playing={piece}
            onChange={change}
          />
        </section>
        <aside>
          <div class="fields">
            <Select
              label="Ruleset"
              value={only ?? ""}
              options={only ? names : [["", "Choose…"], ...names]}
              onChange={pick}
            />
            <PositionField value={piece.text} onChange={(text) => begin({ text })} />
            <Select
              label="You play"
              value={piece.side}
              options={[
                ["Left", "Left, against the machine"],
                ["Right", "Right, against the machine"],
                ["both", "Both, with a friend"],
              ]}
              onChange={(side) => change({ side })}
            />
            <Select
              label="Who starts"
              value={piece.starter}
              options={[
                ["Left", "Left"],
                ["Right", "Right"],
              ]}
              onChange={(starter) => begin({ starter })}
            />
          </div>
          {played.map(({ name, rules: words, pointing, notation }) => (
            <div key={name} class="rules">
              <h2>{rulesetTitle(name)}</h2>
              <p>{withCode(words)}</p>
              <p>
                <b>To move.</b>{" "}
                {pointing || "Choose a marked place, and then any that is marked next."}
              </p>
              <p class="quiet">
                <b>To type a position.</b> {notation}
              </p>
            </div>
          ))}
          <p class="quiet">
            Left is blue and Right is red. Whoever cannot move loses. In a sum, such as{" "}
            <code>push(RRL) + col(2x2)</code>, a player moves in any one term. By keyboard, use the
            arrows and Enter.
          </p>
        </aside>
      </div>
    </>
  );
}
