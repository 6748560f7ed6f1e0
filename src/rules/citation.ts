import { memoized } from "../text/memoized.ts";
import { ruleChecksum } from "./checksum.ts";
import { parentOf, type Rule, type RulesEdition } from "./edition.ts";
import { matchRules, type RuleOutline } from "./match.ts";
import type { RuleNumber } from "./numbers.ts";
import { PINNED_CHECKSUMS } from "./pinned-checksums.ts";
import type { Renumbering } from "./renumber.ts";

/** What became of a cited rule in an edition. */
export type Citation =
  /** The same words under the same number; the same words under another; or other words, under any number. */
  { readonly status: "same" | "moved" | "reworded"; readonly rule: Rule } | { readonly status: "missing" };

const matchesIn = memoized((edition: RulesEdition) =>
  matchRules(
    [...pinnedRules().values()],
    edition.rules.filter(({ number }) => number.length > 1),
  ),
);

/** Looks our citations, which follow the pinned edition, up in any edition. */
export function citationResolver(edition: RulesEdition): (cited: RuleNumber) => Citation {
  const byNumber = new Map(edition.rules.map((rule) => [rule.number, rule]));
  // Most rules stay as they are, under parents that do, and finding that out takes no matching of whole editions.
  const unchanged = (number: string): Rule | undefined => {
    const [rule, parent] = [byNumber.get(number), parentOf(number) ?? ""];
    const isSame = rule && ruleChecksum(rule.text) === pinnedRules().get(number)?.checksum;
    return isSame && (!isRuleNumber(parent) || unchanged(parent)) ? rule : undefined;
  };
  return (cited) => {
    const same = unchanged(cited);
    if (same) return { status: "same", rule: same };
    const match = matchesIn(edition).get(cited);
    if (!match) return { status: "missing" };
    const { rule, isReworded } = match;
    return { status: isReworded ? "reworded" : rule.number === cited ? "same" : "moved", rule };
  };
}

/**
 * A rule that the edition lacks is cited by the one that it would stand under. An excerpt says nothing of the rules
 * that it leaves out, so they keep their numbers.
 */
export const renumberingFor: (edition: RulesEdition) => Renumbering = memoized((edition) => {
  const resolve = citationResolver(edition);
  const isExcerpt = edition.rules.length < pinnedRules().size / 4;
  const numberOf = (cited: string): string | null => {
    if (!isRuleNumber(cited)) return null;
    const citation = resolve(cited);
    if ("rule" in citation) return citation.rule.number;
    return isExcerpt ? cited : numberOf(parentOf(cited) ?? "");
  };
  const numbers = ruleNumbers().map((cited) => [cited, numberOf(cited)] as const);
  return Object.fromEntries(numbers.filter(([cited, number]) => cited !== number));
});

/** How many of the pinned edition's rules have each status in another. */
export type EditionDrift = Record<Citation["status"], number>;

export function editionDrift(edition: RulesEdition): EditionDrift {
  const resolve = citationResolver(edition);
  const drift = { same: 0, moved: 0, reworded: 0, missing: 0 };
  for (const number of ruleNumbers()) drift[resolve(number).status]++;
  return drift;
}

let pinnedCache: ReadonlyMap<string, RuleOutline> | undefined;

function pinnedRules(): ReadonlyMap<string, RuleOutline> {
  pinnedCache ??= new Map(
    Array.from(PINNED_CHECKSUMS.matchAll(/(\S+)=(\S+),(\S+)/g), ([, number = "", checksum = "", fingerprint = ""]) => [
      number,
      { number, checksum, fingerprint },
    ]),
  );
  return pinnedCache;
}

/** Whether the pinned edition has this section, rule or subrule. */
export function isRuleNumber(text: string): text is RuleNumber {
  return pinnedRules().has(text);
}

/** Every section, rule and subrule of the pinned edition. */
export function ruleNumbers(): RuleNumber[] {
  return [...pinnedRules().keys()].filter(isRuleNumber);
}
