// The page's own module, run with no page round it.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Engine, initSync } from "../generated/cgt_web.js";
import type { Answer, Ask, Reply, Request } from "../src/engine/protocol";
import { workspace } from "./places";

Object.assign(globalThis, { engineHost: { progress() {}, panicked: console.error } });
initSync({ module: readFileSync(resolve(import.meta.dirname, "../generated/cgt_web_bg.wasm")) });
const engine = new Engine();

export const reply = <A extends Ask>(request: Request<A>): Reply<A> =>
  JSON.parse(engine.ask(JSON.stringify(request)));

export function answer<A extends Ask>(request: Request<A>): Answer<A> {
  const found = reply(request);
  if ("fault" in found) throw new Error(`${JSON.stringify(request)}: ${found.fault.message}`);
  return found.answer;
}

export const valueIn = (text: string, rules: string[] = []): string | null =>
  answer({ ask: "answer", rules, line: { text, needs: [] }, inBraces: true }).text;

export const source = (path: string): string => readFileSync(resolve(workspace, path), "utf8");

export function rows(path: string): string[][] {
  const lines = source(path).split("\n").slice(1).filter(Boolean);
  if (lines.length === 0) throw new Error(`${path} is empty`);
  return lines.map((line) => line.split("\t"));
}
