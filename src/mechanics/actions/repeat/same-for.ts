import { inOrder } from "../../../ir/effect.ts";
import { allOf, conjunctsOf, type Filter } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  clause,
  contains,
  effect,
  list,
  located,
  noun,
  number,
  phrase,
  plural,
  rewrite,
  rule,
  said,
  specific,
  type Text,
  t,
  typeWord,
  zonesOf,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import type { Span } from "../../../oracle/rule.ts";
import { placed, unplace } from "../../../oracle/said.ts";
import { type Branch, canonical } from "../../../oracle/tree.ts";
import { isLocated } from "../move/nouns.ts";

/** "Then do the same for …": an instruction is followed again, with another description. */

const isWhereabouts = (part: Filter): boolean =>
  zonesOf(part).length > 0 || part.kind === "ownedBy" || part.kind === "is";

function described(cards: Selector, filter: Filter): Selector | undefined {
  if (cards.kind === "among") return { ...unplace(cards), filter };
  return cards.kind === "each"
    ? { ...unplace(cards), filter: allOf(filter, ...conjunctsOf(cards.filter).filter(isWhereabouts)) }
    : undefined;
}

const isManaValue = (node: Branch): boolean =>
  isKind<Filter<"measures">>(node, "measures") && node.measure.kind === "manaValue";
const nounOf = (filter: Filter): string =>
  canonical(allOf(...conjunctsOf(filter).filter((part) => !isWhereabouts(part) && !isManaValue(part))));

/** "Creature cards with mana values 2 and 3", as one choice for each in the place of a choice of one such card. */
const otherValues = phrase(
  t`${plural} with mana value(s) ${list(number, "and")}`,
  (noun, values) =>
    (first: Selector): Selector[] | undefined => {
      if (
        first.kind !== "choose" ||
        first.max !== 1 ||
        !contains(first, isManaValue) ||
        nounOf(allOf(...conjunctsOf(knownOf(first)))) !== nounOf(noun)
      )
        return undefined;
      return values.map((amount) =>
        rewrite(unplace(first), (node) => (isManaValue(node) ? { ...node, amount } : undefined)),
      );
    },
);

const oneOfEachValue = noun("one card of each mana value");

const otherCards = located(
  phrase(t`${plural}`, (filter): { filter: Filter; span?: Span } => ({ filter })),
  (read, span) => ({ ...read, span }),
);

export const sameFor: Text = [
  rule(effect, t`${effect}, then do|does the same for ${otherCards}`, (first, { filter, span }) => {
    const cards = first.kind === "move" && zonesOf(filter).length === 0 ? described(first.objects, filter) : undefined;
    if (!cards || !span || first.kind !== "move") return undefined;
    return inOrder(first, placed({ ...unplace(first), objects: placed(cards, "noun", span) }, "instruction", span));
  }),
  rule(oneOfEachValue, t`${object}, then do the same for ${otherValues}`, (first, others) => {
    const more = isLocated(first) ? others(first) : undefined;
    return more && said<Selector>({ kind: "union", of: [first, ...more] }, { plural: true });
  }),
  rule(effect, t`choose ${oneOfEachValue}`, (of) => ({ kind: "select", of })),
  // Each of the choices is optional.
  specific(
    rule(clause, t`you may choose ${oneOfEachValue}`, (all) =>
      all.kind === "union"
        ? {
            kind: "select",
            of: { ...all, of: all.of.map((one) => (one.kind === "choose" ? { ...one, min: 0 } : one)) },
          }
        : undefined,
    ),
  ),
  rule(effect, t`${effect}, then do the same for ${list(typeWord, "and", 2)}`, (first, kinds) => {
    if (
      first.kind !== "move" ||
      first.objects.kind !== "choose" ||
      kinds.some(({ filter }) => filter.kind !== "subtype")
    )
      return undefined;
    const { objects: cards } = first;
    const others = conjunctsOf(cards.filter).filter(({ kind }) => kind !== "subtype");
    if (others.length !== conjunctsOf(cards.filter).length - 1) return undefined;
    return inOrder(
      first,
      ...kinds.map(({ filter }) => ({
        ...unplace(first),
        objects: { ...unplace(cards), filter: allOf(...others, filter) },
      })),
    );
  }),
];
