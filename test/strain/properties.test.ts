/** What must hold of any game, tried at random points of games between decks drawn from all supported cards. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { botNamed } from "../../src/bots/bots.ts";
import { playGame } from "../../src/bots/play.ts";
import { Dice } from "../../src/game/dice.ts";
import { prepareMatch } from "../../src/game/match.ts";
import { begin } from "../../src/game/position.ts";
import { Game } from "../../src/library/game.ts";
import { drawnSeat } from "../games/decks.ts";
import { runs } from "../support/fuzz.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

function seatsFor(seed) {
  const dice = new Dice(seed, 0);
  return [drawnSeat("Ann", dice), drawnSeat("Bob", dice)];
}

function start(seed) {
  const players = seatsFor(seed).map(({ name, main }) => ({
    name,
    deck: main.map(({ card, count }) => `${count} ${card.name}`).join("\n"),
  }));
  return Game.start({ cards: sharedCards(), players, seed, mulligans: false });
}

function playOn(game, answers, atEach = () => {}) {
  for (let left = answers; left > 0 && !game.result; left--) {
    if (game.question.kind === "priority") game.passUntilChoice();
    if (game.result) break;
    atEach(game);
    game.apply(game.suggest("random"));
  }
  expect(game.result?.stop).toBeUndefined();
  return game;
}

const seen = (game) => [game.view(0), game.view(1), game.question, game.result];

function forAnyGame(count, check) {
  const property = fc.property(fc.noBias(fc.nat()), fc.noBias(fc.integer({ min: 20, max: 120 })), check);
  fc.assert(property, { ...runs(count), endOnFailure: true });
}

describeShared("in any game", () => {
  it("a fork never affects its parent", () => {
    forAnyGame(4, (seed, point) => {
      const [parent, twin] = [playOn(start(seed), point), playOn(start(seed), point)];
      playOn(parent.fork(), 40);
      if (!parent.result) playOn(parent.redeal(parent.decider, seed), 40);
      expect(seen(parent)).toEqual(seen(twin));
      for (const game of [parent, twin]) playOn(game, 40);
      expect(seen(parent)).toEqual(seen(twin));
    });
  });

  it("saving and loading gives the same game", () => {
    forAnyGame(4, (seed, point) => {
      const game = playOn(start(seed), point);
      const loaded = Game.load(game.save());
      expect(seen(loaded)).toEqual(seen(game));
      for (const each of [game, loaded]) playOn(each, 30);
      expect(loaded.save()).toBe(game.save());
    });
  });

  it("every answer that is offered succeeds", () => {
    forAnyGame(6, (seed, point) => {
      playOn(start(seed), point, (game) => {
        for (const { answer } of game.legalAnswers()) {
          const fork = game.fork();
          fork.apply(answer);
          while (fork.question && fork.question.kind !== "priority") fork.apply(fork.suggest("random"));
          expect(fork.result?.stop).toBeUndefined();
        }
      });
    });
  });

  it("a view never holds a hidden card's identity", () => {
    let hidden = 0;
    forAnyGame(6, (seed, point) => {
      const game = playOn(start(seed), point, (now) => {
        if (now.question.kind !== "priority") return;
        for (const seat of [0, 1]) expect(now.redeal(seat, seed).view(seat)).toEqual(now.view(seat));
      });
      // Apart from dealing anew: what Ann was never told of is not in her view.
      const [own, other] = seatsFor(seed).map(({ main }) => main.map(({ card }) => card.name));
      const told = JSON.stringify([own, game.events(0)]);
      const untold = other.filter((name) => !name.split(" // ").some((face) => told.includes(face)));
      const view = JSON.stringify(game.view(0));
      expect(untold.filter((name) => view.includes(JSON.stringify(name)))).toEqual([]);
      hidden += untold.length;
    });
    expect(hidden).toBeGreaterThan(0);
  });

  it("explanations change nothing", () => {
    forAnyGame(4, (seed) => {
      const match = prepareMatch({ format: "duel", seats: seatsFor(seed) });
      const { deal, inputs } = playGame(match, { seed }, [botNamed("random")]);
      const [silent, told] = ["nobody", "all"].map((reader) => begin({ match, deal, reader }, inputs).game);
      const facts = ({ state: { players, zones, turn, random, eventCount, over, objects } }) => {
        const statuses = objects.map(({ zone, tapped, damage, counters }) => [zone, tapped, damage, counters]);
        return { players, zones, turn, random, eventCount, over, statuses };
      };
      expect([silent.log, silent.state.over]).toEqual([null, true]);
      expect(told.log.entries.length).toBeGreaterThan(0);
      expect(facts(told)).toEqual(facts(silent));
    });
  });
});
