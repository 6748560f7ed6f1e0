import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import type * as Compile from "../src/compile/compile.ts";
import { ASSUMING_AGENT } from "../src/engine/game.ts";
import { addCard } from "../src/engine/state/setup.ts";
import type { CompiledCard } from "../src/ir/card.ts";
import { takeOpeningHandActions } from "../src/mechanics/actions/hand/rules.ts";
import { cardsVisibleTo } from "../src/mechanics/actions/libraries/rules.ts";
import { runScenarios } from "../src/scenario/run.ts";
import { PROPS, richBoard } from "./exercise/board.ts";
import { exercise } from "./exercise/exercise.ts";
import { fieldsIn, watched } from "./exercise/read-fields.ts";
import { describeShared, pool, sharedCards } from "./support/shared.ts";
import { ROOT } from "./support/shared-data.ts";

const { read } = vi.hoisted(() => ({ read: new Set<string>() }));

// Scenarios are given cards that note what is read of them.
vi.mock("../src/compile/compile.ts", async (original) => {
  const real = await original<typeof Compile>();
  const { watched } = await import("./exercise/read-fields.ts");
  return {
    ...real,
    compileCard: (printed) => {
      const result = real.compileCard(printed);
      return result.ok ? { ok: true, card: watched(result.card, read) } : result;
    },
  };
});

/** How many of the cards that have a field are played in looking for a read of it. */
const TRIES = 8;

/** What no scenario does: begin a game with the card in hand, and ask which hidden cards a player may see. */
function openAndLook(card: CompiledCard): void {
  const game = richBoard(PROPS, ASSUMING_AGENT, false);
  for (const player of [0, 1]) addCard(game, card, player, "hand");
  takeOpeningHandActions(game);
  addCard(game, card, 0, "battlefield");
  cardsVisibleTo(game, 0);
}

describeShared("the fields of the IR", () => {
  it("are all read by the engine, in a scenario or in playing cards that have them", async () => {
    const { compileCard } = await vi.importActual<typeof Compile>("../src/compile/compile.ts");
    const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".yaml"),
    );
    for (const file of files)
      Array.from(runScenarios(readFileSync(join(ROOT, "src", file), "utf8"), file, sharedCards()));
    const tried = new Map<string, string[]>();
    for (const printed of pool()) {
      const compiled = compileCard(printed);
      const unread = compiled.ok ? [...fieldsIn(compiled.card.faces)].filter((field) => !read.has(field)) : [];
      if (!compiled.ok || !unread.some((field) => (tried.get(field)?.length ?? 0) < TRIES)) continue;
      for (const field of unread) tried.set(field, [...(tried.get(field) ?? []), printed.name]);
      exercise(watched(compiled.card, read), true);
      openAndLook(watched(compiled.card, read));
    }
    const unread = [...tried].filter(([field]) => !read.has(field));
    expect(unread.map(([field, names]) => `${field}, as on ${names[0]}`)).toEqual([]);
  });
});
