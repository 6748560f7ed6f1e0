/** On a large board the view is amended and its index extended. Both must be what building them anew gives. */
import { expect, it } from "vitest";
import { traitsOf } from "../../src/engine/characteristics/by-trait.ts";
import { Amended } from "../../src/engine/characteristics/layers/by-object.ts";
import { characteristicsOf, controllerOf, indexOf, viewOf } from "../../src/engine/characteristics/view.ts";
import { forkGame } from "../../src/engine/game.ts";
import { permanents } from "../../src/engine/state/read.ts";
import { play } from "../../src/scenario/play/play.ts";
import { prepare } from "../../src/scenario/prepare/prepare.ts";
import { readScenarios } from "../../src/scenario/read/scenario.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

function facts(game) {
  const { watchers, replacements, prohibitions } = indexOf(game);
  const sources = (lists) =>
    Object.fromEntries([...lists].map(([kind, list]) => [kind, list.map(({ ctx }) => ctx.source)]));
  const looks = permanents(game).map((id) => {
    const { abilities, unmodified, ...rest } = characteristicsOf(game, id);
    const parts = [rest, abilities.map(({ text }) => text), unmodified?.power, unmodified?.toughness];
    return [JSON.stringify(parts), controllerOf(game, id), traitsOf(game, id)];
  });
  return [looks, [watchers, replacements, prohibitions].map(sources)];
}

const STEPS = `
  - {cast: Raise the Alarm}
  - {cast: Soul Warden}
  - {cast: Serra Angel}
  - {cast: Giant Growth, targets: [Soul Warden]}
  - {cast: Jump, targets: [Soldier]}
  - {cast: Spike Feeder}
  - {activate: Spike Feeder, ability: "{2}", targets: [Soul Warden]}
  - {activate: Spike Feeder, ability: Remove}
  - {cast: Scar, targets: [Ornithopter]}
  - {effect: "Put a flying counter on target creature.", targets: [Soul Warden]}
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Soul Warden]}
  - {cast: Unmake, targets: [Serra Angel]}
  - {play: Forest}
  - {at: end}`.replace(/}$/gm, "}\n  - resolve: all");

describeShared("the amended view", () => {
  it.each([
    ["Glorious Anthem, Favorable Winds, Fervor", true],
    ["Life and Limb, Intangible Virtue", true],
    ["Crusader of Odric, Glorious Anthem", true],
    ["Abzan Falconer, Cathars' Crusade", true],
    ["Glorious Anthem, Good-Fortune Unicorn", true],
    ["Coat of Arms", true],
    ["Mycosynth Lattice, March of the Machines, Glorious Anthem", false],
  ])("is the fresh one with %s", (others, isEverAmended) => {
    const text = `players:
  A:
    mana: enough
    battlefield: [50 Ornithopter, "Kiki-Jiki, Mirror Breaker", ${others}]
    hand: [Raise the Alarm, Soul Warden, Serra Angel, Giant Growth, Jump, Spike Feeder, Scar, Unmake, Forest]
  B: {}
steps:${STEPS}`;
    const [{ scenario }] = readScenarios(text, "q.yaml");
    let wasAmended = false;
    const pausesBefore = (_index, game) => {
      wasAmended ||= viewOf(game).appearances.changed instanceof Amended;
      expect(facts(game)).toEqual(facts({ ...forkGame(game), view: null, lastIndex: null }));
      return false;
    };
    const { stop } = play(prepare(scenario, sharedCards()).prepared, { payments: [], watcher: { pausesBefore } });
    if (stop?.crash) throw stop.crash;
    expect([stop, wasAmended]).toEqual([undefined, isEverAmended]);
  });
});

it("each version of an amended map keeps its entries, where two go on from one", () => {
  const first = Amended.of(new Map([[1, "a"]]), 2, "b");
  const [one, other] = [Amended.of(first, 3, "c"), Amended.of(first, 1, undefined)];
  expect([first, one, other].map((map) => `${map.size} ${[...map]}`)).toEqual(["2 1,a,2,b", "3 1,a,2,b,3,c", "1 2,b"]);
});
