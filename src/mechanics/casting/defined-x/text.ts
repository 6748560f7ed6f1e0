import { when } from "../../../ir/build.ts";
import type { CostPart } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { mentionsX } from "../../../oracle/binding/x.ts";
import {
  abilityRider,
  amount,
  factsOf,
  imperative,
  instructions,
  rewrite,
  rider,
  rule,
  said,
  type Text,
  t,
  zonesOf,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { hasKind, hasPronoun } from "../../../oracle/tree.ts";
import { whereXIs } from "../../flow/text/variables.ts";
import { generic } from "../costs/ir.ts";

const isOnlyX = (part: CostPart): part is CostPart<"mana"> =>
  part.kind === "mana" && part.mana.every(({ symbol }) => symbol === "x");

function isThatSpell(node: object): boolean {
  const wanted = factsOf(node).pronoun;
  return wanted?.wants === "object" && wanted.noun?.kind === "spell";
}

const isManaValueX = (part: Filter): boolean =>
  part.kind === "measures" &&
  part.measure.kind === "manaValue" &&
  part.comparison === "=" &&
  typeof part.amount === "object" &&
  part.amount.kind === "x";

/** 107.3c: a last sentence, or a target, that says what X is. */
export const definedX: Text = [
  rule(abilityRider, t`x is ${amount}`, (x) => (found) => {
    if (found.kind !== "activated" || !found.cost.some(isOnlyX) || hasKind(found.body, "x")) return undefined;
    // One {X} that is a number of some object is read with the other costs, which ask that there be such an object.
    const isOneX = found.cost.every((part) => !isOnlyX(part) || part.mana.length === 1);
    if (isOneX && typeof x === "object" && x.kind === "measured") return undefined;
    // The targets have been chosen by the time that the cost is worked out (601.2f).
    const size = rewrite(x, (node) =>
      factsOf(node).pronoun?.wants === "object" && isThatSpell(node) ? { kind: "ownTargets" } : undefined,
    );
    if (hasPronoun(size)) return undefined;
    const cost = found.cost.map(
      (part): CostPart =>
        isOnlyX(part)
          ? { kind: "mana", mana: [{ symbol: "generic", amount: part.mana.length }], times: size, isX: true }
          : part,
    );
    return { ...found, cost };
  }),
  rule(rider, t`x is ${amount}`, (x) => (before) => whereXIs(before, x)),
  // 107.3f: an X that describes the target is chosen with it, as the ability is put on the stack.
  rule(instructions, t`you may pay {X}. if you do, ${imperative}`, (does) => {
    if (does.kind !== "move") return undefined;
    const { slot } = factsOf(does.objects);
    if (slot?.filter.kind !== "and" || slot.min !== 1 || slot.max !== 1) return undefined;
    const rest = slot.filter.of.filter((part) => !isManaValueX(part));
    // The mana value of a card in a graveyard stays as it was when the card was targeted.
    const isInGraveyard = zonesOf(slot.filter).join() === "graveyard";
    if (rest.length === slot.filter.of.length || !isInGraveyard || mentionsX([rest, { ...does, objects: undefined }]))
      return undefined;
    const ifSo: Effect = {
      ...does,
      objects: said(does.objects, { slot: { ...slot, filter: { ...slot.filter, of: rest } } }),
    };
    const times = measured({ kind: "manaValue" }, { kind: "target", slot: 0 });
    const name = "payment of X";
    const offer: Effect = {
      kind: "may",
      effect: { kind: "pay", cost: [{ kind: "mana", mana: generic(1), times, isX: true }] },
    };
    return {
      targets: [],
      effect: inOrder({ kind: "remember", name, effect: offer }, when({ kind: "did", name }, ifSo)),
    };
  }),
];
