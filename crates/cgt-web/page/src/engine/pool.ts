// Hands requests to workers. A busy worker hears nothing, so work is stopped by ending its worker.

import { decompress } from "fzstd";
import { fromBase64 } from "../base64";
import type { Answer, Ask, Message, Remark, Reply, Request } from "./protocol";

/**
 * For each request, how many others may be at work when it starts. What only reads text comes first, and is
 * never held up, so that an edit can always end the work that it outdates. Pictures seldom take long.
 */
const READING = 3;
const DRAWING = 2;
const SOLVING = 1;
const ROOM: Partial<Record<Ask, number>> = {
  decode: READING,
  outline: READING,
  catalogue: READING,
  check: READING,
  glance: DRAWING,
  board: DRAWING,
  sketch: DRAWING,
};

/** Work that ends within this is waited for, since its worker remembers what it has solved. */
const PATIENCE_MS = 300;

interface Job {
  json: string;
  room: number;
  isHeldUp?: boolean;
  onProgress(words: string): void;
  onReply(reply: Reply): void;
}

interface Lane {
  worker: Worker;
  job?: Job;
  isOverdue: boolean;
}

const lanes = new Set<Lane>();
const waiting: Job[] = [];
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

async function compile(): Promise<WebAssembly.Module> {
  const packed = fromBase64(document.getElementById("engine")?.textContent ?? "");
  return WebAssembly.compile(decompress(packed) as Uint8Array<ArrayBuffer>);
}

function cannotRun(cause: unknown): Reply {
  const help = "it needs a browser of 2023 or later, with WebAssembly turned on";
  return { fault: { kind: "error", message: `the engine cannot run: ${cause}`, help } };
}

let engine: WebAssembly.Module | Reply | undefined;
void compile()
  .catch(cannotRun)
  .then((compiled) => {
    engine = compiled;
    dispatch();
  });

function openLane(module: WebAssembly.Module): Lane {
  const lane: Lane = { worker: new Worker(script), isOverdue: false };
  lane.worker.onmessage = ({ data }: MessageEvent<Message>) => {
    if ("progress" in data) lane.job?.onProgress(data.progress);
    else finish(lane, data.reply, data.isSpent);
  };
  lane.worker.onerror = (event) => finish(lane, cannotRun(event.message), true);
  lane.worker.postMessage(module);
  lanes.add(lane);
  return lane;
}

function finish(lane: Lane, reply: Reply | null, isSpent: boolean): void {
  const { job } = lane;
  lane.job = undefined;
  if (isSpent) {
    lane.worker.terminate();
    lanes.delete(lane);
  }
  if (reply) job?.onReply(reply);
  dispatch();
}

function dispatch(): void {
  if (!engine) return;
  if (!(engine instanceof WebAssembly.Module)) {
    for (const job of waiting.splice(0)) job.onReply(engine);
    return;
  }
  const busy = [...lanes].filter((lane) => lane.job);
  const next = (room: number) =>
    busy.length <= room ? waiting.find((it) => it.room === room) : undefined;
  // An answer goes before the pictures of later lines.
  const job = next(READING) ?? next(SOLVING) ?? next(DRAWING);
  if (!busy.every((lane) => lane.isOverdue)) return;
  if (!job) {
    for (const blocked of waiting.filter((it) => !it.isHeldUp)) {
      blocked.isHeldUp = true;
      blocked.onProgress("Waiting for other long work to end, or to be stopped");
    }
    return;
  }
  if (job.isHeldUp) job.onProgress("Working…");
  const lane = [...lanes].find((it) => !it.job) ?? openLane(engine);
  waiting.splice(waiting.indexOf(job), 1);
  lane.job = job;
  lane.isOverdue = false;
  lane.worker.postMessage(job.json);
  setTimeout(() => {
    if (lane.job !== job) return;
    lane.isOverdue = true;
    dispatch();
  }, PATIENCE_MS);
}

/** Starts some work, and gives what calls it off. After that, nothing more is heard of it. */
export function start<A extends Ask>(
  request: Request<A>,
  onReply: (reply: Reply<A>) => void,
  onProgress: (words: string) => void = () => {},
): () => void {
  // The engine reads UTF-8, in which half of a surrogate pair has no place.
  const whole = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  const json = JSON.stringify(request, whole);
  const job: Job = { json, room: ROOM[request.ask] ?? SOLVING, onReply, onProgress };
  waiting.push(job);
  dispatch();
  return () => {
    job.onReply = job.onProgress = () => {};
    if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
    const lane = [...lanes].find((it) => it.job === job);
    if (lane)
      setTimeout(
        () => lane.job === job && finish(lane, null, true),
        lane.isOverdue ? 0 : PATIENCE_MS,
      );
  };
}

export const inWords = ({ message, help }: Remark): string =>
  help ? `${message}; ${help}` : message;

/** The answer to a request that nothing on the screen follows. */
export function ask<A extends Ask>(request: Request<A>): Promise<Answer<A>> {
  return new Promise((resolve, reject) => {
    start(request, (reply) =>
      "answer" in reply ? resolve(reply.answer) : reject(new Error(inWords(reply.fault))),
    );
  });
}
