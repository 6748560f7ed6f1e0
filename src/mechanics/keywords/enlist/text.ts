import { CREATURE } from "../../../ir/build.ts";
import { DECLARED_ATTACKERS } from "../../../ir/combat.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import { history } from "../../../oracle/categories.ts";
import { anyOf, continuous, not, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { rule, t } from "../../../oracle/rule.ts";

const ENLISTED: Selector = { kind: "recall", name: "enlisted" };

const RECRUIT = allOf(
  CREATURE,
  { kind: "controlledBy", player: YOU },
  not({ kind: "tapped" }),
  not({ kind: "is", of: { kind: "recall", name: DECLARED_ATTACKERS } }),
  anyOf({ kind: "keyword", keyword: "haste" }, { kind: "settledIn" }),
);

const ENLIST: Effect = inOrder(
  {
    kind: "remember",
    name: "enlisted",
    effect: { kind: "tap", what: { kind: "choose", filter: RECRUIT, min: 1, max: 1 } },
  },
  { kind: "noteEnlisting" },
  {
    kind: "reflexive",
    text: "it gets the power of the creature that it enlisted",
    body: {
      targets: [],
      effect: continuous(
        [
          {
            kind: "modify",
            affected: SELF,
            changes: [
              {
                kind: "boost",
                power: {
                  kind: "atLeastZero",
                  of: { kind: "measured", measure: { kind: "power" }, of: ENLISTED, take: "total" },
                },
                toughness: 0,
              },
            ],
          },
        ],
        { lasts: "this turn" },
      ),
    },
  },
);

export const enlist: Text = [
  simpleKeyword(
    "enlist",
    ["702.154a", "702.154b"],
    [{ kind: "static", text: "", effects: [{ kind: "asItAttacks", affected: SELF, effect: ENLIST }] }],
  ),
  rule(history, t`enlisted a creature this combat`, () => ({ kind: "enlistedThisCombat" })),
];
