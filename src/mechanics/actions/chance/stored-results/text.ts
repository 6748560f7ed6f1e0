import type { Text } from "../../../../oracle/index.ts";
import { clause, effect, rule, t } from "../../../../oracle/index.ts";
import { simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import "./ir.ts";

export const storedResults: Text = [
  rule(clause, t`${effect} and store those results on it`, (roll) =>
    roll.kind === "rollDice" && roll.plus === undefined && roll.keep === undefined
      ? { kind: "rollAndStore", sides: roll.sides, amount: roll.amount }
      : undefined,
  ),
  rule(effect, t`reroll any number of ~'s stored results`, () => ({ kind: "rerollStored" })),
  rule(simpleAmount, t`the greatest number of stored results on it of the same value`, () => ({ kind: "storedAlike" })),
];
