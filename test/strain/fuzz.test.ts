/** Whatever a parser is given, it gives a result or an error that is meant for users. Decks are in their own test. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cardList } from "../../src/cards/names.ts";
import { starterCards } from "../../src/cards/starter.ts";
import { compileCard, describeRefusal } from "../../src/compile/compile.ts";
import { Game } from "../../src/library/game.ts";
import { parseRules } from "../../src/rules/parse.ts";
import { runScenarios } from "../../src/scenario/run.ts";
import { planQuery } from "../../src/search/query/plan.ts";
import { UserError } from "../../src/text/user-error.ts";
import { damaged, runs } from "../support/fuzz.ts";
import { INVENTED_RULES } from "../support/invented-data.ts";
import { describeShared, pool } from "../support/shared.ts";
import { ROOT } from "../support/shared-data.ts";

const cards = cardList(starterCards);
const NUMBERS = ["0", "-1", "2.5", "1e309", "9007199254740993"];
const PROGRAMMERS_WORDS = [" constructor ", "__proto__", "toString"];

/** Both outcomes must come up, or the damage is too slight or too great to tell anything. */
function fuzz(input, count, isAccepted) {
  const outcomes = new Set();
  const property = fc.property(input, (value) => {
    try {
      outcomes.add(isAccepted(value));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      outcomes.add(false);
    }
  });
  fc.assert(property, runs(count));
  expect(outcomes).toEqual(new Set([true, false]));
}

it("reads a damaged query or says why not", () => {
  const samples = [
    't:creature c>=rg (o:"draw a card" or mv<3) -is:token order:mv',
    'o:/^\\{T\\}: add [^.]+$/ pow>tou f:modern id<=esper m:{2}{U/R} !"Hill Giant"',
    "kw:flying r>=rare year<2010 rule:603.4 produces:wu devotion:{G}{G}",
  ];
  const pieces = [..."()\"'/\\:<>=!-{}[]|*+? ", " or ", " and ", ...NUMBERS, ...PROGRAMMERS_WORDS];
  fuzz(damaged(samples, pieces), 3000, (query) => {
    planQuery({
      query,
      notes: new Set(),
      edition: async () => undefined,
      printings: { areUseful: false },
      regexTime: 100,
    });
    return true;
  });
});

it("reads a damaged rules text or says why not", () => {
  const pieces = [..."\n\r.<\0", "\n100.1. ", "\nGlossary\n", "\nCredits\n", "\nExample: ", ...NUMBERS];
  fuzz(damaged([INVENTED_RULES], pieces), 2000, (text) => {
    const numbers = parseRules(Buffer.from(text), "cr.txt").rules.map(({ number }) => number);
    expect(new Set(numbers).size).toBe(numbers.length);
    return true;
  });
});

it("plays a damaged scenario or says why not", () => {
  const folder = join(ROOT, "examples");
  const samples = readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => readFileSync(join(folder, name), "utf8").replace(/^(#|title:|note:).*\n/gm, ""));
  const pieces = [..."\n\t\"'“”,;:[]{}&*!|>#- ", "\n---\n", "<<: ", ...NUMBERS, ...PROGRAMMERS_WORDS];
  fuzz(damaged(samples, pieces), 400, (text) => {
    const results = [...runScenarios(text, "q.yaml", cards)];
    for (const { status, message, stack } of results) {
      expect(stack).toBeUndefined();
      if (status !== "passed") expect(message).toMatch(/^q\.yaml:\d+: \S/);
    }
    return results.every(({ status }) => status === "passed");
  });
});

it("loads a damaged saved game or says why not", () => {
  const deck = "8 Mountain\n6 Lightning Bolt\n6 Raging Goblin";
  const game = Game.start({ cards, players: [{ deck }, { deck }], seed: 1 });
  while (game.view(0).turn < 5) game.apply(game.suggest());
  const saved = JSON.stringify({ ...JSON.parse(game.save()), events: [] });
  const values = [...saved.matchAll(/(?<=[:,[])(?:\d+|"[^"]*"|true|false)(?=[,\]}])/g)];
  const value = fc.constantFrom(...NUMBERS, "1", "7", "40", "null", "true", '"x"', '"constructor"', "[]", "{}");
  const changed = fc.tuple(fc.noBias(fc.constantFrom(...values)), value).map(([{ 0: old, index }, put]) => {
    return saved.slice(0, index) + put + saved.slice(index + old.length);
  });
  fuzz(changed, 150, (text) => {
    expect(Game.load(text).result?.stop?.cause).not.toBe("crash");
    return true;
  });
});

describeShared("Oracle text", () => {
  it("is compiled or refused with a reason, however it is damaged", () => {
    const samples = pool().filter((card, at) => card.oracle_text && at % 16 === 0);
    const words = [" it ", " X ", " target ", " and ", " that player ", " instead", "{T}", "{99999999999999999999}"];
    const pieces = [..."\n\"'.,:;—•|(){}[]/+~", ...words, ...NUMBERS, ...PROGRAMMERS_WORDS];
    const card = fc
      .noBias(fc.constantFrom(...samples))
      .chain((card) => damaged([card.oracle_text], pieces).map((oracle_text) => ({ ...card, oracle_text })));
    fuzz(card, 2000, (card) => {
      const result = compileCard(card);
      if (!result.ok) expect(describeRefusal(result.refusals[0])).toMatch(/": \S/);
      else
        JSON.stringify(result.card, (_key, value) => {
          if (typeof value === "number" && value !== Infinity)
            expect(Math.abs(value)).toBeLessThanOrEqual(Number.MAX_SAFE_INTEGER);
          return value;
        });
      return result.ok;
    });
  });
});
