/** Names of cards that are written out in full. */

import { KEYWORDS } from "../../../compile/keywords.ts";
import { COLOR_NAMES, ZONES } from "../../../ir/terms.ts";
import { isTypeWord } from "../../../oracle/nouns/vocabulary.ts";
import { type CardNames, isPlayed, rankOf } from "../card-names.ts";
import type { Mention } from "../names.ts";
import { inflectionsOf } from "./endings.ts";
import { followsCasting, isEveryday } from "./everyday.ts";
import type { Word } from "./written.ts";

const LONGEST_NAME = 14;
/** A rank by play in Commander. */
const FAMOUS = 800;
const COLOR = new RegExp(`^(${Object.values(COLOR_NAMES).join("|")})$`, "i");
const STOP = /[.?!] /;

export const isBracketed = (text: string, at: number): boolean => text.startsWith("[[", at - 2);

/** A format may have a card's name. */
const namesFormat = (text: string, at: number, end: number): boolean =>
  /\b(game of|are playing|we're playing|^in) $/i.test(text.slice(Math.max(0, at - 15), at)) ||
  /^ (game|team|match)\b/.test(text.slice(end, end + 7));

function fullName(text: string, own: readonly Word[], at: number, end: number, names: CardNames): Mention | undefined {
  const written = text.slice(at, end);
  const [found] = inflectionsOf(written, (form) => names.exact(form));
  if (!found || (STOP.test(written) && !STOP.test(found.card.name))) return undefined;
  const mention = { ...found, at, end: found.card.name.endsWith("!") && text[end] === "!" ? end + 1 : end };
  if (isBracketed(text, at)) return mention;
  if (namesFormat(text, at, end)) return undefined;
  // Some cards have the name of a zone.
  if (ZONES.some((zone) => zone === written)) return undefined;
  const isOneWord = own.length === 1;
  const isKnown = own.every((word) => word.isKnown && (isOneWord || !word.isIdle));
  // "A Blood Artist" is not the digital card "A-Blood Artist".
  const mayBeOther = isOneWord || isKnown || /^(an?|the) /i.test(written);
  if (mayBeOther && !isPlayed(found.card.printed)) return undefined;
  const isMarked = own.some(({ isCapitalised }) => isCapitalised);
  if (isOneWord && !isKnown && !isMarked && isEveryday(written) && !followsCasting(text, at)) return undefined;
  // "Flashback" is the keyword, and not the card of that name.
  if (isOneWord && !isMarked && KEYWORDS.get(written)?.isVerbForCasting) return undefined;
  // Many halves of split cards are ordinary words: "on their turn".
  if (isOneWord && isKnown && !isMarked && mention.card?.printed.card_faces && !followsCasting(text, at))
    return undefined;
  // Nobody describes a creature as a "giant spider" but to make a token of it.
  const isAllTypes =
    own.every((word) => isTypeWord(word.text.toLowerCase()) || COLOR.test(word.text)) &&
    !/^ (creature )?token/.test(text.slice(end));
  // "Force of will" and "mana drain" are hardly ever anything else.
  const isFamous = rankOf(found.card) <= FAMOUS && !found.ending && !/^(cast|return|tap|draw|counter) /i.test(written);
  return { ...mention, isDoubtful: isKnown && (isOneWord || !(isMarked || isAllTypes || isFamous)) };
}

/** The longest that starts with the first of the words. */
export function fullNameFrom(text: string, words: readonly Word[], names: CardNames): Mention | undefined {
  const at = words[0]?.at ?? 0;
  let found: Mention | undefined;
  for (const [offset, word] of words.slice(0, LONGEST_NAME).entries()) {
    const ends = text.startsWith("'s", word.end) ? [word.end, word.end + 2] : [word.end];
    for (const end of ends) found = fullName(text, words.slice(0, offset + 1), at, end, names) ?? found;
    if (!ends.some((end) => names.goesOn(text.slice(at, end)))) break;
  }
  return found;
}
