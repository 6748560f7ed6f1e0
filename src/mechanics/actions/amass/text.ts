import { ofSubtype, ofType } from "../../../ir/build.ts";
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
} from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const ARMY: Filter = allOf(inZone("battlefield"), ofType("Creature"), ofSubtype("Army"));

export const amass: Text = [
  playerAction(
    "amass",
    phrase(t`${typeWord} ${count}`, ({ filter }, size): Effect | undefined =>
      filter.kind === "subtype" ? { kind: "amass", subtype: filter.subtype, count: size } : undefined,
    ),
  ),
  outcome("amass", () => ({ introduces: { filter: ARMY, plural: false } })),
  rule(participle, t`amassed`, () => "amassed"),
  rule(objects, t`the army you amassed`, () => pronoun({ wants: "object", plural: false, done: "amassed" })),
];
