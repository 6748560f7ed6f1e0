import type { PrintedCard } from "./printed.ts";

/** How strong a card's claim to its name is: where cards share one, the lowest standing gets it. */
export const Standing = {
  tournament: 0,
  /** Custom and unreleased cards, planes, schemes. */
  casual: 1,
  /** Joke, playtest and digital-only cards. */
  novelty: 2,
  token: 3,
  /** Art series and other inserts that are no game piece. */
  insert: 4,
} as const;

const TOKEN_LAYOUTS = ["token", "double_faced_token", "emblem"];
const PAPER_FORMATS = ["vintage", "legacy", "commander", "modern", "standard"];

export function standing(card: PrintedCard): number {
  const types = card.type_line ?? card.card_faces?.[0]?.type_line ?? "";
  if (card.layout === "art_series" || card.layout === "front_card" || /^Card( \/\/ Card)?$/.test(types)) {
    return Standing.insert;
  }
  if (TOKEN_LAYOUTS.includes(card.layout ?? "") || types.startsWith("Token")) return Standing.token;
  // The set describes one printing only, and real cards are reprinted in joke and digital sets: legality comes first.
  if (PAPER_FORMATS.some((format) => (card.legalities?.[format] ?? "not_legal") !== "not_legal")) {
    return Standing.tournament;
  }
  const isNovelty = card.digital || card.set_type === "funny" || card.promo_types?.includes("playtest");
  return isNovelty ? Standing.novelty : Standing.casual;
}
