/** The keyword actions that create tokens. */

import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import {
  count,
  inZone,
  objects,
  outcome,
  participle,
  phrase,
  pronoun,
  rule,
  type Text,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import { CLUE, INCUBATOR } from "../create/predefined.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const ARMY: Filter = allOf(
  inZone("battlefield"),
  { kind: "type", type: "Creature" },
  { kind: "subtype", subtype: "Army" },
);

export const tokenActions: Text = [
  playerAction("investigate", words<Effect>({ "[an additional time]": { kind: "investigate", count: 1, clue: CLUE } })),
  playerAction("populate", { kind: "populate" }),
  outcome("populate", () => ({
    done: "created",
    introduces: {
      filter: allOf(inZone("battlefield"), { kind: "token" }, { kind: "type", type: "Creature" }),
      plural: false,
    },
  })),
  playerAction(
    "amass",
    phrase(t`${typeWord} ${count}`, ({ filter }, size): Effect | undefined =>
      filter.kind === "subtype" ? { kind: "amass", subtype: filter.subtype, count: size } : undefined,
    ),
  ),
  outcome("amass", () => ({ introduces: { filter: ARMY, plural: false } })),
  rule(participle, t`amassed`, () => "amassed"),
  rule(objects, t`the army you amassed`, () => pronoun({ wants: "object", plural: false, done: "amassed" })),
  // 701.53a
  playerAction(
    "incubate",
    phrase(
      t`${count}`,
      (amount): Effect => ({
        kind: "create",
        count: 1,
        tokens: [INCUBATOR],
        counters: [{ counter: "+1/+1", amount }],
        action: "incubate",
      }),
    ),
  ),
];
