/** What the lines of one search share. */

import type { Decision } from "../../engine/decisions/ask.ts";
import { isObject, type ObjectId } from "../../engine/state/ids.ts";
import type { Turn } from "../../engine/state/state.ts";
import type { Sight } from "../../game/sight.ts";
import { isSearching } from "./choices.ts";
import { evaluatorFrom } from "./evaluate.ts";

export class Survey {
  readonly turn: Turn;
  readonly evaluate: (later: Sight) => number;
  /** The actions and questions that have come up. */
  readonly seen = new Set<string>();
  /** By how things stood as this turn ended: what the turns after it added to a line's score. */
  readonly sequels = new Map<string, number>();
  /** The origins of the cards that it has seen, or has searched for in some line. */
  readonly #known = new Set<ObjectId>();

  constructor(now: Sight, decision: Decision | null) {
    this.turn = now.turn;
    this.evaluate = evaluatorFrom(now, (later, id) => this.knows(later, id));
    for (const zone of ["hand", "exile", "graveyard", "command"] as const)
      this.learn(now, now.objectsIn(zone, now.player));
    this.learn(now, [...now.objectsIn("battlefield"), ...now.objectsIn("stack")]);
    if (decision?.kind === "entities" && !isSearching(now)) this.learn(now, decision.candidates.filter(isObject));
  }

  learn(sight: Sight, cards: readonly ObjectId[]): void {
    for (const id of cards) this.#known.add(sight.status(id).origin);
  }

  /** False for a card that came off its library in a copy of the game, where another deal would have brought another. */
  knows(later: Sight, id: ObjectId): boolean {
    const { origin, zone, nature } = later.status(id);
    if (this.#known.has(origin) || zone === "battlefield" || nature !== "card") return true;
    return later.holder(id) !== later.player || later.librarySize(later.player) === 0;
  }

  /** Whether it holds such a card, so that the real game will have to be looked at anew. */
  hasDrawn(later: Sight): boolean {
    const isUnknown = (id: ObjectId): boolean => !this.knows(later, id);
    return (["hand", "exile"] as const).some((zone) => later.objectsIn(zone, later.player).some(isUnknown));
  }
}
