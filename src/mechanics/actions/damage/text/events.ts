import { recalling } from "../../../../ir/build.ts";
import type { Filter } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import { leavesOf } from "../../../../ir/pattern.ts";
import { sortOf } from "../../../../oracle/binding/knowledge.ts";
import { singular } from "../../../../oracle/categories.ts";
import {
  ability,
  amount,
  anObject,
  anyOf,
  aThing,
  body,
  bound,
  type Category,
  category,
  type EventOf,
  event,
  eventKind,
  NOTICE_ONLY,
  number,
  objectVerb,
  oneOf,
  opt,
  perEach,
  phrase,
  playerVerb,
  plural,
  pronoun,
  rule,
  said,
  someObjects,
  specific,
  type Text,
  t,
  thatMuch,
  words,
} from "../../../../oracle/index.ts";
import { countOf } from "../../../../oracle/nouns/amounts.ts";
import { mixedNoun } from "../../../../oracle/nouns/objects.ts";
import { OPPONENT, playerNoun, playersNoun } from "../../../../oracle/nouns/players.ts";
import { placed } from "../../../../oracle/said.ts";
import { wouldEvent } from "../../../replacement/text.ts";
import { EXCESS_UNIT } from "./excess.ts";

export type Fields = Omit<Pattern<"damage">, "kind">;
export const damagePattern = (...parts: readonly (Fields | null)[]): Pattern<"damage"> =>
  Object.assign({ kind: "damage" } as const, ...parts);

/** "Damage", "combat damage". */
export const sortOfDamage: Category<Fields> = words<Fields>({
  damage: {},
  "combat damage": { combat: true },
  "noncombat damage": { combat: false },
});

const sized = oneOf<Fields>(
  phrase(t`${bound} ${sortOfDamage}`, (size, sort): Fields => ({ ...sort, size })),
  phrase(t`an amount of ${sortOfDamage} ${bound}`, (sort, size): Fields => ({ ...sort, size })),
);

const severalThings = category<Filter>("several things", (value, span) =>
  placed(said(value, { plural: true }), "description", span),
);

const recipient = oneOf<Fields>(
  phrase(t`to ${aThing}`, (to) => ({ to })),
  phrase(t`to ${severalThings}`, (to): Fields => ({ to, several: true })),
);

const dealer = phrase(
  t`by ${someObjects}`,
  ({ filter, oneOrMore }): Fields => ({ source: filter, ...(oneOrMore ? { several: true } : {}) }),
);

const ANY_SOURCE: Filter = { kind: "not", of: { kind: "player" } };
/** What follows "is dealt". */
const received = oneOf<Fields>(
  phrase(t`${number} or more ${sortOfDamage}`, (amount, sort) => ({ ...sort, inAll: { comparison: ">=", amount } })),
  phrase(t`${sortOfDamage} ${opt(dealer)}`, (sort, by) => ({ ...sort, ...by })),
  phrase(t`${sized} by a single source`, (size) => ({ ...size, source: ANY_SOURCE })),
);

const dealtTo = (how: Fields) => (to: Filter) => damagePattern(how, { to, passive: true });

/** What follows "deals". */
const dealing = oneOf<EventOf>(
  phrase(
    t`${number} or more ${sortOfDamage}`,
    (amount, sort): EventOf =>
      (source) =>
        damagePattern({ source, inAll: { comparison: ">=", amount } }, sort),
  ),
  phrase(
    t`${sortOfDamage} ${opt(recipient)}`,
    (sort, to): EventOf =>
      (source) =>
        damagePattern({ source }, sort, to),
  ),
  phrase(
    t`${sized} to ${aThing}`,
    (size, to): EventOf =>
      (source) =>
        damagePattern({ source, to }, size),
  ),
);

export const damageEvents: Text = [
  rule(severalThings, t`one or more ${oneOf(plural, playersNoun, mixedNoun)}`, (filter) => filter),
  rule(severalThings, t`[one or more of] your opponents`, () => OPPONENT),
  rule(severalThings, t`you and/or [one or more] ${plural}`, (filter) =>
    anyOf({ kind: "is", of: { kind: "you" } }, filter),
  ),

  // In the past tense damage is added up over the turn, which `history.ts` reads.
  objectVerb("deal", { event: dealing, without: ["past"] }),
  [objectVerb, playerVerb].map((declare) =>
    declare("be dealt", { event: phrase(t`${received}`, dealtTo), without: ["past"] }),
  ),
  rule(event, t`you're dealt ${received}`, (how) => dealtTo(how)({ kind: "is", of: { kind: "you" } })),
  rule(event, t`${sortOfDamage} is dealt to ${aThing}`, (sort, to) => dealtTo(sort)(to)),
  specific(
    rule(event, t`your opponents are dealt ${received}`, (how) => ({ kind: "oneOrMore", of: dealtTo(how)(OPPONENT) })),
  ),
  rule(
    ability,
    t`whenever ${event}, if any of that damage was dealt by ${anObject}, ${body}`,
    (pattern, filter, does) =>
      leavesOf(pattern).every((leaf) => leaf.kind === "damage" && leaf.passive)
        ? {
            kind: "triggered",
            text: "",
            event: pattern,
            interveningIf: { kind: "exists", of: { kind: "among", of: recalling("other"), filter } },
            body: does,
          }
        : undefined,
  ),
  rule(
    wouldEvent,
    t`${sortOfDamage} would be dealt to ${oneOf(aThing, t`any ${singular}`)} ${opt(dealer)}`,
    (sort, to, by) => dealtTo({ ...sort, ...by })(to),
  ),
  objectVerb("be dealt excess", {
    event: phrase(
      t`${sortOfDamage}`,
      ({ combat }): EventOf =>
        (to) => ({ kind: "excessDamage", to, ...(combat === undefined ? {} : { combat }) }),
    ),
  }),

  eventKind("damage", { canBeReplaced: ({ inAll }) => !inAll, canBeForbidden: false }, ({ source, to, passive }) => {
    const isPlayer = to !== undefined && sortOf(to) === "player";
    if (passive) return { [isPlayer ? "player" : "object"]: to, other: source, amount: "damage" };
    return { object: source, [isPlayer ? "player" : "other"]: to, amount: "damage" };
  }),
  eventKind("excessDamage", NOTICE_ONLY, ({ to }) => ({ object: to, amount: EXCESS_UNIT })),
  rule(event, t`${event} equal to ${amount}`, (of, right) =>
    of.kind === "damage" && of.to && !of.several && !of.size
      ? {
          kind: "while",
          of,
          condition: { kind: "compare", left: { kind: "recalled", name: "amount" }, comparison: "=", right },
        }
      : undefined,
  ),
  rule(perEach, t`${playerNoun} dealt damage`, (filter) =>
    countOf({ kind: "among", of: pronoun({ wants: "player", plural: true, noun: filter }), filter }),
  ),
  rule(perEach, t`1 damage dealt to (them|that player)`, () => thatMuch({ unit: "damage" })),
];
