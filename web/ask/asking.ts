/** The page's side of the worker that answers questions. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Async, useAsync } from "../shell/use-async.ts";
import { Engine } from "../worker/engine.ts";
import type { Answered, AskApi, Asked } from "./ask.worker.ts";

const worker = new Engine<AskApi>("ask");
/** How long the typing must rest before its draft is read. */
const REST_MS = 200;
const PATIENCE_SECONDS = 120;

let isStarted = false;

/** A worker that failed to fetch some of its code never tries again. */
function restart(error: unknown): never {
  worker.stop();
  throw error;
}

/** While a question is typed, the worker starts, and fetches the cards that have been named so far. */
export function usePreparing(draft: string): void {
  useEffect(() => {
    if (!draft) return;
    const prepare = (): void => {
      isStarted = true;
      // What fails here is tried again, and reported, when the question is asked.
      worker.call("prepare", draft).catch(() => undefined);
    };
    const timer = setTimeout(prepare, isStarted ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [draft]);
}

/** The value is of this very question. It comes early, without its rulings and rewordings, and stays if they fail. */
export function useAnswer({ question, skipUnsupported }: Asked): Async<Answered> {
  const inputs = [question, skipUnsupported];
  const [early, setEarly] = useState<{ readonly key: string; readonly answered: Answered }>();
  const key = JSON.stringify(inputs);
  const wanted = useRef(key);
  wanted.current = key;
  const whole = useAsync(() => {
    const onProgress = (answered: Answered): void => void (key === wanted.current && setEarly({ key, answered }));
    return worker
      .call("answer", { question, skipUnsupported }, { onProgress, seconds: PATIENCE_SECONDS })
      .catch(restart);
  }, inputs);
  const sofar = early?.key === key ? early.answered : undefined;
  return whole.pending ? { ...whole, value: sofar, error: undefined } : { ...whole, value: whole.value ?? sofar };
}
