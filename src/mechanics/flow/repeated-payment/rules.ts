import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { DONE, NOT_DONE } from "../../../engine/context.ts";
import { canPay, costText, payCost } from "../../../engine/costs/pay.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Effect } from "../../../ir/effect.ts";
import "./ir.ts";

const MOST_PAYMENTS = 10_000;

function payRepeatedly(ctx: Context, { cost, most = Infinity }: Effect<"payRepeatedly">): Outcome {
  const { game, actor: player } = ctx;
  let times = 0;
  const about = (): string =>
    `whether to ${costText(ctx, cost)}${times > 0 ? " again" : ""} for ${nameOf(game, ctx.source)}`;
  while (times < most && canPay(ctx, cost) && askYesNo(game, { purpose: "pay", player, about, rule: "118.12" })) {
    if (times === MOST_PAYMENTS) throw new LimitReached(`A cost is paid no more than ${MOST_PAYMENTS} times at once.`);
    payCost(ctx, cost);
    times++;
  }
  return { ...(times > 0 ? DONE : NOT_DONE), amount: times };
}

export const repeatedPayment = { effects: { payRepeatedly: { run: payRepeatedly, phrase: null } } } satisfies Mechanic;
