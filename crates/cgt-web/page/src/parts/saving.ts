// Taking things away from the page: files and the clipboard.

import { fromBase64 } from "../base64";
import { notify } from "./notice";

/** Pixels of a PNG to each of the screen's, which is enough for a slide. */
const PNG_SCALE = 4;

/** Browsers draw no larger canvas. */
const MOST_PIXELS = 16e6;
const LONGEST_SIDE = 16e3;

/** A title as the name of a file on any system. */
export const stemOf = (title: string): string =>
  title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "")
    .toLowerCase() || "cgt";

export function download(name: string, contents: string | Blob): void {
  // With no type of its own, a browser would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied ${what}.`);
  } catch {
    // A page that is served without TLS has no clipboard.
    prompt(`Copy ${what} from here.`, text);
  }
}

export async function asPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  // `toBlob` waits for the browser to be idle, which can take seconds.
  return new Blob([fromBase64(canvas.toDataURL().split(",")[1] ?? "")]);
}
