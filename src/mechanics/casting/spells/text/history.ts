import type { Amount } from "../../../../ir/amount.ts";
import { CANDIDATE, happenedThisTurn } from "../../../../ir/build.ts";
import { MAIN_PHASE } from "../../../../ir/casting.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { allOf, type Filter, IS_SELF } from "../../../../ir/filter.ts";
import { eitherOf, type Pattern } from "../../../../ir/pattern.ts";
import { type Selector, YOU } from "../../../../ir/selector.ts";
import {
  anObject,
  anyOf,
  asFilter,
  atLeast,
  condition,
  contains,
  description,
  factsOf,
  inPlace,
  list,
  not,
  number,
  objects,
  oneOf,
  opt,
  ordinal,
  perEach,
  phrase,
  place,
  playerState,
  plural,
  pronoun,
  quality,
  rule,
  said,
  singular,
  type Text,
  t,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { compare, negated, objectState } from "../../../../oracle/nouns/conditions.ts";
import { features } from "../../../../oracle/nouns/modifiers.ts";
import { holder } from "../../../../oracle/nouns/players.ts";
import { deed, doer, period } from "../../../looking-back/past-tense.ts";
import { suchThat } from "../../../triggers/looking-back.ts";
import { paid } from "../ir.ts";
import { casts } from "./events.ts";
import { isSpells, origin, spellNoun } from "./nouns.ts";

const timesCast = (player: Filter, spell: Filter, when: "this turn" | "last turn"): Amount => ({
  kind: "occurred",
  event: casts(player, spell),
  when,
  take: "events",
});

const caster = oneOf<Selector>(
  words({ "you've": YOU, "they've": pronoun({ wants: "player", plural: true }) }),
  t`${holder} [has|have]`,
);

/** "It", "~ from your hand", as a test of who cast it. */
const thisSpell = phrase(t`${objects} ${opt(t`from ${origin}`)}`, (subject, card) => {
  const isParticular = subject.kind === "self" || factsOf(subject).pronoun !== undefined;
  if (!isParticular || factsOf(subject).zones) return undefined;
  return (player: Selector): Condition => ({
    kind: "fits",
    subject,
    filter: { kind: "wasCast", by: asFilter(player), ...(card ? { card } : {}) },
  });
});

const nthSpell = phrase(t`the ${ordinal} ${singular}`, (nth, spell) => (isSpells(spell) ? { nth, spell } : undefined));
const placeAndTurn = oneOf(t`this turn from ${origin}`, t`from ${origin} this turn`);

/** The event of a player's playing a card that comes from some place. */
type Playing = (player: Filter, card: Filter) => Pattern;

const playedOrCast = oneOf<Playing>(
  words<Playing>({ "played a land": (player, card) => ({ kind: "playsLand", player, land: allOf(), card }) }),
  phrase(
    t`cast a ${spellNoun}`,
    (spell): Playing =>
      (player, card) =>
        casts(player, allOf(spell, { kind: "wasCast", card })),
  ),
);

export const spellHistory: Text = [
  rule(playerState, t`cast ${thisSpell}`, (test) => test),
  rule(deed, t`played ${number} or more ${plural}`, (least, land) => (player, within) => {
    const times = within({ kind: "playsLand", player, land });
    return times && zonesOf(land).join() === "battlefield" ? atLeast(least, times) : undefined;
  }),
  rule(perEach, t`${description} ${doer} played ${period}`, (land, player, within) =>
    zonesOf(land).join() === "battlefield" ? within({ kind: "playsLand", player: asFilter(player), land }) : undefined,
  ),
  rule(objectState, t`entered ${opt(t`from ${place}`)} or was|were cast from ${place}`, (first, from) => {
    const { zones, owner } = first ?? from;
    const arrived: Filter = { kind: "arrived", from: zones };
    return said(
      anyOf(owner ? allOf(arrived, { kind: "ownedBy", player: owner }) : arrived, {
        kind: "wasCast",
        card: inPlace(from),
      }),
      { past: true },
    );
  }),
  rule(playerState, t`didn't|haven't|hasn't cast ${thisSpell}`, (test) => (player) => negated(test(player))),
  rule(condition, t`you cast ${objects} during your main phase`, (subject) =>
    subject.kind !== "self" && !factsOf(subject).pronoun
      ? undefined
      : { kind: "fits", subject, filter: paid(MAIN_PHASE) },
  ),
  rule(perEach, t`[other] ${spellNoun} ${opt(caster)} cast before ${objects} this turn`, (of, who, spell) =>
    contains(of, ({ kind }) => kind === "recall")
      ? undefined
      : { kind: "castBefore", spell, of: who ? allOf(of, { kind: "wasCast", by: asFilter(who) }) : of },
  ),
  rule(quality, t`${list(nthSpell, "or")} ${caster} cast this turn`, (all, who) =>
    anyOf(
      ...all.map(
        ({ nth, spell }): Filter => ({
          kind: "nthCast",
          of: allOf(spell, { kind: "wasCast", by: asFilter(who) }),
          nth,
        }),
      ),
    ),
  ),
  rule(perEach, t`${spellNoun} ${caster} cast ${placeAndTurn}`, (spell, who, card) =>
    timesCast(asFilter(who), allOf(spell, { kind: "wasCast", card }), "this turn"),
  ),

  rule(quality, t`${nthSpell} cast this turn`, ({ nth, spell }) =>
    allOf(
      suchThat({ kind: "fits", subject: CANDIDATE, filter: spell }),
      { kind: "wasCast" },
      suchThat(compare({ kind: "castBefore", spell: CANDIDATE, of: spell }, { comparison: "=", amount: nth - 1 })),
    ),
  ),
  // It is asked as the spell is about to be cast.
  rule(condition, t`~ is the first spell you've cast this game`, () =>
    compare(
      { kind: "castThisGame", by: asFilter(YOU), spell: allOf({ kind: "spell" }, not(IS_SELF)) },
      { comparison: "=", amount: 0 },
    ),
  ),
  rule(condition, t`it wasn't the first land you played this turn`, () =>
    happenedThisTurn({ kind: "nthThisTurn", of: { kind: "playsLand", player: asFilter(YOU), land: allOf() }, nth: 2 }),
  ),

  rule(
    playerState,
    t`${list(playedOrCast, "or")} this turn from ${origin}`,
    (deeds, card) => (who) => happenedThisTurn(eitherOf(deeds.map((deed) => deed(asFilter(who), card)))),
  ),
  rule(
    playerState,
    t`cast a ${spellNoun} this turn with ${features}`,
    (spell, more) => (who) => happenedThisTurn(casts(asFilter(who), allOf(spell, more))),
  ),
  rule(condition, t`a ${spellNoun} this turn was countered by ${anObject}`, (object, cause) =>
    contains(object, ({ kind }) => kind === "wasCast")
      ? happenedThisTurn({ kind: "moves", object, verb: "counter", cause })
      : undefined,
  ),
];
