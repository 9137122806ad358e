// A piece of work as the part of a link after its `#`, which a browser sends to no server.

import { add, all, rulesOf, save } from "./library";
import { type Content, content, KINDS, type Piece, VERSION } from "./piece";

export const MOST_CHARACTERS = 1 << 20;

export function fragmentOf(piece: Content): string {
  const fields = new URLSearchParams();
  fields.append({ worksheet: "sheet", play: "position", prove: "rules" }[piece.kind], piece.text);
  for (const rules of rulesOf(piece)) fields.append("rules", rules);
  for (const [panel, line] of piece.panels) {
    // A line that has been deleted since must not go out with the rest.
    if (piece.text.includes(line)) fields.append("open", `${panel}:${line}`);
  }
  if (piece.kind === "play") {
    fields.append("starter", piece.starter);
    fields.append("side", piece.side);
    for (const move of piece.moves) fields.append("move", move);
  }
  // The version comes last, so a link that was cut short has none.
  fields.append("v", String(VERSION));
  return fields.toString().replaceAll("*", "%2A");
}

/** A link from a file on disk names that file alone, since its folders are nobody else's business. */
export function linkTo(piece: Content): string {
  const page =
    location.protocol === "file:"
      ? location.pathname.split("/").at(-1)
      : location.origin + location.pathname;
  return `${page}#${fragmentOf(piece)}`;
}

export const isTooLong = (link: string): boolean =>
  link.length - link.indexOf("#") > MOST_CHARACTERS;

export const isLink = (fragment: string): boolean => fragment.includes("=");

/** Adds what a link carries to the library, and replaces nothing. */
export function openLink(link: string): Piece {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/\s/g, ""));
  const version = /^\d+/.exec(fields.get("v") ?? "")?.[0];
  if (version === undefined)
    throw new Error("This link has been cut short, or is not one of this page’s.");
  if (Number(version) !== VERSION)
    throw new Error(`This link is of version ${version}, and needs a newer copy of the page.`);
  if (isTooLong(link)) throw new Error("This link is past the limit of 1 MiB.");

  const lines = (text: string) => text.replace(/\r\n?/g, "\n");
  const files = fields.getAll("rules").map((text) => add(content("prove", lines(text))));
  const uses = [...new Set(files.map((file) => file.id))];
  const [sheet, position] = [fields.get("sheet"), fields.get("position")];
  const panels = fields
    .getAll("open")
    .map((it): [string, string] => [it.slice(0, it.indexOf(":")), it.slice(it.indexOf(":") + 1)]);
  if (sheet !== null) return add(content("worksheet", lines(sheet), { uses, panels }));
  if (position !== null) {
    const starter = fields.get("starter") === "Right" ? "Right" : "Left";
    const side = (["Right", "both"] as const).find((it) => it === fields.get("side")) ?? "Left";
    return add(content("play", position, { uses, starter, side, moves: fields.getAll("move") }));
  }
  if (!files[0]) throw new Error("This link holds no worksheet, position or rules.");
  return files[0];
}

const CARRIED = 'meta[name="cgt-link"]';

/** What this copy of the page was saved with, if anything, as it has been edited since. */
export function openCarried(): Piece | undefined {
  const origin = document.querySelector(CARRIED)?.getAttribute("content");
  if (!origin) return undefined;
  const piece = KINDS.flatMap(all).find((it) => it.origin === origin) ?? {
    ...openLink(origin),
    origin,
  };
  save(piece);
  return piece;
}

/** A copy of the whole page, which opens with this piece and holds no other. */
export function pageWith(piece: Content): string {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.querySelector("#app")?.replaceChildren();
  copy.querySelector(CARRIED)?.setAttribute("content", fragmentOf(piece));
  return `<!doctype html>\n${copy.outerHTML}`;
}
