// All the pieces of work in this browser. Each has a key of its own, so no tab overwrites another's.

import { useEffect, useState } from "preact/hooks";
import { FIRST } from "../examples";
import { notify } from "../parts/notice";
import { type Content, content, KINDS, type Kind, type Piece, VERSION } from "./piece";

const PREFIX = `cgt/${VERSION}/piece/`;
const OPEN = `cgt/${VERSION}/open/`;

const pieces = new Map<string, Piece>();
const opened = new Map<Kind, string>();
const listeners = new Set<() => void>();

/** A browser may refuse any use of its storage, or have no room. */
function stored<T>(use: (storage: Storage) => T, onRefusal?: () => void): T | undefined {
  try {
    return use(localStorage);
  } catch {
    onRefusal?.();
    return undefined;
  }
}

function load(key: string): void {
  if (!key.startsWith(PREFIX)) return;
  const id = key.slice(PREFIX.length);
  const found: Piece | null | undefined = stored((storage) =>
    JSON.parse(storage.getItem(key) ?? "null"),
  );
  if (found && KINDS.includes(found.kind) && typeof found.text === "string") {
    pieces.set(id, { ...content(found.kind, found.text), ...found, id });
  } else pieces.delete(id);
}

function changed(): void {
  for (const listener of listeners) listener();
}

for (const key of stored(Object.keys) ?? []) load(key);
for (const kind of KINDS) {
  // A tab that is reloaded keeps its own piece, and a new tab takes the latest.
  const id = stored(
    (storage) => sessionStorage.getItem(OPEN + kind) ?? storage.getItem(OPEN + kind),
  );
  if (id) opened.set(kind, id);
}
addEventListener("storage", ({ key }) => {
  load(key ?? "");
  changed();
});

export const all = (kind: Kind): Piece[] =>
  [...pieces.values()].filter((it) => it.kind === kind).sort((a, b) => a.created - b.created);

/** Until there is a piece of a kind, an example stands in, and is kept once it is changed. */
export function current(kind: Kind): Piece {
  const example = { ...FIRST[kind], id: `first-${kind}`, created: 0 };
  const id = opened.get(kind);
  const piece =
    pieces.get(id ?? "") ?? (id === example.id ? example : (all(kind).at(-1) ?? example));
  // What another tab adds must not take the place of what is on this one's screen.
  opened.set(kind, piece.id);
  stored(() => sessionStorage.setItem(OPEN + kind, piece.id));
  return piece;
}

export const rulesOf = ({ uses }: Content): string[] =>
  uses.flatMap((id) => pieces.get(id)?.text ?? []);

export function save(piece: Piece): void {
  pieces.set(piece.id, piece);
  stored(
    (storage) => storage.setItem(PREFIX + piece.id, JSON.stringify(piece)),
    () =>
      notify(
        "This browser is not keeping your work. Save it as a file before you leave.",
        "lasting",
      ),
  );
  changed();
}

/** Deleting a rules file that is in use would bring back any built-in game of its name, with other values. */
export const usersOf = ({ id }: Piece): Piece[] =>
  [...pieces.values()].filter((it) => it.uses.includes(id));

export function remove({ kind, id }: Piece): void {
  opened.delete(kind);
  pieces.delete(id);
  stored((storage) => storage.removeItem(PREFIX + id));
  changed();
}

/** Keeps some content beside all else, unless just the same is there. */
export function add(wanted: Content): Piece {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const essence = (it: Content) =>
    JSON.stringify([it.text, it.uses, it.starter, it.side, it.moves]);
  const twin = all(wanted.kind).find((it) => essence(it) === essence(wanted));
  const piece = twin ?? { ...wanted, origin: undefined, id, created: Date.now() };
  if (!twin) save(piece);
  return piece;
}

export function choose({ kind, id }: Pick<Piece, "kind" | "id">): void {
  opened.set(kind, id);
  stored((storage) => storage.setItem(OPEN + kind, id));
  changed();
}

/** Goes to a piece's screen, with that piece on it. */
export function show(piece: Piece): void {
  choose(piece);
  location.hash = piece.kind;
}

/** Draws a component again whenever any piece changes. */
export function useLibrary(): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const listener = () => setCount((count) => count + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
