import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { atLeast, triggered } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { type Filter, IS_SELF } from "../../../ir/filter.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import { each } from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { generic, mayPayMore, own } from "../../casting/costs/ir.ts";

export const kicker = (cost: Cost, optional: "once" | "repeatedly" = "once"): Ability => {
  const [part] = cost;
  const word = part?.kind === "mana" ? { word: `kicker ${manaCostText(part.mana)}` } : {};
  return mayPayMore("kicker", cost, { optional, options: [{ text: "kicker", cost, ...word }] });
};

export const lessFor = (filter: Filter): Ability =>
  own({
    kind: "ownCostChange",
    affected: SELF,
    change: { change: "less", mana: generic(1), times: countOf(each(filter)) },
  });

/** Each instance is paid for, and triggers, by itself. */
export const copyingCost = (word: string, cost: Cost, optional: "once" | "repeatedly" = "once"): Ability[] => [
  mayPayMore(word, cost, { optional, whenCast: copySelf({ kind: "recalled", name: "amount" }) }),
];

/** 702.157b, 702.175b: each instance answers only to its own payments. */
export function tokenCopies(
  word: string,
  cost: Cost,
  optional: "once" | "repeatedly",
  except: readonly Modification[],
): Ability[] {
  const count: Amount = { kind: "timesInstancePaid" };
  return [
    mayPayMore(word, cost, { optional }),
    triggered(
      { kind: "enters", object: IS_SELF },
      { kind: "create", count, tokens: [{ copyOf: SELF, except }] },
      { interveningIf: atLeast(1, count) },
    ),
  ];
}
