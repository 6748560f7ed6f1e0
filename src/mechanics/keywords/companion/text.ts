import type { Ability } from "../../../ir/ability.ts";
import { withEffects } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import {
  anyOf,
  defineKeyword,
  list,
  not,
  number,
  plural,
  singular,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { objectState } from "../../../oracle/nouns/conditions.ts";
import "./ir.ts";

const requiring = (each: Filter, must: Filter): Ability[] => [
  withEffects([{ kind: "companion", each, must }], { zones: [] }),
];

export const companion: Text = [
  defineKeyword(
    "companion",
    ["702.139a", "702.139b", "116.2g"],
    t`companion — each ${singular} in your starting deck ${words({ "shares a card type": "share a card type", "has a different name": "differ in name" })}`,
    (each, together): Ability[] => [withEffects([{ kind: "companion", each, together }], { zones: [] })],
  ),
  defineKeyword(
    "companion",
    ["702.139a", "702.139b", "116.2g"],
    t`companion — your starting deck contains at least ${number} cards more than the minimum deck size`,
    (cardsOverMinimum): Ability[] => [withEffects([{ kind: "companion", cardsOverMinimum }], { zones: [] })],
  ),
  defineKeyword(
    "companion",
    "702.139a",
    t`companion — each ${singular} in your starting deck ${objectState}`,
    requiring,
  ),
  defineKeyword(
    "companion",
    "702.139a",
    t`companion — your starting deck contains only ${list(plural, "and")}`,
    (kinds) => requiring({ kind: "card" }, anyOf(...kinds)),
  ),
  defineKeyword(
    "companion",
    "702.139a",
    t`companion — no ${singular} in your starting deck ${objectState}`,
    (each, banned) => requiring(each, not(banned)),
  ),
];
