// A pair of moves to try.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action, PositionField } from "../parts/controls";
import { Awaited } from "../parts/progress";
import { Typeset } from "../parts/typeset";
import { Board } from "../play/board";
import { Sketch } from "../play/listed";

const POSITIONS = {
  Hackenbush: "hackenbush(L(R,LR))",
  Push: "push(RL.RL)",
  Cutcake: "cutcake(3x4)",
  Domineering: "domineering(2x3)",
};

function Trial({ position }: { position: string }): JSX.Element {
  const [{ Left: left, Right: right }, setMoves] = useState<Partial<Record<Player, string>>>({});
  const mover: Player = left === undefined ? "Left" : "Right";
  const from = (starter: Player): Game => ({ position, starter, moves: [] });
  const boards = {
    Left: useAnswer({ ask: "board", game: from("Left") }),
    Right: useAnswer({ ask: "board", game: from("Right") }),
  };
  const isChosen = left !== undefined && right !== undefined;
  const working = useAnswer(isChosen ? { ask: "pair", position, left, right } : null);
  const option = (player: Player, letter: string, chosen?: string) => (
    <figure class={chosen === undefined ? "option unchosen" : "option"}>
      {chosen !== undefined && <Sketch game={from(player)} rules={[]} option={chosen} />}
      <figcaption>
        <i>{letter}</i> {player}’s move
      </figcaption>
    </figure>
  );
  return (
    <Awaited work={boards[mover]} text={position}>
      {({ svg, choices }) => (
        <div class={isChosen ? "match chosen" : `match ${mover.toLowerCase()}`}>
          <p class="status" role="status">
            {isChosen
              ? "This is how the pair fares."
              : choices.length === 0
                ? `${mover} has no move, so there is no pair.`
                : mover === "Left"
                  ? "Make a move for Left, who is blue."
                  : "Now make one for Right, from the same position."}
          </p>
          <div class="trio">
            {option("Left", "A", left)}
            <Board
              game={from(mover)}
              rules={[]}
              svg={svg}
              choices={isChosen ? [] : choices}
              onMove={(chosen) => setMoves({ Left: left, [mover]: chosen })}
            />
            {option("Right", "B", right)}
          </div>
          {isChosen && (
            <Awaited work={working}>
              {(html) => <Typeset html={html} class="report pair" />}
            </Awaited>
          )}
          {left !== undefined && <Action run={() => setMoves({})}>Try another pair</Action>}
        </div>
      )}
    </Awaited>
  );
}

export function PairToTry(): JSX.Element {
  const [position, setPosition] = useState(POSITIONS.Hackenbush);
  return (
    <section class="trial" aria-label="Try a pair">
      <Trial key={position} position={position} />
      <div class="fields inline">
        <PositionField value={position} onChange={setPosition} />
        <div class="actions">
          {Object.entries(POSITIONS).map(([title, example]) => (
            <Action key={title} pressed={example === position} run={() => setPosition(example)}>
              {title}
            </Action>
          ))}
        </div>
      </div>
    </section>
  );
}
