// What the engine can be asked, and what it answers. `request.rs` has the same in Rust.

export type Player = "Left" | "Right";

/** An error or a warning. Its span is in the text that was asked about. */
export interface Remark {
  kind: "error" | "warning" | "undecided" | "memory" | "stopped";
  message: string;
  help?: string | null;
  span?: [number, number] | null;
}

export interface Line {
  text: string;
  /** The earlier lines that give the names in it. */
  needs: string[];
}

export interface Entry extends Line {
  number: number;
  kind: "heading" | "note" | "expression" | "tabulation";
  indent: number;
}

export interface Game {
  position: string;
  starter: Player;
  /** The position after each move, as it prints. */
  moves: string[];
}

export interface Choice {
  option: string;
  /** For each way to make the move, the spots to point at in turn. */
  gestures: number[][];
}

export interface Advice {
  option: string;
  certainty: "wins" | "loses" | "guess";
}

export interface Drawing {
  svg: string;
  tikz: string;
}

export type Figure =
  | { of: "position"; values: boolean }
  | { of: "tree"; values: boolean; depth: number | null }
  | { of: "thermograph" };

export type Report =
  "wins" | "moves" | "facts" | "steps" | "stepsInLatex" | "working" | "workingInLatex";

export interface Ruleset {
  name: string;
  isOfThePaper: boolean;
  rules: string;
  notation: string;
  pointing: string;
  example: string;
  start: string;
  svg: string | null;
  claims: string;
}

export interface Proof {
  verdict: "integers" | "numbers" | "not numbers" | "unknown";
  /** The rules file that its line numbers refer to. */
  file: string | null;
  html: string;
  text: string;
  latex: string;
  certificate: { extension: string; text: string } | null;
  counterexample: string | null;
}

/** For each request, its fields and its answer. */
interface Exchanges {
  decode: [{ bytes: number[] }, string];
  outline: [{ text: string }, Entry[]];
  glance: [
    { line: Line },
    {
      isGame: boolean;
      mayHidePositions: boolean;
      position: string | null;
      svg: string | null;
      warnings: Remark[];
    },
  ];
  answer: [
    { line: Line; inBraces?: boolean },
    { html: string; latex: string | null; text: string | null },
  ];
  report: [{ line: Line; report: Report }, string];
  figure: [{ line: Line; figure: Figure }, Drawing];
  tabulate: [
    { line: Line; format: "html" | "latex" | "csv" },
    { text: string; isTable: boolean; plot: Drawing | null; warnings: Remark[] },
  ];
  board: [
    { game: Game },
    {
      svg: string | null;
      choices: Choice[];
      rulesets: string[];
      hasNegative: boolean;
      mayHidePositions: boolean;
      warnings: Remark[];
    },
  ];
  sketch: [{ game: Game }, string | null];
  advise: [{ game: Game }, Advice | null];
  appraise: [{ game: Game }, string];
  pair: [{ position: string; left: string; right: string }, string];
  catalogue: [unknown, { tests: string; rulesets: Ruleset[] }];
  check: [{ text: string }, { name: string; warnings: Remark[] }];
  suggest: [{ ruleset: string }, { size: number; start: string }];
  prove: [{ ruleset: string }, Proof];
}

export type Ask = keyof Exchanges;

/** `rules` holds the rules files whose games it may speak of. */
export type Request<A extends Ask = Ask> = { ask: A; rules?: string[] } & Exchanges[A][0];

export type Answer<A extends Ask> = Exchanges[A][1];

export type Reply<A extends Ask = Ask> = { answer: Answer<A> } | { fault: Remark };

/** What a worker posts. One that `isSpent` must be replaced. */
export type Message = { progress: string } | { reply: Reply; isSpent: boolean };
