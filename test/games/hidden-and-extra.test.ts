import { expect, it } from "vitest";
import { cardList } from "../../src/cards/names.ts";
import { Game } from "../../src/library/game.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

const told = (game, player?: number) => game.events(player).map(({ text }) => text);

describeShared("a secret choice in a game", () => {
  /** What B has been told and can see once A has chosen the opponent at this place in the list. */
  function afterChoosing(answer: number) {
    const A = { battlefield: ["3 Plains"], hand: ["Stalking Leonin"] };
    const game = Game.fromScenario({ players: { A, B: {}, C: {} } }, sharedCards());
    game.apply(game.legalAnswers().find(({ answer }) => answer.kind === "cast").answer);
    while (game.question.kind !== "choose") game.apply(game.question.assumed);
    game.apply(game.legalAnswers()[answer].answer);
    return { own: told(game, 0), others: [told(game, 1), game.view(1)] };
  }

  it("looks the same to another player, whatever was chosen", () => {
    const [first, second] = [0, 1].map(afterChoosing);
    expect(first.own).not.toEqual(second.own);
    expect(first.others).toEqual(second.others);
  });
});

describeShared("a deck with Attractions and sticker sheets", () => {
  it("opens, visits and sticks them in a whole game, which replays", () => {
    const names = ["Swamp", "Step Right Up", "Carnival Carnivore", "Ancestral Hot Dog Minotaur"];
    const booth = { ...sharedCards().find("Information Booth"), attraction_lights: [2, 3, 4, 5, 6] };
    const cards = cardList([...names.map((name) => sharedCards().find(name)), booth]);
    const deck = `24 Swamp\n18 Step Right Up\n18 Carnival Carnivore
Attractions\n3 Information Booth\nStickers\n1 Ancestral Hot Dog Minotaur`;
    const game = Game.start({ cards, players: ["Ann", "Bob"].map((name) => ({ name, deck })), seed: 1 });
    game.playBots("random");
    expect(told(game).join("\n")).toMatch(/visits/);
    expect(told(game).join("\n")).toMatch(/sticker .*on/);
    expect(Game.load(game.save(), cards).result).toEqual(game.result);
  });
});
