// Where things are.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import which from "which";

export const workspace = resolve(import.meta.dirname, "../../../..");
export const target = resolve(workspace, process.env.CARGO_TARGET_DIR ?? "target");
export const file = resolve(target, "web/cgt.html");
export const address = pathToFileURL(file).href;
export const output = resolve(target, "web/tests");
export const chromium = process.env.CHROMIUM ?? which.sync("chromium");

export const linkTo = (fields: Record<string, string>): string =>
  `${address}#${new URLSearchParams({ ...fields, v: "1" })}`;
