/** Any text gets a reply, and never by way of a bug. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { ask, LONGEST_QUESTION } from "../../src/ask/ask.ts";
import { answerLines } from "../../src/ask/report.ts";
import { starterCards } from "../../src/library/cards.ts";
import { PLAIN } from "../../src/scenario/report/style.ts";
import { runScenarios } from "../../src/scenario/run.ts";
import { damaged, runs } from "../support/fuzz.ts";

const cards = starterCards();
const SAMPLES = [
  "I control Soul Warden and cast Grizzly Bears. Do I gain life?",
  "Ada casts Shock targeting Noor's Grizzly Bears. In response, Noor casts Giant Growth targeting it. Does it die?",
  "I attack with a 3/3 creature with trample and my opponent blocks with Typhoid Rats. How much damage is dealt?",
  "Ada controls Hardened Scales and casts Walking Ballista with X = 2. How many counters does it have?",
  "can I cast [[Doom Blade]] on my opponent's White Knight?",
];
const PIECES = [
  ...[" and ", " if ", " not ", " it ", " they ", " of ", " which ", " or ", " each ", " again ", " twice ", " Clone "],
  ...[
    " 0 ",
    " -1 ",
    " 2.5 ",
    " 1e309 ",
    " 9007199254740993 ",
    " 0/0 ",
    "{X}",
    "{",
    "[[",
    '"',
    "(",
    "'s",
    "?",
    ".",
    ",",
  ],
  ...["\n", "\0", "\u001b[2J", "\ud800", "§", " constructor ", " __proto__ ", " Player ", " Yes ", " #", ": "],
];

function statusOf(question) {
  const bugs = [];
  const result = ask(question, cards, { seconds: 1, onBug: (error) => bugs.push(error) });
  expect(bugs).toEqual([]);
  expect(result.answer).not.toBe("");
  expect(answerLines(result, PLAIN, { play: true, scenario: true }).join("")).not.toMatch(/\p{Cc}/u);
  for (const { text, at, end } of result.unread) expect(question.slice(at, end)).toBe(text);
  if (result.scenario !== null) {
    const [played] = runScenarios(result.scenario, "asked", cards);
    expect(played.message ?? played.status).toBe("passed");
  }
  return result.status;
}

it("answers a damaged question or says why not", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(damaged(SAMPLES, PIECES), (question) => void statuses.add(statusOf(question))),
    runs(150),
  );
  expect([...statuses]).toEqual(expect.arrayContaining(["answered", "unread"]));
});

it("replies to the words of questions in any order", () => {
  const words = fc.array(fc.constantFrom(...SAMPLES.join(" ").split(" "), ...PIECES), { maxLength: 30 });
  fc.assert(
    fc.property(words, (some) => void statusOf(some.join(" "))),
    runs(100),
  );
});

it("states its limits of length and time", () => {
  expect(ask("a".repeat(LONGEST_QUESTION + 1), cards).answer).toContain("at most 2000 characters");
  expect(ask(SAMPLES[0], cards, { seconds: 0 })).toMatchObject({
    status: "unread",
    answer: expect.stringContaining("takes too long"),
  });
});
