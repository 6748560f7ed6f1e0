/** The words after a copy effect's "except" (707.9). */

import { gain } from "../../ir/build.ts";
import type { Modification } from "../../ir/static.ts";
import {
  abilities,
  amount,
  type Category,
  cardName,
  category,
  keywordName,
  list,
  numeral,
  oneOf,
  opt,
  phrase,
  powerToughness,
  rule,
  separated,
  type Text,
  t,
  words,
} from "../../oracle/index.ts";
import { set, sizeOfAnother, stats } from "../continuous/power/bases.ts";
import { losesOthers, lostType, newCharacteristics } from "../continuous/types/characteristics.ts";

type Changes = readonly Modification[];

const SUBJECT = "[it|he|she|they|the token|the tokens|the copy|those creatures]";
const afterSubject = <T>(verb: string, part: Category<T>): Category<T> => oneOf(t([`${SUBJECT} ${verb}`, ""], part));

const NOT_LEGENDARY: Modification = { kind: "loseTypes", supertypes: ["Legendary"] };
const THIS_ABILITY: Modification = { kind: "keepOwnAbility" };

const had: Category<Changes> = oneOf<Changes>(
  phrase(t`${abilities}`, (some) => [gain(some)]),
  phrase(t`${abilities} and this ability`, (some) => [gain(some), THIS_ABILITY]),
  phrase(t`this ability ${opt(t`and ${abilities}`)}`, (some) => [THIS_ABILITY, ...(some ? [gain(some)] : [])]),
  words({
    "~'s other abilities": [{ kind: "keepOwnAbility", others: true }],
    "no mana cost": [{ kind: "loseManaCost" }],
  }),
);

/** An "if" after this word is part of the exception, and no condition of the whole instruction. */
const plainlyLegendary: Category<Modification> = {
  name: "legendary",
  starts: ({ word }) => word === "legendary",
  scan: (tokens, index) =>
    tokens[index]?.word === "legendary" && tokens[index + 1]?.word !== "if" ? [[NOT_LEGENDARY, 1]] : [],
};
const lost = oneOf(
  plainlyLegendary,
  phrase(t`${lostType}`, (change) => ("supertypes" in change ? undefined : change)),
);

/** One exception that changes the copy's characteristics. */
export const exception = category<Changes>("exception");

export const exceptionRules: Text = [
  rule(exception, t`${afterSubject("(is|are|'s|they're)", newCharacteristics)}`, (changes) => changes),
  rule(exception, t`${afterSubject("(isn't|aren't|is not|'s not|they're not)", lost)}`, (change) => [change]),
  rule(exception, t`${afterSubject("has|have", had)}`, (changes) => changes),
  rule(exception, t`${afterSubject("lose(s)", list(keywordName, "and"))}`, (names) =>
    names.map((keyword): Modification => ({ kind: "loseKeyword", keyword })),
  ),
  rule(exception, t`${exception} [,] and [it] ${losesOthers}`, (changes, revise) => revise(changes)),
  rule(exception, t`it isn't legendary if (it|the spell|that creature|that permanent) is legendary`, () => [
    NOT_LEGENDARY,
  ]),
  rule(exception, t`it doesn't copy that creature's color`, () => [{ kind: "keepOwnColors" }]),
  rule(exception, t`its|his|her name is ${cardName}`, (name) => [{ kind: "setName", name }]),
  rule(exception, t`(its starting loyalty is|it has starting loyalty|has starting loyalty) ${numeral}`, (loyalty) => [
    { kind: "setLoyalty", loyalty },
  ]),
  rule(exception, t`its power and toughness are equal to ${sizeOfAnother}`, (change) => [change]),
  rule(exception, t`${afterSubject("has|have base power and toughness", powerToughness)}`, (size) => [
    { kind: "setPowerToughness", ...size },
  ]),
  rule(exception, t`its|his|her|their [base] power and toughness are ${powerToughness}`, (size) => [
    { kind: "setPowerToughness", ...size },
  ]),
  rule(exception, t`its|their ${stats} is [equal to] ${amount}`, (which, size) => [set(which, size)]),
];

export const EXCEPTION_BREAK = "(,|and|, and)";

/** ", except it has haste and it isn't legendary", or nothing at all. */
export const copyExceptions: Category<Changes> = oneOf<Changes>(
  words({ "": [] }),
  phrase(t`[,] except [that] ${separated(exception, EXCEPTION_BREAK)}`, (all) => all.flat()),
);
