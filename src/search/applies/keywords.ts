import { KEYWORDS } from "../../compile/keywords.ts";
import type { KeywordAbility } from "../../ir/ability.ts";
import type { RuleNumber } from "../../rules/numbers.ts";

/** The rules of a keyword ability on a permanent, or on an instant or sorcery. Its node tells which variant it is. */
export function keywordRules(name: string, isSpell: boolean, node?: KeywordAbility): readonly RuleNumber[] {
  const { rules = [], onSpell, variants } = KEYWORDS.get(name) ?? {};
  if (isSpell && onSpell) return onSpell;
  const variant = node && variants?.find(({ when }) => when(node));
  if (!variant) return rules;
  return "rules" in variant ? variant.rules : [...rules, ...variant.adds];
}
