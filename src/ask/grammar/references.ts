/** Noun phrases that refer to something by its place in the story: "the other one", "its owner", "the copy". */

import { ABILITY_WORDS } from "../../ir/ability-words.ts";
import type { Filter } from "../../ir/filter.ts";
import { adjective, keywordName } from "../../oracle/categories.ts";
import { oneOf, opt, phrase, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { hasKind } from "../../oracle/tree.ts";
import type { Holding, Noun, Thing, Wanted, WhichAbility } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { ME } from "../story/players.ts";
import { TARGET } from "../verbs/core.ts";
import { bareNoun, clause, complement, noun, qualities, someone, whose } from "./categories.ts";
import { ability, abilityKind, cardName, head, nth, thing } from "./nouns.ts";

const abilityWord = words(Object.fromEntries(ABILITY_WORDS.map((word) => [word.toLowerCase(), word.toLowerCase()])));
export const abilityName: Category<string> = oneOf<string>(keywordName, abilityWord);

const ACTIONS =
  "adapt amass connive explore scry surveil proliferate mill draw sacrifice untap copy monstrosity token shuffle damage exile return destroy discard search fight transform regenerate";
/** An ability or a mode may be called after what it does. */
export const effectWord: Category<string> = words(Object.fromEntries(ACTIONS.split(" ").map((word) => [word, word])));

const ROMAN = ["i", "ii", "iii", "iv", "v", "vi"];
const chapter = oneOf(
  t`${oneOf(nth, words({ "last|final": -1 }))} chapter`,
  t`chapter ${oneOf(
    number,
    token("numeral", ({ word }) => ROMAN.indexOf(word) + 1 || undefined),
  )}`,
);

type Singling = Pick<Thing, "ordinal" | "which">;
const singling = oneOf<Singling>(
  phrase(t`${nth}`, (ordinal) => ({ ordinal })),
  words<Singling>({
    other: { which: "other" },
    "new|newest|newer": { which: "newest" },
    "original|old|older|oldest": { which: "oldest" },
  }),
);
const holding = words<Holding>({ controller: "controller", owner: "owner" });
const one = (determiner: Thing["determiner"], more: Partial<Thing>): Noun =>
  thing(determiner, { qualities: [], number: "one" }, { isElliptical: true, ...more });
/** A copy of a spell and a token copy alike are no cards (707.10, 111.6). */
export const COPY: readonly Filter[] = [{ kind: "not", of: { kind: "card" } }];
const some = (count: number, of: Noun): Noun => ({ kind: "some", count, of });

export const references: Text = [
  rule(bareNoun, t`the ${singling} [copy of] ${head}`, (how, rest) => thing("the", rest, how)),
  rule(bareNoun, t`${whose} ${singling} ${head}`, (owner, how, rest) =>
    rest.card ? thing("the", rest, { ...how, whose: owner }) : undefined,
  ),
  rule(bareNoun, t`the ${singling} [one]`, (how) => one("the", how)),
  rule(bareNoun, t`the ${words<Thing["which"]>({ former: "former", latter: "latter" })}`, (which) =>
    one("the", { which }),
  ),
  rule(bareNoun, t`another [one]`, () => one("another", {})),
  rule(bareNoun, t`a ${nth} one`, (ordinal) => one("another", { ordinal })),
  rule(bareNoun, t`another copy of ${head}`, (rest) => (rest.card ? thing("another", rest) : undefined)),
  rule(bareNoun, t`(theirs|their own|his|hers)`, () => one("the", { whose: { kind: "pronoun", word: "they" } })),
  rule(bareNoun, t`the (resulting|same) ${head}`, (rest) => thing("the", rest)),
  rule(bareNoun, t`(the the|the a|a a) ${head}`, (rest) => thing("the", rest)),
  rule(bareNoun, t`the it`, () => ({ kind: "pronoun", word: "it" })),
  rule(
    bareNoun,
    t`the [spell] ${words({ copy: "one", copies: "many" })} ${opt(t`of ${cardName}`)}`,
    // It has that card's name, and is not that card.
    (count, card) =>
      thing("the", { qualities: card ? [...COPY, { kind: "named", name: card.name }] : COPY, number: count }),
  ),
  rule(bareNoun, t`either ${head}`, (rest) => some(1, thing("the", rest, { count: 2 }))),
  rule(bareNoun, t`(either|either one|any) of ${bareNoun}`, (of) => some(1, of)),
  rule(bareNoun, t`(both|each|all) of ${bareNoun}`, (of) =>
    of.kind === "pronoun" ? { kind: "pronoun", word: "both" } : of,
  ),
  rule(bareNoun, t`all ${number} of [the|their] ${head}`, (count, rest) => thing("the", rest, { count })),
  rule(bareNoun, t`(them both|them all|all of them)`, () => ({ kind: "pronoun", word: "both" })),
  rule(bareNoun, t`which [one|ones] of [the] ${head}`, (rest) =>
    thing("a", rest, { wanted: "which", count: undefined }),
  ),
  rule(
    bareNoun,
    t`${words<Wanted>({ "which [one]": "which", "how many": "how many" })} of (them|these|those|the two)`,
    (count) => ({ kind: "some", count, of: { kind: "pronoun", word: "both" } }),
  ),
  rule(bareNoun, t`how many`, () => thing("a", { qualities: [], number: "many" }, { wanted: "how many" })),
  rule(bareNoun, t`${bareNoun} [that] ${someone} control`, (of, owner) =>
    of.kind === "thing" && !of.whose && owner.kind !== "who" ? { ...of, whose: owner } : undefined,
  ),
  rule(bareNoun, t`one`, () => some(1, { kind: "pronoun", word: "both" })),
  rule(bareNoun, t`which one`, () => thing("a", { qualities: [], number: "many" }, { wanted: "which" })),
  // "A land and sorcery" has one article for both.
  rule(noun, t`${bareNoun} and ${head}`, (first, second) =>
    first.kind === "thing" && /^(a|the)$/.test(first.determiner) && !second.card && second.number === "one"
      ? { kind: "list", join: "and", of: [first, thing(first.determiner, second, { whose: first.whose })] }
      : undefined,
  ),
  rule(bareNoun, t`anything`, () => thing("bare", { qualities: [], number: "many" })),

  rule(someone, t`that player`, () => ({ kind: "that player" })),
  rule(someone, t`the other player`, () => ({ kind: "opponent" })),
  rule(someone, t`${whose} ${holding}`, (of, as) => ({ kind: "holder", as, of })),
  rule(someone, t`the ${holding} of ${bareNoun}`, (as, of) => ({ kind: "holder", as, of })),

  rule(ability, t`${chapter} [ability|trigger]`, (place) => ({ sort: "triggered", chapter: place })),
  rule(ability, t`${oneOf(abilityWord, effectWord)} ${abilityKind}`, (word, which) => ({ ...which, word })),
  rule(
    ability,
    t`${words({ "draw step": "draw step", "(beginning of combat|combat)": "beginning of combat", "end of combat": "end of combat", "main phase": "main phase" })} (trigger|triggered ability)`,
    (word) => ({ sort: "triggered", word }),
  ),
  rule(qualities, t`a ${adjective}`, (filter) => [filter]),
  rule(bareNoun, t`(that|this) one`, () => ({ kind: "pronoun", word: "it" })),
  rule(bareNoun, t`${whose} (only|sole|lone|one) ${head}`, (owner, rest) =>
    owner.kind === "player" && owner.name !== ME ? thing("the", rest, { whose: owner }) : undefined,
  ),
  specific(
    rule(bareNoun, t`his|her ${ability}`, (which) => ({ kind: "ability", of: { kind: "pronoun", word: "it" }, which })),
  ),
  rule(clause, t`${someone}'s be ${complement}`, (owner, said) =>
    owner.kind === "player" ? { ...said, subject: one("the", { whose: owner }) } : undefined,
  ),
  rule(bareNoun, t`the (remaining|surviving) ${head}`, (rest) => thing("the", rest)),
  rule(bareNoun, t`the (targeted|chosen) ${head}`, (rest) => (rest.card ? thing("the", rest) : undefined)),
  rule(bareNoun, t`${whose} other ${head}`, (owner, rest) =>
    rest.card || owner.kind === "thing" ? undefined : thing("another", rest, { whose: owner }),
  ),
  rule(bareNoun, t`(a bunch of|a number of|a few|a lot of|lots of|many) ${head}`, (rest) =>
    rest.number === "one" ? undefined : thing("a", rest, { count: undefined }),
  ),
  rule(bareNoun, t`nothing`, () => thing("no", { qualities: [], number: "many" })),
  rule(bareNoun, t`a unattached|unequipped ${head}`, (rest) => (rest.card ? thing("a", rest) : undefined)),
  rule(someone, t`${whose} teammate ${someone}`, (_whose, who) => (who.kind === "player" ? who : undefined)),
  rule(
    ability,
    t`${words<WhichAbility>({ top: { place: 1 }, bottom: { place: -1 }, "0": { sort: "loyalty", word: "0:" }, "({t}|tap)": { sort: "activated", word: "{t}" } })} [loyalty] ability`,
    (which) => which,
  ),
  rule(bareNoun, t`something`, () => thing("a", { qualities: [], number: "one" })),
  rule(bareNoun, t`(those|these|all those|all of those) ${number} ${head}`, (count, rest) =>
    thing("the", rest, { count }),
  ),
  rule(bareNoun, t`the (other|remaining) ${number} ${head}`, (count, rest) => thing("another", rest, { count })),
  rule(
    bareNoun,
    t`${whose} ${oneOf(t`(other|remaining) ${number}`, t`${number} (other|remaining)`)} ${head}`,
    (owner, count, rest) => (owner.kind === "thing" ? undefined : thing("another", rest, { count, whose: owner })),
  ),
  rule(ability, t`granted ${abilityKind}`, (which) => ({ ...which, isGranted: true })),
  rule(bareNoun, t`the target`, () =>
    thing("the", { qualities: [], number: "one" }, { relatives: [{ verb: TARGET, object: SUBJECT }] }),
  ),
  rule(bareNoun, t`[the] ${cardName} spell`, (card) => thing("the", { card, qualities: [], number: "one" })),
  rule(bareNoun, t`${whose} ${cardName} spell`, (owner, card) =>
    thing("the", { card, qualities: [], number: "one" }, { whose: owner }),
  ),
  rule(ability, t`(pump|firebreathing) ${abilityKind}`, (which) => ({ ...which, word: "boost" })),
  rule(ability, t`regeneration [ability]`, () => ({ sort: "activated", word: "regenerate" })),
  rule(bareNoun, t`${bareNoun} [that be] on the stack`, (of) =>
    of.kind === "ability" || (of.kind === "thing" && of.determiner === "the" && hasKind(of.qualities, "spell"))
      ? of
      : undefined,
  ),
  rule(bareNoun, t`(a|one|only a|only one) single ${head}`, (rest) => thing("a", rest, { isNumbered: true })),
  rule(bareNoun, t`a pair of ${head}`, (rest) => thing("a", rest, { count: 2, isNumbered: true })),
  rule(bareNoun, t`a ${head} of ${whose} [own]`, (rest, owner) =>
    owner.kind === "player" || owner.kind === "pronoun" ? thing("a", rest, { whose: owner }) : undefined,
  ),
  rule(bareNoun, t`${bareNoun} itself`, (of) =>
    of.kind === "thing" && of.count === 1 && (of.card || of.determiner === "the") ? of : undefined,
  ),
];
