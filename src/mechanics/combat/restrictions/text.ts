/** Restrictions, requirements and permissions for attacking and blocking (508.1c, 508.1d, 509.1b, 509.1c). */

import { CREATURE, controlledBy, recalling } from "../../../ir/build.ts";
import type { CombatRole } from "../../../ir/combat.ts";
import type { Duration } from "../../../ir/duration.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  action,
  anObject,
  anyOf,
  asFilter,
  type Category,
  clause,
  condition,
  contains,
  continuous,
  count,
  description,
  duration,
  each,
  factsOf,
  howMany,
  inZone,
  list,
  not,
  number,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  placedAs,
  playerPredicate,
  players,
  plural,
  predicate,
  pronoun,
  rule,
  singular,
  specific,
  staticSentence,
  statics,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { canonical, hasKind } from "../../../oracle/tree.ts";
import { staticClauses } from "../../flow/text/continuous.ts";
import { plain, trailed } from "../../flow/text/sentences.ts";
import { forbidden } from "../../replacement/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { defender } from "../attacking/events.ts";
import { combatCosts, roles } from "./costs.ts";

type Says = (affected: Selector) => readonly Static[] | undefined;

/** "Walls", "creatures with flying or reach", "~", "artifact creatures and/or white creatures". */
const creatures: Category<Filter> = oneOf(plural, anObject);

const verb: Category<Says> = oneOf<Says>(
  phrase(t`attack ${opt(defender)}`, (target) => (affected: Selector) => [
    { kind: "cantAttack", affected, ...(target ? { defender: target } : {}) },
  ]),
  phrase(t`block ${opt(creatures)}`, (attacker) => (affected: Selector) => [
    { kind: "cantBlock", affected, ...(attacker ? { attacker } : {}) },
  ]),
  words<Says>({ "be blocked": (affected) => [{ kind: "cantBeBlocked", affected }] }),
);
const otherVerb = phrase(
  t`${forbidden}`,
  (happens): Says =>
    (affected) => {
      const event = happens(asFilter(affected));
      return event && [{ kind: "cant", event }];
    },
);

function allSay(parts: readonly Says[], affected: Selector): readonly Static[] | undefined {
  const effects = parts.map((says) => says(affected));
  return effects.every((effect) => effect !== undefined) ? effects.flat() : undefined;
}

/** What follows "can't be blocked". */
const blockers: Category<Says> = oneOf<Says>(
  phrase(t`by ${creatures}`, (by) => (affected: Selector) => [{ kind: "cantBeBlocked", affected, by }]),
  phrase(t`by ${creatures} or by ${creatures}`, (first, second) => (affected: Selector) => [
    { kind: "cantBeBlocked", affected, by: anyOf(first, second) },
  ]),
  phrase(t`except by ${creatures}`, (by) => (affected: Selector) => [{ kind: "cantBeBlocked", affected, by: not(by) }]),
  phrase(t`by more than ${number} creature(s) [each combat]`, (max) => (affected: Selector) => [
    { kind: "blockerCount", affected, max },
  ]),
  phrase(t`except by ${number} or more creatures`, (min) => (affected: Selector) => [
    { kind: "blockerCount", affected, min },
  ]),
);

/** What precedes "each combat if able". */
const duty: Category<Says> = oneOf<Says>(
  phrase(t`attack(s) ${opt(defender)}`, (target) => (affected: Selector) => [
    { kind: "mustAttack", affected, ...(target ? { defender: target } : {}) },
  ]),
  phrase(
    t`block(s) ${opt(anObject)}`,
    (attacker) => (affected: Selector) =>
      attacker && attacker.kind !== "is"
        ? undefined
        : [{ kind: "mustBlock", affected, ...(attacker ? { attacker } : {}) }],
  ),
  phrase(t`block(s) each ${description}`, (attacker) => (affected: Selector) => [
    { kind: "mustBlock", affected, attacker },
  ]),
  words<Says>({
    "attack(s) or block(s)": (affected) => [
      { kind: "mustAttack", affected },
      { kind: "mustBlock", affected },
    ],
    "must be blocked": (affected) => [{ kind: "mustBeBlocked", affected }],
  }),
);

