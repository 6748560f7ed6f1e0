import { when } from "../../../../ir/build.ts";
import type { Manner } from "../../../../ir/casting.ts";
import type { Effect } from "../../../../ir/effect.ts";
import { inOrder } from "../../../../ir/effect.ts";
import type { Filter } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";
import type { Static } from "../../../../ir/static.ts";
import type { Category } from "../../../../oracle/index.ts";
import {
  amend,
  asFilter,
  bound,
  clause,
  condition,
  didSo,
  each,
  effect,
  factsOf,
  imperative,
  inPlace,
  isKind,
  measure,
  narrowed,
  not,
  numeral,
  objects,
  oneOf,
  opt,
  outcome,
  participle,
  phrase,
  place,
  placedAs,
  plural,
  pronoun,
  rewrite,
  rider,
  rule,
  said,
  singular,
  specific,
  type Text,
  t,
  target,
  words,
} from "../../../../oracle/index.ts";
import { measured } from "../../../../oracle/nouns/amounts.ts";
import { negated } from "../../../../oracle/nouns/conditions.ts";
import { inOnePlace } from "../../../../oracle/nouns/lists.ts";
import { features, measures } from "../../../../oracle/nouns/modifiers.ts";
import { range } from "../../../../oracle/nouns/objects.ts";
import { OPPONENT } from "../../../../oracle/nouns/players.ts";
import { CARD } from "../../../../oracle/nouns/vocabulary.ts";
import { placed } from "../../../../oracle/said.ts";
import { passage } from "../../../flow/text/sentences.ts";
import { isSpells } from "../../spells/text/nouns.ts";
import { FREE } from "../ir.ts";
import { castBy, castingRider, type Played, played } from "./cards.ts";

function playEffect(all: readonly Played[], manner: Manner | null): Effect<"play"> | undefined {
  const [only, another] = all;
  if (!only || another) return undefined;
  const { what, cards, spell } = only;
  return {
    kind: "play",
    cards,
    what: what === "spells" ? what : "both",
    ...(spell ? { spell } : {}),
    ...(manner ? { manner } : {}),
  };
}

/** Adds to the manner of the last permission or instruction to cast. */
function amended(before: Effect, more: Manner): Effect | undefined {
  const timed = rewrite(before, (node) =>
    isKind<Static<"mayPlay">>(node, "mayPlay") ? { ...node, manner: { ...node.manner, ...more } } : undefined,
  );
  if (timed !== before) return timed;
  return amend(before, "play", (found) => ({ ...found, manner: { ...found.manner, ...more } }));
}

const allDone = phrase(t`all ${participle} cards`, (done) =>
  pronoun({ wants: "object", done, plural: true, noun: CARD }),
);

/** 601.3e: such a condition is about the spell that the card would be, and not about the card. */
const resultingSpell = oneOf<Filter>(
  phrase(t`(that spell's|the spell's|the resulting spell's) ${measure} is ${bound}`, measures),
  phrase(t`the two spells have the same ${measure}`, (what) =>
    measures(what, {
      comparison: "=",
      amount: measured(what, pronoun({ wants: "object", plural: false, noun: { kind: "spell" } })),
    }),
  ),
  phrase(t`it's a ${singular}`, (spell) => (isSpells(spell) ? spell : undefined)),
);

/** It takes no words, and keeps such a condition from being left to the general "if", which would ask it of the card. */
const unconditional: Category<true> = {
  name: "casting without a condition on the spell",
  starts: ({ word }) => /^(cast|play)s?$/.test(word),
  scan: (tokens, index) => {
    const ahead = tokens.slice(index).map(({ word }) => word);
    return /^[^.]* if ((that|the|the resulting) spell 's|it 's a [^.,]*\bspell\b)/.test(ahead.join(" "))
      ? []
      : [[true, 0]];
  },
};

/** Those that were exiled, but for the one that was then chosen. */
const otherCards: Selector = {
  kind: "among",
  of: pronoun({ wants: "object", done: "exiled", plural: true }),
  filter: not({ kind: "is", of: pronoun({ wants: "object", done: "chosen" }) }),
};

