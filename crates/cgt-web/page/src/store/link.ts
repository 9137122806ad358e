// A piece of work as the part of a link after its `#`, which a browser sends to no server.

import { add, rulesOf } from "./library";
import { type Content, content, type Piece, VERSION } from "./piece";

export const MOST_CHARACTERS = 1 << 20;

export function fragmentOf(piece: Content): string {
  const fields = new URLSearchParams();
  fields.append({ worksheet: "sheet", play: "position", prove: "rules" }[piece.kind], piece.text);
  for (const rules of rulesOf(piece)) fields.append("rules", rules);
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

export const isLink = (fragment: string): boolean => fragment.includes("=");

/** Adds what a link carries to the library, and replaces nothing. */
export function openLink(link: string): Piece {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/\s/g, ""));
  const version = /^\d+/.exec(fields.get("v") ?? "")?.[0];
  if (version === undefined)
    throw new Error("This link has been cut short, or is not one of this page’s.");
  if (Number(version) !== VERSION)
    throw new Error(`This link is of version ${version}, and needs a newer copy of the page.`);
  if ([...fields.values()].join("").length > MOST_CHARACTERS)
    throw new Error("This link has more than a million characters.");

  const lines = (text: string) => text.replace(/\r\n?/g, "\n");
  const files = fields.getAll("rules").map((text) => add(content("prove", lines(text))));
  const uses = [...new Set(files.map((file) => file.id))];
  const [sheet, position] = [fields.get("sheet"), fields.get("position")];
  if (sheet !== null) return add(content("worksheet", lines(sheet), { uses }));
  if (position !== null) {
    const starter = fields.get("starter") === "Right" ? "Right" : "Left";
    const side = (["Right", "both"] as const).find((it) => it === fields.get("side")) ?? "Left";
    return add(content("play", position, { uses, starter, side, moves: fields.getAll("move") }));
  }
  if (!files[0]) throw new Error("This link holds no worksheet, position or rules.");
  return files[0];
}

const CARRIED = 'meta[name="cgt-link"]';

/** What this copy of the page was saved with, if anything. */
export const carriedLink = (): string =>
  document.querySelector(CARRIED)?.getAttribute("content") ?? "";

/** A copy of the whole page, which opens with this piece and holds no other. */
export function pageWith(piece: Content): string {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.querySelector("#app")?.replaceChildren();
  copy.querySelector(CARRIED)?.setAttribute("content", fragmentOf(piece));
  return `<!doctype html>\n${copy.outerHTML}`;
}
