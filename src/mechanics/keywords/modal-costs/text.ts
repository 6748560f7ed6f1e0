import type { Ability, KeywordName } from "../../../ir/ability.ts";
import type { Mode } from "../../../ir/instructions.ts";
import {
  defineKeyword,
  instructions,
  joins,
  keywordAbility,
  keywordCost,
  line,
  manaCost,
  many,
  phrase,
  rule,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { mayPayMore, own, paying } from "../../casting/costs/ir.ts";
import { label } from "../../flow/text/labels.ts";
import "./ir.ts";

const priced = phrase(
  t`${manaCost} — ${worded(instructions)}`,
  (mana, { value, text }): Mode => ({ ...value, text, cost: paying(mana) }),
);
const named = phrase(t`${label} ${priced}`, (labelled, mode) => labelled && mode);

const modal = (name: KeywordName, rule: RuleNumber, modes: readonly Mode[], max: number): Ability[] => [
  { ...keywordAbility(name, rule), text: name },
  { kind: "spell", text: "", body: { modes, min: 1, max } },
];

const quality = phrase(t`${nounPhrase}`, (noun) => filterOfPhrase(noun, true));

export const modalCosts: Text = [
  defineKeyword("entwine", "702.42a", t`entwine ${keywordCost}`, (cost) => [mayPayMore("entwine", cost)]),
  defineKeyword("escalate", "702.120a", t`escalate ${keywordCost}`, (cost) => [own({ kind: "escalate", cost })]),
  joins((next) => next.startsWith("+ {")),
  rule(line, t`spree ${many(t`¶ + ${priced}`, 1)}`, (modes) => modal("spree", "702.172a", modes, modes.length)),
  rule(line, t`tiered ${many(t`¶ • ${named}`, 1)}`, (modes) => modal("tiered", "702.183a", modes, 1)),
  defineKeyword("splice", "702.47a", t`splice onto ${quality} ${keywordCost}`, (onto, cost) => [
    own({ kind: "splice", onto, cost }),
  ]),
];
