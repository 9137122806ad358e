// One game, against the machine or a friend.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice, Answer, Game, Player } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { Action, Check } from "../parts/controls";
import { Awaited, HiddenPositions, Remarked } from "../parts/progress";
import { Typeset } from "../parts/typeset";
import type { Playing } from "../store/piece";
import { Board } from "./board";
import { Sketch } from "./listed";

/** How long the machine points at its move before it makes it. */
const POINTING_MS = 650;

const HINTS: Record<Advice["certainty"], string> = {
  wins: "This move wins.",
  loses: "No move wins against perfect play. This one is worth a try.",
  guess: "Perfect play is out of reach here, so this move is a guess.",
};

const opponent = (player: Player): Player => (player === "Left" ? "Right" : "Left");

function status(mover: Player, side: Playing["side"], isOver: boolean): string {
  const called = (player: Player) =>
    side === "both" ? player : `${player} (${player === side ? "you" : "the machine"})`;
  return isOver
    ? `${called(mover)} cannot move, so ${called(opponent(mover))} wins.`
    : `${called(mover)} to move.`;
}

interface Props {
  position: string;
  rules: string[];
  playing: Playing;
  onChange(change: Partial<Playing>): void;
}

export function Match({ position, rules, playing, onChange }: Props): JSX.Element {
  const { starter, side, moves, showsValues } = playing;
  const game: Game = { position, starter, moves };
  const turn = JSON.stringify(game);
  const mover = moves.length % 2 === 0 ? starter : opponent(starter);
  const board = useAnswer({ ask: "board", rules, game });
  const choices = board.answer?.choices ?? [];
  const isOver = board.answer?.choices.length === 0;
  const isMachines = side !== "both" && side !== mover;

  const [hinted, setHinted] = useState("");
  const isAdvised = choices.length > 0 && (isMachines || hinted === turn);
  const advice = useAnswer(isAdvised ? { ask: "advise", rules, game } : null);
  const values = useAnswer(showsValues && board.answer ? { ask: "appraise", rules, game } : null);
  const shown = choices.find((choice) => choice.option === advice.answer?.option);

  const play = (option: string) => onChange({ moves: [...moves, option] });
  const [guessedTurn, setGuessedTurn] = useState("");
  const machineMoves = useRef(() => {});
  machineMoves.current = () => {
    if (!advice.answer) return;
    const { option, certainty } = advice.answer;
    setGuessedTurn(
      certainty === "guess" ? JSON.stringify({ ...game, moves: [...moves, option] }) : "",
    );
    play(option);
  };
  useEffect(() => {
    if (!isMachines || !shown) return undefined;
    const delay = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : POINTING_MS;
    const timer = setTimeout(() => machineMoves.current(), delay);
    return () => clearTimeout(timer);
  }, [isMachines, shown]);

  // The last picture stays until the next is there, so that the board does not blink.
  const drawn = useRef<Answer<"board"> | undefined>(undefined);
  drawn.current = board.fault ? undefined : (board.answer ?? drawn.current);
  const undone = moves.length - (side === mover ? 2 : 1);

  return (
    <div
      class={`match ${(isOver ? opponent(mover) : mover).toLowerCase()}`}
      data-moves={board.answer && moves.length}
    >
      <p class="status" role="status">
        {board.answer && status(mover, side, isOver)}
        {guessedTurn === turn && (
          <small> The machine is guessing: perfect play is out of its reach here.</small>
        )}
      </p>
      {drawn.current && (
        <Board
          game={game}
          rules={rules}
          svg={drawn.current.svg}
          choices={isMachines ? [] : choices}
          shown={shown}
          onMove={play}
        />
      )}
      <Awaited work={board} text={position}>
        {({ warnings }) =>
          warnings.map((remark) => (
            <Remarked key={remark.message} remark={remark} text={position} />
          ))
        }
      </Awaited>
      {drawn.current?.hasNegative && (
        <p class="quiet">After a minus sign, each player makes the other’s moves.</p>
      )}
      {drawn.current?.mayHidePositions && <HiddenPositions />}
      <div class="actions">
        <Action disabled={undone < 0} run={() => onChange({ moves: moves.slice(0, undone) })}>
          Undo
        </Action>
        <Action disabled={moves.length === 0} run={() => onChange({ moves: [] })}>
          Start again
        </Action>
        <Action disabled={isMachines || choices.length === 0} run={() => setHinted(turn)}>
          Hint
        </Action>
        <Check
          label="Show values"
          checked={showsValues}
          onChange={(it) => onChange({ showsValues: it })}
        />
      </div>
      {isAdvised && (
        <Awaited work={advice}>
          {(found) =>
            found &&
            !isMachines && (
              <div class="hint" role="status">
                <p>{HINTS[found.certainty]}</p>
                <Sketch game={game} rules={rules} option={found.option} />
              </div>
            )
          }
        </Awaited>
      )}
      {showsValues && board.answer && (
        <Awaited work={values}>{(html) => <Typeset html={html} class="report moves" />}</Awaited>
      )}
    </div>
  );
}
