import type { Amount, Measure } from "../../../ir/amount.ts";
import { asCost, CANDIDATE, doneBy, ofType, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Category, Text } from "../../../oracle/index.ts";
import {
  action,
  anyOf,
  clause,
  condition,
  costPart,
  didSo,
  each,
  effect,
  factsOf,
  list,
  not,
  outcome,
  phrase,
  playerModifier,
  playerState,
  players,
  quality,
  rewrite,
  rule,
  said,
  separated,
  specific,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { isPluralSubject } from "../../flow/text/clauses.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { chooseOption } from "../ir.ts";
import { chooseBetween } from "../text.ts";

/** A word with no meaning in the rules, where the text goes on to ask who chose one. */
const option: Category<string> = {
  name: "word to choose",
  starts: ({ text }) => /^[a-z]{3,}$/.test(text),
  scan(tokens, index): [string, number][] {
    const word = tokens[index]?.text ?? "";
    const isAskedAbout = tokens.some((each, at) => each.word === "chose" && tokens[at + 1]?.text === word);
    return isAskedAbout && /^[a-z]{3,}$/.test(word) && !/^(the|that|this|and|for)$/.test(word) ? [[word, 1]] : [];
  },
};

const CHOOSING: readonly string[] = ["select", "chooseWord", "chooseNumber"];
const NUMBER: Measure = { kind: "numberChosen" };
const extreme = phrase(t`the ${words({ highest: "greatest", lowest: "least" })} number`, (take) =>
  measured(NUMBER, each({ kind: "player" }), take),
);
const choseNumber = (amount: Amount): Filter => measures(NUMBER, { comparison: "=", amount });

/** "If each opponent chose silence, ~ deals 4 damage to each of them." */
const unanimous = phrase(t`if each ${playerNoun} chose ${option}, ${plain}`, (who, word, does) => {
  const dissents = not(suchThat({ kind: "playerChose", player: CANDIDATE, word }));
  const ifSo = rewrite(does, (node) => (factsOf(node).pronoun && factsOf(node).plural ? each(who) : undefined));
  return { test: negated({ kind: "exists", of: each(allOf(who, dissents)) }), ifSo };
});

const guessed = phrase(
  t`${words({ right: true, wrong: false })}`,
  (isRight): Condition => (isRight ? didSo("guessed") : negated(didSo("guessed"))),
);
const LAND = ofType("Land");
const ifChosen = (word: string, filter: Filter): Filter => allOf(filter, suchThat({ kind: "chose", option: word }));

export const secretChoices: Text = [
  rule(effect, t`secretly ${effect}`, (choice) =>
    CHOOSING.includes(choice.kind) ? { kind: "secretly", effect: choice } : undefined,
  ),
  rule(clause, t`${players} [each] secretly ${effect}`, (who, choice) =>
    CHOOSING.includes(choice.kind) && !isPluralSubject(who)
      ? doneBy(who, { kind: "secretly", effect: choice })
      : undefined,
  ),
  rule(clause, t`the|those choices|numbers are revealed`, () => ({ kind: "revealChoices" })),
  rule(
    clause,
    t`all players reveal those numbers simultaneously [and determine the highest and lowest numbers revealed this way]`,
    () => ({ kind: "revealChoices" }),
  ),
  rule(costPart, t`reveal the (player|opponent|creature type|color|number) you chose`, () =>
    asCost({ kind: "revealOwnChoice" }),
  ),

  rule(effect, t`choose(s) ${list(option, "or", 2)}`, (options) => chooseOption(options)),
  rule(playerState, t`chose ${option}`, (word) => (player) => ({ kind: "playerChose", player, word })),
  // "Otherwise" is that they did not all choose alike.
  specific(
    rule(
      passage,
      t`${passage}. ${unanimous}. ${separated(unanimous, ".")}. otherwise, ${plain}`,
      (before, first, more, otherwise) => [
        ...before,
        [first, ...more].reduceRight((rest, { test, ifSo }) => when(test, ifSo, rest), otherwise),
      ],
    ),
  ),
  rule(playerModifier, t`(who chose|with) ${extreme}`, choseNumber),
  specific(
    rule(clause, t`each ${playerNoun} with ${extreme} loses that much life`, (who, amount) =>
      doneBy(said(each(allOf(who, choseNumber(amount))), { plural: true, as: "noun" }), { kind: "loseLife", amount }),
    ),
  ),
  rule(playerModifier, t`who didn't choose ${extreme}`, (amount) => not(choseNumber(amount))),
  rule(
    action,
    t`deals damage equal to ${extreme} to each ${playerNoun} who chose that number`,
    (amount, who) => (source) => ({
      kind: "dealDamage",
      source,
      amount,
      to: each(allOf(who, choseNumber(amount))),
    }),
  ),

  rule(effect, t`guess(es) whether ${worded(condition)}`, ({ value, text }) => ({
    kind: "guess",
    whether: value,
    text,
  })),
  outcome("guess", () => ({ done: "guessed" })),
  rule(condition, t`(they|the player|that player|your opponent) guessed ${guessed}`, (test) => test),
  chooseBetween("land", "nonland"),
  rule(quality, t`[of] the chosen kind`, () => anyOf(ifChosen("land", LAND), ifChosen("nonland", not(LAND)))),
  chooseBetween("war", "peace"),
];
