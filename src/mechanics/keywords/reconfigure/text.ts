import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, inZone, modify, ofType } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  defineKeyword,
  each,
  keywordCost,
  list,
  not,
  oneOf,
  payment,
  phrase,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { attaching } from "../equip/ir.ts";

const equipsCreature: Filter = {
  kind: "attachedTo",
  host: each(CREATURE),
};

export const reconfigure: Text = defineKeyword(
  "reconfigure",
  { rules: ["702.151a", "702.151b"], isVerbForActivating: true, involvesAnother: true },
  t`reconfigure ${oneOf<readonly Cost[]>(
    phrase(t`${keywordCost}`, (only) => [only]),
    t`— pay ${list(payment, "or", 2)}`,
  )}`,
  (costs): Ability[] => [
    ...costs.flatMap((cost): Ability[] => [
      attaching(cost, allOf(ofType("Creature"), not(IS_SELF))),
      {
        kind: "activated",
        text: "Unattach",
        cost,
        timing: "sorcery",
        onlyIf: { kind: "fits", subject: SELF, filter: equipsCreature },
        body: { targets: [], effect: { kind: "unattach", objects: SELF } },
      },
    ]),
    {
      kind: "static",
      text: "",
      rule: "702.151b",
      condition: {
        kind: "fits",
        subject: SELF,
        filter: { kind: "attachedTo", host: each(inZone("battlefield")) },
      },
      effects: modify(SELF, { kind: "loseTypes", types: ["Creature"] }),
    },
  ],
);