export const whileResolving: Text = [
  specific(
    rule(passage, t`${passage}. if you cast a spell this way, you cast it without paying its mana cost`, (before) => {
      const free = amend(inOrder(...before), "play", (node) => (node.manner ? undefined : { ...node, manner: FREE }));
      return free && [free];
    }),
  ),
  rule(effect, t`${unconditional} ${played} ${opt(castBy)}`, (plain, all, manner) => plain && playEffect(all, manner)),

  // 201.2a: a split card has both its names, so the card is asked and not the spell.
  specific(
    rule(
      clause,
      t`you may ${played} ${castBy} if it has the same name as a ${singular} that was cast this turn`,
      (all, manner, spell) => {
        const cast = playEffect(all, manner);
        const cards =
          cast && narrowed(cast.cards, { kind: "shares", trait: "name", with: { kind: "spellsThisTurn", spell } });
        return cast && cards?.kind === "choose" ? { kind: "may", effect: { ...cast, cards } } : undefined;
      },
    ),
  ),
  rule(effect, t`cast(s) a spell from each opponent's graveyard ${castBy}`, (manner) => ({
    kind: "play",
    what: "spells",
    manner,
    onePerOwner: true,
    cards: { kind: "choose", filter: inPlace({ zones: ["graveyard"], owner: each(OPPONENT) }), min: 0, max: "any" },
  })),
  rule(effect, t`cast(s) ${placedAs("noun", words({ "the other cards": otherCards }))} ${castBy}`, (cards, manner) => ({
    kind: "play",
    cards,
    what: "spells",
    manner,
  })),

  rule(effect, t`${played} ${opt(castBy)} [,] and ${castingRider}`, (all, manner, more) =>
    playEffect(all, { ...manner, ...more }),
  ),
  rule(effect, t`${played} ${opt(castBy)} if ${resultingSpell}`, (all, manner, spell) => {
    const cast = playEffect(all, manner);
    return cast && !cast.spell ? { ...cast, spell } : undefined;
  }),
  rule(rider, t`${castingRider}`, (more) => (before) => amended(before, more)),
  outcome("play", () => ({ done: ["cast", "played"] })),
  rule(condition, t`you|they (don't|do not) cast (it|that card|the card) [this way]`, () => negated(didSo("cast"))),
  rule(condition, t`it wasn't cast this way`, () => negated(didSo("cast"))),
  rule(objects, t`${oneOf(objects, allDone)} (that weren't cast|not cast) [this way]`, (of) =>
    factsOf(of).plural && of.kind !== "each" && of.kind !== "choose"
      ? said<Selector>(
          { kind: "among", of, filter: not({ kind: "is", of: pronoun({ wants: "object", done: "cast" }) }) },
          { plural: true },
        )
      : undefined,
  ),
  rule(objects, t`those ${participle} cards`, (done) => pronoun({ wants: "object", done, plural: true, noun: CARD })),
  // After "you may cast it if that spell's mana value is …", it is for a card that is not cast, for either reason.
  rule(passage, t`${passage}. otherwise, ${imperative}`, (before, otherwise) => {
    const last = before.at(-1);
    const offer = last?.kind === "by" ? last.effect : last;
    if (
      offer?.kind !== "may" ||
      offer.effect.kind !== "play" ||
      !offer.effect.spell ||
      offer.effect.cards.kind === "choose" ||
      otherwise.kind !== "move"
    )
      return undefined;
    const uncast = negated(said(didSo("cast"), { at: factsOf(otherwise).at ?? 0, end: factsOf(otherwise).at ?? 0 }));
    return [...before, when(uncast, otherwise)];
  }),

  rule(
    effect,
    t`cast(s) any number of spells ${oneOf(
      phrase(t`with total mana value ${numeral} or less from among ${objects}`, (most, group) => ({ most, group })),
      phrase(t`from among ${objects} with total mana value ${numeral} or less`, (group, most) => ({ most, group })),
    )} ${castBy}`,
    ({ most, group }, manner) =>
      group.kind === "choose"
        ? undefined
        : {
            kind: "play",
            cards: { kind: "choose", filter: asFilter(group), min: 0, max: "any" },
            what: "spells",
            manner,
            totalManaValue: most,
          },
  ),
  rule(
    effect,
    t`cast up to one target ${singular} and/or up to one target ${singular} each with ${features} ${castBy}`,
    (first, second, more, manner) => {
      const of = [first, second].map((filter) =>
        placed(target({ filter, min: 0, max: 1 }), "noun", {
          at: factsOf(filter).at ?? 0,
          end: factsOf(filter).end ?? 0,
          text: "",
          first: "",
        }),
      );
      return {
        kind: "play",
        cards: { kind: "union", of: inOnePlace(of).map((each) => narrowed(each, more)) },
        what: "spells",
        manner,
      };
    },
  ),
  specific(
    rule(
      effect,
      t`cast(s) ${range} ${plural} with total mana value ${numeral} or less from ${place} ${castBy}`,
      (size, spell, totalManaValue, where, manner) =>
        isSpells(spell)
          ? {
              kind: "play",
              cards: { kind: "choose", filter: inPlace(where), ...size },
              what: "spells",
              spell,
              manner,
              totalManaValue,
            }
          : undefined,
    ),
  ),
];
