// Runs the engine. The first message is its compiled module, and each later one a request.

import { Engine, initSync } from "../../generated/cgt_web.js";
import type { Message, Remark, Reply } from "./protocol";

const PROGRESS_MS = 150;

/** A module never gives memory back, so one that has grown past this is replaced. */
const MOST_KEPT_BYTES = 512 << 20;

let started: { engine: Engine; memory: WebAssembly.Memory } | undefined;
let lastWord = 0;
let panic = "";

const post = (message: Message): void => postMessage(message);

Object.assign(globalThis, {
  engineHost: {
    progress(words: string): void {
      if (performance.now() - lastWord < PROGRESS_MS) return;
      lastWord = performance.now();
      post({ progress: words });
    },
    panicked(message: string): void {
      panic = message;
    },
  },
});

function cause(error: unknown): Remark {
  if (panic) return { kind: "error", message: `this is a fault in cgt: ${panic}` };
  // Browsers name these differently. A module that is refused memory runs `unreachable`.
  return /call stack|recursion|out of bounds/i.test(String(error))
    ? {
        kind: "undecided",
        message: "this is nested too deeply for the browser's stack",
        help: "the command `cgt` goes much deeper",
      }
    : { kind: "memory", message: "out of memory: the browser refused more" };
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  try {
    if (typeof data !== "string") {
      const { memory } = initSync({ module: data });
      started = { engine: new Engine(), memory };
    } else if (started) {
      lastWord = performance.now();
      const reply: Reply = JSON.parse(started.engine.ask(data));
      post({ reply, isSpent: started.memory.buffer.byteLength > MOST_KEPT_BYTES });
    }
  } catch (error) {
    post({ reply: { fault: cause(error) }, isSpent: true });
  }
});
