/** What an answer holds besides the answer, and what is given where there is none. */
import { describe, expect, it } from "vitest";
import { ask, explainAnswer, readCards, runScenario, starterCards } from "../../src/library/index.ts";
import { askShared } from "../questions/ask-shared.ts";
import { INVENTED_RULES } from "../support/invented-data.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

const starter = starterCards();
const rulesOf = ({ because }) => because.flatMap(({ rules }) => rules);

describe("an answer", () => {
  it("comes first, and says how the question was read", () => {
    const result = ask("Ada controls Soul Warden. Noor casts Grizzly Bears. Does Ada gain life?", starter);
    expect(result).toMatchObject({ status: "answered", verdict: "yes" });
    expect(result.reading).toEqual(
      expect.arrayContaining([
        "Ada has Soul Warden.",
        "In Noor's turn, Noor casts Grizzly Bears.",
        "The question is whether Ada gains any life.",
      ]),
    );
    expect(explainAnswer(result)).toMatch(/^Yes\..*Why.*How the question was read/s);
  });

  it("marks the words that were not read, and lays the cards out", () => {
    const result = ask("I have Soul Warden and my opponent glorps Shock. Does it die?", starter);
    expect(result).toMatchObject({ status: "unread", unread: [{ text: "glorps" }] });
    expect(result.answer).toContain("openCards");
    const { status, board } = runScenario(result.scenario, starter);
    expect(status).toBe("passed");
    expect(board.players.map(({ zones }) => Object.keys(zones))).toEqual([["battlefield"], ["hand"]]);
  });

  it("is unread, with the cause, where a bug or a limit stops it", () => {
    const broken = { ...starter, find: () => JSON.parse("{") };
    expect(ask("Does Soul Warden trigger?", broken).answer).toContain("because of a bug");
    const huge = ask("I cast Walking Ballista with X = 999999. How many counters does it have?", starter);
    expect(huge).toMatchObject({ status: "unread", answer: expect.stringContaining("past the limit") });
  });
});

describe("an unsupported card", () => {
  const juggler = { name: "Pond Juggler", mana_cost: "{1}", type_line: "Creature — Frog", power: "1", toughness: "1" };
  const cards = readCards([...starter.all(), { ...juggler, oracle_text: "Flying\nJuggle three newts. (Drop none.)" }]);
  const question = "I control Pond Juggler and my opponent casts Shock targeting it. Does it die?";

  it("is refused with its line", () => {
    const result = ask(question, cards);
    expect(result).toMatchObject({ status: "unsupported", verdict: null, canSkip: true });
    expect(result.answer).toContain("“Juggle three newts.”");
    expect(runScenario(result.scenario, cards).status).toBe("passed");
  });

  it("is played without that line on request, which the answer states", () => {
    const result = ask(question, cards, { skipUnsupported: true });
    expect(result).toMatchObject({ status: "answered", verdict: "yes" });
    expect(result.answer).toContain("leaves out Pond Juggler's “Juggle three newts.”");
    expect(runScenario(result.scenario, cards).events).toEqual(result.events);
  });
});

describe("a general question", () => {
  it("needs the rules, and says how to get them", () => {
    expect(ask("do newts swim", starter).answer).toContain("judgecall data update");
    const result = ask("do newts swim", starter, { rules: INVENTED_RULES });
    expect(result.status).toBe("reference");
    expect(rulesOf(result)[0]).toBe("101.1");
  });

  it("is told when it is about tournament policy", () => {
    expect(ask("I missed my Soul Warden trigger, do I still get it?", starter).answer).toContain("tournament policy");
  });
});

describe("names alone", () => {
  it.each([
    ["Hardened Scales + Walking Ballista", "3 +1/+1 counters"],
    ["how does doom blade interact with Vampire Nighthawk?", "is black"],
    ["Blood Moon and Ancient Tomb", "Mountain"],
    ["Wrath of God vs. Darksteel Myr", "indestructible"],
  ])("%s", (question, words) => {
    const result = ask(question, starter);
    expect(result.status).toBe("answered");
    expect(result.answer).toContain(words);
    expect(runScenario(result.scenario, starter).events).toEqual(result.events);
  });

  it("are said to have nothing to do with each other only as far as was tried", () => {
    const result = ask("Sol Ring + Serra Angel", starter);
    expect(result).toMatchObject({ status: "reference", because: [] });
    expect(result.answer).toContain("Nothing was found");
  });
});

describeShared("with the real data", () => {
  it("gives the ruling on the point, and not a card's others", () => {
    const { rulings } = askShared(
      "I have Blood Artist, my opponent has Rest in Peace and casts Wrath of God. Does Blood Artist trigger?",
    );
    expect(rulings).toEqual([
      expect.objectContaining({ card: "Rest in Peace", comment: expect.stringContaining("won't trigger") }),
    ]);
    expect(askShared("I control Rest in Peace and cast Shock targeting me. How much life do I lose?").rulings).toEqual(
      [],
    );
  });

  it("gives rules for the cards of a question that is not read", () => {
    const result = askShared("Ada glorps Clone. What does it copy?");
    expect(result.matches.map(({ number }) => number.slice(0, 3))).toContain("707");
    expect(runScenario(result.scenario, sharedCards()).status).toBe("passed");
  });

  it("takes a card's name for no word of policy, and finds no rule for another subject", () => {
    expect(askShared("Ada glorps Forgotten Cave. Why?").status).toBe("unread");
    expect(askShared("what's the weather in Lisbon today").status).toBe("unread");
  });
});
