/** The page's side of the worker that answers questions. */
import { useEffect, useRef, useState } from "preact/hooks";
import { ALL_NAMES_PIECE, OTHER_KEYS_PIECE, SITE_PIECE } from "../../src/site/pieces.ts";
import { piece, site } from "../shell/fetching.ts";
import { type Async, useAsync } from "../shell/use-async.ts";
import { Engine } from "../worker/engine.ts";
import type { Answered, AskApi, Asked } from "./ask.worker.ts";

const worker = new Engine<AskApi>("ask");
/** How long the typing must rest before its draft is read. */
const REST_MS = 200;
const PATIENCE_SECONDS = 120;

let starting: Promise<void> | undefined;

/** The names are a third of what a first question needs, and the page fetches them while the worker fetches its code. */
async function start(): Promise<void> {
  worker.start();
  const described = await site();
  const paths = [ALL_NAMES_PIECE, ...(described.otherKeys ? [OTHER_KEYS_PIECE] : [])];
  const fetched = await Promise.all(paths.map(async (path) => [path, await piece(path)] as const));
  await worker.call("start", { [SITE_PIECE]: described, ...Object.fromEntries(fetched) });
}

function started(): Promise<void> {
  if (!starting || !worker.isRunning) {
    starting = start();
    starting.catch(() => worker.stop());
  }
  return starting;
}

/** While a question is typed, the worker starts, and fetches the cards that have been named so far. */
export function usePreparing(draft: string): void {
  useEffect(() => {
    if (!draft) return;
    let isLatest = true;
    const prepare = (): Promise<unknown> =>
      started()
        .then(() => isLatest && worker.call("prepare", draft))
        // What fails here is tried again, and reported, when the question is asked.
        .catch(() => undefined);
    const timer = setTimeout(prepare, worker.isRunning ? REST_MS : 0);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [draft]);
}

/** The value is of this very question. It comes early, without its rulings and rewordings, and stays if they fail. */
export function useAnswer({ question, skipUnsupported }: Asked): Async<Answered> {
  const inputs = [question, skipUnsupported];
  const [early, setEarly] = useState<{ readonly key: string; readonly answered: Answered }>();
  const key = JSON.stringify(inputs);
  const wanted = useRef(key);
  wanted.current = key;
  const whole = useAsync(async () => {
    const onProgress = (answered: Answered): void => void (key === wanted.current && setEarly({ key, answered }));
    await started();
    return worker.call("answer", { question, skipUnsupported }, { onProgress, seconds: PATIENCE_SECONDS });
  }, inputs);
  const sofar = early?.key === key ? early.answered : undefined;
  return whole.pending ? { ...whole, value: sofar, error: undefined } : { ...whole, value: whole.value ?? sofar };
}
