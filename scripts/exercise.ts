/** Exercises supported cards of the pool: all of them, `--every N`th, or those named. With names it explains. */
import { parseArgs } from "node:util";
import { compileCard } from "../src/compile/compile.ts";
import { exercise } from "../test/exercise/exercise.ts";
import { pool, sharedCards } from "../test/support/shared-data.ts";

const { values, positionals } = parseArgs({
  options: { every: { type: "string" }, from: { type: "string" } },
  allowPositionals: true,
});
const every = Number(values.every ?? 1);
const named = positionals.flatMap((name) => sharedCards().find(name) ?? []);
const cards =
  positionals.length > 0 ? named : pool().filter((_card, index) => index % every === Number(values.from ?? 0));
const totals = { cards: 0, played: 0, abilities: 0, resolved: 0, faults: 0 };

for (const printed of cards) {
  const compiled = compileCard(printed);
  if (!compiled.ok) continue;
  const { played, abilities, resolved, fault, game } = exercise(compiled.card, true);
  if (named.length > 0)
    for (const { turn, step, text } of game.log?.entries ?? []) console.log(`${turn} ${step}: ${text}`);
  if (fault)
    console.log(
      `FAULT ${printed.name}: ${fault
        .split("\n")
        .slice(0, named.length > 0 ? 12 : 3)
        .join(" ")}`,
    );
  else if (!played) console.log(`not played: ${printed.name}`);
  totals.cards += 1;
  totals.played += Number(played);
  totals.abilities += abilities;
  totals.resolved += resolved;
  totals.faults += Number(fault !== undefined);
}

const share = ((100 * totals.resolved) / Math.max(1, totals.abilities)).toFixed(1);
console.log(`${totals.cards} cards, ${totals.played} cast or played, ${totals.faults} with a fault.`);
console.log(
  `${totals.resolved} of their ${totals.abilities} spell, activated and triggered abilities resolved (${share}%).`,
);
process.exitCode = totals.faults > 0 ? 1 : 0;
