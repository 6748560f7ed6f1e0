import type { Ability } from "../../../ir/ability.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  abilityRider,
  contains,
  defineKeyword,
  each,
  keyword,
  keywordCost,
  line,
  not,
  oneOf,
  rule,
  simpleKeyword,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { attaching } from "./ir.ts";

const CREATURE = ofType("Creature");
const equipsCreature: Filter = { kind: "attachedTo", host: each(allOf({ kind: "in", zone: "battlefield" }, CREATURE)) };

const withToken = (token: string): string => `When ~ enters, create a ${token} creature token, then attach ~ to it.`;

export const equip: Text = [
  defineKeyword("enchant", "702.5a", t`enchant ${oneOf(singular, playerNoun)}`, (filter) => [
    { kind: "static", text: "", effects: [{ kind: "enchant", filter }] },
  ]),
  defineKeyword("equip", "702.6a", t`equip ${keywordCost}`, (cost) => [attaching(cost, CREATURE)]),
  // 702.6c. "Equip planeswalker" is another ability (702.6e).
  defineKeyword("equip", "702.6a", t`equip ${singular} ${keywordCost}`, (quality, cost) =>
    contains(quality, ({ type }) => type === "Planeswalker") ? undefined : [attaching(cost, allOf(CREATURE, quality))],
  ),
  defineKeyword("fortify", "702.67a", t`fortify ${keywordCost}`, (cost) => [attaching(cost, ofType("Land"))]),
  defineKeyword("reconfigure", "702.151a", t`reconfigure ${keywordCost}`, (cost): Ability[] => [
    attaching(cost, allOf(CREATURE, not(IS_SELF))),
    {
      kind: "activated",
      text: "Unattach",
      cost,
      timing: "sorcery",
      onlyIf: { kind: "fits", subject: SELF, filter: equipsCreature },
      body: { targets: [], effect: { kind: "unattach", objects: SELF } },
    },
    {
      kind: "static",
      text: "",
      rule: "702.151b",
      condition: {
        kind: "fits",
        subject: SELF,
        filter: { kind: "attachedTo", host: each({ kind: "in", zone: "battlefield" }) },
      },
      effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "loseTypes", types: ["Creature"] }] }],
    },
  ]),
  // "Equip {0}. Activate only once each turn".
  rule(line, t`${keyword}. ${abilityRider}`, (whole, change) => {
    const [only, more] = whole.abilities;
    const changed = only?.kind === "activated" && !more ? change(only) : undefined;
    return changed && [{ ...whole, abilities: [changed] }];
  }),
  simpleKeyword("living weapon", "702.92a", withToken("0/0 black Phyrexian Germ")),
  defineKeyword("for mirrodin", "702.163a", t`for mirrodin!`, () => withToken("2/2 red Rebel")),
  simpleKeyword("job select", "702.182a", withToken("1/1 colorless Hero")),
];
