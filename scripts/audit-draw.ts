/** Prints an audit's cards for a seed: 150 supported ones of the 1,000 most played, and 150 of the rest of the pool. */
import type { PrintedCard } from "../src/cards/printed.ts";
import { compileCard } from "../src/compile/compile.ts";
import { TOP } from "../src/compile/coverage.ts";
import { seeded, shuffled } from "../src/engine/state/random.ts";
import { pool } from "../test/support/shared-data.ts";

const EACH = 150;
const seed = Number(process.argv[2]);
if (!Number.isSafeInteger(seed)) throw new Error("Give the draw's seed, a whole number.");

const holder = { random: seeded(seed) };
const rankOf = (card: PrintedCard): number => card.edhrec_rank ?? Number.MAX_SAFE_INTEGER;
const ranked = pool().toSorted((a, b) => rankOf(a) - rankOf(b));

for (const cards of [ranked.slice(0, TOP), ranked.slice(TOP)]) {
  let drawn = 0;
  for (const card of shuffled(holder, cards)) {
    if (!compileCard(card).ok) continue;
    console.log(card.name);
    if (++drawn === EACH) break;
  }
}
