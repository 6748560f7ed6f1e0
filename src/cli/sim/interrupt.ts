/** How `sim` and `worker` are stopped. */
import { once } from "node:events";
import { constants } from "node:os";

/** Aborts at the first signal, with the exit status for it as the reason. A second ends the process at once. */
export function interruption({ redis }: { readonly redis?: string }): AbortSignal {
  // A game that is played on this thread would keep a listener waiting, so only Ctrl-C gets one then.
  const signals: NodeJS.Signals[] = redis === undefined ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  const controller = new AbortController();
  for (const name of signals) {
    process.on(name, () => {
      const status = 128 + constants.signals[name];
      if (controller.signal.aborted) process.exit(status);
      controller.abort(status);
    });
  }
  return controller.signal;
}

/** What the promise gives, or undefined as soon as the signal aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return Promise.race([promise, signal.aborted ? undefined : once(signal, "abort").then(() => undefined)]);
}

/** The queue's connections can't be closed while Redis is down, and would keep the process alive. */
export function exitOnceWritten(): void {
  // By then an error that is being thrown has been reported.
  setImmediate(() => process.stdout.write("", () => process.stderr.write("", () => process.exit())));
}
