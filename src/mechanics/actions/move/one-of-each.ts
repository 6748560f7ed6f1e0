import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { CARD_TYPES, COLORS, PERMANENT_TYPES } from "../../../ir/terms.ts";
import {
  contains,
  factsOf,
  imperative,
  inPlace,
  place,
  rewrite,
  rule,
  said,
  sentence,
  singular,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { unplace } from "../../../oracle/said.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { movable } from "./nouns.ts";

/** "For each color, return up to one target card of that color", "up to one card of each card type": one choice or target for each. */

const TYPES: readonly Filter[] = CARD_TYPES.map(ofType);

const kinds = words<readonly Filter[]>({
  color: COLORS.map((color) => ({ kind: "color", color })),
  "card type": TYPES,
  "permanent type": PERMANENT_TYPES.map(ofType),
});

const oneOfEach = (all: readonly Filter[], one: (kind: Filter) => Selector): Selector =>
  said<Selector>({ kind: "union", of: all.map(one) }, { plural: true });

const isThatKind = (node: Branch): boolean => node.kind === "chosen" && node.made !== undefined;

export const oneOfEachKind: Text = [
  rule(sentence, t`for each ${kinds}, ${imperative}`, (all, does) => {
    if (does.kind !== "move" || !contains(does.objects, isThatKind)) return undefined;
    const { slot } = factsOf(does.objects);
    // What is chosen without a target, and does not enter, is done for one kind after another.
    if (slot ? slot.max !== 1 : does.objects.kind !== "choose" || does.to !== "battlefield") return undefined;
    return {
      ...does,
      objects: oneOfEach(all, (kind) =>
        rewrite(unplace(does.objects), (node) => (isThatKind(node) ? kind : undefined)),
      ),
    };
  }),
  rule(movable, t`up to one ${singular} of each ${kinds} from ${place}`, (filter, all, where) =>
    oneOfEach(all, (kind) => ({ kind: "choose", filter: allOf(filter, kind, inPlace(where)), min: 0, max: 1 })),
  ),
];
