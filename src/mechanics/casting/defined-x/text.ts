import type { CostPart } from "../../../ir/cost.ts";
import { abilityRider, amount, contains, factsOf, rewrite, rider, rule, type Text, t } from "../../../oracle/index.ts";
import { whereXIs } from "../../flow/text/variables.ts";

const isOnlyX = (part: CostPart): part is CostPart<"mana"> =>
  part.kind === "mana" && part.mana.every(({ symbol }) => symbol === "x");

function isThatSpell(node: object): boolean {
  const wanted = factsOf(node).pronoun;
  return wanted?.wants === "object" && wanted.noun?.kind === "spell";
}

/** 107.3c: a last sentence that says what X is. */
export const definedX: Text = [
  rule(abilityRider, t`x is ${amount}`, (x) => (found) => {
    if (found.kind !== "activated" || !found.cost.some(isOnlyX) || contains(found.body, ({ kind }) => kind === "x"))
      return undefined;
    // One {X} that is a number of some object is read with the other costs, which ask that there be such an object.
    const isOneX = found.cost.every((part) => !isOnlyX(part) || part.mana.length === 1);
    if (isOneX && typeof x === "object" && x.kind === "measured") return undefined;
    // The targets have been chosen by the time that the cost is worked out (601.2f).
    const size = rewrite(x, (node) =>
      factsOf(node).pronoun?.wants === "object" && isThatSpell(node) ? { kind: "ownTargets" } : undefined,
    );
    if (contains(size, (node) => factsOf(node).pronoun !== undefined)) return undefined;
    const cost = found.cost.map(
      (part): CostPart =>
        isOnlyX(part) ? { kind: "mana", mana: [{ symbol: "generic", amount: part.mana.length }], times: size } : part,
    );
    return { ...found, cost };
  }),
  rule(rider, t`x is ${amount}`, (x) => (before) => whereXIs(before, x)),
];
