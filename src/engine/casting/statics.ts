import type { CostChange } from "../../ir/casting.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Static } from "../../ir/static.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { inspect, select } from "../characteristics/evaluate/select.ts";
import { counted, nameOf, namesOf } from "../characteristics/words/names.ts";
import { clausesOf, description } from "../characteristics/words/nouns.ts";
import { type Context, outcomeOf, remember } from "../context.ts";
import type { Mechanic } from "../rulebook.ts";

/** The words in which an explanation announces the effects that change casting. */

const who = (ctx: Context, player: Selector): string => namesOf(ctx.game, inspect(ctx, player));

function cardsText(ctx: Context, { card, what, limit }: Static<"mayPlay">): string {
  const among = clausesOf(card).find((each) => each.kind === "is")?.of;
  const ids =
    among && among.kind !== "topOfLibrary" ? select(ctx, among).filter((id) => fits(ctx, card, id)) : undefined;
  if (ids) return `${limit && ids.length > 1 ? "one of " : ""}${namesOf(ctx.game, ids)}`;
  const noun = what === "both" ? "card" : what === "lands" ? "land" : "spell";
  return `${limit ? "one of the " : ""}${description(ctx, card, true) ?? `${noun}s that ${nameOf(ctx.game, ctx.source)} allows`}`;
}

const changeText = (change: CostChange): string => (change.change === "less" ? "less" : "more");

export const castingEffects = {
  statics: {
    ownWay: { phrase: null },
    ownAdditionalCost: { phrase: null },
    ownCostChange: { phrase: null },
    ownLeastX: { phrase: null },
    ownMostX: { phrase: null },
    ownRestriction: { phrase: null },
    ownFlash: { phrase: null },
    alternativeCost: { phrase: null },
    activateAsThough: { phrase: null },
    alternativeAbilityCost: { phrase: null },
    specialCostChange: { phrase: null },
    moreLoyaltyActivations: { phrase: null },
    oneMoreActivation: { phrase: null },
    cantPayWith: { phrase: null },
    lifeForMana: { phrase: null },
    mustTarget: { phrase: null },
    mayPlay: {
      lock: (ctx, node) => ({ ...node, player: fixedPlayers(ctx, node.player) }),
      phrase: (ctx, node) =>
        `${who(ctx, node.player)} may ${node.what === "spells" ? "cast" : "play"} ${cardsText(ctx, node)}` +
        (node.manner?.cost?.length === 0 ? " without paying mana costs" : ""),
    },
    spellCostChange: {
      lock: (ctx, node) => ({ ...node, change: fixedChange(ctx, node.change) }),
      phrase: (ctx, { affected, change, once }) =>
        `${once ? "The next" : "Each"} ${(affected.kind === "each" && description(ctx, affected.filter)) || `spell that ${nameOf(ctx.game, ctx.source)} affects`} costs ${changeText(change)}`,
    },
    abilityCostChange: {
      lock: (ctx, node) => ({ ...node, change: fixedChange(ctx, node.change) }),
      phrase: null,
    },
    asThoughFlash: {
      phrase: (ctx, { player, spell, once }) =>
        `${once ? "The next" : "Each"} ${description(ctx, spell) ?? "such spell"} can be cast${player.kind === "each" ? "" : ` by ${who(ctx, player)}`} as though it had flash`,
    },
    additionalLands: {
      lock: (ctx, node) => (node.count === "any" ? node : { ...node, count: quantity(ctx, node.count) }),
      phrase: (ctx, { player, count }) =>
        `${who(ctx, player)} may play ${count === "any" ? "any number of lands" : counted(quantity(ctx, count), "additional land")}`,
    },
  },
} satisfies Mechanic;

/** What outlasts an instruction has no actor, so the players are kept under a name. */
function fixedPlayers(ctx: Context, players: Selector): Selector {
  if (players.kind === "you" || players.kind === "each") return players;
  remember(ctx, "permitted", outcomeOf(inspect(ctx, players)));
  return { kind: "recall", name: "permitted" };
}

/** 608.2h: an amount is worked out once, unless it is about the spell or ability whose cost it changes. */
function fixedChange(ctx: Context, change: CostChange): CostChange {
  if (change.change !== "less" || change.times === undefined || kindsIn(change).has("candidate")) return change;
  return { ...change, times: quantity(ctx, change.times) };
}
