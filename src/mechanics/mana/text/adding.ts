import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import { ANY_COLOR, type Mana, type ManaTypes } from "../../../ir/mana.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import { COLORS, MANA_TYPES, type ManaType } from "../../../ir/terms.ts";
import {
  amount,
  anObject,
  type Category,
  category,
  count,
  didSo,
  each,
  effect,
  elliptical,
  factsOf,
  history,
  its,
  list,
  manaCost,
  number,
  objects,
  oneOf,
  phrase,
  plural,
  rule,
  sentence,
  type Text,
  t,
  thatMuch,
  times,
  words,
} from "../../../oracle/index.ts";
import { objectState } from "../../../oracle/nouns/conditions.ts";

/** 106.10: generic mana is added as colourless. */
function typesIn(cost: ManaCost): ManaType[] | undefined {
  const parts = cost.map((mana): readonly ManaType[] | undefined => {
    if (mana.symbol === "generic")
      return mana.amount <= 20 ? Array.from({ length: mana.amount }, () => "C") : undefined;
    return mana.symbol === "typed" && mana.types.length === 1 ? mana.types : undefined;
  });
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

export const symbols: Category<readonly ManaType[]> = phrase(t`${manaCost}`, typesIn);
export const symbol: Category<ManaType> = phrase(t`${manaCost}`, ([only, another]) =>
  only?.symbol === "typed" && only.types.length === 1 && !another ? only.types[0] : undefined,
);
export const listed = (...types: readonly ManaType[]): ManaTypes => ({ from: "listed", types });

/** After "mana of": "any color", "any type that a land you control could produce". */
export const manaTypes = category<ManaTypes>("types of mana");
const colorOrType = words({ color: true, type: false });
const limited = (colors: boolean, all: ManaTypes): ManaTypes => (colors ? { from: "colors", manaTypes: all } : all);

interface Sum {
  readonly mana: Mana;
  readonly amount: Amount;
}

const add = ({ mana, amount }: Sum): Effect => ({ kind: "addMana", mana, amount });
const exactly = (...options: readonly (readonly ManaType[])[]): Mana => ({ form: "symbols", options });
const ofOneType = (of: ManaTypes): Mana => ({ form: "one type", manaTypes: of });

/** Under "for each", the type is chosen anew for each mana. */
const oneMana = (of: ManaTypes): Sum => ({ mana: { form: "combination", manaTypes: of }, amount: 1 });

/** After "mana". */
const sort = oneOf<Mana>(
  phrase(t`of ${manaTypes}`, ofOneType),
  words({
    "in any combination of colors": { form: "combination", manaTypes: ANY_COLOR },
    "of different colors": { form: "different", manaTypes: ANY_COLOR },
  }),
  phrase(t`in any combination of ${list(symbol, "and/or", 2)}`, (types) => ({
    form: "combination",
    manaTypes: listed(...types),
  })),
  phrase(t`in any combination of ${its} colors`, (of) => ({
    form: "combination",
    manaTypes: { from: "colors of", of },
  })),
);

const much = oneOf<Amount>(
  count,
  phrase(t`that much`, () => thatMuch()),
  phrase(t`twice that much`, () => times(2, thatMuch())),
);

const sum = oneOf<Sum>(
  phrase(t`${list(symbols, "and", 2)}`, (parts) => ({ mana: exactly(parts.flat()), amount: 1 })),
  phrase(t`${list(symbols, "or")}`, (options) => {
    const isChoiceOfOne = options.length > 1 && options.every((option) => option.length === 1);
    return isChoiceOfOne ? oneMana(listed(...options.flat())) : { mana: exactly(...options), amount: 1 };
  }),
  phrase(t`${much} ${symbol}`, (size, type) => ({ mana: exactly([type]), amount: size })),
  phrase(t`x ${symbol} or x ${symbol}`, (first, second) => ({
    mana: exactly([first], [second]),
    amount: { kind: "x" },
  })),
  phrase(t`${much} mana ${sort}`, (size, mana) =>
    size === 1 && mana.form === "one type" ? oneMana(mana.manaTypes) : { mana, amount: size },
  ),
  phrase(t`an amount of ${symbol} equal to ${amount}`, (type, size) => ({ mana: exactly([type]), amount: size })),
  phrase(t`an amount of mana ${sort} equal to ${amount}`, (mana, size) => ({ mana, amount: size })),
  phrase(t`${symbol} or one mana of ${manaTypes}`, (type, other) => ({
    mana: ofOneType({ from: "any of", sets: [listed(type), other] }),
    amount: 1,
  })),
);

export const adding: Text = [
  rule(manaTypes, t`(any color|any one color|a color of your choice) [they choose]`, () => ANY_COLOR),
  rule(manaTypes, t`any ${colorOrType} that ${anObject} could produce`, (colors, filter) =>
    filter.kind === "is" ? undefined : limited(colors, { from: "could produce", of: each(filter) }),
  ),
  rule(manaTypes, t`any ${colorOrType} ${objects} could produce`, (colors, of) =>
    factsOf(of).pronoun ? limited(colors, { from: "could produce", of }) : undefined,
  ),
  rule(manaTypes, t`any type ${objects} produced`, (of) =>
    factsOf(of).pronoun ? { from: "produced", of } : undefined,
  ),
  rule(manaTypes, t`the [last] chosen color`, () => ({ from: "chosen color" })),
  rule(manaTypes, t`that color`, () => ({ from: "chosen color", made: didSo("color chosen") })),
  rule(manaTypes, t`any color in your commander's color identity`, () => ({
    from: "any of",
    sets: COLORS.map((color) => ({
      from: "conditional",
      type: color,
      condition: { kind: "inCommanderIdentity", color },
    })),
  })),
  rule(manaTypes, t`any of ${its} colors`, (of) => ({ from: "colors of", of })),
  rule(manaTypes, t`any color among ${plural}`, (filter) => ({ from: "colors of", of: each(filter) })),

  rule(effect, t`add(s) [an additional] ${sum}`, add),
  rule(
    elliptical,
    t`add ${count} mana of that type|color`,
    (size) => (before) =>
      before.kind === "addMana" && "manaTypes" in before.mana && before.amount === 1
        ? { ...before, mana: ofOneType(before.mana.manaTypes), amount: size }
        : undefined,
  ),
  rule(sentence, t`choose a color of ${anObject}. add ${count} mana of that color`, (filter, size) =>
    add({ mana: ofOneType({ from: "colors of", of: each(filter) }), amount: size }),
  ),
  rule(sentence, t`for each color among ${plural}, add ${count} mana of that color`, (filter, size) =>
    add({ mana: { form: "each type", manaTypes: { from: "colors of", of: each(filter) } }, amount: size }),
  ),
  rule(effect, t`lose(s) all unspent mana`, () => ({ kind: "loseMana", types: MANA_TYPES })),

  rule(objectState, t`share(s) a color with the mana ${objects} produced`, (of) => ({
    kind: "hasColorIn",
    manaTypes: { from: "produced", of },
  })),
  rule(history, t`could produce ${symbol}`, (type) => ({ kind: "couldProduce", manaTypes: listed(type) })),
  rule(history, t`could produce any type of mana ${objects} could produce`, (of) => ({
    kind: "couldProduce",
    manaTypes: { from: "could produce", of },
  })),
  rule(effect, t`add ${number} mana of any one color and ${number} mana of any other color`, (first, second) => {
    const pairs = COLORS.flatMap((one, at) => COLORS.slice(at + 1).map((other) => [one, other] as const));
    const options = pairs.map((pair) => pair.flatMap((color) => Array.from({ length: first }, () => color)));
    return first === second && first <= 20 ? add({ mana: exactly(...options), amount: 1 }) : undefined;
  }),
];
