import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { characteristicsOf, controllerOf } from "../src/engine/characteristics/view.ts";
import { scheduleOf } from "../src/engine/events/schedule.ts";
import { forkGame, type Game } from "../src/engine/game.ts";
import { RULEBOOK } from "../src/game/rulebook.ts";
import { readScenarios } from "../src/scenario/read/scenario.ts";
import { runScenario } from "../src/scenario/run.ts";
import { describeShared, sharedCards } from "./support/shared.ts";
import { ROOT } from "./support/shared-data.ts";

const FOLDERS = [
  "engine/characteristics",
  "mechanics/continuous",
  "mechanics/copies",
  "mechanics/choices",
  "mechanics/face-down",
];

function looks(game: Game): string[] {
  return game.state.zones.flat().map((id) => {
    const { abilities, ...rest } = characteristicsOf(game, id);
    return JSON.stringify([id, controllerOf(game, id), rest, abilities.map(({ text }) => text)]);
  });
}

describeShared("the cached view", () => {
  const { hooks } = RULEBOOK;
  const original = { ...hooks };
  const stale: string[] = [];
  let compared = 0;

  function compare(game: Game): [] {
    if (!game.view) return [];
    const fresh = looks({ ...forkGame(game), view: null });
    stale.push(...looks(game).filter((look, at) => look !== fresh[at]));
    compared++;
    return [];
  }

  beforeEach(() => {
    Object.assign(hooks, {
      afterChanges: [...original.afterChanges, compare],
      stateBasedActions: [...original.stateBasedActions, compare],
    });
    Object.assign(RULEBOOK, { schedule: scheduleOf(RULEBOOK) });
  });
  afterEach(() => {
    Object.assign(hooks, original);
    Object.assign(RULEBOOK, { schedule: scheduleOf(RULEBOOK) });
  });

  it.each(FOLDERS)("equals a fresh one throughout the scenarios of %s", (folder) => {
    const directory = join(ROOT, "src", folder);
    const files = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".yaml"),
    );
    const before = compared;
    for (const file of files) {
      for (const reading of readScenarios(readFileSync(join(directory, file), "utf8"), file)) {
        runScenario(reading, sharedCards());
      }
    }
    expect(compared).toBeGreaterThan(before);
    expect(stale).toEqual([]);
  });
});
