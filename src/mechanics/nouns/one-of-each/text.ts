/** One object for each colour, pair of colours or basic land type. The same object may be chosen for several. */

import { chooseOne, controlledBy, ofColor, ofSubtype } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { COLORS } from "../../../ir/terms.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  each,
  list,
  phrase,
  playerState,
  postModifier,
  rule,
  said,
  sentence,
  singular,
  t,
  words,
} from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { object } from "../../../oracle/nouns/objects.ts";

const PAIRS = COLORS.flatMap((first, at) =>
  COLORS.slice(at + 1).map((second) =>
    allOf(ofColor(first), ofColor(second), measures({ kind: "colors" }, { comparison: "=", amount: 2 })),
  ),
);

const sorts = words<readonly Filter[]>({
  color: COLORS.map(ofColor),
  "basic land type": [...BASIC_LAND_TYPES.keys()].map((name): Filter => ofSubtype(name)),
});

const described = phrase(t`a ${singular} of each ${sorts}`, (filter, all) => all.map((sort) => allOf(filter, sort)));

const oneOfEach = (filters: readonly Filter[]): Selector =>
  said<Selector>({ kind: "union", of: filters.map((filter) => chooseOne(filter)) }, { plural: true });

export const oneOfEachSort: Text = [
  rule(object, t`${described}`, oneOfEach),
  rule(playerState, t`control(s) ${list(described, "and")}`, (all) => (player) => ({
    kind: "and",
    of: all.flat().map((filter): Condition => ({ kind: "exists", of: each(allOf(filter, controlledBy(player))) })),
  })),
  rule(
    sentence,
    t`for each color pair, choose a ${singular} that's exactly those colors ${postModifier}`,
    (filter, where) => ({
      kind: "select",
      of: said(oneOfEach(PAIRS.map((pair) => allOf(filter, pair, where))), { known: filter }),
    }),
  ),
];
