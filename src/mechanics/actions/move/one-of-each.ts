import { happenedThisTurn, IS_YOU, ofColor, ofType } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { CARD_TYPES, COLORS, PERMANENT_TYPES } from "../../../ir/terms.ts";
import {
  contains,
  each,
  factsOf,
  imperative,
  inPlace,
  located,
  objects,
  phrase,
  place,
  plural,
  rewrite,
  rule,
  type Span,
  said,
  sentence,
  singular,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { placed, unplace } from "../../../oracle/said.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { whereXIs } from "../../flow/text/variables.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { destination } from "./destinations.ts";
import { movable } from "./nouns.ts";

/** "For each color, return up to one target card of that color", "up to one card of each card type": one choice or target for each. */

const TYPES: readonly Filter[] = CARD_TYPES.map(ofType);

const OF_EACH_COLOR = COLORS.map((color): Filter => ofColor(color));
const kinds = words<readonly Filter[]>({
  color: OF_EACH_COLOR,
  "card type": TYPES,
  "permanent type": PERMANENT_TYPES.map(ofType),
});

const oneOfEach = (all: readonly Filter[], one: (kind: Filter) => Selector): Selector =>
  said<Selector>({ kind: "union", of: all.map(one) }, { plural: true });

const isThatKind = (node: Branch): boolean => node.kind === "chosen" && node.made !== undefined;

/** Up to one card of the group for each kind that `isCounted`. */
const forEachCounted = (all: readonly Filter[], isCounted: (kind: Filter) => Condition, group: Selector): Selector =>
  oneOfEach(all, (kind) => ({
    kind: "choose",
    filter: allOf(kind, { kind: "is", of: group }, suchThat(isCounted(kind))),
    min: 0,
    max: 1,
  }));

const exilingByColor = located(
  phrase(
    t`for each of those colors, you may exile a card of that color from among ${objects}`,
    (group): { group: Selector; span?: Span } => ({ group }),
  ),
  (read, span) => ({ ...read, span }),
);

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
  rule(
    sentence,
    t`for each card type among ${plural} you've cast this turn, you may put a card of that type from among ${objects} ${destination}`,
    (spell, group, where) => {
      const wasCast = (kind: Filter): Condition =>
        happenedThisTurn({ kind: "casts", player: IS_YOU, spell: allOf(spell, kind) });
      return { kind: "move", objects: forEachCounted(TYPES, wasCast, group), ...where };
    },
  ),
  rule(
    passage,
    t`${plain}, where x is the number of colors among ${plural}. ${exilingByColor}`,
    (first, among, { group, span }) => {
      const defined = whereXIs(first, { kind: "variety", trait: "color", among: each(among) });
      const cards = forEachCounted(OF_EACH_COLOR, (kind) => ({ kind: "exists", of: each(allOf(among, kind)) }), group);
      return (
        defined && span && [defined, placed<Effect>({ kind: "move", objects: cards, to: "exile" }, "instruction", span)]
      );
    },
  ),
];
