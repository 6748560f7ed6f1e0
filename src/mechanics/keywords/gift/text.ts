import { asCost, chooseOne, doneBy, selectAs, when } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  condition,
  defineKeyword,
  type KeywordTest,
  oneOf,
  phrase,
  playerVerb,
  rule,
  standsFor,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import type { Token } from "../../actions/create/ir.ts";
import { PREDEFINED } from "../../actions/create/predefined.ts";
import { takes } from "../../actions/keyword-action/text.ts";
import { mayPayMore, whenEntersHavingPaid } from "../../casting/costs/ir.ts";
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
    "extra turn": { kind: "extraTurn", count: 1 },
    "tapped fish": { kind: "create", count: 1, tokens: [creature(1, "Fish")], tapped: true },
    octopus: { kind: "create", count: 1, tokens: [creature(8, "Octopus")] },
  }),
  phrase(t`${words(PREDEFINED)}`, (token): Effect => ({ kind: "create", count: 1, tokens: [token] })),
);

const givesToken = (subtype: string): KeywordTest =>
  standsFor(({ subtypes }) => Array.isArray(subtypes) && subtypes.includes(subtype));

const PROMISE: Cost = asCost(selectAs("promised", chooseOne({ kind: "opponent", of: YOU })));

export const gift: Text = [
  defineKeyword(
    "gift",
    {
      rules: ["702.174a", "702.174b"],
      variants: [
        { when: givesToken("Food"), adds: ["702.174d"] },
        { when: standsFor(({ kind }) => kind === "draw"), adds: ["702.174e"] },
        { when: givesToken("Fish"), adds: ["702.174f"] },
        { when: standsFor(({ kind }) => kind === "extraTurn"), adds: ["702.174g"] },
        { when: givesToken("Treasure"), adds: ["702.174h"] },
        { when: givesToken("Octopus"), adds: ["702.174i"] },
      ],
      isOptionalCost: true,
    },
    t`gift a ${present}`,
    (effect) => {
      // 702.174c
      const given: Effect = {
        kind: "keywordAction",
        action: "give a gift",
        effect: doneBy({ kind: "chosenAsCast", name: "promised" }, effect),
      };
      const ifPromised: Effect = when(wasPaid("gift"), given, inOrder());
      return [
        mayPayMore("gift", PROMISE),
        { kind: "spell", text: "", body: { targets: [], effect: ifPromised } },
        whenEntersHavingPaid("gift", given),
      ];
    },
  ),
  rule(condition, t`(the|its) gift was promised`, () => wasPaid("gift")),
  rule(condition, t`(the|its) gift wasn't promised`, () => negated(wasPaid("gift"))),
  playerVerb("give a gift", { event: takes("give a gift"), without: ["would", "can't"] }),
];
