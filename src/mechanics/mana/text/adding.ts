import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import { ANY_COLOR, type Mana, type Palette } from "../../../ir/mana.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import { COLORS, MANA_TYPES, type ManaType } from "../../../ir/terms.ts";
import {
  amount,
  anObject,
  anyOf,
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
  objects,
  oneOf,
  phrase,
  plural,
  postModifier,
  quality,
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
export const listed = (...types: readonly ManaType[]): Palette => ({ from: "listed", types });

/** After "mana of": "any color", "any type that a land you control could produce". */
export const palette = category<Palette>("palette");
const colorOrType = words({ color: true, type: false });
const limited = (colors: boolean, all: Palette): Palette => (colors ? { from: "colors", palette: all } : all);

interface Sum {
  readonly mana: Mana;
  readonly amount: Amount;
}

const add = ({ mana, amount }: Sum): Effect => ({ kind: "addMana", mana, amount });
const exactly = (...options: readonly (readonly ManaType[])[]): Mana => ({ form: "symbols", options });
const ofOneType = (of: Palette): Mana => ({ form: "one type", palette: of });

/** Under "for each", the type is chosen anew for each mana. */
const oneMana = (of: Palette): Sum => ({ mana: { form: "combination", palette: of }, amount: 1 });

/** After "mana". */
const sort = oneOf<Mana>(
  phrase(t`of ${palette}`, ofOneType),
  words({
    "in any combination of colors": { form: "combination", palette: ANY_COLOR },
    "of different colors": { form: "different", palette: ANY_COLOR },
  }),
  phrase(t`in any combination of ${list(symbol, "and/or", 2)}`, (types) => ({
    form: "combination",
    palette: listed(...types),
  })),
  phrase(t`in any combination of ${its} colors`, (of) => ({ form: "combination", palette: { from: "colors of", of } })),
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
    size === 1 && mana.form === "one type" ? oneMana(mana.palette) : { mana, amount: size },
  ),
  phrase(t`an amount of ${symbol} equal to ${amount}`, (type, size) => ({ mana: exactly([type]), amount: size })),
  phrase(t`an amount of mana ${sort} equal to ${amount}`, (mana, size) => ({ mana, amount: size })),
  phrase(t`${symbol} or one mana of ${palette}`, (type, other) => ({
    mana: ofOneType({ from: "any of", palettes: [listed(type), other] }),
    amount: 1,
  })),
);

export const adding: Text = [
  rule(palette, t`(any color|any one color|a color of your choice) [they choose]`, () => ANY_COLOR),
  rule(palette, t`any ${colorOrType} that ${anObject} could produce`, (colors, filter) =>
    filter.kind === "is" ? undefined : limited(colors, { from: "could produce", of: each(filter) }),
  ),
  rule(palette, t`any ${colorOrType} ${objects} could produce`, (colors, of) =>
    factsOf(of).pronoun ? limited(colors, { from: "could produce", of }) : undefined,
  ),
  rule(palette, t`any type ${objects} produced`, (of) => (factsOf(of).pronoun ? { from: "produced", of } : undefined)),
  rule(palette, t`the [last] chosen color`, () => ({ from: "chosen color" })),
  rule(palette, t`that color`, () => ({ from: "chosen color", made: didSo("color chosen") })),
  rule(palette, t`any color in your commander's color identity`, () => ({
    from: "any of",
    palettes: COLORS.map((color) => ({
      from: "conditional",
      type: color,
      condition: { kind: "inCommanderIdentity", color },
    })),
  })),
  rule(palette, t`any of ${its} colors`, (of) => ({ from: "colors of", of })),
  rule(palette, t`any color among ${plural}`, (filter) => ({ from: "colors of", of: each(filter) })),

  rule(effect, t`add(s) [an additional] ${sum}`, add),
  rule(
    elliptical,
    t`add ${count} mana of that type|color`,
    (size) => (before) =>
      before.kind === "addMana" && "palette" in before.mana && before.amount === 1
        ? { ...before, mana: ofOneType(before.mana.palette), amount: size }
        : undefined,
  ),
  rule(sentence, t`choose a color of ${anObject}. add ${count} mana of that color`, (filter, size) =>
    add({ mana: ofOneType({ from: "colors of", of: each(filter) }), amount: size }),
  ),
  rule(sentence, t`for each color among ${plural}, add ${count} mana of that color`, (filter, size) =>
    add({ mana: { form: "each type", palette: { from: "colors of", of: each(filter) } }, amount: size }),
  ),
  rule(effect, t`lose(s) all unspent mana`, () => ({ kind: "loseMana", types: MANA_TYPES })),

  rule(postModifier, t`that is|'s ${quality} or could produce ${symbol}`, (other, type) =>
    anyOf(other, { kind: "couldProduce", palette: listed(type) }),
  ),
  rule(objectState, t`share(s) a color with the mana ${objects} produced`, (of) => ({
    kind: "hasColorIn",
    palette: { from: "produced", of },
  })),
  rule(history, t`could produce ${symbol}`, (type) => ({ kind: "couldProduce", palette: listed(type) })),
  rule(history, t`could produce any type of mana ${objects} could produce`, (of) => ({
    kind: "couldProduce",
    palette: { from: "could produce", of },
  })),
];
