import type { Ability, KeywordName } from "../../../ir/ability.ts";
import { paying } from "../../../ir/build.ts";
import type { Mode } from "../../../ir/instructions.ts";
import { instructions, keywordAbility, manaCost, phrase, t, worded } from "../../../oracle/index.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";

export const priced = phrase(
  t`${manaCost} — ${worded(instructions)}`,
  (mana, { value, text }): Mode => ({ ...value, text, cost: paying(mana) }),
);

export const modal = (name: KeywordName, rule: RuleNumber, modes: readonly Mode[], max: number): Ability[] => [
  { ...keywordAbility(name, rule), text: name },
  { kind: "spell", text: "", body: { modes, min: 1, max } },
];
