import { paying } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  action,
  adjective,
  amend,
  anyOf,
  defineKeyword,
  manaCost,
  playerVerb,
  rider,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { generic, own } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { EXILE_SELF } from "../../casting/set-aside/text.ts";
import { paid } from "../../casting/spells/ir.ts";

export const foretell: Text = [
  defineKeyword(
    "foretell",
    {
      rules: ["702.143a", "702.143b"],
      castsAfterEarlierEvent: true,
      exilesForLaterTurn: true,
      isVerbForActivating: true,
    },
    t`foretell ${grantableCost}`,
    (cost) => [
      own({
        kind: "specialAction",
        word: "foretell",
        cost: paying(generic(2)),
        effect: inOrder({ ...EXILE_SELF, faceDown: true }, { kind: "setAside", cards: SELF, as: "foretold", cost }),
      }),
    ],
  ),
  playerVerb("foretell a card", { event: (player) => ({ kind: "setsAside", as: "foretold", player }) }),
  rule(adjective, t`foretold`, () => anyOf(paid("foretold"), { kind: "setAside", as: "foretold" })),
  rule(action, t`become(s) foretold`, () => (cards) => ({ kind: "setAside", cards, as: "foretold" })),
  rule(
    rider,
    t`its foretell cost is its mana cost reduced by ${manaCost}`,
    (less) => (before) => amend(before, "setAside", (found) => ({ ...found, cost: [{ kind: "itsManaCost", less }] })),
  ),
];
