/** The games that a client has under way. */
import { UserError } from "../text/user-error.ts";
import type { KeptGame } from "./games.ts";
import type { Reply } from "./reply.ts";

const MOST_GAMES = 50;

export class KeptGames {
  /** The one that was used last comes last. */
  readonly #games = new Map<string, KeptGame>();
  readonly #busy = new Set<string>();
  #started = 0;

  async start(work: (id: string) => Promise<Reply>): Promise<Reply> {
    return this.#keep(await work(`g${++this.#started}`));
  }

  /** Two moves at once would both start from the same position, and one would be lost. */
  async use(id: string, work: (kept: KeptGame) => Promise<Reply>): Promise<Reply> {
    const kept = this.#games.get(id);
    if (!kept)
      throw new UserError(
        `There is no game "${id}". The server keeps the last ${MOST_GAMES}, until it ends. Use start_game.`,
      );
    if (this.#busy.has(id)) throw new UserError("A call for this game is under way. Wait for its reply.");
    this.#busy.add(id);
    return this.#keep(await work(kept).finally(() => this.#busy.delete(id)));
  }

  #keep(reply: Reply): Reply {
    const { kept } = reply;
    if (!kept) return reply;
    this.#games.delete(kept.id);
    this.#games.set(kept.id, kept);
    for (const id of [...this.#games.keys()].slice(0, -MOST_GAMES)) this.#games.delete(id);
    return reply;
  }
}
