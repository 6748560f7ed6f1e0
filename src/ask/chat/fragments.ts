/** A chat message often sets the scene with no subject or no verb: "Lotus Cobra out", "just played a Forest". */

import { located, many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, specific, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import {
  bareNoun,
  clause,
  comma,
  noun,
  predicate,
  question,
  sentence,
  statements,
  time,
  whose,
} from "../grammar/categories.ts";
import { finite, timed } from "../grammar/clauses.ts";
import { thing } from "../grammar/nouns.ts";
import { asking } from "../grammar/questions.ts";
import type { Clause, NamedCard, Noun } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind, isAttachment, isHarmful } from "../pairs/traits.ts";
import { targetSlotsIn } from "../stage/card-facts.ts";
import { isStandIn } from "../stage/stand-ins.ts";
import { isKnownAs, typeLineOf } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { CAST, targeting } from "../verbs/casting.ts";
import { CONTROL, IS_IN } from "../verbs/states.ts";
import { attachment, OUT, onTheBattlefield, TOPIC, wearing } from "./having.ts";
import {
  cardIn,
  deed,
  definite,
  I,
  nounsIn,
  OPPONENT,
  otherSide,
  SOMEBODY,
  sideOf,
  spellIn,
} from "./retell/nouns-in.ts";
import { castingAt } from "./spell-verbs.ts";
import { ACTIVATE_AT } from "./verbs.ts";

/** Takes no token. */
export const start: Category<true> = { name: "start", scan: (_tokens, index) => (index === 0 ? [[true, 0]] : []) };

const partsOf = (things: Noun): readonly Noun[] =>
  things.kind === "list" && things.join === "and" ? things.of : [things];
/** Whose they are, if that is not said, is settled once the whole question is known. */
function standing(things: Noun, side?: Noun): Clause[] | undefined {
  const clauses = partsOf(things).flatMap((each, at) => {
    if (
      each.kind !== "thing" ||
      spellIn(each) ||
      each.wanted ||
      (!each.card && at === 0 && !side && each.determiner !== "a")
    )
      return [];
    const holder = side ?? sideOf(each.whose) ?? (each.card ? undefined : I);
    return holder ? deed(CONTROL, holder, each) : onTheBattlefield(each);
  });
  return clauses.length === partsOf(things).length ? clauses : undefined;
}

/** "Torbran + Lightning Bolt": the permanents are there, and the one spell is cast. */
function combined(things: Noun): Clause[] | undefined {
  const parts = partsOf(things);
  const [spell, second] = parts.filter(spellIn);
  const there = standing({ kind: "list", join: "and", of: parts.filter((each) => each !== spell) });
  if (parts.length < 2 || second || !there || !cardIn(parts[0])) return undefined;
  return spell?.kind === "thing" ? [...there, deed(CAST, sideOf(spell.whose) ?? SOMEBODY, spell)] : there;
}

/** "Rancor on my Bears". */
function worn(object: Noun, host: Noun): Clause[] | undefined {
  const side =
    host.kind === "thing" && (sideOf(host.whose) ?? (isHarmful(abilitiesIn(cardIn(object))) ? undefined : I));
  if (!side || host.kind !== "thing") return undefined;
  // What the creature may not survive is told as being equipped.
  if (
    isKnownAs({ card: cardIn(object), qualities: [] }, { kind: "subtype", subtype: "Equipment" }) &&
    contains(abilitiesIn(cardIn(object)), ({ kind, toughness }) => kind === "boost" && Number(toughness) < 0)
  )
    return [
      deed(CONTROL, side, host),
      {
        ...deed(ACTIVATE_AT, side, { kind: "ability", of: object, which: { word: "equip" } }),
        details: [targeting(definite(host))],
      },
    ];
  return [deed(CONTROL, side, { ...host, relatives: [...host.relatives, wearing(object)] })];
}

/** "Murder on their Bears": it is the other player who casts it, unless the spell is said to be someone's. */
function aimed(spell: Noun, target: Noun): Clause[] | undefined {
  const card = spellIn(spell);
  if (!card || spell.kind !== "thing") return undefined;
  const isHostile = isHarmful(abilitiesIn(card));
  const isAnyones = target.kind === "thing" && (target.determiner === "a" || target.card) && !spell.whose;
  const holder =
    sideOf(target.kind === "thing" ? target.whose : target) ?? (!isHostile ? I : isAnyones ? OPPONENT : undefined);
  if (!holder) return undefined;
  const cast = castingAt(sideOf(spell.whose) ?? (isHostile ? otherSide(holder) : holder), card, target, holder);
  // What it does not target has to be there all the same.
  const isLeftOut = target.kind === "thing" && !nounsIn([cast]).includes(target);
  return isLeftOut ? [deed(CONTROL, holder, target), cast] : [cast];
}

/** "Wrath of God vs Darksteel Myr": the spell is cast against the other player's permanent. Of two permanents, the first is the asker's. */
function opposed(first: Noun, second: Noun): Clause[] | undefined {
  if (first.kind !== "thing" || second.kind !== "thing" || !first.card) return undefined;
  const [spell, other] = spellIn(first) ? [first, second] : [second, first];
  const card = spellIn(spell);
  if (card) {
    if (spellIn(other)) return undefined;
    const abilities = abilitiesIn(card);
    if (isHarmful(abilities) || targetSlotsIn(abilities).length > 0) return aimed(spell, other);
    const caster = sideOf(spell.whose) ?? otherSide(sideOf(other.whose) ?? I);
    return [deed(CONTROL, otherSide(caster), other), deed(CAST, caster, spell)];
  }
  const side = sideOf(first.whose) ?? otherSide(sideOf(second.whose) ?? OPPONENT);
  return [deed(CONTROL, side, first), deed(CONTROL, otherSide(side), second)];
}

