import type { Sentence } from "../engine/explanation.ts";
import type { RuleNumber } from "../rules/numbers.ts";

/** How much a fact of each sort explains, on a scale on which each tie to the question counts as 1. */
export const FORCE = {
  /** It only tells that something happened. */
  story: 0,
  /** A rule at work as everyone expects. */
  usual: 3,
  /** A card or a rule makes things go otherwise than they plainly would. */
  particular: 6,
  /** It settles between two things that could have been thought. */
  deciding: 8,
} as const;

/** Rules that are cited for the steps of any play, which neither explain anything nor are its result. */
export const PROCEDURE: ReadonlySet<string> = new Set<RuleNumber>([
  ...(["601.2", "601.2b", "601.2h", "602.2", "603.3", "608.2", "608.2n", "608.2d", "118.3a", "118.12a"] as const),
  ...(["106.4", "305.1", "405.1", "502.3", "508.1", "509.1g", "701.24a", "120.3a", "104.2a", "732.2a"] as const),
]);

/** Rules that are cited for doing just what a card says. */
const PLAIN_DEEDS: ReadonlySet<string> = new Set<RuleNumber>([
  ...(["110.2a", "111.2", "119.3", "120.2b", "121.1", "122.1", "510.2", "603.2", "608.3", "104.3e"] as const),
  ...(["701.3a", "701.3d", "701.6a", "701.8a", "701.9a", "701.13a", "701.17a", "701.20a", "701.21a"] as const),
  ...([
    "701.23a",
    "701.26a",
    "701.26b",
    "611.2",
    "613.4c",
    "613.1f",
    "613.1b",
    "514.2",
    "708.8",
    "710.2",
    "702.122b",
  ] as const),
]);

export const withoutQuotes = (text: string): string => text.replace(/ \(“.*?”\)(?=[ ,.']|$)/g, "");

export const isOfStep = (text: string): boolean => /\(“(At the beginning|Cumulative upkeep)/.test(text);

export function forceOf({ tone, sort, text, rules, point, basisOf }: Sentence): keyof typeof FORCE {
  const words = withoutQuotes(text);
  const [rule = ""] = rules;
  if (tone === "assumed") return rule === "616.1" ? "usual" : "story";
  if (/\ballows\b/.test(words)) return "particular";
  // A spell that is cast in a special way is told with the rule of that way.
  if (PROCEDURE.has(rule) && !/\bcan't\b/.test(words)) return rule === "601.2" && rules.length > 1 ? "usual" : "story";
  if (
    rule === "603.7a" ||
    rule === "702.20b" ||
    /because of the damage| now controls | resolves\.$|^The effect of .* ends/.test(words)
  )
    return "story";
  if (tone === "happened" && /^[^,]*(, [A-Z][^,]*)? triggers\.$/.test(words))
    return rules.includes("603.8") ? "usual" : "story";
  if (tone === "did-not" && rule === "608.2c") return "usual";
  if (tone === "did-not") return point?.endsWith(" plain") || isOfStep(text) ? "particular" : "deciding";
  if (words.endsWith("whatever is printed on it.")) return "usual";
  if (tone === "because")
    return sort === "change in a layer" || sort === "new object" || basisOf?.kind === "if" || rule === "113.7a"
      ? "particular"
      : "deciding";
  if (words.includes(", because ")) return "deciding";
  if (/, (but|so|though|as) |\binstead\b/.test(words)) return "particular";
  if (rules.every((each) => PLAIN_DEEDS.has(each) || PROCEDURE.has(each))) return "story";
  const isExpected =
    /^(601\.2f|704\.5[afg]|603\.2|611\.2|605\.3a|701\.(?!19)\d+a)$/.test(rule) ||
    / is to enter (tapped|with)/.test(words);
  return isExpected && sort !== "change of cost" ? "usual" : "particular";
}
