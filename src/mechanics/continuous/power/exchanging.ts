import { CREATURE, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { continuous, effect, factsOf, its, objects, rule, type Text, t } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";

/** 701.12a, 701.12g: each gets the other's number, unless either is gone. */
function exchanged(one: Selector, another: Selector): Effect {
  const sides = [one, another].map((subject, at) => ({
    subject,
    kept: { kind: "recalled", name: `power ${at}` } as const,
  }));
  const effects = sides.map(
    ({ kept }, at): Static => ({
      kind: "modify",
      affected: at === 0 ? another : one,
      changes: [{ kind: "setPowerToughness", power: kept }],
    }),
  );
  const areThere: Condition = {
    kind: "and",
    of: sides.map(({ subject }) => ({ kind: "still", subject, filter: CREATURE })),
  };
  const noted = sides.map(
    ({ subject, kept }): Effect => ({ kind: "define", name: kept.name, amount: measured({ kind: "power" }, subject) }),
  );
  return when(areThere, inOrder(...noted, continuous(effects)));
}

export const exchangingPower: Text = [
  rule(effect, t`exchange(s) ${its} power and the power of ${objects}`, (one, another) =>
    factsOf(another).plural ? undefined : exchanged(one, another),
  ),
];
