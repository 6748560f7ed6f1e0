import { doneBy, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import {
  digits,
  factsOf,
  outcome,
  phrase,
  placedAs,
  players,
  rewrite,
  rule,
  sentences,
  type Text,
  t,
  thatMuch,
} from "../../../oracle/index.ts";
import { simpleAmount } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

const MOST_NUMBERS = 100;

const guessing = placedAs(
  "instruction",
  phrase(
    t`${players} guesses which number you chose, then you reveal the number you chose`,
    (players): Effect | undefined =>
      factsOf(players).plural ? undefined : doneBy(players, { kind: "guessNumber", min: 0, max: 0 }),
  ),
);

/** A number that one player picks and another guesses. */
export const guessedNumbers: Text = [
  rule(
    sentences,
    t`secretly choose a number between ${digits} and ${digits} that hasn't been chosen. if you do, ${guessing}. ${sentences}`,
    (min, max, guess, rest) => {
      if (max < min || max - min > MOST_NUMBERS) return undefined;
      const guessed = rewrite(guess, (node) => (node.kind === "guessNumber" ? { ...node, min, max } : undefined));
      return inOrder(
        { kind: "remember", name: "picked", effect: { kind: "pickNewNumber", min, max } },
        when({ kind: "did", name: "picked" }, inOrder(guessed, rest)),
      );
    },
  ),
  outcome("guessNumber", () => ({ done: "guessed", amount: "guess" })),
  rule(simpleAmount, t`the number they guessed`, () => thatMuch({ unit: "guess" })),
];
