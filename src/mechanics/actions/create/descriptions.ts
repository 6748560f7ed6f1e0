import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Modification } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { COLORS, type Color } from "../../../ir/terms.ts";
import {
  abilities,
  amount,
  type Category,
  cardName,
  cardType,
  category,
  color,
  count,
  list,
  many,
  objects,
  oneOf,
  opt,
  phrase,
  powerToughness,
  rewrite,
  rule,
  subtype,
  supertype,
  type Text,
  t,
  words,
  X,
} from "../../../oracle/index.ts";
import { factsOf } from "../../../oracle/said.ts";
import { copyExceptions } from "../../copies/exceptions.ts";
import { manners, withCounters } from "../move/destinations.ts";
import type { Arrival } from "../move/ir.ts";
import type { Described, Token } from "./ir.ts";
import { namedCard } from "./named-cards.ts";
import { PREDEFINED } from "./predefined.ts";

export interface Some {
  readonly count: Amount;
  readonly token: Token;
  readonly arrival: Arrival;
}

/** "2/2 green Wolf creature token with haste", "Treasure tokens". */
export const described = category<Described>("token");
/** "Two tapped Treasure tokens", "a token that's a copy of ~". */
export const someTokens = category<Some>("tokens");

const colors: Category<readonly Color[]> = oneOf<readonly Color[]>(
  phrase(t`${list(color)}`, (some) => COLORS.filter((each) => some.includes(each))),
  words({ colorless: [], "": [] }),
);

const status = words<Arrival>({
  "": {},
  tapped: { tapped: true },
  "tapped and attacking": { tapped: true, attacking: true },
});

/** 604.3a: an ability that a token is created with can define its power and toughness. */
function asDefined(ability: Ability): Ability {
  if (ability.kind !== "static" || ability.condition || ability.effects.length === 0) return ability;
  const defines = ability.effects.every(
    (node) =>
      node.kind === "modify" &&
      node.affected.kind === "self" &&
      node.changes.every(({ kind }) => kind === "setPowerToughness"),
  );
  return defines ? { ...ability, defining: true } : ability;
}

export function withAbilities(token: Described, more: Described["has"]["abilities"]): Described {
  // The card's name is the token's creator. The token's own name is known to be a token.
  const own = rewrite(more, (node) =>
    node.kind === "grantor" && !factsOf(node).known ? { ...node, kind: "creator" } : undefined,
  );
  return { ...token, has: { abilities: [...token.has.abilities, ...own.map(asDefined)] } };
}

/** A creature token needs a power and a toughness, from its description or from an ability. */
export function isComplete(token: Token): boolean {
  if ("copyOf" in token || !token.types.includes("Creature") || token.power !== undefined) return true;
  return token.has.abilities.some(({ kind }) => kind === "static");
}

/** Whether "and it …" comes next. After an exception that is one more, and no instruction of its own. */
const goesOn: Category<boolean> = {
  ...words({ "": false }),
  name: "end of exceptions",
  scan(tokens, index): [boolean, number][] {
    const next = tokens.slice(index, index + 4).map(({ word }) => word);
    return [
      [
        /^(, and|,|and) (it|they|they're) ('s|is|isn't|has|have|are|aren't|\d|not)/.test(next.join(" ")) ||
          /^(, )?and they're/.test(next.join(" ")),
        0,
      ],
    ];
  },
};

const copy = phrase(
  t`token(s) (that's a copy|that are copies|that are each a copy) of ${objects} ${copyExceptions} ${goesOn}`,
  (copyOf, except, continues): Token | undefined => (continues && except.length > 0 ? undefined : { copyOf, except }),
);
const token = oneOf<Token>(described, copy);

const chosenTraits = list(words({ color: "color", "[creature] type": "type" }), "and");

/** All that stands before the last exception. */
const exceptionsBefore = oneOf<readonly Modification[]>(
  words({ "[,] except": [] }),
  phrase(t`${copyExceptions} [,] and`, (except) => (except.length > 0 ? except : undefined)),
);

export const tokenDescriptions: Text = [
  rule(described, t`${words(PREDEFINED)} token(s)`, (predefined) => predefined),
  rule(
    described,
    t`${many(supertype)} ${opt(powerToughness)} ${colors} ${many(supertype)} ${many(subtype)} ${many(cardType, 1)} token(s)`,
    (first, size, some, second, subtypes, types) => ({
      colors: some,
      supertypes: [...first, ...second],
      types,
      subtypes,
      ...size,
      has: { abilities: [] },
    }),
  ),
  rule(described, t`${described} [,] with ${abilities}`, (base, more) => withAbilities(base, more)),
  // 306.5b: it is the counters that it is given that keep it on the battlefield.
  rule(described, t`${described} with 0 loyalty [,] [and] ${abilities}`, (base, more) =>
    base.types.includes("Planeswalker") ? withAbilities(base, more) : undefined,
  ),
  rule(described, t`${described} named ${cardName}`, (base, name) => (base.name ? undefined : { ...base, name })),
  rule(described, t`${described} that's all colors`, (base) => ({ ...base, colors: COLORS })),
  rule(described, t`${described} (that's|that are) ${list(color, "and", 2)}`, (base, some) => ({
    ...base,
    colors: COLORS.filter((each) => some.includes(each)),
  })),

  rule(someTokens, t`${count} ${status} ${token}`, (size, arrival, what) => ({ count: size, token: what, arrival })),
  // 707.9e
  rule(
    someTokens,
    t`${count} ${status} token(s) (that's a copy|that are copies) of ${objects} ${exceptionsBefore} [it|they] enter(s) ${withCounters}`,
    (size, arrival, copyOf, except, counters) => ({
      count: size,
      token: { copyOf, except },
      arrival: { ...arrival, ...counters },
    }),
  ),
  rule(
    someTokens,
    t`${count} token(s) (that's a copy|that are copies) of ${objects} (that's|that are|,) ${manners} ${copyExceptions} ${goesOn}`,
    (size, copyOf, arrival, except, continues) =>
      except.length === 0 || continues || arrival.transformed || arrival.controller
        ? undefined
        : { count: size, token: { copyOf, except }, arrival },
  ),
  rule(someTokens, t`${cardName}, a ${status} ${described}`, (name, arrival, what) =>
    what.name || !what.supertypes.includes("Legendary") ? undefined : { count: 1, token: { ...what, name }, arrival },
  ),
  rule(someTokens, t`a number of ${status} ${token} equal to ${amount}`, (arrival, what, size) => ({
    count: size,
    token: what,
    arrival,
  })),
  rule(described, t`${namedCard} token(s)`, (card) => card),
  rule(
    someTokens,
    t`half x ${status} ${token}, rounded ${words({ up: "up", down: "down" })}`,
    (arrival, what, round) => ({
      count: { kind: "quotient", of: X, by: 2, round },
      token: what,
      arrival,
    }),
  ),
  rule(described, t`${described} with [base] power and toughness each equal to ${amount}`, (base, size) =>
    base.power === undefined ? { ...base, power: size, toughness: size } : undefined,
  ),
  rule(described, t`${described} (that's|that is) every basic land type`, (base) =>
    base.types.includes("Land") ? { ...base, subtypes: [...base.subtypes, ...BASIC_LAND_TYPES.keys()] } : undefined,
  ),
  rule(described, t`${described} of the chosen ${chosenTraits}`, (base, chosen) => ({ ...base, chosen })),
  rule(
    described,
    t`${described} with power equal to ${amount} and toughness equal to ${amount}`,
    (base, power, toughness) => (base.power === undefined ? { ...base, power, toughness } : undefined),
  ),
];
