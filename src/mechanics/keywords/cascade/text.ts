import { chooseOne, recalling } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { inZone, rule, simpleKeyword, singular, staticSentence, type Text, t } from "../../../oracle/index.ts";
import { destination } from "../../actions/move/destinations.ts";
import { move } from "../../actions/move/text.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const cascade: Text = [
  simpleKeyword(
    "cascade",
    { rules: ["702.85a"], takesFromLibrary: true, castsAfterEarlierEvent: true, isTriggered: true },
    [whenCast({ kind: "cascade" })],
  ),
  rule(
    staticSentence,
    t`as you cascade, you may put a ${singular} from among the exiled cards ${destination}`,
    (filter, where) => {
      const among = allOf(filter, inZone("exile"), { kind: "is", of: recalling("object") });
      return [
        {
          kind: "asYouCascade",
          effect: { kind: "may", effect: move(chooseOne(among), where) },
        },
      ];
    },
  ),
];
