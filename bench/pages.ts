import { readFileSync } from "node:fs";
import { openCards, openRules, openRulings } from "../src/node/open.ts";
import { parseRules } from "../src/rules/parse.ts";
import { cardPage } from "../src/search/pages/card-page.ts";
import { cardLines } from "../src/search/pages/card-text.ts";
import { rulePage } from "../src/search/pages/rule-page.ts";
import { sharedPath } from "../test/support/shared-data.ts";
import { CLI, median, report, timeNode } from "./measure.ts";

const RUNS = 11;

/** The commands take turns, so that a change in the machine's load falls on all. */
function benchColdPages(home: string): void {
  const commands = [
    ["judgecall card, cold, over node -e 0", ["card", "Scourge of the Throne"], 0.5],
    ["  with a slip in the name", ["card", "Scourge of the Thorne"], 0.5],
    ["judgecall rule --no-cards, likewise", ["rule", "603.4", "--no-cards"], undefined],
  ] as const;
  const runs = Array.from({ length: RUNS }, () => ({
    bare: timeNode(["-e", "0"], home).seconds,
    each: commands.map(([, args]) => timeNode([CLI, ...args], home).seconds),
  }));
  const bare = median(runs.map((run) => run.bare));
  for (const [at, [label, , limit]] of commands.entries()) {
    report(label, median(runs.map(({ each }) => each[at] ?? Number.NaN)) - bare, "s", limit);
  }
}

const count = (label: string, good: number, all: number): void =>
  console.log(`${label.padEnd(44)}${String(good).padStart(8)} of ${all}: ${good === all ? "met" : "MISSED"}`);

function benchEveryPage(home: string): void {
  const [cards, rulings, edition] = [openCards(home), openRulings(home), openRules(home)];
  const times: number[] = [];
  let whole = 0;
  for (const card of cards.all()) {
    const start = performance.now();
    const page = cardPage(card, { rulings: rulings?.of(card), edition, cards });
    cardLines(page);
    times.push(performance.now() - start);
    if (page.rules.every(({ text, because }) => text && because)) whole++;
  }
  count("cards with a page, every rule quoted", whole, times.length);
  report("  a page, warm, at the median", median(times), "ms");
}

function benchEveryRule(file: string): void {
  const edition = parseRules(readFileSync(sharedPath("data", file)), file);
  const found = edition.rules.filter(({ number, text }) => {
    const page = rulePage(number, edition);
    return page.kind === "rule" && page.number === number && page.text === text;
  });
  count(`rules of ${edition.effective} found by number`, found.length, edition.rules.length);
}

export function benchPages(home: string): void {
  benchColdPages(home);
  benchEveryPage(home);
  benchEveryRule("MagicCompRules.txt");
  benchEveryRule("MagicCompRules-old.txt");
}
