import { expect, it } from "vitest";
import { hasNeededWords, neededWords } from "./needed-words.ts";

it.each([
  ["(?:has|have) no hand", "i have no hand", "i hold no hand"],
  ["counters? on (?:the |my )?NP", "a counter on it", "a token on it"],
  ["(?<!not )taps(?: for (mana|it))?", "he taps", "he pays for mana"],
  ["^(?:kills|[a-z]+ dies) \\d+ times|all turn", "it dies 2 times", "it lives 2 days"],
  ["(?:NUM|many) cards(?!foo)", "two cards", "many spells"],
])("%s is tried on a sentence that it matches, and not on one without its words", (pattern, matching, other) => {
  expect([matching, other].map((each) => hasNeededWords(each, neededWords(pattern)))).toEqual([true, false]);
});
