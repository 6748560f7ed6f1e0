import { describe, expect, it } from "vitest";
import { replay } from "../../src/game/replay.ts";
import { readSavedGame } from "../../src/game/saved.ts";
import { Game } from "../../src/library/game.ts";
import { openCards } from "../../src/node/open.ts";

const cards = openCards();
const RED = "24 Mountain\n12 Lightning Bolt\n12 Hill Giant\n12 Raging Goblin";
const GREEN = "24 Forest\n12 Grizzly Bears\n8 Giant Growth\n8 Llanowar Elves\n8 Colossal Dreadmaw";

function start(seed = 1, options = {}) {
  const players = [
    { name: "Ann", deck: RED },
    { name: "Bob", deck: GREEN },
  ];
  return Game.start({ cards, players, seed, ...options });
}

function midGame(seed = 1, turn = 7) {
  const game = start(seed);
  while (game.view(0).turn < turn) game.apply(game.suggest());
  return game;
}

const views = (game) => [game.view(0), game.view(1)];

describe("a game", () => {
  it("is the same for the same seed, and another for another", () => {
    const saves = [1, 1, 2].map((seed) => {
      const game = start(seed);
      game.playBots("random");
      return game.save();
    });
    expect(saves[1]).toBe(saves[0]);
    expect(saves[2]).not.toBe(saves[0]);
  });

  it("takes a London mulligan", () => {
    const game = start(1, { starter: 0 });
    game.apply(1);
    game.apply(0);
    expect(game.question).toMatchObject({ kind: "choose", player: 0, min: 1, max: 1 });
    game.apply(game.question.assumed);
    game.apply(0);
    expect(game.view(0).players.map(({ handSize, librarySize }) => [handSize, librarySize])).toEqual([
      [6, 54],
      [7, 53],
    ]);
  });

  it("accepts every answer that it lists, in forks that leave it as it was", () => {
    const game = midGame(3, 5);
    for (let step = 0; step < 120 && !game.result; step++) {
      const before = views(game);
      for (const { answer } of game.legalAnswers()) game.fork().apply(answer);
      expect(views(game)).toEqual(before);
      game.apply(game.suggest("random"));
    }
  });

  it.each([[{ kind: "cast", object: 9999 }], [{ kind: "sing" }], [7], ["pass"], [[1, 2]], [null]])(
    "refuses the answer %j and stays as it was",
    (answer) => {
      const game = midGame();
      const before = game.save();
      expect(() => game.apply(answer)).toThrow(expect.objectContaining({ name: "IllegalAnswer" }));
      expect(game.save()).toBe(before);
    },
  );

  it("hides the other player's hand, in the view and in the events", () => {
    const game = start();
    expect(game.view(0).players.map(({ hand }) => hand.length)).toEqual([7, 0]);
    expect(JSON.stringify([game.view(0), game.events(0)])).not.toContain("Forest");
    expect(JSON.stringify(game.events())).toContain("Forest");
  });

  it("undoes to any earlier point", () => {
    const game = midGame();
    const [point, before] = [game.answered, game.save()];
    game.playBots("default");
    game.undo(point);
    expect(game.save()).toBe(before);
  });

  it("goes on from a save as it would have", () => {
    const game = midGame();
    const loaded = Game.load(game.save());
    for (const each of [game, loaded]) each.playBots("default");
    expect(loaded.result).toEqual(game.result);
    expect(loaded.save()).toBe(game.save());
  });

  it("deals the hidden cards anew, and leaves what the player sees", () => {
    const game = midGame(1, 3);
    const forks = [1, 2, 3, 4].map((seed) => game.redeal(0, seed));
    for (const fork of forks) expect(fork.view(0)).toEqual(game.view(0));
    const hands = forks.map((fork) =>
      fork
        .view(1)
        .players[1].hand.map(({ name }) => name)
        .join(),
    );
    expect(new Set(hands).size).toBeGreaterThan(1);
  });

  it("ends when a player concedes", () => {
    const game = midGame();
    game.concede(1);
    expect(game.result).toMatchObject({ winners: [0], draw: false });
  });

  it("stops at a limit, which is no draw", () => {
    const game = start(1, { limits: { turns: 3 } });
    game.playBots("random");
    expect(game.result).toMatchObject({ winners: [], draw: false, stop: { cause: "limit" } });
  });
});

describe("the default bot", () => {
  it("decides the same whatever the hidden cards are", () => {
    const game = start(5);
    let decisions = 0;
    while (!game.result) {
      const answer = game.suggest();
      if (game.legalAnswers().length > 1) {
        expect(game.redeal(game.decider, decisions).suggest(), game.question.prompt).toEqual(answer);
        decisions += 1;
      }
      game.apply(answer);
    }
    expect(decisions).toBeGreaterThan(30);
  });

  it("beats the random one from either seat", () => {
    const won = Array.from({ length: 20 }, (_, seed) => {
      const game = Game.start({ cards, players: [{ deck: GREEN }, { deck: GREEN }], seed });
      game.playBots(seed % 2 === 0 ? ["default", "random"] : ["random", "default"]);
      return game.result.winners[0] === seed % 2;
    });
    expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(18);
  });

  it("takes a mulligan on a hand with no land, down to five cards", () => {
    const game = Game.start({ cards, players: [{ deck: "60 Hill Giant" }, { deck: RED }], seed: 1, starter: 0 });
    while (game.question.kind !== "priority") game.apply(game.suggest());
    expect(game.view(0).players[0].handSize).toBe(5);
  });

  it("never aims burn at its own side, nor a boost at the other", () => {
    const game = start(2);
    const aimed = [];
    while (!game.result) {
      const { kind, player, prompt } = game.question;
      const answer = game.suggest();
      const holder = (id) => game.view(0).battlefield.find((each) => each.id === id)?.controller ?? id;
      if (kind === "target")
        aimed.push(`${/Bolt|Growth/.exec(prompt)} ${holder(answer[0]) === player ? "own" : "other"}`);
      game.apply(answer);
    }
    expect(aimed).toContain("Bolt other");
    expect(aimed.filter((each) => each === "Bolt own" || each === "Growth other")).toEqual([]);
  });
});

describe("a saved game", () => {
  const game = start();
  game.playBots("default");
  const saved = readSavedGame(game.save());

  it("is replayed with rule numbers", () => {
    const { events, difference } = replay(saved);
    expect(difference).toBeUndefined();
    expect(events).toEqual(saved.events);
    expect(events.flatMap(({ rules }) => rules)).toContain("704.5a");
  });

  it("shows the stored events and the first difference when it no longer plays the same", () => {
    const changed = saved.match.cards.map((card) => ({
      ...card,
      oracle_text: card.oracle_text?.replace("3 damage", "1 damage"),
    }));
    const { events, difference } = replay({ ...saved, match: { ...saved.match, cards: changed } });
    expect(events).toEqual(saved.events);
    expect(difference.message).toMatch(/was “.*3 damage.*is now “.*1 damage/);
  });

  it.each([
    ["{", /not JSON/],
    ["{}", /not a saved game/],
    [JSON.stringify({ ...saved, version: 99 }), /later judgecall/],
    [JSON.stringify({ ...saved, seed: "x" }), /damaged at seed/],
  ])("names what is wrong with a bad file (%#)", (text, message) => {
    expect(() => Game.load(text)).toThrow(message);
  });
});
