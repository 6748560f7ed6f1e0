import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { refusalAbout } from "../../../engine/combat/effects.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isActive } from "../../../engine/state/players.ts";
import { markGame, nextTimestamp } from "../../../engine/state/write.ts";
import "./ir.ts";

interface AttackRequirement {
  readonly creature: ObjectId;
  readonly source: ObjectId;
  readonly timestamp: number;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    nextCombatRequirements: readonly AttackRequirement[];
  }
}

/** The requirements that apply to this combat. */
function dueNow(game: Game): readonly AttackRequirement[] {
  const { nextCombatRequirements = [], combat } = game.state.marks;
  return nextCombatRequirements.filter(
    ({ creature, timestamp }) => combat && timestamp < combat.timestamp && isActive(game, controllerOf(game, creature)),
  );
}

function dropRequirementsDue(game: Game): void {
  const due = dueNow(game);
  if (due.length > 0)
    markGame(game, {
      nextCombatRequirements: game.state.marks.nextCombatRequirements?.filter(
        (requirement) => !due.includes(requirement),
      ),
    });
}

export const nextCombat = {
  effects: {
    attackInNextCombat: {
      run: (ctx, { of }) => {
        const { game, source } = ctx;
        const ids = selectPermanents(ctx, of);
        const added = ids.map((creature) => ({ creature, source, timestamp: nextTimestamp(game) }));
        markGame(game, { nextCombatRequirements: [...(game.state.marks.nextCombatRequirements ?? []), ...added] });
        if (ids.length > 0)
          game.log?.say(`${namesOf(game, ids)} must attack in its controller's next combat phase if able.`, "508.1d");
        return outcomeOf(ids);
      },
      phrase: null,
    },
  },
  hooks: {
    attackRequirements: (game) => {
      if (!game.state.marks.nextCombatRequirements?.length) return undefined;
      const due = dueNow(game);
      return {
        ofAttacker: (id) =>
          due
            .filter(({ creature }) => creature === id)
            .map(({ source }) =>
              refusalAbout(game, id, `must attack if able, because of ${nameOf(game, source)}`, "508.1d"),
            ),
        ofAttack: () => [],
      };
    },
    stepEnds: onlyWhen({ steps: ["attackers"], marks: ["nextCombatRequirements"] }, dropRequirementsDue),
  },
} satisfies Mechanic;
