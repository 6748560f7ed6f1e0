import { KEYWORDS } from "../../compile/keywords.ts";
import type { RuleNumber } from "../../rules/numbers.ts";

/** The rules of a keyword ability that is written as `wording`, on a permanent or on an instant or sorcery. */
export function keywordRules(name: string, wording: string, isSpell: boolean): readonly RuleNumber[] {
  const { rules = [], onSpell, variants } = KEYWORDS.get(name) ?? {};
  if (isSpell && onSpell) return onSpell;
  const variant = variants?.find(({ written }) => written.test(wording));
  if (!variant) return rules;
  return "rules" in variant ? variant.rules : [...rules, ...variant.adds];
}
