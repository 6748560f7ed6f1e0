/** A chat message often sets the scene with no subject or no verb: "Lotus Cobra out", "just played a Forest". */
import { located, many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, t } from "../../oracle/rule.ts";
import { bareNoun, clause, comma, noun, statements, time, whose } from "../grammar/categories.ts";
import { finite, timed } from "../grammar/clauses.ts";
import type { Clause, NamedCard, Noun } from "../meaning.ts";
import { isPermanentCard, typeLineOf } from "../story/discourse.ts";
import { CAST } from "../verbs/casting.ts";
import { CONTROL } from "../verbs/states.ts";
import { attachment, OUT, onTheBattlefield, wearing } from "./having.ts";
import { deed } from "./retell/implied.ts";
import { cardIn, I, OPPONENT, sideOf, spellIn } from "./retell/nouns-in.ts";
import { castingAt } from "./spell-verbs.ts";

/** Takes no token. */
export const start: Category<true> = { name: "start", scan: (_tokens, index) => (index === 0 ? [[true, 0]] : []) };

const partsOf = (things: Noun): readonly Noun[] =>
  things.kind === "list" && things.join === "and" ? things.of : [things];
const textOf = (card: NamedCard | undefined): string => card?.printed.oracle_text ?? "";

/** What the asker names with no owner is their own, unless it is of the sort that is played against a player. */
function standing(things: Noun, side?: Noun): Clause[] | undefined {
  const clauses = partsOf(things).flatMap((each) => {
    const card = cardIn(each);
    if (each.kind !== "thing" || !card || !isPermanentCard(card)) return [];
    const isHostile = /opponent|\b(attack|target) you\b/.test(textOf(card));
    const holder = side ?? sideOf(each.whose) ?? (isHostile ? undefined : I);
    return holder ? deed(CONTROL, holder, each) : onTheBattlefield(each);
  });
  return clauses.length === partsOf(things).length ? clauses : undefined;
}

/** "Rancor on my Bears". */
function worn(object: Noun, host: Noun): Clause[] | undefined {
  const side = host.kind === "thing" && sideOf(host.whose);
  if (!side || host.kind !== "thing") return undefined;
  return [deed(CONTROL, side, { ...host, relatives: [...host.relatives, wearing(object)] })];
}

/** "Murder on their Bears": it is the other player who casts it, unless the spell is said to be someone's. */
function aimed(spell: Noun, target: Noun): Clause[] | undefined {
  const card = spellIn(spell);
  if (!card || spell.kind !== "thing" || target.kind !== "thing" || sideOf(target.whose) !== OPPONENT) return undefined;
  return [castingAt(sideOf(spell.whose) ?? I, card, target, OPPONENT)];
}

const scene = oneOf<readonly Clause[]>(
  phrase(t([``, `[both|all] ${OUT}`], noun), (things) => standing(things)),
  phrase(t`${noun} on ${whose} (side|board|field|side of the table|side of the board)`, (things, owner) => {
    const side = sideOf(owner);
    return side && standing(things, side);
  }),
  phrase(t`${attachment} on ${bareNoun}`, worn),
  phrase(t`${bareNoun} on ${bareNoun}`, aimed),
);

const isOfAsker = (said: Clause, { first }: { first: string }): Clause | undefined =>
  /^(have|had|got|cast|\w+ed)$/.test(first) && !said.subject ? { ...said, subject: I } : undefined;

/** Several permanents that are only named are there. One alone may be just what the message is about. */
const together = phrase(t`${noun}`, (things) => (partsOf(things).length > 1 ? standing(things) : undefined));
const isThere = (card: NamedCard | undefined): boolean => card !== undefined && !/Aura/.test(typeLineOf(card));

export const fragments: Text = [
  rule(statements, t`${start} [so|if] ${scene}`, (_start, told) => told),
  rule(statements, t`${statements} ${oneOf(comma, words({ and: true }))} ${scene}`, (before, _link, told) => [
    ...before,
    ...told,
  ]),
  rule(statements, t`${start} ${located(finite, isOfAsker)}`, (_start, said) => [said]),
  rule(statements, t`${start} ${together} ${comma}`, (_start, told, _comma) => told),
  rule(statements, t`${start} ${bareNoun} and ${clause}`, (_start, thing, said) => {
    const told = isThere(cardIn(thing)) && sideOf(said.subject) ? standing(thing) : undefined;
    return told && [...told, said];
  }),
  // "Dark Ritual in my upkeep".
  rule(statements, t`${start} ${bareNoun} ${many(time, 1)} ${comma}`, (_start, spell, times, _comma) => {
    const card = spellIn(spell);
    const isMine = spell.kind === "thing" && !spell.whose && times.every((each) => "whose" in each && each.whose);
    return card && isMine ? [timed(deed(CAST, I, spell), times)] : undefined;
  }),
];
