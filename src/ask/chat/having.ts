/** What players have, in their own words: "Greaves on my commander", "Chalice on 1", "Bears and two cards in hand". */

import { keywordWith } from "../../compile/keywords.ts";
import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  complement,
  noun,
  passive,
  relative,
  someone,
  statements,
  time,
  whose,
  zone,
} from "../grammar/categories.ts";
import { withSubject } from "../grammar/clauses.ts";
import { head, thing } from "../grammar/nouns.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import { typeLineOf } from "../story/discourse.ts";
import type { StateVerb } from "../verb.ts";
import { HAS_KEYWORD } from "../verbs/abilities.ts";
import { ATTACHED } from "../verbs/attached.ts";
import { ACTIVATE, targeting } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { COUNTERS } from "../verbs/counters.ts";
import { counters } from "../verbs/life.ts";
import { LIFE } from "../verbs/life-totals.ts";
import { CONTROL, IS_IN, isUnnamedCards } from "../verbs/states.ts";
import { SICK } from "../verbs/summoning-sickness.ts";
import { creatureWithPower } from "./nouns.ts";
import { cardIn, deed, I, IT, isIt, OPPONENT, sideOf, spellIn } from "./retell/nouns-in.ts";
import { cards } from "./verbs.ts";

export const OUT =
  "(out|in play|on board|on the board|on my board|on their board|on field|on my field|on their field|on battlefield|on my side|on their side|down)";

/** A card that a message opens with, before it is known what is said of it. */
export const TOPIC: StateVerb = { ...CONTROL, name: "be the topic" };

const controlling = (object: Noun): Clause => ({ verb: CONTROL, doer: SUBJECT, object });
export const onTheBattlefield = (object: Noun): Clause => ({ verb: IS_IN, object, word: "battlefield" });

export const attachment = located(bareNoun, (said) => {
  const card = cardIn(said);
  return card && /Aura|Equipment/.test(typeLineOf(card)) ? said : undefined;
});

/** A later "it" is the creature. */
const WEARS: StateVerb = {
  ...ATTACHED,
  roles: { ...ATTACHED.roles, object: { ...ATTACHED.roles.object, keepsFocus: true } },
};
export const wearing = (object: Noun): Clause => ({ verb: WEARS, object, other: SUBJECT });

