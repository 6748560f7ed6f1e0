import type { KeywordName } from "../../ir/ability.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { KEYWORD_RULES } from "./keyword-rules.ts";

type Variant = readonly [wording: RegExp, rules: readonly RuleNumber[], how?: "besides"];

/** The variants of a keyword, which the rules tell apart by how they are written. */
const VARIANTS: { readonly [K in KeywordName]?: readonly Variant[] } = {
  banding: [[/^bands with other/i, ["702.22b"], "besides"]],
  bloodthirst: [[/^bloodthirst X/i, ["702.54b"]]],
  cycling: [[/^[\w ]*\wcycling/i, ["702.29e", "702.29f"]]],
  devour: [[/^devour [a-z]{2,} /i, ["702.82c"]]],
  emerge: [[/^emerge from/i, ["702.119b", "702.119c"]]],
  enchant: [[/^enchant (?:player|opponent)/i, ["702.5d"], "besides"]],
  equip: [
    [/^equip planeswalker/i, ["702.6e"]],
    [/^equip [a-z]/i, ["702.6c"], "besides"],
  ],
  gift: [
    [/^gift a food/i, ["702.174d"], "besides"],
    [/^gift a card/i, ["702.174e"], "besides"],
    [/^gift a tapped fish/i, ["702.174f"], "besides"],
    [/^gift an extra turn/i, ["702.174g"], "besides"],
    [/^gift a treasure/i, ["702.174h"], "besides"],
    [/^gift an octopus/i, ["702.174i"], "besides"],
  ],
  hexproof: [[/^hexproof from/i, ["702.11a", "702.11d"]]],
  kicker: [
    [/^multikicker/i, ["702.33c"]],
    [/ and\/or /, ["702.33b"], "besides"],
  ],
  mayhem: [[/^mayhem\.?$/i, ["702.187a", "702.187c"]]],
  modular: [[/sunburst/i, ["702.44a", "702.44c"], "besides"]],
  ninjutsu: [[/^commander ninjutsu/i, ["702.49d", "702.49c", "508.4"]]],
  partner: [
    [/^partner with/i, ["702.124j"]],
    [/^(?:partner ?—|friends forever)/i, ["702.124i"]],
  ],
  protection: [
    [/ from everything/, ["702.16j"], "besides"],
    [/ and from /, ["702.16g"], "besides"],
    [/ from (?:the chosen|that) player/, ["702.16k"], "besides"],
  ],
  vanishing: [[/^vanishing\.?$/i, ["702.63b"]]],
  ward: [[/\bX\b/, ["702.21b"], "besides"]],
};

/** The rules of a keyword ability that is written as `wording`, on a permanent or on an instant or sorcery. */
export function keywordRules(keyword: KeywordName, wording: string, onSpell: boolean): readonly RuleNumber[] {
  if (keyword === "ascend" && onSpell) return ["702.131a", "702.131c"];
  const [, rules, besides] = VARIANTS[keyword]?.find(([cue]) => cue.test(wording)) ?? [];
  return rules && !besides ? rules : [...KEYWORD_RULES[keyword], ...(rules ?? [])];
}
