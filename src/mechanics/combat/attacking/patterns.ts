import { amountOf, compare } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { counted } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, whole } from "../../../engine/characteristics/words/wording.ts";
import { attackOf } from "../../../engine/combat/state.ts";
import type { Context } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import type { Pattern } from "../../../ir/pattern.ts";

function hasCompany(ctx: Context, { company, by, defender }: Pattern<"attacks">, event: GameEvent<"attack">): boolean {
  if (!company) return true;
  const { game } = ctx;
  const wanted = amountOf(ctx, company.amount);
  let total = 0;
  for (const other of event.declaration) {
    if (by && controllerOf(game, other.attacker) !== event.player) continue;
    if (company.sameDefender ? other.defender !== event.defender : by && !fitsIfGiven(ctx, defender, other.defender))
      continue;
    if (company.otherPlayer && (other.defender === event.defender || !isPlayer(other.defender))) continue;
    if (!fits(ctx, company.of, other.attacker)) continue;
    total += company.byPower ? (characteristicsOf(game, other.attacker).power ?? 0) : 1;
    if (!company.byPower && total > wanted) break;
  }
  return compare(total, company.comparison, wanted);
}

const isThisCombat = (ctx: Context, combat: number): boolean => ctx.game.state.marks.combat?.timestamp === combat;

export const combatPatterns = {
  patterns: {
    attacks: {
      reads: ["combat", "turn"],
      on: () => ["attack"],
      fit: (ctx, node, event) => {
        if (event.kind !== "attack" || (node.thisCombat && !isThisCombat(ctx, event.combat))) return undefined;
        const { attacker: object, defender: other, player } = event;
        if (node.required && !event.required) return undefined;
        const fitting =
          fitsIfGiven(ctx, node.object, object) &&
          fitsIfGiven(ctx, node.by, player) &&
          fitsIfGiven(ctx, node.defender, other);
        return fitting && hasCompany(ctx, node, event) ? { object, other, player } : undefined;
      },
      words: (ctx, { object, defender, by, company, required }) => {
        if (defender || company || required) return [undefined, undefined, undefined];
        if (!by) return [object && someone(ctx, object), "attack", "attacked"];
        const along = object ? whole` with ${someone(ctx, object)}` : "";
        return [someone(ctx, by), whole`attack${along}`, whole`attacked${along}`];
      },
      qualifiers: (_ctx, node, event) =>
        event.kind === "attack" && node.company
          ? [
              {
                without: { ...node, company: undefined },
                fact: fact(
                  `${counted(event.declaration.length, "creature was", "creatures were")} declared as attackers`,
                  "508.3",
                ),
              },
            ]
          : [],
    },
    blocks: {
      reads: ["combat", "turn"],
      on: () => ["becomeBlocker"],
      fit: (ctx, node, event) => {
        if (event.kind !== "becomeBlocker" || (node.alone && !event.alone)) return undefined;
        if (node.thisCombat && !isThisCombat(ctx, event.combat)) return undefined;
        return fits(ctx, node.object, event.blocker) ? { object: event.blocker } : undefined;
      },
      words: (ctx, { object, alone, thisCombat }) =>
        thisCombat
          ? NO_WORDS
          : doing(ctx, object, alone ? "block alone" : "block", alone ? "blocked alone" : "blocked"),
    },
    becomesBlocked: {
      reads: [],
      on: () => ["becomeBlocked"],
      fit: (ctx, node, event) =>
        event.kind === "becomeBlocked" && fits(ctx, node.object, event.attacker)
          ? { object: event.attacker }
          : undefined,
      words: (ctx, { object }) => doing(ctx, object, "become blocked", "became blocked"),
    },
    faces: {
      reads: [],
      on: () => ["block"],
      fit: (ctx, node, event) => {
        if (event.kind !== "block") return undefined;
        const asBlocker =
          node.as === "attacker" || event.entered ? [] : [{ object: event.blocker, other: event.attacker }];
        const asAttacker = node.as === "blocker" ? [] : [{ object: event.attacker, other: event.blocker }];
        return [...asBlocker, ...asAttacker].find(
          ({ object, other }) => fits(ctx, node.object, object) && fits(ctx, node.other, other),
        );
      },
      words: (ctx, { object, other, as }) =>
        as === "blocker"
          ? doing(ctx, object, "block", "blocked", other)
          : as === "attacker"
            ? doing(ctx, object, "become blocked by", "became blocked by", other)
            : doing(ctx, object, "block or become blocked by", "blocked or became blocked by", other),
    },
    goesUnblocked: {
      reads: ["combat"],
      on: () => ["goUnblocked"],
      fit: (ctx, node, event) => {
        if (event.kind !== "goUnblocked" || !fits(ctx, node.object, event.attacker)) return undefined;
        const other = attackOf(ctx.game, event.attacker)?.defender ?? undefined;
        if (node.defender && (other === undefined || !fits(ctx, node.defender, other))) return undefined;
        return { object: event.attacker, other };
      },
      words: (ctx, { object, defender }) =>
        defender ? NO_WORDS : doing(ctx, object, "attack unblocked", "attacked unblocked"),
    },
  },
} satisfies Mechanic;
