import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { measureCoverage } from "../src/compile/coverage.ts";
import { isIdle } from "./support/idle-words.ts";
import { excusedShare, wordsWithoutEffect } from "./support/mutation.ts";
import { describeShared, pool, sharedCards, sharedPath } from "./support/shared.ts";

describeShared("the compiler on the whole pool", () => {
  it("supports at least 98.5% of it, and 99.5% of the most played cards", () => {
    const { pool: all, top } = measureCoverage(pool());
    expect(all.supported / all.total).toBeGreaterThanOrEqual(0.985);
    expect(top.supported / top.total).toBeGreaterThanOrEqual(0.995);
  });

  it("supports every card of the starter and tournament decks", () => {
    const lists = ["starter", "constructed"].flatMap((folder) =>
      readdirSync(sharedPath("decks", folder)).map((file) => readFileSync(sharedPath("decks", folder, file), "utf8")),
    );
    const names = new Set(lists.flatMap((list) => [...list.matchAll(/^\d+x? (.+?)\s*$/gm)].map((match) => match[1])));
    expect(names.size).toBeGreaterThan(500);
    const isSupported = (name) => {
      const card = sharedCards().find(name);
      return card !== undefined && compileCard(card).ok;
    };
    expect([...names].filter((name) => !isSupported(name))).toEqual([]);
  });

  it("reads every word: deleting one changes the IR or refuses the card", () => {
    expect(wordsWithoutEffect(pool(), isIdle)).toEqual([]);
  });

  it("excuses under 8% of words from that", () => {
    const supported = pool().filter((card, at) => at % 10 === 0 && compileCard(card).ok);
    expect(excusedShare(supported, isIdle)).toBeLessThan(0.08);
  });

  it("notices a word that has no effect, unless it is excused", () => {
    const card = { name: "Test Card", type_line: "Sorcery", oracle_text: "Tap all creatures." };
    expect(wordsWithoutEffect([card], () => false)).toEqual(["Tap ⟦all⟧ creatures. (Test Card)"]);
  });
});
