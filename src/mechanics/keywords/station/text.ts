import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  asCost,
  chooseOne,
  inZone,
  not,
  ofType,
  recalling,
  simpleKeyword,
  type Text,
  YOU_CONTROL,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";

const TAPPED = recalling("tapped creature");
const ANOTHER = allOf(inZone("battlefield"), ofType("Creature"), not({ kind: "tapped" }), YOU_CONTROL, not(IS_SELF));

export const station: Text = simpleKeyword(
  "station",
  { rules: ["702.184a"], isVerbForActivating: true, involvesAnother: true },
  [
    {
      kind: "activated",
      text: "",
      cost: asCost({ kind: "remember", name: TAPPED.name, effect: { kind: "tap", what: chooseOne(ANOTHER) } }),
      body: {
        targets: [],
        effect: {
          kind: "putCounters",
          on: SELF,
          counter: "charge",
          amount: measured({ kind: "stationPower" }, TAPPED),
        },
      },
      timing: "sorcery",
    },
  ],
);
