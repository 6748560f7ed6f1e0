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
  let checksums: readonly string[] | undefined;
  return (cited) => {
    const checksum = pinned.get(cited);
    const atNumber = byNumber.get(cited);
    if (atNumber && ruleChecksum(atNumber.text) === checksum) return { status: "same", rule: atNumber };
    checksums ??= edition.rules.map((rule) => ruleChecksum(rule.text));
    // Words that several rules share, in either edition, do not say which of them was meant.
    if (checksum && occursOnce(checksums, checksum) && occursOnce([...pinned.values()], checksum)) {
      const rule = edition.rules[checksums.indexOf(checksum)];
      if (rule) return { status: "moved", rule };
    }
    return { status: atNumber ? "reworded" : "missing" };
  };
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

function occursOnce(list: readonly string[], item: string): boolean {
  const first = list.indexOf(item);
  return first >= 0 && first === list.lastIndexOf(item);
}
