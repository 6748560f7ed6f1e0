import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { abilityRider, amend, condition, contains, list, ordinal, rule, type Text, t } from "../../../oracle/index.ts";
import "../ir.ts";

const TALLY: Effect = { kind: "tally" };
const TALLIED: Amount = { kind: "tallied" };
const tallyIs = (right: number): Condition => ({ kind: "compare", left: TALLIED, comparison: "=", right });
const anyTally = (nths: readonly number[]): Condition =>
  nths.length === 1 && nths[0] ? tallyIs(nths[0]) : { kind: "or", of: nths.map(tallyIs) };

/** Instructions that ask how often they have resolved begin by counting this time. */
export function counting(effect: Effect): Effect {
  return contains(effect, (node) => ("abilities" in node ? "skip" : node.kind === "tallied"))
    ? inOrder(TALLY, effect)
    : effect;
}

export const repetition: Text = [
  rule(condition, t`(this is|it's) the ${list(ordinal, "or")} time this ability has resolved this turn`, anyTally),
  rule(condition, t`it's the ${list(ordinal, "or")} time`, anyTally),
  // 603.2h
  rule(abilityRider, t`do this only once each turn`, () => (found) => {
    if (found.kind !== "triggered" || !("effect" in found.body)) return undefined;
    const once = amend(found.body.effect, "may", (may) => ({ ...may, effect: inOrder(may.effect, TALLY) }));
    const effect: Effect | undefined = once && { kind: "if", condition: tallyIs(0), ifSo: once };
    return (
      effect && {
        ...found,
        event: { kind: "while", of: found.event, condition: tallyIs(0) },
        body: { ...found.body, effect },
      }
    );
  }),
];
