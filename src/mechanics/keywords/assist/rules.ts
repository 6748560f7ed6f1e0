import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { copyContext } from "../../../engine/context.ts";
import { askEntities, askNumber } from "../../../engine/decisions/ask.ts";
import type { ManaOwed } from "../../../engine/mana/owed.ts";
import { isGeneric, sizeOf } from "../../../engine/mana/owed.ts";
import { payUnaided } from "../../../engine/mana/pay.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { apnapOrder } from "../../../engine/state/players.ts";

/** 702.132a: what is left of the owed once another player, if one is chosen, has paid what they will. */
function afterAssistance(ctx: Context, owed: ManaOwed): ManaOwed {
  const { game, actor } = ctx;
  const { purpose } = owed;
  if (purpose.for !== "cast" || !inForce(game, "assisted").some((effect) => effect.ctx.source === purpose.object))
    return owed;
  const generic = sizeOf(owed.mana.filter(isGeneric), ctx.x);
  const candidates = generic > 0 ? apnapOrder(game).filter((other) => other !== actor) : [];
  const about = (): string => `who may assist with ${nameOf(game, purpose.object)}`;
  const [player] = askEntities(game, {
    purpose: "choose",
    player: actor,
    about,
    candidates,
    min: 0,
    max: 1,
    bearing: "assumed is safest",
    rule: "702.132a",
  });
  if (player === undefined) return owed;
  const amount = askNumber(game, {
    purpose: "number",
    player,
    about: () => "how much to pay",
    min: 0,
    max: generic,
    bearing: "assumed is safest",
    rule: "702.132a",
  });
  game.log?.say(`${nameOf(game, player)} assists with {${amount}}.`, "702.132a");
  payUnaided(copyContext(ctx, { actor: player }), { mana: [{ symbol: "generic", amount }], purpose, rest: [] });
  return {
    ...owed,
    mana: [{ symbol: "generic", amount: generic - amount }, ...owed.mana.filter((symbol) => !isGeneric(symbol))],
  };
}

export const assist = {
  statics: { assisted: { phrase: null } },
  hooks: {
    beforePayingMana: afterAssistance,
  },
} satisfies Mechanic;
