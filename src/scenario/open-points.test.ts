import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { runScenarios } from "./run.ts";

const cards = cardList(starterCards);

function explored(players: string, ...steps: string[]) {
  const text = `{mana: enough, ${players}, steps: [${steps.join(", ")}]}`;
  const [result] = runScenarios(text, "q.yaml", cards, { explore: 200 });
  if (!result?.exploration) throw new Error(result?.message);
  return {
    told: result.events.map(({ text }) => text),
    assumed: result.events.filter(({ assumed }) => assumed).map(({ text }) => text),
    outcomes: result.exploration.outcomes.map(({ choices }) => choices.join("; ")),
  };
}

describe("a name that fits several players' objects", () => {
  const GIANTS = "players: {A: {battlefield: [Hill Giant], hand: [Shock]}, B: {battlefield: [Hill Giant]}}";
  const kill = 'effect: "Destroy target creature."';

  it.each([
    ["a target", GIANTS, "{cast: Shock, targets: [Hill Giant]}", "Hill Giant"],
    ["an answer", GIANTS.replace("hand:", "choices: [Hill Giant], hand:"), `{${kill}}`, "Hill Giant"],
    ["a step", GIANTS.replace("B: {", "B: {hand: [Shock], "), "{cast: Shock, targets: [B]}", "Shock"],
    [
      "a host",
      GIANTS.replace("[Hill Giant]", "[Hill Giant, {card: Pacifism, attachedTo: Hill Giant}]"),
      "",
      "Hill Giant",
    ],
    ["what resolved earlier", `${GIANTS}, earlier: [{card: Shock, chose: [Hill Giant]}]`, "", "Hill Giant"],
  ])("is assumed and explored in %s", (_where, players, step, name) => {
    const { assumed, outcomes } = explored(players, step);
    expect(assumed).toEqual([`Assumed: “${name}” means A's ${name}, and not B's.`]);
    expect(outcomes).toEqual([`“${name}” means: A's`, `“${name}” means: B's`]);
  });

  it.each([
    ["the player is named", `{${kill}, targets: ["B's Hill Giant"]}`],
    ["only one is legal", `{effect: "Destroy target creature you don't control.", targets: [Hill Giant]}`],
    ["both are taken", '{effect: "Destroy two target creatures.", targets: [Hill Giant, Hill Giant]}'],
  ])("leaves nothing open when %s, and is told with its player", (_when, step) => {
    const { assumed, outcomes, told } = explored(GIANTS, step);
    expect([assumed, outcomes.length]).toEqual([[], 1]);
    expect(told.join()).toMatch(/B's Hill Giant (is|are) destroyed/);
  });
});

describe("exploring", () => {
  const FLIP = '{effect: "Flip a coin. If you win the flip, you gain 1 life."}';

  it.each([
    ["a coin", "players: {A: {}}", FLIP, 2],
    ["no coin that is fixed", "flips: [win], players: {A: {}}", FLIP, 1],
    ["a die", "players: {A: {}}", '{effect: "Roll a d6. You gain life equal to the result."}', 6],
    ["a random discard", "players: {A: {hand: [2 Shock, Forest]}}", '{effect: "Discard a card at random."}', 2],
    [
      "the mana that was spent, by what it comes to",
      "cards: [{name: Prism, mana_cost: '{3}', type_line: Artifact, oracle_text: Sunburst}], players: {A: {hand: [Prism]}}",
      "{cast: Prism}",
      4,
    ],
  ])("varies %s", (_what, players, step, count) => {
    expect(explored(players, step).outcomes).toHaveLength(count);
  });

  it("starts from a search that finds all it may", () => {
    const search = "Search your library for up to two basic land cards, put them into your hand, then shuffle.";
    const { assumed, outcomes } = explored("players: {A: {library: [Shock, Forest, Island]}}", `{effect: "${search}"}`);
    expect(assumed).toEqual([expect.stringMatching(/Forest and Island\.$/)]);
    expect(outcomes).toHaveLength(4);
  });
});
