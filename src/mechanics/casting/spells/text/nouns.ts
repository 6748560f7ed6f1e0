import type { Amount, Measure } from "../../../../ir/amount.ts";
import {
  atLeast,
  CANDIDATE,
  gain,
  happenedThisTurn,
  IS_YOU,
  recalling,
  whenever,
  YOU_OWN,
} from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { allOf, type Filter, IS_SELF } from "../../../../ir/filter.ts";
import { manaCostText } from "../../../../ir/mana-cost.ts";
import { SELF, type Selector, YOU } from "../../../../ir/selector.ts";
import type { Zone } from "../../../../ir/terms.ts";
import {
  abilities,
  ability,
  adjective,
  announcedWithSpell,
  anyOf,
  asFilter,
  aThing,
  body,
  type Category,
  color,
  condition,
  description,
  during,
  each,
  eachOne,
  effect,
  factsOf,
  feature,
  history,
  inPlace,
  instructions,
  inZone,
  its,
  keywordName,
  located,
  manaCost,
  measure,
  modification,
  not,
  objects,
  oneOf,
  opt,
  ordinal,
  perEach,
  phrase,
  place,
  players,
  plural,
  postModifier,
  pronoun,
  quality,
  rewrite,
  rule,
  singular,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { countOf, measured } from "../../../../oracle/nouns/amounts.ts";
import { negated, objectState } from "../../../../oracle/nouns/conditions.ts";
import { type NounPhrase, nounPhrase } from "../../../../oracle/nouns/descriptions.ts";
import { measures } from "../../../../oracle/nouns/modifiers.ts";
import { mixedNoun } from "../../../../oracle/nouns/objects.ts";
import { holder, OPPONENT, playerNoun } from "../../../../oracle/nouns/players.ts";
import { hasKind, withPronounAs } from "../../../../oracle/tree.ts";
import { suchThat, THIS_ONE } from "../../../triggers/looking-back.ts";
import { paid, wasPaid } from "../ir.ts";

/** Every object that it describes is a spell. */
export function isSpells(filter: Filter): boolean {
  if (filter.kind === "and") return filter.of.some(isSpells);
  if (filter.kind === "nthCast") return isSpells(filter.of);
  return filter.kind === "or" ? filter.of.every(isSpells) : filter.kind === "spell";
}

export const spellNoun = phrase(t`${description}`, (spell) => (isSpells(spell) ? spell : undefined));

/** Where a card was: "your graveyard", "anywhere other than your hand". */
export const origin: Category<Filter> = oneOf(
  phrase(t`${place}`, inPlace),
  phrase(t`anywhere other than ${place}`, (where) => not(inPlace(where))),
  phrase(t`graveyards or ${words<Zone>({ libraries: "library", exile: "exile", "from exile": "exile" })}`, (zone) =>
    anyOf(inZone("graveyard"), inZone(zone)),
  ),
  phrase(t`${place} or from ${place}`, (first, second) => anyOf(inPlace(first), inPlace(second))),
);

const heads = (noun: NounPhrase): (Filter | undefined)[] => noun.terms.map(({ head }) => head);
const areSpells = (noun: NounPhrase): boolean => heads(noun).every((head) => head?.kind === "spell");
const areAbilities = (noun: NounPhrase): boolean => heads(noun).every((head) => hasKind(head, "ability"));
const withModifier = (noun: NounPhrase, filter: Filter): NounPhrase => ({
  ...noun,
  modifiers: [...noun.modifiers, filter],
});

/** "A creature you control", "only ~", "one or more permanents". */
export const aimedAt: Category<Filter> = oneOf<Filter>(
  phrase(t`${aThing}`, (target): Filter => ({ kind: "targets", target })),
  phrase(t`one or more ${oneOf(plural, mixedNoun)}`, (target): Filter => ({ kind: "targets", target })),
  phrase(
    t`only ${oneOf(aThing, t`a single ${oneOf(singular, mixedNoun, playerNoun)}`)}`,
    (target): Filter => ({ kind: "targets", target, only: true }),
  ),
  phrase(
    t`only a single ${playerNoun} or a single ${singular}`,
    (player, object): Filter => ({ kind: "targets", target: anyOf(player, object), only: true }),
  ),
);

const THAT_SPELL = pronoun({ wants: "object", plural: false, noun: { kind: "spell" } });
const TARGET_COUNT: Measure = { kind: "targetCount" };
/** Another spell is "that spell", so a bare "it" is the source, whatever was mentioned since. */
function timesKicked(of: Selector): Amount {
  const wanted = factsOf(of).pronoun;
  return measured({ kind: "timesPaid", word: "kicker" }, wanted?.wants === "object" && !wanted.noun ? SELF : of);
}

const PAID_AS = words({
  kicked: "kicker",
  bargained: "bargain",

  "cast using teamwork": "teamwork",
  "cast using web-slinging": "web-slinging",
});
const costName = oneOf<string>(keywordName, words({ additional: "additional cost" }));
const fitsPaid = (subject: Selector, word: string): Condition => ({ kind: "fits", subject, filter: paid(word) });

/** How a spell is cast, by the word under which that is noted. */
const wayOfCasting = oneOf<string>(
  t`for its ${keywordName} cost`,
  words({ "using teamwork": "teamwork", "using web-slinging": "web-slinging" }),
);

const inTurnsOf = (turnOf: Selector): Filter[] => [suchThat({ kind: "during", turnOf })];

const inEachTurn = words<readonly Filter[]>({
  "each turn": [],
  "during each of your turns": inTurnsOf(YOU),
  "during each opponent's turn": inTurnsOf(each(OPPONENT)),
});

const castFrom = phrase(t`from ${origin}`, (card): Filter => ({ kind: "wasCast", card }));

const lateModifier = located(postModifier, (filter, { first }) =>
  first === "that" || first === "with" ? filter : undefined,
);

export const spellNouns: Text = [
  rule(nounPhrase, t`${nounPhrase} [that] ${holder} cast(s)`, (noun, who) =>
    areSpells(noun) && !noun.closed ? withModifier(noun, { kind: "wasCast", by: asFilter(who) }) : undefined,
  ),

  rule(quality, t`at least one of the chosen colors`, () => ({ kind: "chosen", slot: "color" })),
  rule(players, t`the player who cast ${objects}`, (of) =>
    of.kind === "self" || of.kind === "grantor" ? { kind: "casterOf", of } : undefined,
  ),
  rule(history, t`was activated this turn`, () =>
    suchThat(happenedThisTurn({ kind: "activates", player: { kind: "player" }, ability: { source: THIS_ONE } })),
  ),
  rule(nounPhrase, t`${nounPhrase} [cast] from ${origin}`, (noun, card) =>
    areSpells(noun) ? withModifier(noun, { kind: "wasCast", card }) : undefined,
  ),
  rule(nounPhrase, t`${nounPhrase} ${wayOfCasting}`, (noun, word) =>
    areSpells(noun) ? withModifier(noun, paid(word)) : undefined,
  ),
  rule(nounPhrase, t`${nounPhrase} from a ${singular}`, (noun, source) =>
    areAbilities(noun) ? { ...withModifier(noun, { kind: "fromSource", source }), closed: true } : undefined,
  ),
  rule(nounPhrase, t`${nounPhrase} ${during}`, (noun, condition) =>
    noun.modifiers.some((each) => each.kind === "wasCast" && each.by) && condition.kind === "during"
      ? withModifier(noun, suchThat(condition))
      : undefined,
  ),
  rule(nounPhrase, t`${nounPhrase} you cast but don't own`, (noun) =>
    areSpells(noun) ? withModifier(noun, allOf({ kind: "wasCast", by: IS_YOU }, not(YOU_OWN))) : undefined,
  ),
  rule(condition, t`the ${manaCost} cost was paid`, (mana) => mana && wasPaid("alternative")),
  rule(nounPhrase, t`${nounPhrase} that wasn't cast`, (noun) =>
    areSpells(noun) ? withModifier(noun, not({ kind: "wasCast" })) : undefined,
  ),
  rule(modification, t`gain(s) ${abilities} as you cast them`, (granted) => [gain(granted)]),
  rule(
    objects,
    t`the ${ordinal} ${singular} ${inEachTurn} ${opt(oneOf(castFrom, lateModifier))}`,
    (nth, of, turns, more) =>
      isSpells(of) && hasKind(of, "wasCast")
        ? eachOne(allOf({ kind: "spell" }, { kind: "nthCast", of: more ? allOf(of, more) : of, nth }, ...turns))
        : undefined,
  ),
  rule(postModifier, t`that target(s) ${aimedAt}`, (filter) => filter),
  rule(objectState, t`target(s) ${aimedAt}`, (filter) => filter),
  rule(feature, t`a single target`, () => measures(TARGET_COUNT, { comparison: "=", amount: 1 })),
  rule(feature, t`one or more targets`, () => measures(TARGET_COUNT, { comparison: ">=", amount: 1 })),
  rule(perEach, t`target beyond the first`, () => ({
    kind: "atLeastZero",
    of: { kind: "sum", of: [measured(TARGET_COUNT, SELF), -1] },
  })),

  rule(adjective, t`${PAID_AS}`, paid),
  rule(history, t`escaped`, () => paid("escape")),
  rule(history, t`was kicked with its|his|her ${manaCost} kicker`, (mana) => paid(`kicker ${manaCostText(mana)}`)),
  rule(history, t`was kicked twice`, () =>
    measures({ kind: "timesPaid", word: "kicker" }, { comparison: ">=", amount: 2 }),
  ),
  rule(perEach, t`time(s) ${objects} was kicked`, timesKicked),
  rule(condition, t`${its} ${costName} cost was paid`, fitsPaid),
  rule(condition, t`${its} ${costName} cost wasn't paid`, (subject, word) => negated(fitsPaid(subject, word))),
  rule(quality, t`cast ${opt(t`from ${origin}`)}`, (card) => (card ? { kind: "wasCast", card } : { kind: "wasCast" })),
  rule(postModifier, t`that was|were cast from ${origin}`, (card) => ({ kind: "wasCast", card })),
  announcedWithSpell("paid"),
  announcedWithSpell("wasCast"),
  rule(nounPhrase, t`${nounPhrase} that wasn't cast from its owner's hand`, (noun) =>
    areSpells(noun) ? withModifier(noun, not({ kind: "wasCast", card: inZone("hand") })) : undefined,
  ),

  rule(history, t`was|were cast this turn`, () => ({ kind: "castThisTurn" })),
  rule(nounPhrase, t`${nounPhrase} ${holder} cast this turn`, (noun, who) =>
    heads(noun).every((head) => !head)
      ? withModifier(noun, allOf({ kind: "castThisTurn" }, { kind: "wasCast", by: asFilter(who) }))
      : undefined,
  ),
  rule(history, t`was cast for its ${keywordName} cost`, (word) => allOf({ kind: "wasCast" }, paid(word))),
  rule(condition, t`${its} ${costName} cost was paid this turn`, (subject, word) => ({
    kind: "fits",
    subject,
    filter: allOf(paid(word), { kind: "castThisTurn" }),
  })),
  rule(nounPhrase, t`${nounPhrase} from another ${singular}`, (noun, source) =>
    areAbilities(noun)
      ? { ...withModifier(noun, { kind: "fromSource", source: allOf(source, not(IS_SELF)) }), closed: true }
      : undefined,
  ),
  rule(feature, t`a mana cost that contains {X}`, () => ({ kind: "xInManaCost" })),
  rule(feature, t`{H} in its mana cost`, () => ({ kind: "phyrexianInManaCost" })),
  rule(feature, t`that spell's ${measure}`, (what) =>
    measures(what, { comparison: "=", amount: measured(what, THAT_SPELL) }),
  ),
  rule(condition, t`that spell's mana cost or that ability's activation cost contains {X}`, () => ({
    kind: "fits",
    subject: recalling("object"),
    filter: anyOf({ kind: "xInManaCost" }, { kind: "activatedAs", ability: { variable: true } }),
  })),
  rule(effect, t`double the value of x`, () => ({ kind: "doubleX", spell: THAT_SPELL })),
  rule(quality, t`on the stack`, () => inZone("stack")),
  rule(
    ability,
    t`whenever you cast a ${singular} with one or more ${color} mana symbols in its mana cost, ${body}`,
    (spell, which, does) => {
      const symbols = (among: Selector): Amount => ({ kind: "manaSymbols", colors: [which], among });
      const hasOne = suchThat(atLeast(1, symbols(CANDIDATE)));
      const counted = withPronounAs(does, "amount", symbols(recalling("object")));
      return whenever({ kind: "casts", player: IS_YOU, spell: allOf(spell, hasOne) }, counted);
    },
  ),
  // "That many" is the number of those targets.
  rule(ability, t`whenever you cast a spell that targets one or more ${plural}, ${instructions}`, (target, does) => {
    const first = does.effect.kind === "sequence" ? does.effect.effects[0] : does.effect;
    const size = first?.kind === "putCounters" ? first.amount : undefined;
    if (typeof size !== "object" || !factsOf(size).pronoun) return undefined;
    return whenever(
      { kind: "casts", player: IS_YOU, spell: allOf({ kind: "spell" }, { kind: "targets", target }) },
      rewrite(does, (node) => (Object.is(node, size) ? countOf(recalling("other")) : undefined)),
    );
  }),
  rule(condition, t`${its} mana cost contains {X}`, (subject) =>
    factsOf(subject).plural ? undefined : { kind: "fits", subject, filter: { kind: "xInManaCost" } },
  ),
];
