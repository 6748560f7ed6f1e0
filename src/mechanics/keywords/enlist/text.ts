import { CREATURE, chooseOne, modify, recalling, withEffects, YOU_CONTROL } from "../../../ir/build.ts";
import { DECLARED_ATTACKERS } from "../../../ir/combat.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { history } from "../../../oracle/categories.ts";
import { anyOf, continuous, not, objectVerb, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { rule, t } from "../../../oracle/rule.ts";
import { permanentTakes } from "../../actions/keyword-action/text.ts";

const ENLISTED: Selector = recalling("enlisted");

const RECRUIT = allOf(
  CREATURE,
  YOU_CONTROL,
  not({ kind: "tapped" }),
  not({ kind: "is", of: recalling(DECLARED_ATTACKERS) }),
  anyOf({ kind: "keyword", keyword: "haste" }, { kind: "settledIn" }),
);

const ENLIST: Effect = inOrder(
  {
    kind: "remember",
    name: "enlisted",
    effect: { kind: "tap", what: chooseOne(RECRUIT) },
  },
  { kind: "noteEnlisting" },
  {
    kind: "reflexive",
    text: "it gets the power of the creature that it enlisted",
    body: {
      targets: [],
      effect: continuous(
        modify(SELF, {
          kind: "boost",
          power: {
            kind: "atLeastZero",
            of: measured({ kind: "power" }, ENLISTED),
          },
          toughness: 0,
        }),
        { lasts: "this turn" },
      ),
    },
  },
);

export const enlist: Text = [
  simpleKeyword(
    "enlist",
    ["702.154a", "702.154b"],
    [withEffects([{ kind: "asItAttacks", affected: SELF, effect: ENLIST }])],
  ),
  rule(history, t`enlisted a creature this combat`, () => ({ kind: "enlistedThisCombat" })),
  // 702.154c
  objectVerb("enlist a creature", { event: permanentTakes("enlist"), without: ["would", "can't", "past", "history"] }),
];
