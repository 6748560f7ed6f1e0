import { describe, expect, it } from "vitest";
import { answerOf } from "../../src/bots/search/moves.ts";
import { replay } from "../../src/game/replay.ts";
import { readSavedGame } from "../../src/game/saved.ts";
import { Game, starterCards } from "../../src/library/index.ts";
import { prepareAnyMatch } from "../../src/scenario/match.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

/** What the default bot does with A's turn, against an opponent who takes the assumed answers. */
function turnOf(A, B = {}, bot = "default") {
  const game = Game.fromScenario({ players: { A, B } }, sharedCards());
  const { turn } = game.view(0);
  for (game.playBots([bot, null]); !game.result && game.view(0).turn === turn; game.playBots([bot, null]))
    game.apply(game.question.assumed);
  const told = game.events().filter((event) => event.turn === turn);
  return { won: game.result?.winners[0] === 0, told: told.map(({ text }) => text).join("\n") };
}

describeShared("the default bot's turn", () => {
  it("casts a ritual for a spell that needs it, and not for nothing", () => {
    const swamps = { battlefield: ["Swamp"], hand: ["Dark Ritual", "Hypnotic Specter"] };
    expect(turnOf(swamps).told).toContain("casts Hypnotic Specter");
    expect(turnOf(swamps, {}, "quick").told).not.toContain("casts");
    expect(turnOf({ ...swamps, hand: ["Dark Ritual", "Serra Angel"] }).told).not.toContain("casts");
  });

  it("takes on a cost that comes due only if it can pay it", () => {
    const pact = { hand: ["Summoner's Pact"], library: ["Craw Wurm", "Llanowar Elves", "20 Forest"] };
    expect(turnOf({ ...pact, battlefield: ["Forest"] }).told).not.toContain("casts");
    expect(turnOf({ ...pact, battlefield: ["6 Forest"] }).told).toContain("casts Craw Wurm");
  });

  it("does not take that cost on for a land that it might draw", () => {
    const library = ["Craw Wurm", "20 Forest"];
    const { told } = turnOf({ battlefield: ["3 Forest"], hand: ["Summoner's Pact", "Explore"], library });
    expect(told).not.toMatch(/casts Summoner's Pact.*casts Explore/s);
  });

  it("discards a creature that it can bring back", () => {
    const hand = ["Faithless Looting", "Zombify", "Craw Wurm", "Swamp", "Swamp", "Swamp"];
    expect(turnOf({ battlefield: ["Mountain", "Swamp"], hand, library: ["Zombify", "20 Swamp"] }).told).toMatch(
      /discards.*Craw Wurm/,
    );
  });

  it("fetches the land that makes its others tap for more", () => {
    const battlefield = ["Expedition Map", "Urza's Mine", "Urza's Power Plant", "Wastes"];
    const library = ["Urza's Tower", "Urza's Mine", "5 Wastes", "20 Kozilek, Butcher of Truth"];
    expect(turnOf({ battlefield, library }).told).toContain("finds Urza's Tower");
  });

  it("fetches the colour that a colourless spell takes to cast", () => {
    const library = ["Island", "Mountain", "Plains", "20 Ornithopter"];
    const { told } = turnOf({ battlefield: ["Evolving Wilds"], hand: ["Vile Aggregate"], library });
    expect(told).toContain("finds Mountain");
  });

  it("fetches the colour that its lands of two colours don't make", () => {
    const board = { battlefield: ["Evolving Wilds", "Drossforge Bridge"], hand: ["Grizzly Bears"] };
    const library = ["Mountain", "Swamp", "Forest", "20 Lightning Bolt"];
    expect(turnOf({ ...board, library }).told).toContain("finds Forest");
  });

  it("fetches the second of three lands that make more together", () => {
    const library = ["Swamp", "Urza's Tower", "Dismember", "20 Kozilek, Butcher of Truth"];
    const { told } = turnOf({ battlefield: ["Expedition Map", "Urza's Mine", "Wastes"], library });
    expect(told).toContain("finds Urza's Tower");
  });

  it("sacrifices what gains by it, and not a land", () => {
    const battlefield = ["2 Vault of Whispers", "Ichor Wellspring"];
    const { told } = turnOf({ battlefield, hand: ["Fanatical Offering"], library: ["20 Craw Wurm"] });
    expect(told).toContain("sacrifices Ichor Wellspring");
  });

  it("takes the best card of a hand, and evokes nothing for nothing", () => {
    const { told } = turnOf(
      { battlefield: ["Swamp"], hand: ["Thoughtseize", "Solitude", "Pacifism"] },
      { hand: ["Craw Wurm", "Grizzly Bears", "Forest"], library: ["20 Grizzly Bears"] },
    );
    expect(told).toContain("discards Craw Wurm");
    expect(told).not.toContain("casts Solitude");
  });

  it("holds the rituals of a storm list until they win", () => {
    const library = ["10 Pyretic Ritual", "Grapeshot", "20 Mountain"];
    const storm = { battlefield: ["2 Mountain"], hand: ["4 Pyretic Ritual", "Grapeshot"], library };
    expect(turnOf(storm).told).not.toContain("casts");
    expect(turnOf(storm, { life: 5 }).won).toBe(true);
  });

  it("fetches its last land before it mills itself", () => {
    const library = ["Forest", "Dread Return", "Craw Wurm", "Lotleth Giant", "25 Grizzly Bears"];
    const board = { battlefield: ["4 Swamp", "Llanowar Elves", "Wall of Wood"], library };
    expect(turnOf({ ...board, hand: ["Balustrade Spy", "Sagu Wildling"] }).won).toBe(true);
  });

  it("attacks with a creature that won't stay before it saves it", () => {
    const board = { battlefield: ["2 Swamp", "Plains"], graveyard: ["Griselbrand"], life: 6 };
    const { told } = turnOf({ ...board, hand: ["Goryo's Vengeance", "Cloudshift"] });
    expect(told).toMatch(/casts Goryo's Vengeance.*attacks.*casts Cloudshift/s);
  });

  it("puts no Aura that helps on an opponent's creature", () => {
    const { told } = turnOf({ battlefield: ["2 Island"], hand: ["Eel Umbra"] }, { battlefield: ["Craw Wurm"] });
    expect(told).not.toContain("casts");
  });

  it("finds a loop that takes an Equipment on the right creature", () => {
    const battlefield = ["3 Forest", "Basking Broodscale", "Hill Giant", "Blade of the Bloodchief"];
    const game = Game.fromScenario({ players: { A: { battlefield }, B: {} } }, sharedCards());
    const { turn } = game.view(0);
    game.playBots(["default", "quick"]);
    expect([game.result.winners, game.view(0).turn]).toEqual([[0], turn]);
  });

  it("fetches two lands that only gain together", () => {
    const library = ["Hanweir Battlements", "Mountain", "2 Simic Growth Chamber", "4 Forest", "20 Craw Wurm"];
    const { told } = turnOf({ battlefield: ["6 Forest", "Amulet of Vigor"], hand: ["Primeval Titan"], library });
    expect(told).toContain("Primeval Titan attacks");
  });

  it("puts its second Pacifism on a second creature", () => {
    const { told } = turnOf(
      { battlefield: ["4 Plains"], hand: ["2 Pacifism"] },
      { battlefield: ["Craw Wurm", "Hill Giant"] },
    );
    expect(told.match(/casts Pacifism, targeting .*/g).sort()).toEqual([
      expect.stringContaining("Craw Wurm"),
      expect.stringContaining("Hill Giant"),
    ]);
  });

  it("does not destroy its own land for want of another", () => {
    expect(turnOf({ battlefield: ["3 Mountain"], hand: ["Stone Rain"] }).told).not.toContain("casts");
  });

  it("repeats a sacrifice that wins, and keeps its creatures if it would not", () => {
    const board = { battlefield: ["Goblin Bombardment", "4 Wall of Wood"] };
    expect(turnOf(board, { life: 4 }).won).toBe(true);
    expect(turnOf(board, { life: 15 }).told).not.toContain("sacrifices");
  });

  it("finds a win whose first steps look like a loss", () => {
    const library = ["Dread Return", "Craw Wurm", "Lotleth Giant", "25 Grizzly Bears"];
    expect(turnOf({ battlefield: ["4 Swamp", "2 Wall of Wood"], hand: ["Balustrade Spy"], library }).won).toBe(true);
  });

  it("keeps home the blocker that it needs", () => {
    const attack = (life) =>
      turnOf({ life, battlefield: ["Hill Giant"] }, { battlefield: [{ card: "Craw Wurm", tapped: true }] }).told;
    expect(attack(5)).not.toContain("attacks");
    expect(attack(40)).toContain("attacks");
  });
});

describe("a game from a scenario", () => {
  const scenario = `
players:
  A: { battlefield: [2 Mountain], hand: [Shock, Lightning Bolt] }
  B: { life: 5 }
steps:
  - { cast: Shock, targets: [B] }`;

  it("goes on from the scenario's end, and is saved with it", () => {
    const game = Game.fromScenario(scenario, starterCards());
    expect(game.view(0).players[1].life).toBe(3);
    game.playBots("default");
    expect(game.result.winners).toEqual([0]);
    expect(Game.load(game.save()).result).toEqual(game.result);
    expect(replay(readSavedGame(game.save()), prepareAnyMatch).difference).toBeUndefined();
    game.undo(0);
    expect(game.view(0).players[1].life).toBe(3);
  });

  it("tells each event's kind and objects", () => {
    const game = Game.fromScenario(scenario, starterCards());
    game.playBots("quick");
    const events = game.events().filter(({ routine }) => !routine);
    const kinds = ["cast", "resolve", "damage", "lose-life", "move", "lose", "win"];
    expect(events.map(({ kind }) => kind).filter((kind) => kinds.includes(kind))).toEqual(kinds);
    const [cast, damage] = ["cast", "damage"].map((kind) =>
      events.find((event) => event.kind === kind).objects.toSorted((a, b) => a - b),
    );
    expect([cast, damage]).toEqual([
      [0, 1, expect.any(Number)],
      [1, cast[2]],
    ]);
  });

  it("is refused with the scenario's own message", () => {
    expect(() => Game.fromScenario(scenario.replace("2 Mountain", "2 Island"), starterCards())).toThrow(
      /scenario:6: Casting Shock is not legal/,
    );
  });
});

it("drops a planned answer that the question at hand does not allow", () => {
  const decision = { kind: "divide", total: 4, among: [10, 1], atLeast: 0, viable: ([first]) => first >= 3 };
  expect(answerOf(undefined, decision, { answer: [3, 1] })).toEqual([3, 1]);
  expect(answerOf(undefined, decision, { answer: [2, 2] })).toBeUndefined();
});
