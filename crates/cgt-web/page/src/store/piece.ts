// A piece of work: a worksheet, a game or a rules file.

import type { Player } from "../engine/protocol";

/** That of the stored pieces, and of links. `docs/browser.md` has both formats. */
export const VERSION = 1;

export const KINDS = ["worksheet", "play", "prove"] as const;
export type Kind = (typeof KINDS)[number];

/** How a game stands. */
export interface Playing {
  starter: Player;
  /** Whom the people at the page play. The machine has any other player. */
  side: Player | "both";
  moves: string[];
  showsValues: boolean;
}

export interface Content extends Playing {
  kind: Kind;
  /** The worksheet's lines, the starting position, or the rules. */
  text: string;
  /** The ids of the rules files whose games it may speak of. */
  uses: string[];
  /** Each panel that is open in a worksheet, with the text of its line. */
  panels: [string, string][];
}

export interface Piece extends Content {
  id: string;
  created: number;
  /** The link in the saved page that it came from. */
  origin?: string;
}

export const NEW_GAME: Playing = { starter: "Left", side: "Left", moves: [], showsValues: false };

export const content = (kind: Kind, text: string, more: Partial<Content> = {}): Content => ({
  ...NEW_GAME,
  uses: [],
  panels: [],
  kind,
  text,
  ...more,
});

const NAME_LINE = /^[ \t]*name[ \t]*:[ \t]*(\w+)/im;

/** A rules file with no line `name:` is given one, as the command would name it after its file. */
export const named = (rules: string, stem: string): string =>
  NAME_LINE.test(rules)
    ? rules
    : `${rules.trimEnd()}\nname: ${stem.toLowerCase().replace(/\W+/g, "_")}\n`;

export function titleOf({ kind, text, moves }: Content): string {
  if (kind === "prove") return NAME_LINE.exec(text)?.[1] ?? "game";
  const first = /[^#\s].{0,47}/u.exec(text)?.[0];
  return (first?.trim() ?? "Empty") + (moves.length > 0 ? `, after move ${moves.length}` : "");
}
