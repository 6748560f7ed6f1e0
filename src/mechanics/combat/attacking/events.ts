/** The wordings of attacking and blocking as events (508.3, 509.3). */
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import {
  anObject,
  anyOf,
  aPlayer,
  aThing,
  type Bound,
  bound,
  type Category,
  category,
  counted,
  description,
  each,
  event,
  eventKind,
  factsOf,
  happening,
  howMany,
  NOTICE_ONLY,
  not,
  number,
  oneOf,
  opt,
  phrase,
  playerHappening,
  plural,
  rule,
  someObjects,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { mixedNoun } from "../../../oracle/nouns/objects.ts";
import { placed } from "../../../oracle/said.ts";
import { type Company, CREATURE } from "./ir.ts";

type Attacks = Pattern<"attacks">;

const PLAYER: Filter = { kind: "player" };
const ALONE: Company = { of: CREATURE, comparison: "=", amount: 1 };

/** 702.105a. With shared life totals, each player of the leading team has the most. */
export const HAS_MOST_LIFE: Filter = allOf(PLAYER, {
  kind: "measures",
  measure: { kind: "life" },
  comparison: ">=",
  amount: { kind: "measured", measure: { kind: "life" }, of: each(PLAYER), take: "greatest" },
});

/** What can be attacked: "you", "a player", "you or a planeswalker you control". */
export const defender = category<Filter>("defender", (value, span) => placed(value, "description", span));

/** Those that count as one however many of them are attacked: "you and/or planeswalkers you control". */
const defendersAsOne = oneOf(
  phrase(t`${aPlayer} and/or [one or more] ${plural}`, (player, permanents) => anyOf(player, permanents)),
  t`one or more ${plural}`,
  words<Filter>({
    "one or more of your opponents": { kind: "opponent", of: { kind: "you" } },
    "one or more players": PLAYER,
  }),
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
  condition: { kind: "compare", left: { kind: "count", of: each(others) }, comparison: ">=", right: amount },
});
const SUBJECT: Filter = { kind: "is", of: { kind: "recall", name: "object" } };

export const combatEvents: Text = [
  rule(defender, t`${aThing}`, (filter) => filter),
  rule(defender, t`${aPlayer} or ${plural}`, (player, permanents) => anyOf(player, permanents)),
  rule(defender, t`the player with the most life or tied for [the] most life`, () => ({ ...HAS_MOST_LIFE })),
  rule(defender, t`${oneOf(plural, mixedNoun)}`, (filter) => (factsOf(filter).plural ? filter : undefined)),

  rule(happening, t`attack(s)`, () => (object) => ({ kind: "attacks", object })),
  rule(
    happening,
    t`attack(s) ${defender}`,
    (target) => (object) => (isSeveral(object) ? undefined : { kind: "attacks", object, defender: target }),
  ),
  rule(happening, t`attack(s) alone`, () => (object) => ({ kind: "attacks", object, company: ALONE })),
  rule(happening, t`attack(s) ${defender} alone`, (target) => (object) => ({
    kind: "attacks",
    object,
    defender: target,
    company: { ...ALONE, sameDefender: true },
  })),
  rule(happening, t`attack(s) ${opt(defender)} and isn't|aren't blocked`, (target) => (object) => ({
    kind: "goesUnblocked",
    object,
    ...(target ? { defender: target } : {}),
  })),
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
  rule(event, t`${anObject} and ${howMany} ${description} attack`, (object, size, of) =>
    object.kind === "is" && size.comparison === ">="
      ? { kind: "attacks", object, company: { of: allOf(of, not(object)), ...size } }
      : undefined,
  ),
  rule(event, t`${defender} is|are attacked`, (target) => eachDefender({ kind: "attacks", defender: target })),

  rule(
    playerHappening,
    t`attack(s) ${opt(t`with ${force}`)}`,
    (some) => (by) => once({ kind: "attacks", by, ...some }, "player"),
  ),
  rule(playerHappening, t`attack(s) with ${anObject}`, (object) => (by) => ({ kind: "attacks", by, object })),
  rule(
    playerHappening,
    t`attack(s) with ${anObject} and ${anObject}`,
    (object, of) => (by) =>
      object.kind === "is"
        ? { kind: "attacks", by, object, company: { of: allOf(of, not(object)), comparison: ">=", amount: 1 } }
        : undefined,
  ),
  rule(
    playerHappening,
    t`attack(s) ${defender} ${opt(t`with ${force}`)}`,
    (target, some) => (by) => eachDefender({ kind: "attacks", by, defender: target, ...some }),
  ),
  rule(
    playerHappening,
    t`attack(s) ${defendersAsOne} ${opt(t`with ${force}`)}`,
    (target, some) => (by) => once({ kind: "attacks", by, defender: target, ...some }, "player"),
  ),

  rule(happening, t`block(s)`, () => (object) => ({ kind: "blocks", object })),
  rule(happening, t`block(s) alone`, () => (object) => ({ kind: "blocks", object, alone: true })),
  rule(happening, t`become(s) blocked`, () => (object) => ({ kind: "becomesBlocked", object })),
  rule(happening, t`block(s) ${someObjects}`, (other) => (object) => facing("blocker", object, other)),
  rule(
    happening,
    t`block(s) or become(s) blocked by ${someObjects}`,
    (other) => (object) => facing("either", object, other),
  ),
  // Not a `happening`, since in "blocks or becomes blocked by a Wall" the Wall belongs to both verbs.
  rule(event, t`${someObjects} become(s) blocked by ${someObjects}`, (some, other) =>
    counted(some, facing("attacker", some.filter, other)),
  ),
  rule(event, t`${anObject} becomes blocked by ${number} or more ${plural}`, (object, least, others) =>
    least > 1
      ? facesSeveral({ kind: "becomesBlocked", object }, least, allOf(others, { kind: "blocking", attacker: SUBJECT }))
      : undefined,
  ),
  rule(
    happening,
    t`blocks ${number} or more ${plural}`,
    (least, others) => (object) =>
      least > 1
        ? facesSeveral({ kind: "blocks", object }, least, allOf(others, { kind: "blockedBy", blocker: SUBJECT }))
        : undefined,
  ),

  eventKind("attacks", NOTICE_ONLY, ({ object, defender: other, by }) =>
    by ? { player: by, object, other } : { object, other },
  ),
  eventKind("blocks", NOTICE_ONLY, ({ object }) => ({ object })),
  eventKind("becomesBlocked", NOTICE_ONLY, ({ object }) => ({ object })),
  eventKind("faces", NOTICE_ONLY, ({ object, other }) => ({ object, other })),
  eventKind("goesUnblocked", NOTICE_ONLY, ({ object, defender: other }) => ({ object, other })),
];
