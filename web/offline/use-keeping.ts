/** The download of the offline copy, which goes on while other pages are open. */
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../shell/failure.ts";
import { keep, type Progress } from "./keep.ts";

export type Keeping =
  | { readonly state: "idle" | "done" }
  | { readonly state: "downloading"; readonly progress?: Progress; stop(): void }
  | { readonly state: "failed"; readonly problem: string };

let keeping: Keeping = { state: "idle" };
const watchers = new Set<(now: Keeping) => void>();

function tell(now: Keeping): void {
  keeping = now;
  for (const watcher of watchers) watcher(now);
}

export async function startKeeping(): Promise<void> {
  if (keeping.state === "downloading") return;
  const stopping = new AbortController();
  const report = (progress?: Progress): void => tell({ state: "downloading", progress, stop: () => stopping.abort() });
  report();
  try {
    await keep(stopping.signal, report);
    tell({ state: "done" });
  } catch (error) {
    tell(stopping.signal.aborted ? { state: "idle" } : { state: "failed", problem: messageOf(error) });
  }
}

addEventListener("online", () => keeping.state === "failed" && void startKeeping());

export function useKeeping(): Keeping {
  const [now, setNow] = useState(keeping);
  useEffect(() => {
    watchers.add(setNow);
    setNow(keeping);
    return () => void watchers.delete(setNow);
  }, []);
  return now;
}
