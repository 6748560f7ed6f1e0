/** The keyword actions that create tokens. */
import { allOf, type Filter } from "../../../ir/filter.ts";
import {
  count,
  effect,
  inZone,
  objects,
  outcome,
  participle,
  pronoun,
  rule,
  type Text,
  t,
  typeWord,
} from "../../../oracle/index.ts";
import { CLUE, INCUBATOR } from "../create/predefined.ts";
import "./ir.ts";

const ARMY: Filter = allOf(
  inZone("battlefield"),
  { kind: "type", type: "Creature" },
  { kind: "subtype", subtype: "Army" },
);

export const tokenActions: Text = [
  rule(effect, t`investigate(s) [an additional time]`, () => ({ kind: "investigate", count: 1, clue: CLUE })),
  rule(effect, t`populate(s)`, () => ({ kind: "populate" })),
  outcome("populate", () => ({
    done: "created",
    introduces: {
      filter: allOf(inZone("battlefield"), { kind: "token" }, { kind: "type", type: "Creature" }),
      plural: false,
    },
  })),
  rule(effect, t`amass(es) ${typeWord} ${count}`, ({ filter }, size) =>
    filter.kind === "subtype" ? { kind: "amass", subtype: filter.subtype, count: size } : undefined,
  ),
  outcome("amass", () => ({ done: "amassed", introduces: { filter: ARMY, plural: false } })),
  rule(participle, t`amassed`, () => "amassed"),
  rule(objects, t`the army you amassed`, () => pronoun({ wants: "object", plural: false, done: "amassed" })),
  // 701.53a
  rule(effect, t`incubate(s) ${count}`, (amount) => ({
    kind: "create",
    count: 1,
    tokens: [INCUBATOR],
    counters: [{ counter: "+1/+1", amount }],
  })),
];
