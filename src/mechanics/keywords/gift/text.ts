import type { Cost } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { YOU } from "../../../ir/selector.ts";
import { condition, defineKeyword, oneOf, phrase, rule, type Text, t, words } from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import type { Token } from "../../actions/create/ir.ts";
import { PREDEFINED } from "../../actions/create/predefined.ts";
import { doing, mayPayMore, whenEntersHavingPaid } from "../../casting/costs/ir.ts";
import { wasPaid } from "../../casting/spells/ir.ts";
import "./ir.ts";

const creature = (size: number, subtype: string): Token => ({
  colors: ["U"],
  supertypes: [],
  types: ["Creature"],
  subtypes: [subtype],
  power: size,
  toughness: size,
  has: { abilities: [] },
});

/** 702.174d to 702.174i */
const present = oneOf<Effect>(
  words<Effect>({
    card: { kind: "draw", count: 1 },
    "tapped fish": { kind: "create", count: 1, tokens: [creature(1, "Fish")], tapped: true },
    octopus: { kind: "create", count: 1, tokens: [creature(8, "Octopus")] },
  }),
  phrase(t`${words(PREDEFINED)}`, (token): Effect => ({ kind: "create", count: 1, tokens: [token] })),
);

const PROMISE: Cost = doing({
  kind: "select",
  of: { kind: "bind", name: "promised", of: { kind: "choose", filter: { kind: "opponent", of: YOU }, min: 1, max: 1 } },
});

export const gift: Text = [
  defineKeyword("gift", "702.174a", t`gift a ${present}`, (effect) => {
    const given: Effect = { kind: "by", players: { kind: "chosenAsCast", name: "promised" }, effect };
    const ifPromised: Effect = { kind: "if", condition: wasPaid("gift"), ifSo: given, otherwise: inOrder() };
    return [
      mayPayMore("gift", PROMISE),
      { kind: "spell", text: "", body: { targets: [], effect: ifPromised } },
      whenEntersHavingPaid("gift", given),
    ];
  }),
  rule(condition, t`(the|its) gift was promised`, () => wasPaid("gift")),
  rule(condition, t`(the|its) gift wasn't promised`, () => negated(wasPaid("gift"))),
];
