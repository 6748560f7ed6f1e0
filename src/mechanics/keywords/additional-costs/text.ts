import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import {
  ability,
  anyOf,
  condition,
  defineKeyword,
  digits,
  each,
  keyword,
  keywordAbility,
  keywordCost,
  not,
  opt,
  plural,
  rule,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import {
  chosen,
  doing,
  generic,
  mayPayMore,
  OWN_CREATURE,
  OWN_PERMANENT,
  own,
  sacrificing,
  triggered,
  UNTAPPED,
} from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import "./ir.ts";

const kicker = (cost: Cost, optional: "once" | "repeatedly" = "once"): Ability => {
  const [part] = cost;
  const word = part?.kind === "mana" ? { word: `kicker ${manaCostText(part.mana)}` } : {};
  return mayPayMore("kicker", cost, { optional, options: [{ text: "kicker", cost, ...word }] });
};

const lessFor = (filter: Filter): Ability =>
  own({
    kind: "ownCostChange",
    affected: SELF,
    change: { change: "less", mana: generic(1), times: countOf(each(filter)) },
  });

/** Each instance is paid for, and triggers, by itself. */
const copyingCost = (word: string, cost: Cost, optional: "once" | "repeatedly" = "once"): Ability[] => [
  mayPayMore(word, cost, { optional, whenCast: copySelf({ kind: "recalled", name: "amount" }) }),
];

/** 702.157b, 702.175b: each instance answers only to its own payments. */
function tokenCopies(
  word: string,
  cost: Cost,
  optional: "once" | "repeatedly",
  except: readonly Modification[],
): Ability[] {
  const count: Amount = { kind: "timesInstancePaid" };
  return [
    mayPayMore(word, cost, { optional }),
    triggered(
      { kind: "enters", object: IS_SELF },
      { kind: "create", count, tokens: [{ copyOf: SELF, except }] },
      { interveningIf: { kind: "compare", left: count, comparison: ">=", right: 1 } },
    ),
  ];
}

const ANY_PLAYER: Filter = { kind: "player" };

export const additionalCostKeywords: Text = [
  simpleKeyword("flash", "702.8a"),
  defineKeyword("kicker", "702.33a", t`kicker ${keywordCost} ${opt(t`and/or ${keywordCost}`)}`, (first, second) =>
    second ? [kicker(first), kicker(second)] : [kicker(first)],
  ),
  defineKeyword("multikicker", "702.33c", t`multikicker ${keywordCost}`, (cost) => [
    keywordAbility("kicker", "702.33c", [kicker(cost, "repeatedly")]),
  ]),
  defineKeyword("buyback", "702.27a", t`buyback ${keywordCost}`, (cost) => [mayPayMore("buyback", cost)]),
  simpleKeyword("bargain", "702.166a", [
    mayPayMore(
      "bargain",
      sacrificing(chosen(1, OWN_PERMANENT, anyOf(ofType("Artifact"), ofType("Enchantment"), { kind: "token" }))),
    ),
  ]),
  defineKeyword("teamwork", "702.194a", t`teamwork ${digits}`, (least) => [
    mayPayMore("teamwork", doing({ kind: "payWithTotal", as: "teamwork", least })),
  ]),
  defineKeyword("offspring", "702.175a", t`offspring ${keywordCost}`, (cost) =>
    tokenCopies("offspring", cost, "once", [{ kind: "setPowerToughness", power: 1, toughness: 1 }]),
  ),
  defineKeyword("squad", "702.157a", t`squad ${keywordCost}`, (cost) => tokenCopies("squad", cost, "repeatedly", [])),
  defineKeyword("casualty", "702.153a", t`casualty ${digits}`, (amount) =>
    copyingCost(
      "casualty",
      sacrificing(chosen(1, OWN_CREATURE, measures({ kind: "power" }, { comparison: ">=", amount }))),
    ),
  ),
  simpleKeyword(
    "conspire",
    "702.78a",
    copyingCost(
      "conspire",
      doing({ kind: "tap", what: chosen(2, OWN_CREATURE, UNTAPPED, { kind: "shares", trait: "color", with: SELF }) }),
    ),
  ),
  defineKeyword("replicate", "702.56a", t`replicate ${grantableCost}`, (cost) =>
    copyingCost("replicate", cost, "repeatedly"),
  ),
  defineKeyword("affinity", "702.41a", t`affinity for ${plural}`, (filter) => [
    lessFor(allOf(filter, { kind: "controlledBy", player: YOU })),
  ]),
  simpleKeyword("undaunted", "702.125a", [lessFor({ kind: "opponent", of: YOU })]),
  simpleKeyword("compleated", "702.150a", [
    {
      kind: "static",
      text: "",
      effects: [{ kind: "replace", event: { kind: "enters", object: IS_SELF }, with: { kind: "compleated" } }],
    },
  ]),
  simpleKeyword("split second", "702.61a", [
    own({ kind: "cant", event: { kind: "casts", player: ANY_PLAYER, spell: not(IS_SELF) } }),
    own({ kind: "cant", event: { kind: "activates", player: ANY_PLAYER, ability: { mana: false } } }),
  ]),
  // Split second matters only while the spell waits on the stack, so this is no instruction.
  rule(ability, t`if ${condition}, it has ${keyword}`, (test, granted) =>
    granted.keyword === "split second"
      ? {
          kind: "static",
          text: "",
          condition: test,
          zones: ["stack"],
          effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities: [granted] }] }],
        }
      : undefined,
  ),
];
