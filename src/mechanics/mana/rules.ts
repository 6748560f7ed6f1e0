import { amountOf, holds, quantity } from "../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../engine/characteristics/evaluate/history.ts";
import { inspect, selectPlayers } from "../../engine/characteristics/evaluate/select.ts";
import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import { namesFor } from "../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, whole } from "../../engine/characteristics/words/wording.ts";
import { type Context, copyContext, DONE } from "../../engine/context.ts";
import { canPay, payGuided } from "../../engine/costs/pay.ts";
import { askNumber } from "../../engine/decisions/ask.ts";
import { onlyWhen } from "../../engine/hook-conditions.ts";
import { flatMap } from "../../engine/lists.ts";
import { paymentsFor } from "../../engine/mana/ability-payments.ts";
import { type ManaUnit, poolOf } from "../../engine/mana/pool.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { type Id, isObject, type PlayerId } from "../../engine/state/ids.ts";
import { playersFrom } from "../../engine/state/players.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { AmountNode } from "../../ir/amount.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { isBeingCast } from "../casting/under-way/rules.ts";
import { chosenColors } from "../choices/chosen.ts";
import { commanderIdentity, commanderOf } from "../variants/commander/commanders.ts";
import { activateManaAbilities, takeMana } from "./draining.ts";
import type { SortOfMana } from "./ir.ts";
import { measured, measuresOfManaSpent } from "./minding.ts";
import { settleManaOnX } from "./spent-on-x.ts";

/** Beyond this, what a player can pay is not worked out beforehand. */
const MOST_PAID = 50;

function isOfSort(ctx: Context, { types, snow, source }: SortOfMana, unit: ManaUnit): boolean {
  if ((types && !types.includes(unit.type)) || (snow && !unit.snow)) return false;
  return !source || (unit.source !== null && fits(ctx, source, unit.source));
}

function manaSpent(ctx: Context, node: AmountNode<"manaSpent">): number {
  const units = flatMap(inspect(ctx, node.on).filter(isObject), (id) => {
    const { cast } = objectOf(ctx.game, id);
    // 707.10: no mana was spent on a copy.
    return cast?.by === null ? [] : (cast?.manaSpent ?? paymentsFor(ctx.game, id).mana ?? []);
  }).filter((unit) => isOfSort(ctx, node, unit));
  return measured(
    node,
    units.map(({ type }) => type),
  );
}

/** While its cost is being paid, the casting that is under way counts too. */
function castsFromCommand({ game }: Context, id: Id, earlier: boolean): number {
  const casts = commanderOf(game, id)?.casts;
  if (casts === undefined || earlier) return casts ?? 0;

  return casts + Number(isBeingCast(game, id) && objectOf(game, id).cast?.from === "command");
}

function payAnyMana(ctx: Context, player: PlayerId, { unit, most, choosesX }: Effect<"payAnyMana">): number {
  const limit = most === undefined ? Infinity : quantity(ctx, most);
  const payer = copyContext(ctx, { actor: player });
  const costOf = (amount: number): Cost => [
    unit ? { kind: "mana", mana: unit, times: amount } : { kind: "mana", mana: [{ symbol: "generic", amount }] },
  ];
  let max = 0;
  while (max < Math.min(MOST_PAID, limit) && canPay(payer, costOf(max + 1))) max++;
  const about = (): string =>
    `${unit ? `how many times to pay ${manaCostText(unit)}` : "how much mana to pay"} for ${nameOf(ctx.game, ctx.source)}`;
  const amount = askNumber(ctx.game, {
    purpose: "number",
    player,
    about,
    min: 0,
    max: max < MOST_PAID ? max : limit,
  });
  payGuided(payer, costOf(amount));
  if (choosesX) ctx.x = amount;
  return amount;
}

export const manaCounting = {
  effects: {
    activateManaAbilities: { run: activateManaAbilities, phrase: () => "activate mana abilities" },
    takeMana: { run: takeMana, phrase: () => "take unspent mana" },
    payAnyMana: {
      run: (ctx, node) => {
        const players = node.everyone ? playersFrom(ctx.game, ctx.actor) : [ctx.actor];
        return { ...DONE, amount: players.reduce((sum, player) => sum + payAnyMana(ctx, player, node), 0) };
      },
      phrase: () => "pay mana",
    },
  },
  amounts: {
    spentOnX: {
      reads: ["anything"],
      value: ({ game, source }, { type }) => objectOf(game, source).cast?.spentOnX?.[type] ?? 0,
      words: (_ctx, { type }) => fact(`the amount of {${type}} spent on X`),
    },
    manaSpent: {
      reads: ["anything"],
      value: manaSpent,
      words: (ctx, { on, take, types, snow, ...others }) => {
        if (snow || take === "commonest color" || Object.keys(others).length > 1) return undefined;
        const what =
          take === "colors"
            ? "number of colors"
            : `amount of ${
                types
                  ? listed(
                      types.map((type) => `{${type}}`),
                      "or",
                    )
                  : "mana"
              }`;
        return factIfWorded(whole`the ${what} spent to cast ${namesFor(ctx, on)}`, "601.2h");
      },
    },
    castsFromCommand: {
      reads: ["anything"],
      value: (ctx, node) =>
        inspect(ctx, node.commander).reduce((sum, id) => sum + castsFromCommand(ctx, id, node.earlier ?? false), 0),
      words: () => fact("the number of times that it has been cast from the command zone", "903.8"),
    },
    devotionToChosen: {
      reads: ["source", "marks", "mana cost"],
      value: (ctx, { among }) => {
        const colors = chosenColors(ctx);
        return colors.length > 0 ? amountOf(ctx, { kind: "manaSymbols", colors, among, isDevotion: true }) : 0;
      },
      words: () => fact("the devotion to the chosen colour", "700.5"),
    },
    unspentMana: {
      reads: ["mana pools"],
      value: (ctx, node) =>
        flatMap(selectPlayers(ctx, node.of), (player) =>
          poolOf(ctx.game, player).filter((unit) => node.types.includes(unit.type)),
        ).length,
      words: (ctx, { of }) =>
        factIfWorded(whole`the amount of such unspent mana that ${namesFor(ctx, of)} has`, "106.4"),
    },
  },
  conditions: {
    addedManaThisTurn: {
      reads: ["anything"],
      holds: ({ game, source, ability }) =>
        eventsThisTurn(game.state.history, "addMana").some(
          (event) => event.source === source && event.ability === ability,
        ),
      words: (ctx, node) => fact(`this ability has ${holds(ctx, node) ? "already" : "not"} added mana this turn`),
    },
    inCommanderIdentity: {
      reads: ["controller", "marks"],
      holds: ({ game, controller }, { color }) => commanderIdentity(game, controller).includes(color),
      words: (ctx, node) =>
        fact(
          `${COLOR_NAMES[node.color]} is ${holds(ctx, node) ? "" : "not "}in the commander's color identity`,
          "903.4",
        ),
    },
  },
  hooks: {
    measuresOfManaSpent,
    afterChanges: onlyWhen({ events: ["cast"], effect: "onlyMana" }, (game, batch) => {
      for (const event of batch?.events ?? []) if (event.kind === "cast") settleManaOnX(game, event);
    }),
  },
} satisfies Mechanic;
