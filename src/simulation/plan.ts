import { botNamed } from "../bots/bots.ts";
import { prepareMatch } from "../game/match.ts";
import { pack } from "../game/packed.ts";
import type { GameFormat, Seat } from "../game/setup.ts";
import { UserError } from "../text/user-error.ts";
import type { Plan } from "./batch.ts";
import { formatFor } from "./seats.ts";

export interface PlanOptions {
  readonly seed: number;
  /** One for all the decks, or one for each. */
  readonly bots: readonly string[];
  readonly format?: GameFormat;
}

/** Throws what is wrong with the decks or the bots, before any game is played. */
export function planFor(seats: readonly Seat[], { seed, bots, format = formatFor(seats) }: PlanOptions): Plan {
  if (bots.length !== 1 && bots.length !== seats.length)
    throw new UserError(`There are ${bots.length} bots for ${seats.length} decks. Name one bot, or one for each deck.`);
  const names = bots.map((name) => botNamed(name).name);
  prepareMatch({ format, seats });
  return { match: pack({ format, seats }), bots: names, seed };
}
