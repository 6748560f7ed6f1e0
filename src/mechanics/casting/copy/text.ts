import type { Effect } from "../../../ir/effect.ts";
import {
  amend,
  effect,
  fills,
  filterOf,
  objects,
  oneOf,
  outcome,
  phrase,
  playerHappening,
  pronoun,
  rider,
  rule,
  type Text,
  t,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { copyExceptions } from "../../copies/exceptions.ts";
import { aSpell, casts } from "../spells/text/events.ts";
import "./ir.ts";

const NEW_TARGETS =
  "may choose (new targets|a new target) for (the copy|the copies|that copy|any of the copies|each copy)";
const retargets = words({ [NEW_TARGETS]: true });

const withNewTargets = (before: Effect): Effect | undefined =>
  amend(before, "copySpell", (found) => (found.newTargets ? undefined : { ...found, newTargets: true }));

/** A permanent is copied by other words. */
const copiable = phrase(t`${objects}`, (some) => {
  const filter = filterOf(some);
  return filter && zonesOf(filter).includes("battlefield") ? undefined : some;
});

const copying = oneOf<Effect<"copySpell">>(
  phrase(
    t`copy(ies) ${copiable} ${copyExceptions}`,
    (object, except): Effect<"copySpell"> => ({
      kind: "copySpell",
      object,
      count: 1,
      ...(except.length > 0 ? { except } : {}),
    }),
  ),
);

export const copySpells: Text = [
  rule(effect, t`${copying}`, (copy) => copy),
  rule(effect, t`${effect} [,] and [you] ${retargets}`, (copy, may) =>
    may && copy.kind === "copySpell" ? withNewTargets(copy) : undefined,
  ),
  rule(
    rider,
    t`(you|they|that player|the player) ${retargets}`,
    (may) => (before) => (may ? withNewTargets(before) : undefined),
  ),
  outcome("copySpell", () => ({ done: "copied" })),
  rule(objects, t`the|that copy`, () => pronoun({ wants: "object", done: "copied", plural: false })),
  rule(objects, t`the|those copies`, () => pronoun({ wants: "object", done: "copied", plural: true })),

  rule(playerHappening, t`copy(ies) ${aSpell}`, (spell) => (player) => ({ kind: "copies", player, spell })),
  rule(playerHappening, t`cast(s) or copy(ies) ${aSpell}`, (spell) => (player) => ({
    kind: "anyOf",
    of: [casts(player, spell), { kind: "copies", player, spell }],
  })),
  fills("copies", ({ player, spell }) => ({ player, object: spell })),
];