/** What can follow "I have a Forest and", though it is no permanent. */
const alsoHad = oneOf<Clause>(
  phrase(t`${number} life`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  phrase(t`${counters}`, (said) => (said.word === "poison" ? { verb: COUNTERS, object: SUBJECT, ...said } : undefined)),
  phrase(t`${bareNoun} [left] in ${zone}`, (object, where) =>
    isUnnamedCards(object) ? { verb: IS_IN, doer: SUBJECT, object, word: where.zone } : undefined,
  ),
);
const isOfHaving = (said: Clause | undefined): boolean => [CONTROL, LIFE, COUNTERS].some((verb) => verb === said?.verb);

export const havingWords: Text = [
  rule(complement, t`holding ${number} [cards]`, (count) => ({
    verb: IS_IN,
    doer: SUBJECT,
    object: cards(count),
    word: "hand",
  })),
  rule(complement, t`(across the table|on the other side of the table)`, () => ({
    verb: CONTROL,
    doer: OPPONENT,
    object: SUBJECT,
  })),
  rule(time, t`with ${number} in ${zone}`, (count, { zone: word, whose: owner = I }) => ({
    kind: "as",
    clause: { verb: IS_IN, doer: owner, object: cards(count), word },
  })),
  rule(time, t`with ${number} [total] power (out|on board|on the board|on the battlefield|in play)`, (power) => ({
    kind: "as",
    clause: deed(CONTROL, I, thing("a", { qualities: creatureWithPower(power), number: "one" })),
  })),
  rule(time, t`at ${number} life`, (amount) => ({ kind: "as", clause: { verb: LIFE, doer: SUBJECT, amount } })),
  rule(bareNoun, t`${number} (open|mana open|open mana|mana up|lands up|lands open)`, (count) =>
    thing("a", { qualities: [{ kind: "not", of: { kind: "tapped" } }, ofType("Land")], number: "many" }, { count }),
  ),
  rule(time, t`with ${bareNoun} on ${number} [out]`, (card, amount) =>
    card.kind === "thing" && card.card && !spellIn(card)
      ? { kind: "as", clause: onTheBattlefield({ ...card, relatives: [{ verb: COUNTERS, object: SUBJECT, amount }] }) }
      : undefined,
  ),
  rule(bareNoun, t`a ${head} with ${attachment} and ${attachment} [on it]`, (host, first, second) =>
    thing("a", host, { relatives: [wearing(first), wearing(second)] }),
  ),
  rule(active, t(["have [got] [only]", OUT], noun), controlling),
  rule(active, t`(have got|only have|have only|only control) ${noun}`, controlling),
  rule(active, t`have got ${noun} on the field|battlefield`, controlling),
  rule(time, t`with ${attachment} (equipped|attached|on|on it)`, (object) => ({
    kind: "as",
    clause: { ...wearing(object), subject: IT },
    looksBack: true,
  })),
  rule(complement, t`(out|on board|on field)`, () => onTheBattlefield(SUBJECT)),
  rule(time, t`with ${noun} (out|on board|on field)`, (object) => ({ kind: "as", clause: onTheBattlefield(object) })),
  rule(statements, t`${statements} (and|with) ${alsoHad}`, (before, said) =>
    isOfHaving(before.at(-1)) ? [...before, said] : undefined,
  ),
  rule(statements, t`${statements} (and|with) ${noun} [out]`, (before, object) => {
    const last = before.at(-1);
    const isOfPlayer = isOfHaving(last) && last?.verb !== CONTROL && sideOf(last?.subject);
    return isOfPlayer && object.kind === "thing" ? [...before, controlling(object)] : undefined;
  }),
  rule(time, t`with ${noun} [out] on ${whose} (side|board|field) [of the board|of the field]`, (object, subject) => ({
    kind: "as",
    clause: { ...controlling(object), subject },
  })),
  rule(time, t`with ${noun} (on the other side of the table|across the table)`, (object) => ({
    kind: "as",
    clause: { ...controlling(object), subject: OPPONENT },
  })),
  rule(time, t`even with ${keywordWith("protects")}`, (word) => ({
    kind: "as",
    clause: { verb: HAS_KEYWORD, subject: { kind: "pronoun", word: "it" }, object: SUBJECT, word },
  })),
  rule(complement, t`(on|down to) ${number} life`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),

  rule(active, t`have [got] ${attachment} (on|on it|equipped|attached)`, wearing),
  rule(active, t`have [got] ${attachment} on ${bareNoun}`, (object, other) => ({
    verb: ATTACHED,
    object: object.kind === "thing" ? { ...object, whose: object.whose ?? SUBJECT } : object,
    other,
  })),
  rule(active, t`(put|slap|throw) ${attachment} (on|onto) ${bareNoun}`, (of, host) =>
    !cardIn(of)?.printed.type_line?.includes("Equipment")
      ? undefined
      : {
          verb: ACTIVATE,
          doer: SUBJECT,
          object: { kind: "ability", of, which: { word: "equip" } },
          details: [targeting(host)],
        },
  ),
  rule(active, t`${words({ block: BLOCK, attack: ATTACK })} ${bareNoun} ${relative}`, (verb, other, said) =>
    other.kind === "thing" && said.verb.name === ATTACHED.name && said.other === SUBJECT
      ? { verb, object: SUBJECT, other: { ...other, relatives: [...other.relatives, said] } }
      : undefined,
  ),
  rule(complement, t`(wearing|holding|carrying) ${attachment}`, wearing),
  rule(bareNoun, t`${bareNoun} [that be] (wearing|holding|carrying) ${attachment}`, (host, object) =>
    host.kind === "thing" ? { ...host, relatives: [...host.relatives, wearing(object)] } : undefined,
  ),
  rule(relative, t`with ${attachment} (on|on it|equipped|attached)`, wearing),
  specific(
    rule(clause, t`${bareNoun} have [got] ${attachment}`, (subject, object) =>
      subject.kind === "thing" || isIt(subject) ? { ...wearing(object), subject } : undefined,
    ),
  ),
  // "Stolen with Control Magic" has a reading of its own.
  rule(relative, t`with ${attachment}`, (object) =>
    hasKind(abilitiesIn(cardIn(object)), "control") ? undefined : wearing(object),
  ),
  rule(complement, t`out on ${whose} (side|board|field)`, (doer) => ({ verb: CONTROL, doer, object: SUBJECT })),
  // "It's", without its apostrophe.
  rule(clause, t`its ${oneOf(complement, passive)}`, (said) => withSubject(IT, said)),
  rule(
    complement,
    t`[both|all] ${words({ mine: I, "(theirs|my opponent 's|the opponent 's)": OPPONENT })}`,
    (doer) => ({ verb: CONTROL, doer, object: SUBJECT }),
  ),
  rule(active, t`fly`, () => ({ verb: HAS_KEYWORD, object: SUBJECT, word: "flying" })),
  rule(relative, t`(on|set to) ${number}`, (amount) => ({ verb: COUNTERS, object: SUBJECT, amount })),
  rule(complement, t`${keywordWith("protects")}`, (word) => ({ verb: HAS_KEYWORD, object: SUBJECT, word })),

  // "A creature I stole with Act of Treason".
  rule(relative, t`[that] ${someone} ${passive} ${opt(adjunct)}`, (doer, said, add) => {
    const done = { ...said, doer };
    return said.doer || said.object !== SUBJECT || said.verb.name === "cast" ? undefined : add ? add(done) : done;
  }),
  rule(relative, t`[that] (i|they|you) (played|cast) [this turn]`, () => SICK),
];
