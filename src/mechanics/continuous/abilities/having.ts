/** Words about abilities of some sort: "all activated abilities of", "with a mana ability". */

import type { Amount } from "../../../ir/amount.ts";
import { IS_YOU, modify } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Modification } from "../../../ir/static.ts";
import { COLORS, MANA_TYPES } from "../../../ir/terms.ts";
import {
  abilityRider,
  anyOf,
  type Category,
  continuous,
  duration,
  each,
  effect,
  feature,
  keyword,
  keywordName,
  list,
  modification,
  number,
  objects,
  perEach,
  phrase,
  plural,
  rule,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { passage } from "../../flow/text/sentences.ts";
import type { AbilitySort } from "./ir.ts";
import { LANDWALKS } from "./ir.ts";

const sort: Category<AbilitySort> = words({
  activated: "activated",
  triggered: "triggered",
  loyalty: "loyalty",
  mana: "mana",
});

const keywordWords = phrase(t`${worded(keyword)}`, ({ text }) => text);

const choosing = (options: readonly string[], count?: number): Effect => ({
  kind: "chooseWord",
  choice: { slot: "option", what: "an ability", options, ...(count && { count }) },
});

export const abilitySorts: Text = [
  rule(modification, t`has|have|gain(s) all|the ${list(sort, "and")} abilities of ${objects}`, (sorts, of) =>
    of.kind === "choose" ? undefined : [{ kind: "gainAbilitiesOf", of, sorts }],
  ),
  rule(modification, t`has|have all activated abilities of ${objects} except [for] ${sort} abilities`, (of, except) =>
    of.kind === "choose" ? undefined : [{ kind: "gainAbilitiesOf", of, sorts: ["activated"], except }],
  ),
  rule(modification, t`lose(s) all abilities except ${sort} abilities`, (except) => [
    { kind: "keepOnlyAbilities", sort: except },
  ]),
  rule(modification, t`lose(s) all landwalk abilities`, () =>
    LANDWALKS.map((keyword): Modification => ({ kind: "loseKeyword", keyword })),
  ),
  rule(feature, t`[a] ${sort} ability|abilities`, (which) => ({ kind: "hasAbility", sort: which })),
  rule(feature, t`[a] ${keywordName} ability|abilities`, (keyword) =>
    // 702.37b
    keyword === "morph"
      ? anyOf({ kind: "keyword", keyword }, { kind: "keyword", keyword: "megamorph" })
      : { kind: "keyword", keyword },
  ),
  rule(effect, t`choose(s) ${list(keywordWords, "or", 2)}`, (options) => choosing(options)),
  rule(effect, t`choose(s) ${number} abilities from among ${list(keywordWords, "and", 2)}`, (size, options) =>
    choosing(options, size),
  ),
  rule(modification, t`has|have|gain(s) (the chosen ability|each of the chosen abilities)`, () => [
    { kind: "gainChosenAbilities" },
  ]),
  rule(
    abilityRider,
    t`you may spend mana as though it were mana of any color to activate those abilities`,
    () => (found) => {
      if (found.kind !== "static" || !hasKind(found, "gainAbilitiesOf")) return undefined;
      const on = [{ on: "activate", object: IS_SELF, borrowed: true }] as const;
      return {
        ...found,
        effects: [...found.effects, { kind: "spendsAsThough", players: IS_YOU, types: MANA_TYPES, as: COLORS, on }],
      };
    },
  ),
  rule(passage, t`${passage}. ${objects} gain(s) that ability ${duration}`, (before, affected, lasts) =>
    before.at(-1)?.kind === "chooseWord"
      ? [...before, continuous(modify(affected, { kind: "gainChosenAbilities" }), lasts)]
      : undefined,
  ),
  rule(perEach, t`abilities from among ${list(keywordName, "and", 2)} found among ${plural}`, (names, among) => ({
    kind: "sum",
    of: names.map(
      (name): Amount => ({
        kind: "depending",
        condition: { kind: "exists", of: each(allOf(among, { kind: "keyword", keyword: name })) },
        ifSo: 1,
        otherwise: 0,
      }),
    ),
  })),
  rule(
    abilityRider,
    t`you may activate each of those abilities only once each turn`,
    () => (found) =>
      rewriteSome(found, (node) => (node.kind === "gainAbilitiesOf" ? { ...node, onceEachTurn: true } : undefined)),
  ),
  rule(effect, t`choose(s) ${list(keywordWords, "or", 2)} at random`, (options) => ({
    kind: "chooseWord",
    choice: { slot: "option", what: "an ability", options, atRandom: true },
  })),
];
