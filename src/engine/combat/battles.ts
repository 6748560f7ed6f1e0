/** Protectors, and the state-based actions of battles (310). */

import { IS_SELF } from "../../ir/filter.ts";
import type { Static } from "../../ir/static.ts";
import { permanentsWith } from "../characteristics/by-trait.ts";
import { controllerOf, hasSubtype, hasType } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { contextFor } from "../context.ts";
import { askOne } from "../decisions/ask.ts";
import type { GameEvent } from "../events/event.ts";
import { toGraveyard } from "../events/state-based.ts";
import type { Game } from "../game.ts";
import { onlyWhen } from "../hook-conditions.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { opponentsOf } from "../state/players.ts";
import { counterCount, objectOf, objectsIn } from "../state/read.ts";
import { trait } from "../state/traits.ts";
import { markObject } from "../state/write.ts";
import { attackingCreatures, attackOf } from "./state.ts";

const BATTLE = trait(({ types }) => types.includes("Battle"));

const CHOOSES_PROTECTOR: Static<"replace"> = {
  kind: "replace",
  event: { kind: "enters", object: IS_SELF },
  with: { kind: "chooseProtector" },
};

/** 310.9a, 310.12a */
function possibleProtectors(game: Game, battle: ObjectId): PlayerId[] {
  const controller = controllerOf(game, battle);
  return hasSubtype(game, battle, "Siege") ? opponentsOf(game, controller) : [controller];
}

function chooseProtector(game: Game, battle: ObjectId, rule: "310.9a" | "310.11"): boolean {
  const about = (): string => `who protects ${nameOf(game, battle)}`;
  const protector = askOne(game, controllerOf(game, battle), about, possibleProtectors(game, battle));
  if (protector === undefined) return false;
  game.log?.say(`${nameOf(game, protector)} protects ${nameOf(game, battle)}.`, rule);
  markObject(game, battle, { protector });
  return true;
}

function hasTriggerUnderWay(game: Game, source: ObjectId): boolean {
  const onStack = flatMap(objectsIn(game, "stack"), (id) => objectOf(game, id).stack ?? []);
  return [...game.state.triggered, ...onStack].some(
    ({ ability, frame }) => ability?.kind === "triggered" && frame.source === source,
  );
}

function stateOf(game: Game, battle: ObjectId): GameEvent[] {
  if (counterCount(game, battle, "defense") === 0) {
    const siege = hasSubtype(game, battle, "Siege");
    if (!siege || !hasTriggerUnderWay(game, battle))
      return [toGraveyard(game, battle, "it has no defense", siege ? "310.7" : "310.8")];
  }
  const { protector } = objectOf(game, battle).marks;
  if (protector !== undefined && possibleProtectors(game, battle).includes(protector)) return [];
  if (attackingCreatures(game).some((id) => attackOf(game, id)?.defender === battle)) return [];
  return chooseProtector(game, battle, "310.11") ? [] : [toGraveyard(game, battle, "nobody can protect it", "310.11")];
}

export const battles = {
  replacements: {
    chooseProtector: {
      // Its place among the others makes no difference, so nobody is asked to order it.
      precedence: 6,
      explainsItself: true,
      apply: (ctx, _node, event) => {
        chooseProtector(ctx.game, ctx.source, "310.9a");
        return [event];
      },
    },
  },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) => {
      if (event.kind !== "move" || event.to !== "battlefield" || !hasType(game, event.arriving, "Battle")) return [];
      const ctx = contextFor(game, event.arriving, controllerOf(game, event.arriving), null);
      return [{ node: CHOOSES_PROTECTOR, ctx, condition: undefined, timestamp: 0, key: `protector ${event.arriving}` }];
    }),
    stateBasedActions: onlyWhen({ permanents: BATTLE }, (game) =>
      flatMap(permanentsWith(game, BATTLE), (id) => stateOf(game, id)),
    ),
  },
} satisfies Mechanic;
