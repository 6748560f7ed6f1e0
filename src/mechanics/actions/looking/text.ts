import { recalling } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { inOrder } from "../../../ir/effect.ts";
import { conjunctsOf } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  asFilter,
  clause,
  contains,
  continuous,
  each,
  effect,
  factsOf,
  flag,
  objects,
  oneOf,
  phrase,
  plural,
  quality,
  rule,
  sentences,
  specific,
  staticSentence,
  statics,
  type Text,
  t,
  zonesOf,
} from "../../../oracle/index.ts";
import { withPronounAs } from "../../../oracle/tree.ts";
import { plain } from "../../flow/text/sentences.ts";

/** The words for looking at face-down cards and permanents, and for turning exiled cards over. */

const isExiled = (cards: Selector): boolean => cards.kind === "each" && zonesOf(cards.filter).join() === "exile";

/** "The exiled card", "all cards exiled with ~". */
const exiledCards = phrase(t`${objects}`, (cards) =>
  isExiled(cards) || contains(cards, (node) => factsOf(node).pronoun?.done === "exiled") ? cards : undefined,
);

const mayLook = (cards: Selector): Static => ({ kind: "mayLookInExile", cards });
const lookAtExiled = phrase(t`you may look at ${objects}`, (cards) => (isExiled(cards) ? cards : undefined));

const faceDown = phrase(t`${plural}`, (filter) =>
  zonesOf(filter).join() === "battlefield" && conjunctsOf(filter).some(({ kind }) => kind === "faceDown")
    ? each(filter)
    : undefined,
);

const TOP_CARD: Selector = { kind: "topOfLibrary", player: YOU, count: 1 };
const visible = (cards: Selector): Static => ({ kind: "visible", cards, to: "you" });

export const looking: Text = [
  specific(
    rule(clause, t`you may look at ${objects} for as long as (it remains|they remain) exiled`, (cards) =>
      factsOf(cards).pronoun ? continuous([mayLook(cards)], INDEFINITELY) : undefined,
    ),
  ),
  rule(staticSentence, t`${lookAtExiled}`, (cards) => [mayLook(cards)]),
  rule(staticSentence, t`${lookAtExiled}, and you may play lands and cast spells from among those cards`, (cards) => [
    mayLook(cards),
    { kind: "mayPlay", player: YOU, card: asFilter(cards), what: "both" },
  ]),
  rule(
    statics,
    t`you may look at ${flag("the top card of your library and at")} ${faceDown} any time`,
    (top, permanents) => [...(top ? [TOP_CARD] : []), permanents].map(visible),
  ),
  specific(
    rule(effect, t`turn(s) ${oneOf(t`${exiledCards} face up`, t`face up ${exiledCards}`)}`, (cards) => ({
      kind: "turnUpInExile",
      cards,
    })),
  ),
  // 607.3: if there are several, each is asked about.
  specific(
    rule(sentences, t`${effect}. if it's ${quality}, ${plain}`, (turning, filter, does) => {
      if (turning.kind !== "turnUpInExile") return undefined;
      const name = "turned card";
      const effect = withPronounAs(does, "object", recalling(name));
      return inOrder(turning, { kind: "forEach", of: { kind: "among", of: turning.cards, filter }, name, effect });
    }),
  ),
];
