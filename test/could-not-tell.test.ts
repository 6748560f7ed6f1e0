import { expect, it } from "vitest";
import { runScenarios } from "../src/scenario/run.ts";
import { describeShared, sharedCards } from "./support/shared.ts";

const CREATURES =
  `Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel, Raging Goblin, Wind Drake, Gray Ogre, Scathe Zombies,
  Savannah Lions, Giant Spider, Air Elemental, Alpha Myr`.replace(/\s+/g, " ");
const LANDS =
  "Plains, Island, Swamp, Mountain, Forest, Tundra, Bayou, Taiga, Badlands, Plateau, Savannah, Scrubland, Wastes";

function played(own: string, steps: string, cards = "") {
  const text = `cards: [${cards}]\nplayers:\n  A: {${own}}\n  B: {}\nsteps: [${steps}]`;
  const [result] = runScenarios(text, "test.yaml", sharedCards());
  return result;
}

describeShared("a search that runs out", () => {
  // Every set of creatures would have to be tried to show that none takes enough off the cost.
  const torgaar = `battlefield: [${CREATURES}, Swamp], hand: ["Torgaar, Famine Incarnate"]`;
  const cast = `cast: "Torgaar, Famine Incarnate"`;

  it.each([
    ["a step", `{${cast}}`],
    ["an attempt", `{${cast}, attempt: true}`],
    ["a can check", `{expect: [{can: {${cast}}}]}`],
    ["a cannot check", `{expect: [{cannot: {${cast}}}]}`],
  ])("leaves %s undecided", (_what, steps) => {
    const result = played(torgaar, steps);
    expect(result).toMatchObject({ status: "failed", checks: [], undecided: { search: "answers" } });
    expect(result?.message).toMatch(/Could not tell .* limit of \d+/);
    expect(result?.events.map(({ text }) => text).join()).not.toMatch(/not legal|can't/);
  });

  it("is not needed where a rule settles the matter", () => {
    const own = `battlefield: [${CREATURES}, "Thalia, Guardian of Thraben"], hand: [Fireball, Everflowing Chalice, Chord of Calling]`;
    const checks = ["Fireball", "Everflowing Chalice", "Chord of Calling, x: 40"].map(
      (each) => `{cannot: {cast: ${each}}}`,
    );
    expect(played(own, `{expect: [${checks}]}`)).toMatchObject({ status: "passed" });
  });

  it("leaves a payment undecided", () => {
    const greedy = `{name: Greed, mana_cost: "{12}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, sacrifice seven creatures.\\nDraw a card."}`;
    const result = played(`battlefield: [${CREATURES}, Ashnod's Altar], hand: [Greed]`, "{cast: Greed}", greedy);
    expect(result?.undecided).toMatchObject({ search: "payment", limit: 500 });
  });

  const later = (last: string) =>
    played(
      `battlefield: [${LANDS}], hand: [3 Alpha Myr, 2 Obsianus Golem, Lightning Bolt, Shatter]`,
      `{cast: Alpha Myr}, {cast: Alpha Myr}, {cast: Obsianus Golem}, ${last}`,
    );

  it("leaves a step undecided that other earlier payments might allow", () => {
    expect(later("{cast: Obsianus Golem}")?.undecided).toMatchObject({ search: "earlier payments" });
  });

  it("does not hide a refusal on which no payment bears", () => {
    const result = later("{cast: Shatter, targets: [B]}");
    expect(result?.undecided).toBeUndefined();
    expect(result?.message).toContain("is not legal");
  });
});
