import { randomUUID } from "node:crypto";
import { BroadcastChannel } from "node:worker_threads";
import { TaskThreads } from "../node/threads/tasks.ts";
import { type DownloadState, isUnderWay } from "../site/download-state.ts";
import type { DownloadSettings, serverTasks } from "./tasks.ts";

/** A stalled download has its own time-out. This only bounds one that trickles. */
const LONGEST_SECONDS = 6 * 3600;

/** The download of all the data: one at a time, in a thread of its own. */
export class Download {
  state: DownloadState = { state: "idle" };
  readonly #settings: DownloadSettings;
  readonly #onDone: () => void;

  constructor(settings: DownloadSettings, onDone: () => void) {
    this.#settings = settings;
    this.#onDone = onDone;
  }

  start(): void {
    if (isUnderWay(this.state)) return;
    this.state = { state: "starting" };
    void this.#run();
  }

  async #run(): Promise<void> {
    const channel = randomUUID();
    const progress = new BroadcastChannel(channel);
    progress.onmessage = (message) => {
      // Only the download's task knows the channel's name.
      const { data } = message as { data: DownloadState };
      const isLast = data.state === "downloading" && data.kind === "cards" && data.received === data.total;
      this.state = isLast ? { state: "storing" } : data;
    };
    const thread = new TaskThreads<typeof serverTasks>("server", { threads: 1, megabytes: 1024 });
    try {
      await thread.run("download", { ...this.#settings, channel }, { seconds: LONGEST_SECONDS });
      this.state = { state: "done" };
      this.#onDone();
    } catch (error) {
      this.state = { state: "failed", problem: error instanceof Error ? error.message : String(error) };
    } finally {
      progress.close();
      await thread.close();
    }
  }
}
