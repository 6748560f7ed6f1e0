import type { PrintedCard } from "./printed.ts";

/** The data lists a meld pair's combined back face as a card apart. The card that melds the pair gets it as a face. */
export function withMeldedFace(card: PrintedCard, find: (name: string) => PrintedCard | undefined): PrintedCard {
  if (card.layout !== "meld") return card;
  const result = card.all_parts?.find((part) => part.component === "meld_result")?.name;
  const back =
    result !== undefined && result !== card.name && card.oracle_text?.includes(result) ? find(result) : undefined;
  return back ? { ...card, card_faces: [card, back] } : card;
}
