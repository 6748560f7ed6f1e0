/** The Oracle card reference (108.1), as far as choosing a card name needs it. */
import { normalizeName } from "../cards/names.ts";
import type { CardSource } from "../cards/printed.ts";
import { Standing, standing } from "../cards/standing.ts";
import { compileCard } from "../compile/compile.ts";
import { compileFace } from "../compile/face.ts";
import { ORACLE } from "../compile/language.ts";
import type { Characteristics } from "../ir/card.ts";

/** The card or face of that name, supported or not. A token is no card (201.4), and a split card has no one name (201.4b). */
export function faceNamed(cards: CardSource, name: string): Characteristics | undefined {
  const card = cards.find(name);
  if (!card || standing(card) >= Standing.token) return undefined;
  const faces = card.card_faces ?? [card];
  const at = faces.findIndex((face) => normalizeName(face.name) === normalizeName(name));
  const [face, compiled] = [faces[at], compileCard(card)];
  return face && ((compiled.ok && compiled.card.faces[at]) || compileFace(face, ORACLE).characteristics);
}
