import type { Amount } from "../../../../ir/amount.ts";
import { MAIN_PHASE } from "../../../../ir/casting.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../../ir/selector.ts";
import {
  anyOf,
  asFilter,
  condition,
  contains,
  description,
  factsOf,
  list,
  objects,
  oneOf,
  opt,
  ordinal,
  perEach,
  phrase,
  playerState,
  pronoun,
  quality,
  rule,
  singular,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { negated } from "../../../../oracle/nouns/conditions.ts";
import { holder } from "../../../../oracle/nouns/players.ts";
import { paid } from "../ir.ts";
import { casts } from "./events.ts";
import { isSpells, origin } from "./nouns.ts";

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
const spellNoun = phrase(t`${description}`, (spell) => (isSpells(spell) ? spell : undefined));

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

export const spellHistory: Text = [
  rule(playerState, t`cast ${thisSpell}`, (test) => test),
  rule(playerState, t`didn't|haven't|hasn't cast ${thisSpell}`, (test) => (player) => negated(test(player))),
  rule(condition, t`you cast ~ during your main phase`, () => ({
    kind: "fits",
    subject: SELF,
    filter: paid(MAIN_PHASE),
  })),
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
];