const scene = oneOf<readonly Clause[]>(
  phrase(t`${bareNoun} (vs|versus|against) ${noun}`, opposed),
  phrase(t(["got", `[${OUT.slice(1, -1)}]`], noun), (things) => standing(things, I)),
  phrase(t([``, `[both|all] ${OUT.replace(/\|on (my|their) \w+/g, "")}`], noun), (things) => standing(things)),
  phrase(t`${noun} [both|all] on ${whose} (side|board|field|side of the table|side of the board)`, (things, owner) => {
    const side = sideOf(owner);
    return side && standing(things, side);
  }),
  phrase(t`${attachment} on ${noun}`, worn),
  phrase(t`${bareNoun} (to|at) [the|their] face`, (spell) => aimed(spell, OPPONENT)),
  phrase(t`${bareNoun} (on|at) ${noun} ${many(time)}`, (spell, target, times) =>
    aimed(spell, target)?.map((said) => (said.verb === CAST ? timed(said, times) : said)),
  ),
);

const isOfAsker = (said: Clause, { first }: { first: string }): Clause | undefined =>
  /^(have|had|got|cast|\w+ed)$/.test(first) && !said.subject ? { ...said, subject: I } : undefined;

/** Several cards that are only named, or one "with" others. */
const together = oneOf<readonly Clause[]>(
  phrase(t`${noun}`, combined),
  phrase(t(["", "with", `[${OUT.slice(1, -1)}]`], bareNoun, noun), (first, others) =>
    isAttachment(cardIn(others)) ? undefined : combined({ kind: "list", join: "and", of: [first, ...partsOf(others)] }),
  ),
  phrase(t`${noun} (to|at) [the|their] face`, (things) =>
    combined(things)?.map((said) => (said.verb === CAST ? { ...said, details: [targeting(OPPONENT)] } : said)),
  ),
);
const topic = phrase(t`${noun} [question]`, (object): Clause[] | undefined =>
  cardIn(object) && !isStandIn(cardIn(object)) ? [{ verb: TOPIC, object }] : undefined,
);
/** Takes no token, and is there where a question or a new clause starts. */
const pause: Category<true> = {
  name: "pause",
  scan: (tokens, index) => {
    const { followsComma, word = "can" } = tokens[index] ?? {};
    return followsComma || /^(can|do|does|how|what|is|will|if)$/.test(word) ? [[true, 0]] : [];
  },
};
const isThere = (card: NamedCard | undefined): boolean => card !== undefined && !/Aura/.test(typeLineOf(card));

export const fragments: Text = [
  // "Does Skullclamp on a token draw two cards?"
  rule(sentence, t`[so] do|will|would ${attachment} on ${noun} ${predicate}`, (card, host, said) => {
    const [told, asked] = [worn(card, host), asking("whether", definite(card), said)];
    return told && asked && { statements: told, question: asked };
  }),
  rule(
    statements,
    t`${start} [my] ${words({ "library|deck": "library", hand: "hand", "graveyard|yard": "graveyard" })} empty`,
    (_start, word) => [
      {
        verb: IS_IN,
        subject: I,
        doer: SUBJECT,
        object: thing("no", { qualities: [{ kind: "card" }], number: "many" }),
        word,
      },
    ],
  ),
  // "Wrath of God hits my Bears" tells of no damage.
  specific(
    rule(statements, t`${start} [so|if] ${bareNoun} hit ${bareNoun}`, (_start, spell, target) => {
      const abilities = abilitiesIn(spellIn(spell));
      return isHarmful(abilities) && !hasKind(abilities, "dealDamage") ? aimed(spell, target) : undefined;
    }),
  ),
  rule(statements, t`${statements} [and] nothing else [out|in play|on board]`, (told) =>
    told.every(({ verb }) => isState(verb)) ? told : undefined,
  ),
  rule(statements, t`${start} [so|if] ${scene}`, (_start, told) => told),
  rule(statements, t`${statements} ${oneOf(comma, words({ and: true }))} ${scene}`, (before, _link, told) => [
    ...before,
    ...told,
  ]),
  rule(statements, t`${start} ${located(finite, isOfAsker)}`, (_start, said) => [said]),
  rule(statements, t`${start} [so] ${oneOf(together, topic)} ${pause}`, (_start, told, _pause) => told),
  rule(sentence, t`${start} [so] ${oneOf(together, topic)}`, (_start, told) => ({ statements: told })),
  rule(sentence, t`${statements} ${pause} ${question}`, (told, _pause, asked) =>
    told.length === 1 && told[0]?.verb === TOPIC ? { statements: told, question: asked } : undefined,
  ),
  rule(statements, t`${start} ${bareNoun} and ${clause}`, (_start, thing, said) => {
    const told = isThere(cardIn(thing)) && sideOf(said.subject) ? standing(thing) : undefined;
    return told && [...told, said];
  }),
  rule(sentence, t`${start} [so] with ${noun} ${pause} ${question}`, (_start, things, _pause, asked) => {
    const told = partsOf(things).every((each) => cardIn(each) && !isAttachment(cardIn(each)))
      ? standing(things)
      : undefined;
    return told && { statements: told, question: asked };
  }),
  // "Dark Ritual in my upkeep".
  rule(statements, t`${start} ${bareNoun} ${many(time, 1)} ${comma}`, (_start, spell, times, _comma) => {
    const card = spellIn(spell);
    const isMine = spell.kind === "thing" && !spell.whose && times.every((each) => "whose" in each && each.whose);
    return card && isMine ? [timed(deed(CAST, I, spell), times)] : undefined;
  }),
];