const obstacle = words({
  "(it|they|he|she) didn't have defender": "defender",
  "(it|they|he|she|those creatures) had haste": "summoning sickness",
});
const despite =
  (target: Filter | null, what: Static<"attacksDespite">["obstacle"]): Says =>
  (affected) => [{ kind: "attacksDespite", affected, obstacle: what, ...(target ? { defender: target } : {}) }];

const extraBlocks = oneOf<Static<"blocksMore">["extra"]>(
  words({ "an additional creature": 1, "any number of creatures": "any" }),
  t`an additional ${count} creatures`,
  t`up to ${count} additional creatures`,
);

const blockObstacle = words({
  "(it|they) had flying|reach": "flying",
  "(it had|they didn't have) shadow": "shadow",
  "(it|they) were untapped": "tapped",
});

const howAssigned = words<Static<"assignsDamage">["how"]>({
  "assign(s) combat damage equal to its|their|his|her toughness rather than its|their|his|her power": "by toughness",
  "assign(s) no combat damage": "none",
});

const lasting = (says: Says, lasts: Duration) => (subject: Selector) => {
  const effects = says(subject);
  return effects && continuous(effects, lasts);
};

const lure = (by: Filter, affected: Selector): readonly Static[] => [{ kind: "lure", affected, by }];
const creaturesOf = (player: Selector, filter: Filter = CREATURE): Selector =>
  each(allOf(filter, controlledBy(player)));

const company = (affected: Selector, all: readonly CombatRole[], amount: number, others?: Filter): Static[] =>
  all.map((role) => ({ kind: "needsOthers", affected, role, count: amount, ...(others ? { others } : {}) }));
const role = words<CombatRole>({ "attack(s)": "attack", "block(s)": "block" });

const quota = oneOf<Omit<Static<"mustBeBlockedBy">, "kind" | "affected">>(
  phrase(t`${number} or more creatures`, (count) => ({ count })),
  phrase(t`exactly ${number} creature(s)`, (count) => ({ count, exactly: true })),
  phrase(t`a ${singular}`, (by) => ({ count: 1, by })),
);

const theOther = placedAs(
  "noun",
  words<Selector>({
    "the other": {
      kind: "among",
      of: pronoun({ wants: "object", plural: true }),
      filter: not(asFilter(recalling("chosen cards"))),
    },
  }),
);

