/**
 * Estimates how much of a new set is understood on the day of its release: the share of the cards released since a date
 * that use no grammar rule which only the cards of their own release use. With `--rules` it lists those rules.
 */
import { parseArgs } from "node:util";
import { verdictsOn } from "../src/compile/coverage.ts";
import { ORACLE } from "../src/compile/language.ts";
import { describeRule } from "../src/oracle/rule.ts";
import { pool } from "../test/support/shared-data.ts";

const { values } = parseArgs({
  options: { since: { type: "string", default: "2025" }, rules: { type: "boolean", default: false } },
});

const names = ORACLE.grammar.rules.map(describeRule);
const cards = pool();
const judged = verdictsOn(cards).map(({ refusals, rules }, at) => ({
  // A set that has no date yet sorts last.
  release: cards[at]?.released_at ?? "unreleased",
  isSupported: refusals.length === 0,
  rules: refusals.length === 0 ? rules.flatMap((place) => names[place] ?? []) : [],
}));

const releasesUsing = new Map<string, Set<string>>();
for (const { release, rules } of judged)
  for (const rule of rules) releasesUsing.set(rule, (releasesUsing.get(rule) ?? new Set()).add(release));
const isOfOneRelease = (rule: string): boolean => releasesUsing.get(rule)?.size === 1;

const recent = judged.filter(({ release }) => release >= values.since);
const understood = recent.filter(({ isSupported, rules }) => isSupported && !rules.some(isOfOneRelease));
if (values.rules) console.log([...new Set(recent.flatMap(({ rules }) => rules))].filter(isOfOneRelease).join("\n"));
console.log(`${understood.length} of ${recent.length} cards need no rule that only their own release uses.`);
