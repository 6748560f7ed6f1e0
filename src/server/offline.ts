import { TaskThreads } from "../node/threads/tasks.ts";
import type { Site } from "../site/pieces.ts";
import type { AppFiles } from "./app-files.ts";
import type { serverTasks } from "./tasks.ts";

/** The first packs after an import wait for every card to be compiled. */
const PACKING = { seconds: 1800 };

/** The packs of the offline copy. They are made when a browser first asks, in a thread of their own, and then held. */
export class OfflinePacks {
  readonly #app: AppFiles;
  #made: { readonly stamp: string; readonly files: Promise<AppFiles> } | undefined;

  constructor(app: AppFiles) {
    this.#app = app;
  }

  of(site: Site): Promise<AppFiles> {
    if (this.#made?.stamp !== site.stamp) this.#made = { stamp: site.stamp, files: this.#make(site) };
    return this.#made.files;
  }

  async #make(site: Site): Promise<AppFiles> {
    const thread = new TaskThreads<typeof serverTasks>("server", { threads: 1, megabytes: 1536 });
    try {
      return await thread.run("pack", { site, app: this.#app }, PACKING);
    } catch (error) {
      this.#made = undefined;
      throw error;
    } finally {
      await thread.close();
    }
  }
}
