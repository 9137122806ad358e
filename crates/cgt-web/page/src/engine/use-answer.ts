// A request as the state of a component: it runs while the component wants it.

import { useEffect, useState } from "preact/hooks";
import { start } from "./pool";
import type { Answer, Ask, Remark, Reply, Request } from "./protocol";

const MOST_KEPT = 400;

const STOPPED: Reply = { fault: { kind: "stopped", message: "you stopped this" } };

const kept = new Map<string, Reply>();

/** With neither an answer nor a fault, the work goes on. */
export interface Work<T> {
  answer?: T;
  fault?: Remark;
  progress?: string;
  stop(): void;
  retry(): void;
}

/** An answer is only ever that of this very request. With `null`, nothing is asked. */
export function useAnswer<A extends Ask>(request: Request<A> | null): Work<Answer<A>> {
  const key = request && JSON.stringify(request);
  const [own, setOwn] = useState<{ key: string | null; reply?: Reply; progress?: string }>({
    key: null,
  });
  const state = own.key === key ? own : undefined;
  const reply = (state?.reply ?? (key === null ? undefined : kept.get(key))) as
    | Reply<A>
    | undefined;

  const settle = (found: Reply): void => {
    if (key !== null) kept.set(key, found);
    for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
    setOwn({ key, reply: found });
  };
  // The key is the whole request.
  useEffect(() => {
    if (reply) setOwn({ key, reply });
    return request && !reply
      ? start(request, settle, (progress) => setOwn({ key, progress }))
      : undefined;
  }, [key, !reply]);

  return {
    ...reply,
    progress: state?.progress,
    stop: () => settle(STOPPED),
    retry() {
      if (key !== null) kept.delete(key);
      setOwn({ key });
    },
  };
}

/** The value as it was when it last kept still for a while. */
export function useSettled<T>(value: T, delayMs: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
