import { recalling } from "../../../ir/build.ts";
import { INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { continuous, defineKeyword, each, type Text, t } from "../../../oracle/index.ts";
import { atNext } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { byExiling, gainHaste } from "../shared/graveyard-text.ts";

const ENCORE: Effect = inOrder(
  {
    kind: "remember",
    name: "tokens",
    effect: {
      kind: "forEach",
      of: each({ kind: "opponent", of: YOU }),
      name: "opponent",
      effect: inOrder(
        {
          kind: "remember",
          name: "token",
          effect: { kind: "create", count: 1, tokens: [{ copyOf: SELF, except: [] }] },
        },
        continuous(
          [{ kind: "mustAttack", affected: recalling("token"), defender: { kind: "is", of: recalling("opponent") } }],
          THIS_TURN,
        ),
      ),
    },
  },
  continuous([gainHaste(recalling("tokens"))], INDEFINITELY),
  atNext("end", { kind: "sacrifice", objects: recalling("tokens") }, "Sacrifice the encore tokens"),
);

export const encore: Text = defineKeyword(
  "encore",
  { rules: ["702.141a"], isVerbForActivating: true },
  t`encore ${grantableCost}`,
  (cost) => byExiling(cost, ENCORE),
);
