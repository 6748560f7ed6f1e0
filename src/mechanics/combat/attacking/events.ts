/** The wordings of attacking and blocking as events (508.3, 509.3). */

import { atLeast, CREATURE, controlledBy, ofType, recalling } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { eitherOf } from "../../../ir/pattern.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  anObject,
  anyOf,
  aPlayer,
  asFilter,
  aThing,
  type Bound,
  bound,
  type Category,
  category,
  counted,
  description,
  type EventOf,
  each,
  event,
  eventKind,
  factsOf,
  howMany,
  inZone,
  NOTICE_ONLY,
  not,
  number,
  objectVerb,
  oneOf,
  opt,
  phrase,
  placedAs,
  playerVerb,
  plural,
  pronoun,
  rule,
  singular,
  someObjects,
  specific,
  type Text,
  t,
  transitive,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { mixedNoun } from "../../../oracle/nouns/objects.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { placed } from "../../../oracle/said.ts";
import type { Company } from "./ir.ts";

type Attacks = Pattern<"attacks">;

const ALONE: Company = { of: CREATURE, comparison: "=", amount: 1 };

/** What can be attacked: "you", "a player", "you or a planeswalker you control". */
export const defender = category<Filter>("defender", (value, span) => placed(value, "description", span));

/** Those that count as one however many of them are attacked: "you and/or planeswalkers you control". */
const defendersAsOne = oneOf(
  phrase(t`${aPlayer} and/or [one or more] ${plural}`, (player, permanents) => anyOf(player, permanents)),
  t`one or more ${plural}`,
  placedAs(
    "description",
    words<Filter>({
      "one or more of your opponents": { kind: "opponent", of: { kind: "you" } },
      "one or more players": PLAYER,
    }),
    { plural: true },
  ),
);

interface Force {
  readonly object: Filter;
  readonly company?: Company;
}

const sized = ({ comparison, amount }: Bound, object: Filter): Force =>
  comparison === ">=" && amount === 1 ? { object } : { object, company: { of: object, comparison, amount } };

/** "Two or more creatures", "creatures with total power 6 or greater". */
const force: Category<Force> = oneOf<Force>(
  phrase(t`${howMany} ${plural}`, (size, object) =>
    size.comparison === ">=" || size.comparison === "=" ? sized(size, object) : undefined,
  ),
  phrase(t`${plural}`, (object) => ({ object })),
  phrase(t`${plural} with total power ${bound}`, (object, size) => ({
    object,
    company: { of: object, ...size, byPower: true },
  })),
);

const once = (of: Attacks, per?: "player" | "other"): Pattern => ({ kind: "oneOrMore", of, ...(per ? { per } : {}) });

/** 508.3e: once for each player or permanent that is attacked. */
function eachDefender(attack: Attacks): Pattern {
  return once(attack.company ? { ...attack, company: { ...attack.company, sameDefender: true } } : attack, "other");
}

const isSeveral = (subject: Filter): boolean => factsOf(subject).plural === true;

const facing = (as: Pattern<"faces">["as"], object: Filter, other: { filter: Filter; oneOrMore: boolean }): Pattern => {
  const pattern: Pattern = { kind: "faces", object, other: other.filter, as };
  return other.oneOrMore ? { kind: "oneOrMore", of: pattern, per: "object" } : pattern;
};

/** 509.3e: checked as blockers are declared. */
const facesSeveral = (of: Pattern, amount: number, others: Filter): Pattern => ({
  kind: "while",
  of,
  condition: atLeast(amount, countOf(each(others))),
});
const SUBJECT: Filter = { kind: "is", of: recalling("object") };

/** What follows a creature's "attacks". */
const attacking = oneOf<EventOf>(
  words<EventOf>({
    "": (object) => ({ kind: "attacks", object }),
    alone: (object) => ({ kind: "attacks", object, company: ALONE }),
  }),
  phrase(
    t`${defender}`,
    (target): EventOf =>
      (object) =>
        isSeveral(object) ? undefined : { kind: "attacks", object, defender: target },
  ),
  phrase(
    t`${defender} alone`,
    (target): EventOf =>
      (object) => ({ kind: "attacks", object, defender: target, company: { ...ALONE, sameDefender: true } }),
  ),
  phrase(
    t`${opt(defender)} and isn't|aren't blocked`,
    (target): EventOf =>
      (object) => ({ kind: "goesUnblocked", object, ...(target ? { defender: target } : {}) }),
  ),
);

const attackingWith =
  (target: Filter | null, some: Force | null): EventOf =>
  (by) =>
    target
      ? eachDefender({ kind: "attacks", by, defender: target, ...some })
      : once({ kind: "attacks", by, ...some }, "player");

/** What follows a player's "attacks", of one declaration of attackers. */
const attackingTogether = oneOf<EventOf>(
  phrase(t`with ${anObject} and/or ${anObject}`, (one, another) =>
    attackingWith(null, { object: anyOf(one, another) }),
  ),
  phrase(t`${opt(defender)} with ${force}`, attackingWith),
  phrase(
    t`with ${anObject} and ${anObject}`,
    (object, of): EventOf =>
      (by) =>
        object.kind === "is"
          ? { kind: "attacks", by, object, company: { of: allOf(of, not(object)), comparison: ">=", amount: 1 } }
          : undefined,
  ),
  phrase(
    t`${defendersAsOne} ${opt(t`with ${force}`)}`,
    (target, some): EventOf =>
      (by) =>
        once({ kind: "attacks", by, defender: target, ...some }, "player"),
  ),
);

