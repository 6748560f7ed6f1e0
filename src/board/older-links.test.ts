import { expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { playableText } from "./older-links.ts";
import { PlayedScenario } from "./played-scenario.ts";

const cards = cardList(starterCards);
const scenario = (last: string) => `cards:
  - {name: Seek, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Search your library for a land card, exile it, then shuffle."}
players:
  A: {hand: [2 Seek], library: [Forest]}
  B: {}
steps:
  - cast: Seek
  - cast: Seek
  - ${last}
`;

it("writes in the empty searches that a link's later steps count on", () => {
  const text = scenario("{at: turn 3, play: Forest}");
  expect(PlayedScenario.of(text, cards).playing.stop).toBeDefined();
  const opened = PlayedScenario.of(playableText(text, cards), cards);
  expect(opened.text).toContain("choices: [done, done]");
  expect([opened.playing.stop, opened.reach]).toEqual([undefined, 3]);
});

it.each(["resolve: all", "play: Island", "nonsense"])("leaves the text as it is with the step %s", (last) => {
  expect(playableText(scenario(last), cards)).toBe(scenario(last));
});
