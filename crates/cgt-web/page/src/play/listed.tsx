// Moves that the picture cannot tell apart, or has no place for.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choice, Game } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action } from "../parts/controls";
import { Picture } from "../parts/typeset";

const AT_A_TIME = 24;

/** The position after one more move, as a picture if it has one. */
export function Sketch({
  game,
  rules,
  option,
}: {
  game: Game;
  rules: string[];
  option: string;
}): JSX.Element {
  const { answer } = useAnswer({
    ask: "sketch",
    rules,
    game: { ...game, moves: [...game.moves, option] },
  });
  return answer ? <Picture svg={answer} label={option} /> : <code>{option.slice(0, 200)}</code>;
}

interface Props {
  lead: string;
  game: Game;
  rules: string[];
  choices: Choice[];
  onMove(option: string): void;
}

export function Listed({ lead, game, rules, choices, onMove }: Props): JSX.Element {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <div class="listed">
      <p>{lead}</p>
      {choices.slice(0, count).map(({ option }) => (
        <button key={option} type="button" data-option={option} onClick={() => onMove(option)}>
          <Sketch game={game} rules={rules} option={option} />
        </button>
      ))}
      {choices.length > count && (
        <Action run={() => setCount(4 * count)}>{choices.length - count} more</Action>
      )}
    </div>
  );
}
