import type { PrintedCard, PrintedFace } from "../../cards/printed.ts";
import { foldText } from "./fold.ts";

/** The back of a meld pair is found as a card of its own. */
export function facesOf(card: PrintedCard): readonly PrintedFace[] {
  return card.layout === "meld" ? [card] : (card.card_faces ?? [card]);
}

/** A field that each face has, as Scryfall joins it. */
export function joined(card: PrintedCard, field: "mana_cost" | "type_line"): string {
  const parts = facesOf(card).flatMap((face) => face[field] || []);
  return card[field] ?? parts.join(" // ");
}

const SELF_NOUNS =
  "artifact attraction aura battle card case class conspiracy contraption creature emblem enchantment equipment " +
  "fortification land mount permanent phenomenon plane planet planeswalker room saga scheme siege spacecraft spell " +
  "token vehicle";
const THIS_OBJECT = new RegExp(`\\bthis (?:${SELF_NOUNS.replaceAll(" ", "|")})\\b`, "gi");

/** A legend may go by the first part of its name (201.5c). */
function ownNames({ name, type_line = "" }: PrintedFace): string[] {
  const full = name.replace(/^A-/, "");
  const short = /Legendary/.test(type_line) ? [/^(.+?),/.exec(full) ?? /^(.+?) (?:the|of) /.exec(full)] : [];
  return [name, full, ...short.flatMap((match) => match?.[1] ?? [])].filter((own) => !/^(The)?$/.test(own));
}

function replaceWhole(text: string, words: string): string {
  const isLetter = (at: number): boolean => /[\p{L}\d]/u.test(text.charAt(at));
  let at = text.indexOf(words);
  while (at >= 0 && (isLetter(at - 1) || isLetter(at + words.length))) at = text.indexOf(words, at + 1);
  return at < 0 ? text : `${text.slice(0, at)}~${replaceWhole(text.slice(at + words.length), words)}`;
}

/** The face's folded text, with `~` wherever it speaks of itself (201.5). */
export function selfText(face: PrintedFace): string {
  return foldText(ownNames(face).reduce(replaceWhole, face.oracle_text ?? "")).replace(THIS_OBJECT, "~");
}

/** The faces' texts, with a line of "//" between them. */
export function printedText(card: PrintedCard): string {
  return facesOf(card)
    .flatMap((face) => face.oracle_text || [])
    .join("\n//\n");
}
