/** Runs named tasks in threads under limits of time and memory, so that a server stays up whatever it is sent. */
import type { Piscina } from "piscina";
import { UserError } from "../../text/user-error.ts";
import { errorCode } from "../system-error.ts";
import { type Job, type TaskGroup, valueIn } from "./job.ts";
import { startThreads } from "./pool.ts";

export class LimitReached extends UserError {
  override readonly name = "LimitReached";
  readonly limit: "time" | "memory" | "queue";

  constructor(limit: LimitReached["limit"], message: string) {
    super(message);
    this.limit = limit;
  }
}

/**
 * More than there are cores, which the system then shares out: a quick request is answered beside slow ones, and not after
 * them. A thread starts only when the others are busy.
 */
export const MOST_AT_ONCE = 6;

export interface ThreadOptions {
  readonly threads: number;
  /** The heap of each thread. */
  readonly megabytes: number;
  /** How many tasks may wait for a thread. */
  readonly waiting?: number;
  /** The threads' entry, if it is not the command line's. */
  readonly entry?: string;
}

export interface RunOptions {
  /** Counted from when a thread takes the task up, so neither waiting nor starting a thread uses it. */
  readonly seconds: number;
  /** Stops the task, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
}

export class TaskThreads<Tasks extends TaskGroup> {
  readonly #group: string;
  readonly #options: ThreadOptions;
  /** One thread each, so that a task is known to run where its group was loaded. */
  readonly #all: Piscina[] = [];
  readonly #idle: Piscina[] = [];
  readonly #waiting: ((thread: Piscina) => void)[] = [];

  /** `group` is the tasks' name in the threads' entry. Threads start as they are needed. */
  constructor(group: string, options: ThreadOptions) {
    this.#group = group;
    this.#options = options;
  }

  /** A `UserError` of the task's is thrown here with its name and message. A limit throws `LimitReached`. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { seconds, signal }: RunOptions,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const thread = await this.#take();
    const stop = new AbortController();
    const cancel = (): void => stop.abort(signal?.reason);
    const tooLong = new LimitReached("time", `This was stopped at the limit of ${seconds} seconds.`);
    let timer: NodeJS.Timeout | undefined;
    try {
      await thread.run({ group: this.#group } satisfies Job);
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      timer = setTimeout(() => stop.abort(tooLong), seconds * 1000);
      return valueIn<Awaited<ReturnType<Tasks[Name]>>>(
        await thread.run({ group: this.#group, name, input } satisfies Job, { signal: stop.signal }),
      );
    } catch (error) {
      if (stop.signal.aborted) throw stop.signal.reason;
      if (errorCode(error) !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new LimitReached("memory", `This was stopped at the limit of ${this.#options.megabytes} MB of memory.`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#idle.push(thread);
    }
  }

  /** Stops the tasks that are under way. Those that wait never end. */
  async close(): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all(this.#all.map((thread) => thread.destroy()));
  }

  #take(): Piscina | Promise<Piscina> {
    const { threads, megabytes, waiting = 100, entry } = this.#options;
    const idle = this.#idle.pop();
    if (idle) return idle;
    if (this.#all.length < threads) {
      const started = startThreads(1, megabytes, entry);
      this.#all.push(started);
      return started;
    }
    if (this.#waiting.length >= waiting)
      throw new LimitReached("queue", `${waiting} requests are waiting already. Try again when they are answered.`);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}
