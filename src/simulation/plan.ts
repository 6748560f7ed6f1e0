import { botNamed } from "../bots/bots.ts";
import { prepareMatch } from "../game/match.ts";
import { pack } from "../game/packed.ts";
import type { GameFormat, Seat } from "../game/setup.ts";
import { UserError } from "../text/user-error.ts";
import type { Plan } from "./batch.ts";
import { formatFor } from "./seats.ts";

export interface PlanOptions extends Pick<Plan, "seed" | "think" | "keep"> {
  /** One for all the decks, or one for each. */
  readonly bots: readonly string[];
  /** Those of them that are not built in. */
  readonly own?: readonly string[];
  readonly format?: GameFormat;
}

/** Throws what is wrong with the decks or the bots, before any game is played. */
export function planFor(seats: readonly Seat[], options: PlanOptions): Plan {
  const { seed, think, keep, bots, own = [], format = formatFor(seats) } = options;
  if (bots.length !== 1 && bots.length !== seats.length)
    throw new UserError(`There are ${bots.length} bots for ${seats.length} decks. Name one bot, or one for each deck.`);
  const names = bots.map((name) => (own.includes(name) ? name : botNamed(name).name));
  prepareMatch({ format, seats });
  return { match: pack({ format, seats, sparesMana: true }), bots: names, seed, think, keep };
}
