import { expect, it } from "vitest";
import { Explanation } from "./explanation.ts";

it("a sentence is about what it names, in that order, and not about a player whose name is part of a word", () => {
  const log = new Explanation({ state: { turn: {}, objects: [{}, {}] } });
  for (const [id, name] of [
    [7, "Memnite"],
    [1, "B"],
    [6, "Lightning Bolt"],
    [0, "A"],
  ])
    log.noteName(id, { name, origin: id });
  log.say("A casts Lightning Bolt, targeting Memnite.");
  expect(log.entries[0].about).toEqual([0, 6, 7]);
});
