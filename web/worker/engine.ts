import { UserError } from "../../src/text/user-error.ts";
import type { Call, Methods, Reply } from "./messages.ts";

type Method = Methods[string];
type ProgressOf<F> = F extends (input: never, report: (progress: infer P) => void) => unknown ? P : never;

export interface CallOptions<P> {
  readonly onProgress?: (progress: P) => void;
  /** After this long the worker is stopped, and the call fails with a message that says so. */
  readonly seconds?: number;
}

/** The failure of a call that was under way when its worker was stopped. */
export class Stopped extends UserError {}

/** A Web Worker, started by its first call. `M` is the type of what `NAME.worker.ts` gives to `expose`. */
export class Engine<M extends { readonly [K in keyof M]: Method }> {
  readonly #waiting = new Map<number, (reply: Reply | Error) => void>();
  #worker: Worker | undefined;
  #calls = 0;

  constructor(readonly name: string) {}

  call<K extends keyof M & string>(
    method: K,
    input: Parameters<M[K]>[0],
    { onProgress, seconds }: CallOptions<ProgressOf<M[K]>> = {},
  ): Promise<Awaited<ReturnType<M[K]>>> {
    const id = this.#calls++;
    this.start().postMessage({ id, method, input } satisfies Call);
    const late = (): void => this.stop(`This took more than ${seconds} seconds, and was stopped.`);
    const timer = seconds === undefined ? undefined : setTimeout(late, seconds * 1000);
    return new Promise((resolve, reject) => {
      // Messages have no types. These are the ones that the worker's method declares.
      this.#waiting.set(id, (reply) => {
        if ("kind" in reply && reply.kind === "progress") return onProgress?.(reply.value as ProgressOf<M[K]>);
        this.#waiting.delete(id);
        clearTimeout(timer);
        if (reply instanceof Error) reject(reply);
        else if (reply.kind === "error") reject(new (reply.isUsers ? UserError : Error)(reply.message));
        else resolve(reply.value as Awaited<ReturnType<M[K]>>);
      });
    });
  }

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  /** Ends the worker and all that it holds. The next call starts another. */
  stop(why = "Stopped."): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const settle of this.#waiting.values()) settle(new Stopped(why));
  }

  /** For having its code fetched before there is a call to make. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    // Every script is in one folder, so this holds in a page and in another worker alike.
    const worker = new Worker(new URL(`${this.name}.worker.js`, import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.get(data.id)?.(data);
    worker.onerror = () => this.stop("The rules engine could not be loaded. Check the connection, then try again.");
    this.#worker = worker;
    return worker;
  }
}
