import { fits } from "../characteristics/evaluate/fits.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import { description } from "../characteristics/words/nouns.ts";
import { contextOf } from "../context.ts";
import { execute } from "../effects/execute.ts";
import type { GameEvent } from "../events/event.ts";
import { perform } from "../events/perform.ts";
import { trigger } from "../events/triggers/detect.ts";
import type { Game } from "../game.ts";
import { flatMap, withFields } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { nextTimestamp, updateObject } from "../state/write.ts";
import { addPayments, paymentsFor } from "./ability-payments.ts";
import { isSpending, type ManaOwed } from "./owed.ts";
import { type ManaUnit, poolOf, setPool, unitsText } from "./pool.ts";

declare module "../events/event.ts" {
  interface EventKinds {
    spendMana: { player: PlayerId; units: readonly ManaUnit[]; owed: ManaOwed };
  }
}

declare module "../state/cast.ts" {
  interface CastFacts {
    /** The mana that was really spent to cast it (601.2h, 609.4b). */
    readonly manaSpent?: readonly ManaUnit[];
  }
}

/** 106.6, 106.6a: what each mana does as it is spent. */
function followTerms(game: Game, event: GameEvent<"spendMana">): void {
  for (const { terms } of event.units) {
    if (!terms) continue;
    const { frame, ifSpent, whenSpent } = terms;
    const ctx = contextOf(game, frame);
    const now = ifSpent && fit(ctx, ifSpent.event, event);
    if (now) execute(withRoles(ctx, now), ifSpent.body.effect);
    const later = whenSpent && fit(ctx, whenSpent.event, event);
    if (later) trigger(withRoles(ctx, later), whenSpent, nextTimestamp(game), [event]);
  }
}

/** 118.3a */
export function spend(game: Game, player: PlayerId, units: readonly ManaUnit[], owed: ManaOwed): void {
  if (units.length === 0) return;
  const event: GameEvent<"spendMana"> = { kind: "spendMana", player, units, owed };
  perform(game, [event]);
  followTerms(game, event);
}

function sourcesText(game: Game, units: readonly ManaUnit[]): string {
  const sources = [...new Set(flatMap(units, (unit) => unit.source ?? []))];
  return sources.length > 0 ? ` with mana from ${namesOf(game, sources)}` : "";
}

export const manaSpending = {
  events: {
    spendMana: {
      isRoutine: true,
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { player, units, owed } of events) {
          const { purpose } = owed;
          const what = purpose.for === "other" || !game.log ? "" : ` for ${nameOf(game, purpose.object)}`;
          game.log?.say(
            `${nameOf(game, player)} pays ${unitsText(units)}${what}${sourcesText(game, units)}.`,
            "118.3a",
          );

          setPool(
            game,
            player,
            poolOf(game, player).filter((unit) => !units.includes(unit)),
          );
          if (purpose.for === "activate" && typeof purpose.onStack === "number")
            addPayments(game, purpose.onStack, {
              mana: [...(paymentsFor(game, purpose.onStack).mana ?? []), ...units],
            });
          const cast = purpose.for === "cast" ? objectOf(game, purpose.object).cast : null;
          if (purpose.for === "cast" && cast) {
            updateObject(game, purpose.object, {
              cast: withFields(cast, { manaSpent: [...(cast.manaSpent ?? []), ...units] }),
            });
          }
        }
      },
      would: null,
    },
  },
  patterns: {
    spendsMana: {
      reads: ["anything"],
      on: () => ["spendMana"],
      fit: (ctx, node, event) => {
        if (event.kind !== "spendMana" || !fits(ctx, node.player, event.player)) return undefined;
        const { player, owed, units } = event;
        if (owed.purpose.for === "other" || !node.on.some((spending) => isSpending(ctx, spending, owed)))
          return undefined;
        const { object } = owed.purpose;
        const other = owed.purpose.for === "activate" ? (owed.purpose.onStack ?? []) : object;
        return { object, other, player, amount: units.length };
      },
      words: null,
    },
  },
  statics: {
    spendsAsThough: { phrase: null },
    helpsPay: { phrase: null },
    manaBurn: { phrase: null },
    tapsOthersForMana: {
      phrase: (ctx, node) =>
        `${nameOf(ctx.game, ctx.controller)} may tap ${description(ctx, node.permanents, true) ?? "those permanents"} for mana`,
    },

    onlyMana: { phrase: null },
  },
} satisfies Mechanic;
