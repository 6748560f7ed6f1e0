import type { Ability, ActivatedAbility, KeywordName } from "../../../ir/ability.ts";
import {
  ability,
  declareKeyword,
  type KeywordSpec,
  keywordAbility,
  keywordName,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";

/** A keyword that adds rules to the activated ability after it. */
export function beforeAbility(
  name: KeywordName,
  spec: KeywordSpec,
  more: (ability: ActivatedAbility) => Partial<ActivatedAbility>,
): Text {
  const declared = declareKeyword(name, spec);
  return [
    declared,
    rule(ability, t([`${name} —`, ""], ability), (found: Ability) =>
      found.kind === "activated" ? keywordAbility(name, declared.rules[0], [{ ...found, ...more(found) }]) : undefined,
    ),
    rule(keywordName, t([name]), () => name),
  ];
}

export const ONCE = { times: 1, per: "object" } as const;
