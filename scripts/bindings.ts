/** Lists the pool's pronouns that had several candidates, under the rule that chose. Arguments name the rules to list. */
import { PREFERENCES } from "../src/oracle/binding/contest.ts";
import { contestsOf } from "../test/support/contests.ts";
import { pool } from "../test/support/shared-data.ts";

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PREFERENCES, name));
if (unknown) throw new Error(`No rule is called "${unknown}". They are: ${Object.keys(PREFERENCES).join("; ")}.`);

const contests = pool().flatMap((card) => (contestsOf(card) ?? []).map((contest) => ({ card: card.name, ...contest })));
for (const [name, reason] of Object.entries(PREFERENCES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const settled = contests.filter(({ rule }) => rule === name);
  console.log(`\n# ${name} (${settled.length})\n${reason}\n`);
  for (const { card, line, chosen, over } of settled)
    console.log(`${card}: ${line}\n    means ${chosen}, and not ${over.join("; nor ")}`);
}
