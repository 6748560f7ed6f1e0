import type { Amount } from "../../../../ir/amount.ts";
import { when } from "../../../../ir/build.ts";
import { isKind } from "../../../../ir/node.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import {
  amend,
  condition,
  factsOf,
  not,
  number,
  phrase,
  plural,
  rewrite,
  rider,
  rule,
  said,
  type Text,
  t,
} from "../../../../oracle/index.ts";

const wasPaid = phrase(t`${condition}`, (test) =>
  test.kind === "fits" && test.filter.kind === "paid" ? test : undefined,
);

/** A prevention effect that a later sentence changes if a cost was paid. */
export const preventionPaidFor: Text = [
  rule(
    rider,
    t`if ${wasPaid}, prevent the next ${number} damage this way instead`,
    (test, more) => (before) =>
      amend(before, "raiseShield", (found) => {
        const slot = found.around && factsOf(found.around).slot;
        if (!found.around || slot?.divide === undefined) return undefined;
        const divide: Amount = { kind: "depending", condition: test, ifSo: more, otherwise: slot.divide };
        return { ...found, around: said(found.around, { slot: { ...slot, divide } }) };
      }),
  ),
  rule(
    rider,
    t`if ${wasPaid}, this effect doesn't affect combat damage that would be dealt by ${plural}`,
    (test, spared) => (before) => {
      const ifSo = rewrite(before, (node) =>
        isKind<Pattern<"damage">>(node, "damage") && node.combat && !node.source
          ? { ...node, source: not(spared) }
          : undefined,
      );
      return ifSo === before || before.kind !== "continuous" ? undefined : when(test, ifSo, before);
    },
  ),
];
