// A picture on which a move is made, by pointing at its spots in turn.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice, Game } from "../engine/protocol";
import { Typeset } from "../parts/typeset";
import { Listed } from "./listed";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Pixels to a point of the picture. The tokens of a heap are thin, and need more. Below the least, it scrolls. */
const ZOOM = { usual: 3.2, tokens: 5.5, least: 1.5 };

const spotAt = (target: EventTarget | null) =>
  (target as Element).closest<SVGElement>("[data-spot]");
const numberOf = (spot: Element): number => Number(spot.getAttribute("data-spot"));

/** The options that these spots complete, and the spots that can follow them. */
function after(picked: number[], choices: Choice[]): { done: Choice[]; next: Set<number> } {
  const begun = (gesture: number[]) => picked.every((spot, place) => gesture[place] === spot);
  const done = choices.filter(({ gestures }) =>
    gestures.some((it) => it.length === picked.length && begun(it)),
  );
  const next = choices.flatMap(({ gestures }) =>
    gestures.filter(begun).flatMap((it) => it[picked.length] ?? []),
  );
  return { done, next: new Set(next) };
}

/** The nearest of the spots that way, or else the next in their order. */
function towards(
  [dx, dy]: [number, number],
  from: SVGElement,
  spots: SVGElement[],
): SVGElement | undefined {
  const centre = (spot: Element): [number, number] => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x0, y0] = centre(from);
  const weighed = spots.map((spot) => {
    const [x, y] = centre(spot);
    return {
      spot,
      along: (x - x0) * dx + (y - y0) * dy,
      aside: Math.abs((x - x0) * dy + (y - y0) * dx),
    };
  });
  const ahead = weighed
    .filter((it) => it.along > 1)
    .sort((a, b) => a.along + 3 * a.aside - b.along - 3 * b.aside);
  return ahead[0]?.spot ?? spots.at((spots.indexOf(from) + dx + dy) % spots.length);
}

interface Props {
  game: Game;
  rules: string[];
  svg: string | null;
  /** None, while it is not the user's turn. */
  choices: Choice[];
  /** A move to show, and not to make. */
  shown?: Choice;
  onMove(option: string): void;
}

export function Board({ game, rules, svg, choices, shown, onMove }: Props): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  /** The spot that the keyboard was last at, if it is the keyboard that plays. */
  const lastFocus = useRef<number | null>(null);
  const turn = JSON.stringify(game);
  const [pointing, setPointing] = useState({ turn, spots: [] as number[] });
  const picked = pointing.turn === turn && choices.length > 0 ? pointing.spots : [];
  const { done, next } = after(picked, choices);
  const first = after([], choices).next;
  const offered = () => [...(root.current?.querySelectorAll<SVGElement>(".next") ?? [])];

  useLayoutEffect(() => {
    const picture = root.current?.querySelector(".drawing svg") as SVGSVGElement | null | undefined;
    const zoom = svg?.includes("the heap") ? ZOOM.tokens : ZOOM.usual;
    picture?.style.setProperty("width", `${picture.viewBox.baseVal.width * zoom}px`);
    picture?.style.setProperty("min-width", `${picture.viewBox.baseVal.width * ZOOM.least}px`);
    // The ground, and the buttons below it, stay where they are as a position shrinks.
    const frame = picture?.parentElement;
    frame?.style.setProperty("min-height", `${frame.clientHeight}px`);
    const spots = [...(picture?.querySelectorAll("[data-spot]") ?? [])];
    frame?.classList.toggle("sparse", 2 * next.size <= spots.length);
    for (const spot of spots) {
      const number = numberOf(spot);
      const isLive = next.has(number) || first.has(number) || picked.includes(number);
      spot.classList.toggle("live", isLive);
      spot.classList.toggle("next", next.has(number) || (next.size === 0 && first.has(number)));
      spot.classList.toggle("picked", picked.includes(number));
      spot.classList.toggle("shown", shown?.gestures[0]?.includes(number) ?? false);
      spot.setAttribute("role", "button");
      spot.setAttribute("aria-hidden", String(!isLive));
      if (isLive) spot.setAttribute("tabindex", "-1");
      else spot.removeAttribute("tabindex");
    }
    const away = (spot: Element) => Math.abs(numberOf(spot) - (lastFocus.current ?? 0));
    const [entry] = offered().sort((a, b) => away(a) - away(b));
    entry?.setAttribute("tabindex", "0");
    const isFree =
      document.activeElement === document.body || picture?.contains(document.activeElement);
    if (lastFocus.current !== null && isFree) entry?.focus();
  });

  const move = (option: string): void => {
    setPointing({ turn, spots: [] });
    onMove(option);
  };
  const pick = (spots: number[]): void => {
    const then = after(spots, choices);
    if (then.done[0] && then.done.length === 1 && then.next.size === 0) move(then.done[0].option);
    else setPointing({ turn, spots });
  };
  const point = (spot: number): void => {
    const isAfresh = first.has(spot) && !picked.includes(spot);
    pick(next.has(spot) ? [...picked, spot] : isAfresh ? [spot] : []);
  };
  const pressed = useRef<Element | null>(null);
  /** A drag from one spot to another counts as a click on each. */
  const onPointerUp = ({ target }: Event): void => {
    const [from, to] = [pressed.current, spotAt(target)];
    if (!from || !to || from === to) return;
    if (after([numberOf(from)], choices).next.has(numberOf(to))) pick([from, to].map(numberOf));
  };
  const onClick = ({ target }: Event): void => {
    const spot = spotAt(target);
    lastFocus.current = null;
    if (spot) point(numberOf(spot));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const spot = spotAt(event.target);
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") setPointing({ turn, spots: [] });
    if (!spot || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    lastFocus.current = numberOf(spot);
    if (arrow) towards(arrow, spot, offered())?.focus();
    else point(numberOf(spot));
  };

  const undrawn = choices.filter((choice) => choice.gestures.length === 0);
  const listed = picked.length > 0 ? done : undrawn;
  const lead = picked.length > 0 ? "Move to which?" : first.size > 0 ? "Or move to:" : "Move to:";
  return (
    <fieldset
      ref={root}
      class="board"
      aria-label="The board"
      onClick={onClick}
      onPointerDown={({ target }) => {
        pressed.current = spotAt(target);
      }}
      onPointerUp={onPointerUp}
      onKeyDown={onKeyDown}
    >
      {svg ? <Typeset html={svg} class="drawing" /> : <p>This position is too large to draw.</p>}
      {listed.length > 0 && (
        <Listed key={turn} lead={lead} game={game} rules={rules} choices={listed} onMove={move} />
      )}
    </fieldset>
  );
}
