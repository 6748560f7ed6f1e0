/** Word mutation over every distinct line of every supported card. The test tries each five-word setting once. */
import { compileCard } from "../src/compile/compile.ts";
import { isIdle } from "../test/support/idle-words.ts";
import { excusedShare, wordsWithoutEffect } from "../test/support/mutation.ts";
import { pool } from "../test/support/shared-data.ts";

const supported = pool().filter((card) => compileCard(card).ok);
const found = wordsWithoutEffect(supported, isIdle, Infinity);
for (const place of found) console.log(place);
console.log(`${found.length} words without effect on ${supported.length} supported cards.`);
console.log(`${(100 * excusedShare(supported, isIdle)).toFixed(1)}% of their words are excused.`);
process.exitCode = found.length > 0 ? 1 : 0;