/** What follows "blocks". */
const blocking = oneOf<EventOf>(
  words<EventOf>({
    "": (object) => ({ kind: "blocks", object }),
    alone: (object) => ({ kind: "blocks", object, alone: true }),
  }),
  phrase(
    t`${someObjects}`,
    (other): EventOf =>
      (object) =>
        facing("blocker", object, other),
  ),
  phrase(
    t`${number} or more ${plural}`,
    (least, others): EventOf =>
      (object) =>
        least > 1
          ? facesSeveral({ kind: "blocks", object }, least, allOf(others, { kind: "blockedBy", blocker: SUBJECT }))
          : undefined,
  ),
);

export const combatEvents: Text = [
  // "Alone" is said of both verbs.
  specific(
    rule(event, t`${anObject} attacks or blocks alone`, (object) =>
      eitherOf([
        { kind: "attacks", object, company: ALONE },
        { kind: "blocks", object, alone: true },
      ]),
    ),
  ),
  rule(defender, t`${aThing}`, (filter) => filter),
  rule(defender, t`${aPlayer} or ${plural}`, (player, permanents) => anyOf(player, permanents)),
  rule(defender, t`${oneOf(plural, mixedNoun)}`, (filter) => (factsOf(filter).plural ? filter : undefined)),

  // "Can't attack" and "can't block" are restrictions (508.1c, 509.1b).
  objectVerb("attack", { event: attacking, without: ["can't"] }),
  rule(event, t`${number} or more ${plural} attack ${defender}`, (amount, object, target) =>
    target.kind === "or"
      ? undefined
      : eachDefender({ kind: "attacks", ...sized({ comparison: ">=", amount }, object), defender: target }),
  ),
  rule(event, t`one or more ${plural} attack ${defendersAsOne}`, (object, target) =>
    once({ kind: "attacks", object, defender: target }),
  ),
  rule(event, t`${howMany} ${plural} attack`, (size, object) =>
    size.comparison === ">=" && size.amount !== 1 ? once({ kind: "attacks", ...sized(size, object) }) : undefined,
  ),
  rule(defender, t`your opponents and ${plural}`, (permanents) => anyOf(OPPONENT, permanents)),
  // Nobody attacks themself, so the creature's own controller need not be set aside.
  rule(defender, t`the other chosen player`, () => asFilter(pronoun({ wants: "player", done: "chosen" }))),
  rule(event, t`${anObject} and another ${singular} attack different players`, (object, of) =>
    object.kind === "is"
      ? { kind: "attacks", object, defender: PLAYER, company: { of, comparison: ">=", amount: 1, otherPlayer: true } }
      : undefined,
  ),
  rule(event, t`one or more ${plural} attack one of your opponents or a planeswalker they control`, (object) =>
    once({
      kind: "attacks",
      object,
      defender: anyOf(OPPONENT, allOf(inZone("battlefield"), ofType("Planeswalker"), controlledBy(each(OPPONENT)))),
    }),
  ),
  rule(event, t`all ${plural} attack`, (object) => ({
    kind: "while",
    of: once({ kind: "attacks", object }),
    condition: negated({ kind: "exists", of: each(allOf(object, not({ kind: "attacking" }))) }),
  })),
  rule(event, t`${anObject} and ${howMany} ${description} attack`, (object, size, of) =>
    object.kind === "is" && size.comparison === ">="
      ? { kind: "attacks", object, company: { of: allOf(of, not(object)), ...size } }
      : undefined,
  ),
  rule(event, t`${defender} is|are attacked`, (target) => eachDefender({ kind: "attacks", defender: target })),

  playerVerb("attack", {
    event: phrase(t`${opt(defender)}`, (target) => attackingWith(target, null)),
    without: ["can't"],
  }),
  // In the past tense, the creatures need not have attacked together.
  playerVerb("attack", { event: attackingTogether, without: ["can't", "past"] }),
  transitive("attack with", {
    event: (by, object) => ({ kind: "attacks", by, object }),
    without: ["can't", "one or more"],
  }),

  objectVerb("block", { event: blocking, without: ["can't"] }),
  ["become blocked", "be blocked"].map((verb) =>
    objectVerb(verb, { event: (object) => ({ kind: "becomesBlocked", object }), without: ["can't"] }),
  ),
  objectVerb("*block or *become blocked by", {
    event: phrase(
      t`${someObjects}`,
      (other): EventOf =>
        (object) =>
          facing("either", object, other),
    ),
  }),
  // Not a verb, since in "blocks or becomes blocked by a Wall" the Wall belongs to both verbs.
  rule(event, t`${someObjects} become(s) blocked by ${someObjects}`, (some, other) =>
    counted(some, facing("attacker", some.filter, other)),
  ),
  rule(event, t`${anObject} becomes blocked by ${number} or more ${plural}`, (object, least, others) =>
    least > 1
      ? facesSeveral({ kind: "becomesBlocked", object }, least, allOf(others, { kind: "blocking", attacker: SUBJECT }))
      : undefined,
  ),

  eventKind("attacks", NOTICE_ONLY, ({ object, defender: other, by }) =>
    by ? { player: by, object, other } : { object, other },
  ),
  eventKind("blocks", NOTICE_ONLY, ({ object }) => ({ object })),
  eventKind("becomesBlocked", NOTICE_ONLY, ({ object }) => ({ object })),
  eventKind("faces", NOTICE_ONLY, ({ object, other }) => ({ object, other })),
  eventKind("goesUnblocked", NOTICE_ONLY, ({ object, defender: other }) => ({ object, other })),
  // Nobody attacks themself.
  rule(defender, t`another one of your opponents`, () => ({ ...OPPONENT })),
];
