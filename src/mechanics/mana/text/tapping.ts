/** 106.12: "tapped for mana". */

import { doneBy, triggered, YOU_CONTROL } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { ManaChange, ManaTypes } from "../../../ir/mana.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Static } from "../../../ir/static.ts";
import { COLORS } from "../../../ir/terms.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  ability,
  anObject,
  aPlayer,
  clause,
  color,
  contains,
  type EventOf,
  effect,
  event,
  eventKind,
  factsOf,
  list,
  NOTICE_ONLY,
  not,
  number,
  objects,
  objectVerb,
  oneOf,
  opt,
  phrase,
  players,
  playerVerb,
  plural,
  REPLACED_ONLY,
  rule,
  statics,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { thatMuch } from "../../../oracle/said.ts";
import { canonical } from "../../../oracle/tree.ts";
import { listed, manaTypes, symbol } from "./adding.ts";

interface Made {
  readonly manaTypes?: ManaTypes;
}

/** After "tapped for". */
const made = oneOf<Made>(
  words({ mana: {} }),
  phrase(t`${symbol}`, (type) => ({ manaTypes: listed(type) })),
  phrase(t`mana of ${manaTypes}`, (of) => ({ manaTypes: of })),
);

const tapping = (object: Filter, player: Filter): Pattern<"producesMana"> => ({
  kind: "producesMana",
  object,
  player,
  tapped: true,
});

const whenTapped = oneOf<Pattern>(
  phrase(t`${aPlayer} tap(s) ${anObject} for ${made}`, (player, object, what) => ({
    ...tapping(object, player),
    ...what,
  })),
  phrase(t`${anObject} is tapped for ${made}`, (object, what) => ({ ...tapping(object, PLAYER), ...what })),
  phrase(t`${anObject} is tapped for ${number} or more mana`, (object, atLeast) => ({
    ...tapping(object, PLAYER),
    atLeast,
  })),
);

const newType = oneOf<ManaTypes>(
  phrase(t`${symbol}`, (type) => listed(type)),
  words({ "colorless mana": listed("C") }),
  phrase(t`[one] mana of ${manaTypes}`, (of) => of),
);

type Replaced = Omit<Extract<ManaChange, { change: "type" }>, "change" | "to">;
const replaced = oneOf<Replaced>(
  words({ "any other type": {}, "any other type and amount": { one: true }, "any other color": { of: COLORS } }),
  phrase(t`${color} mana`, (type) => ({ of: [type] })),
);

const multiple = oneOf(words({ twice: 2 }), t`${number} times`);

/** After "produces". */
const change = oneOf<ManaChange>(
  phrase(t`${multiple} as much of that mana instead`, (times) => ({ change: "multiply", times })),
  phrase(t`${newType} instead of ${replaced}`, (to, what) => ({ change: "type", to, ...what })),
);

const replacing = (pattern: Pattern, how: ManaChange): Static => ({
  kind: "replace",
  event: pattern,
  with: { kind: "changeMana", how },
});

const eachProduces = phrase(t`${plural} produce ${symbol}`, (object, type) => ({ object, type }));

export const tappingForMana: Text = [
  objectVerb("be tapped for", {
    event: phrase(
      t`${made}`,
      (what): EventOf =>
        (object) => ({ kind: "tappedForMana", object, player: PLAYER, ...what }),
    ),
  }),
  playerVerb("tap", {
    event: phrase(
      t`${anObject} for ${made}`,
      (object, what): EventOf =>
        (player) => ({ kind: "tappedForMana", object, player, ...what }),
    ),
  }),
  eventKind("tappedForMana", NOTICE_ONLY, ({ object, player }) => ({ object, player })),
  rule(
    event,
    t`${anObject}'s ability causes ${aPlayer} to add one or more mana ${opt(t`of ${manaTypes}`)}`,
    (object, player, of) => ({
      kind: "producesMana",
      object,
      player,
      ...(of ? { manaTypes: of } : {}),
    }),
  ),
  rule(ability, t`whenever ${event}, ${opt(players)} add(s) an additional one mana of that color`, (pattern, who) => {
    if (!("manaTypes" in pattern) || !pattern.manaTypes) return undefined;
    const add: Effect = { kind: "addMana", mana: { form: "one type", manaTypes: pattern.manaTypes }, amount: 1 };
    const effect: Effect = who ? doneBy(who, add) : add;
    return triggered(pattern, effect);
  }),
  eventKind("producesMana", REPLACED_ONLY, ({ object, player }) => ({ object, player })),

  rule(statics, t`if ${whenTapped}, ${objects} produces ${change}`, (pattern, it, how) =>
    factsOf(it).pronoun ? [replacing(pattern, how)] : undefined,
  ),
  rule(statics, t`${plural} tapped for mana produce ${change}`, (object, how) => [
    replacing(tapping(object, PLAYER), how),
  ]),
  rule(statics, t`if tapped for mana, ${list(eachProduces, "and")} instead of ${replaced}`, (all, what) =>
    all.map(({ object, type }) => replacing(tapping(object, PLAYER), { change: "type", to: listed(type), ...what })),
  ),
  rule(event, t`a mana ability of ${anObject} resolves`, (object) => ({ kind: "manaAbilityResolves", object })),
  eventKind("manaAbilityResolves", NOTICE_ONLY, ({ object }) => ({ object, amount: "mana produced" })),
  rule(simpleAmount, t`the amount of mana ~ produced`, () => thatMuch({ unit: "mana produced" })),
  rule(statics, t`you may tap ${plural} for mana`, (permanents) =>
    contains(permanents, (node) => canonical(node) === canonical(not(YOU_CONTROL)))
      ? [{ kind: "tapsOthersForMana", permanents }]
      : undefined,
  ),
  rule(effect, t`activate(s) a mana ability of ${objects}`, (of) => ({ kind: "activateManaAbilities", of })),
  rule(clause, t`${players} loses all unspent mana and you add the mana lost this way`, (from) => ({
    kind: "takeMana",
    from,
  })),
];