export const combatRestrictions: Text = [
  combatCosts,
  rule(predicate, t`can't ${list(verb, "or")}`, (verbs) => (affected) => {
    const effects = allSay(verbs, affected);
    // In "attack or block Walls" it is not clear how far the object reaches.
    return effects?.some((effect, at) => at > 0 && "attacker" in effect && !("defender" in (effects[0] ?? {})))
      ? undefined
      : effects;
  }),
  rule(predicate, t`can't ${verb}, ${verb}, or ${otherVerb}`, (a, b, c) => (affected) => allSay([a, b, c], affected)),
  rule(predicate, t`can't ${verb} or ${otherVerb}`, (a, b) => (affected) => allSay([a, b], affected)),
  rule(predicate, t`can't be blocked ${blockers}`, (says) => says),
  rule(action, t`can't be blocked ${duration} ${blockers}`, (lasts, says) => lasting(says, lasts)),
  rule(predicate, t`can't block or be blocked by ${creatures}`, (other) => (affected) => [
    { kind: "cantBlock", affected, attacker: other },
    { kind: "cantBeBlocked", affected, by: other },
  ]),
  rule(predicate, t`can block only ${plural}`, (attacker) => (affected) => [
    { kind: "cantBlock", affected, attacker: not(attacker) },
  ]),
  rule(playerPredicate, t`can't attack ${opt(defender)} ${opt(t`with ${plural}`)}`, (target, filter) => (player) => [
    { kind: "cantAttack", affected: creaturesOf(player, filter ?? CREATURE), ...(target ? { defender: target } : {}) },
  ]),
  rule(playerPredicate, t`can't block with ${plural}`, (filter) => (player) => [
    { kind: "cantBlock", affected: creaturesOf(player, filter) },
  ]),

  rule(predicate, t`can't ${roles} alone`, (all) => (affected) => company(affected, all, 1)),
  rule(
    predicate,
    t`can't ${role} unless ${howMany} ${description} [also] ${role}`,
    (one, size, others, same) => (affected) =>
      one === same && size.comparison === ">=" && typeof size.amount === "number"
        ? company(affected, [one], size.amount, others)
        : undefined,
  ),
  rule(predicate, t`can only attack alone`, () => (affected) => [{ kind: "attacksOnlyAlone", affected }]),
  rule(
    statics,
    t`no more than ${number} creature(s) can attack ${opt(oneOf(players, objects))} each combat`,
    (max, target) => [{ kind: "mostAttackers", max, ...(target ? { defender: target } : {}) }],
  ),
  rule(statics, t`no more than ${number} creature(s) can block each combat`, (max) => [{ kind: "mostBlockers", max }]),
  rule(playerPredicate, t`can't block with more than ${number} creature(s)`, (max) => (player) => [
    { kind: "mostBlockers", max, player },
  ]),

  rule(predicate, t`${duty} each combat|turn if able`, (says) => says),
  rule(predicate, t`must be blocked if able`, () => (affected) => [{ kind: "mustBeBlocked", affected }]),
  rule(predicate, t`attack(s) each combat if able and attack(s) ${defender} if able`, (target) => (affected) => [
    { kind: "mustAttack", affected },
    { kind: "mustAttack", affected, defender: target },
  ]),
  rule(predicate, t`can't be blocked unless all creatures defending player controls block it`, () => (affected) => [
    { kind: "blockedOnlyByAll", affected },
  ]),
  rule(predicate, t`must be blocked by ${quota} if able`, (wanted) => (affected) => [
    { kind: "mustBeBlockedBy", affected, ...wanted },
  ]),
  rule(action, t`must be blocked by ${quota} ${duration} if able`, (wanted, lasts) =>
    lasting((affected) => [{ kind: "mustBeBlockedBy", affected, ...wanted }], lasts),
  ),
  rule(
    playerPredicate,
    t`must attack ${opt(defender)} with at least one creature each combat if able`,
    (target) => (who) => [{ kind: "mustAttackWithOne", players: who, ...(target ? { defender: target } : {}) }],
  ),
  rule(
    statics,
    t`if ~ is unblocked, you may have it|him|her assign its|his|her combat damage to a creature defending player controls`,
    () => [{ kind: "assignsDamage", affected: SELF, how: "to a creature if unblocked" }],
  ),
  // Of two creatures, the one that was not chosen from between them.
  rule(clause, t`${theOther} can't ${verb} ${duration}`, (subject, says, lasts) => lasting(says, lasts)(subject)),
  rule(
    staticSentence,
    t`rather than the attacking player, you assign the combat damage of ${objects}. you can divide that creature's combat damage as you choose among any of the creatures blocking it`,
    (affected) => [{ kind: "assignsDamage", affected, how: "as the effect's controller chooses" }],
  ),
  rule(clause, t`you choose which creatures attack ${duration}`, (lasts) =>
    continuous([{ kind: "choosesAttackers" }], lasts),
  ),
  // The condition is asked as they attack.
  specific(
    rule(trailed, t`attacking doesn't cause ${plural} to tap ${duration} if ${condition}`, (all, lasts, test) =>
      hasKind(test, "self")
        ? continuous(
            [
              {
                kind: "attacksWithoutTapping",
                affected: each(
                  allOf(all, suchThat(test), suchThat({ kind: "still", subject: SELF, filter: inZone("battlefield") })),
                ),
              },
            ],
            lasts,
          )
        : undefined,
    ),
  ),
  rule(
    statics,
    t`lethal damage dealt to ${objects} is determined by its|their power rather than its|their toughness`,
    (affected) => [{ kind: "lethalByPower", affected }],
  ),
  rule(statics, t`damage isn't removed from ${objects} during cleanup steps`, (affected) => [
    { kind: "keepsDamage", affected },
  ]),
  rule(action, t`${duty} [each combat] ${duration} if able`, lasting),
  rule(statics, t`all ${plural} able to block ${objects} do so`, lure),
  rule(clause, t`all ${plural} able to block ${objects} ${duration} do so`, (by, affected, lasts) =>
    continuous(lure(by, affected), lasts),
  ),

  rule(predicate, t`can attack ${opt(defender)} as though ${obstacle}`, despite),
  rule(action, t`can attack ${opt(defender)} ${duration} as though ${obstacle}`, (target, lasts, what) =>
    lasting(despite(target, what), lasts),
  ),
  rule(statics, t`all ${plural} able to block ~ or ${objects} do so`, (by, other) =>
    other.kind === "attached" ? lure(by, { kind: "union", of: [SELF, other] }) : undefined,
  ),
  rule(predicate, t`can block ${extraBlocks} [each combat]`, (extra) => (affected) => [
    { kind: "blocksMore", affected, extra },
  ]),
  rule(predicate, t`can block an additional creature each combat for each ${perEach}`, (extra) => (affected) => [
    { kind: "blocksMore", affected, extra },
  ]),
  rule(
    predicate,
    t`can block ${opt(plural)} as though ${blockObstacle}`,
    (attacker, what) => (affected) =>
      // Having shadow would also keep it from blocking others.
      what === "shadow" && !attacker
        ? undefined
        : [{ kind: "blocksDespite", affected, obstacle: what, ...(attacker ? { attacker } : {}) }],
  ),

  rule(predicate, t`${howAssigned}`, (how) => (affected) => [{ kind: "assignsDamage", affected, how }]),
  rule(
    statics,
    t`you may have ${objects} assign its|their|his|her combat damage as though it|they|he|she weren't blocked`,
    (affected) => [{ kind: "assignsDamage", affected, how: "as though unblocked" }],
  ),
  rule(
    statics,
    t`for each ${description}, you may have that creature assign its combat damage as though it weren't blocked`,
    (filter) => [{ kind: "assignsDamage", affected: each(filter), how: "as though unblocked" }],
  ),

  // The duration is that of the whole sentence.
  rule(
    plain,
    t`${duration}, ${objects} ${duty} if able ${opt(t`[,] and ${staticClauses}`)}`,
    (lasts, subject, says, more) => {
      const effects = says(subject);
      return effects && continuous([...effects, ...(more ?? [])], lasts);
    },
  ),
  rule(staticSentence, t`if ${anObject} attacks, ${objects} [also] attack(s) if able`, (once, affected) =>
    contains(affected, (node) => factsOf(node).pronoun?.wants === "player")
      ? undefined
      : [{ kind: "mustAttack", affected, once }],
  ),
  rule(
    staticSentence,
    t`if ${anObject} attacks, all ${plural} that player|opponent controls attack if able`,
    (once, filter) => [{ kind: "mustAttack", affected: each(filter), once, sameController: true }],
  ),
  rule(clause, t`you choose which creatures block ${duration} and how those creatures block`, (lasts) =>
    continuous([{ kind: "choosesBlocks" }], lasts),
  ),
  rule(predicate, t`can't be attacked`, () => (subject) => [
    { kind: "cantAttack", affected: each(CREATURE), defender: asFilter(subject) },
  ]),
  rule(playerPredicate, t`can't be attacked except by ${plural}`, (able) => (subject) => [
    { kind: "cantAttack", affected: each(allOf(CREATURE, not(able))), defender: asFilter(subject) },
  ]),
  rule(
    statics,
    t`${objects}'s controller may have it assign its combat damage as though it weren't blocked`,
    (affected) => [{ kind: "assignsDamage", affected, how: "as though unblocked" }],
  ),
  rule(
    action,
    t`assign(s) its|their|his|her combat damage ${duration} as though it|they|he|she weren't blocked`,
    (lasts) => lasting((affected) => [{ kind: "assignsDamage", affected, how: "always as though unblocked" }], lasts),
  ),
  rule(statics, t`except for ${list(plural, "and")}, ${plural} ${predicate}`, (spared, all, says) =>
    says(each(allOf(all, not(anyOf(...spared))))),
  ),

  rule(clause, t`${clause}, and you choose how those creatures block`, (first) =>
    first.kind === "continuous" &&
    canonical(first.effects) === canonical([{ kind: "mustBlock", affected: creaturesOf(each(OPPONENT)) }])
      ? continuous([...first.effects, { kind: "choosesBlocks", defenders: each(OPPONENT) }], first.duration)
      : undefined,
  ),
  rule(staticSentence, t`the attacking player chooses how each creature blocks each combat`, () => [
    { kind: "choosesBlocks", chooser: { kind: "activePlayer" } },
  ]),
];
