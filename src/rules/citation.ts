import { ruleChecksum } from "./checksum.ts";
import type { Rule, RulesEdition } from "./edition.ts";
import type { RuleNumber } from "./numbers.ts";
import { PINNED_CHECKSUMS } from "./pinned-checksums.ts";

/** What became of a cited rule in an edition. Only a rule with the very words that were cited is handed out. */
export type Citation =
  | { readonly status: "same"; readonly rule: Rule }
  /** The same words stand under `rule.number`. */
  | { readonly status: "moved"; readonly rule: Rule }
  /** The number exists with other words: a rewording, or an unrelated rule. */
  | { readonly status: "reworded" }
  | { readonly status: "missing" };

/** Looks our citations, which follow the pinned edition, up in any edition. */
export function citationResolver(edition: RulesEdition): (cited: RuleNumber) => Citation {
  const pinned = pinnedChecksums();
  const byNumber = new Map(edition.rules.map((rule) => [rule.number, rule]));
  let moves: ReadonlyMap<string, Rule> | undefined;
  return (cited) => {
    const checksum = pinned.get(cited);
    const atNumber = byNumber.get(cited);
    if (atNumber && ruleChecksum(atNumber.text) === checksum) return { status: "same", rule: atNumber };
    moves ??= matchByChecksum(edition);
    const rule = moves.get(cited);
    return rule ? { status: "moved", rule } : { status: atNumber ? "reworded" : "missing" };
  };
}

/** How many of the pinned edition's rules have each status in another. */
export type EditionDrift = Record<Citation["status"], number>;

export function editionDrift(edition: RulesEdition): EditionDrift {
  const resolve = citationResolver(edition);
  const drift = { same: 0, moved: 0, reworded: 0, missing: 0 };
  for (const number of ruleNumbers()) drift[resolve(number).status]++;
  return drift;
}

/** Words that several rules share, in either edition, do not say which of them was meant, and match nothing. */
function matchByChecksum(edition: RulesEdition): Map<string, Rule> {
  const theirs = withoutRepeats(edition.rules.map((rule) => [ruleChecksum(rule.text), rule]));
  const ours = withoutRepeats(Array.from(pinnedChecksums(), ([number, checksum]) => [checksum, number]));
  const matches = new Map<string, Rule>();
  for (const [checksum, number] of ours) {
    const rule = theirs.get(checksum);
    if (rule) matches.set(number, rule);
  }
  return matches;
}

let pinnedCache: ReadonlyMap<string, string> | undefined;

function pinnedChecksums(): ReadonlyMap<string, string> {
  pinnedCache ??= new Map(
    Array.from(PINNED_CHECKSUMS.matchAll(/(\S+)=(\S+)/g), ([, number = "", checksum = ""]) => [number, checksum]),
  );
  return pinnedCache;
}

/** Whether the pinned edition has this section, rule or subrule. */
export function isRuleNumber(text: string): text is RuleNumber {
  return pinnedChecksums().has(text);
}

/** Every section, rule and subrule of the pinned edition. */
export function ruleNumbers(): RuleNumber[] {
  return [...pinnedChecksums().keys()].filter(isRuleNumber);
}

function withoutRepeats<T>(entries: readonly (readonly [string, T])[]): Map<string, T> {
  const unique = new Map(entries);
  const seen = new Set<string>();
  for (const [key] of entries) {
    if (seen.has(key)) unique.delete(key);
    seen.add(key);
  }
  return unique;
}
