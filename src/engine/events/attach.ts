import type { Filter } from "../../ir/filter.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { characteristicsOf, controllerOf, hasSubtype, hasType } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { fact } from "../characteristics/words/wording.ts";
import { contextFor, copyContext } from "../context.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { type Id, isObject, type ObjectId } from "../state/ids.ts";
import { exists, isIn, objectOf } from "../state/read.ts";
import { nextTimestamp, updateObject } from "../state/write.ts";
import { becauseText } from "./event.ts";
import { commit } from "./perform.ts";
import { prohibition } from "./prohibitions.ts";

/** 702.5c: what it may enchant must fit each of these. */
export function enchantFilters(game: Game, aura: ObjectId): Filter[] {
  return flatMap(abilitiesOf(game, aura).static, (ability) =>
    flatMap(ability.effects, (node) => (node.kind === "enchant" ? [node.filter] : [])),
  );
}

/** Whether it could be, or may stay, attached to that host (301.5, 301.6, 303.4, 310.10). */
export function canAttach(game: Game, object: ObjectId, host: Id, asCreature = false): boolean {
  const { types, subtypes } = characteristicsOf(game, object);
  if (object === host || !exists(game, host) || types.includes("Battle")) return false;
  // 301.5c. One that is still a creature once it is attached does not stay (704.5p).
  const isAllowed = (): boolean => game.rules.hooks.attachesAsCreature.some((hook) => hook(game, object));
  if (types.includes("Creature") && (!isAllowed() || objectOf(game, object).attachedTo === host)) return false;
  if (prohibition(game, { kind: "attach", object, host })) return false;
  if (subtypes.includes("Aura")) {
    // An Aura's enchant ability is its own, or one that it gave itself.
    const ctx = copyContext(contextFor(game, object, controllerOf(game, object), null), { grantor: object });
    const filters = enchantFilters(game, object);
    return filters.length > 0 && filters.every((filter) => fits(ctx, filter, host));
  }
  if (!isObject(host) || !isIn(game, host, "battlefield")) return false;
  if (subtypes.includes("Equipment")) return asCreature || hasType(game, host, "Creature");
  return subtypes.includes("Fortification") && hasType(game, host, "Land");
}

export const attachments = {
  statics: { enchant: { phrase: null } },
  events: {
    attach: {
      subject: (event) => event.object,
      occurs: (game, { object, host, asCreature }) => {
        if (!isIn(game, object, "battlefield") || objectOf(game, object).attachedTo === host) return false;
        if (canAttach(game, object, host, asCreature)) return true;
        const isCreature =
          hasType(game, object, "Creature") && characteristicsOf(game, object).subtypes.includes("Equipment");
        game.log?.didNot(
          `${nameOf(game, object)} can't be attached to ${object === host ? "itself" : nameOf(game, host)}${isCreature ? ", because it is a creature" : ""}, so it stays.`,
          "701.3b",
          isCreature ? "301.5c" : undefined,
        );
        return false;
      },
      commit: (game, events) => {
        for (const { object, host } of events) {
          const old = objectOf(game, object).attachedTo;
          if (old !== null && old !== host) commit(game, [{ kind: "unattach", object, host: old }]);
          // 613.7e
          updateObject(game, object, { attachedTo: host, timestamp: nextTimestamp(game) });
          game.log?.say(`${nameOf(game, object)} becomes attached to ${nameOf(game, host)}.`, "701.3a");
        }
      },
      would: null,
      lookalikes: (game, { object, host }) => {
        if (!hasSubtype(game, object, "Aura") || objectOf(game, object).cast) return [];
        const event = {
          kind: "target",
          target: host,
          by: object,
          source: object,
          player: controllerOf(game, object),
        } as const;
        return [
          {
            event,
            fact: fact(
              `${nameOf(game, object)} was not cast, and so does not target what it enchants`,
              "303.4f",
              "115.10a",
            ),
          },
        ];
      },
    },
    unattach: {
      subject: (event) => event.object,
      occurs: (game, event) => exists(game, event.object) && objectOf(game, event.object).attachedTo === event.host,
      commit: (game, events) => {
        for (const { object, host, because } of events) {
          updateObject(game, object, { attachedTo: null });
          const text = (): string => `${nameOf(game, object)} becomes unattached from ${nameOf(game, host)}`;
          game.log?.say(`${text()}${becauseText(because)}.`, because?.rule ?? "701.3d");
        }
      },
      would: null,
    },
  },
} satisfies Mechanic;
