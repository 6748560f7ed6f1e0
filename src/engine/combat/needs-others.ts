import type { CombatRole } from "../../ir/combat.ts";
import { fitsIfGiven } from "../characteristics/evaluate/fits.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Combatant } from "./constraints.ts";
import { affecting, because } from "./effects.ts";

/** For each of the creatures that could attack or block, the others without which it can't. */
export function othersNeededAmong(
  game: Game,
  role: CombatRole,
  able: readonly ObjectId[],
): (id: ObjectId) => Combatant["needsOthers"] {
  const needs = affecting(game, "needsOthers");
  if (needs.isEmpty) return () => [];
  const everyone = new Set(able);
  return (id) =>
    needs(id)
      .filter(({ node }) => node.role === role)
      .map(({ ctx, node: { count, others } }) => ({
        count,
        among: others ? new Set(able.filter((other) => fitsIfGiven(ctx, others, other))) : everyone,
        why: because(
          ctx,
          role === "attack" ? "508.1c" : "509.1b",
          () =>
            `${nameOf(game, id)} can't ${role} without ${counted(count, others ? "other fitting creature" : "other creature")}`,
        ),
      }));
}
