import { isLinkedChoice } from "../described.ts";
import type { Table } from "../site.ts";

const DEVOTION = /\bdevotion\b/;
const CHOSEN = /\bchosen\b/;

/** Terms that the rules define, where a card asks about them. */
export const NOUNS: Table = {
  attached(_, at) {
    at.words("301.5f", /\bequipped creature\b/i);
    at.words("303.4m", /\benchanted [\w-]+/i);
  },
  basePower: ["208.4b", /\bbase power\b/],
  baseToughness: ["208.4b", /\bbase (?:power and |power or )?toughness\b/],
  chosen(node, at) {
    if (!("made" in node) && isLinkedChoice(at)) at.clause("607.2d", CHOSEN);
  },
  colors(_, at) {
    at.words("105.2a", /\bmonocolored\b/i);
    at.words("105.2b", /\bmulticolored\b/i);
    at.words("105.2c", /\bcolorless\b(?! mana| \w+ (?:artifact |creature |enchantment )+token)/i);
  },
  commander: ["903.3", /\bcommanders?\b/i],
  commanderCasts: ["903.8", /\bcommand zone\b/],
  castsFromCommand: ["903.8", /\bcommand zone\b/],
  commanderColors: [["903.4", "903.4f"], /\bcolor identity\b/],
  completedDungeon: ["309.7", /\bcompleted\b/],
  craftMaterial: ["702.167c", /\bto craft\b/],
  devoured: ["702.82b", /\bdevoured\b/],
  faceDown: ["708.2", /\bface-down (?:creature|permanent|spell)/i],
  grantor(_, at) {
    // Protection uses the same noun to spare the Aura that grants it.
    if (at.ability.kind !== "static" && !at.isImplied) at.whole("201.5a");
  },
  hasInset({ subtype }, at) {
    at.clause(subtype === "Omen" ? "720.2a" : "715.2a", /\b(?:Adventure|Omen)\b/);
  },
  hasStanding({ standing }, at) {
    if (standing === "an enduring story") at.words("702.195b", /\benduring story\b/);
    else at.words("702.131c", /\bcity's blessing\b/);
  },
  haunted: ["702.55b", /\bhaunts\b/],
  helpedPay: ["702.51c", /\bconvoked\b/],
  manaSymbols: ["700.5", DEVOTION],
  devotionToChosen: ["700.5", DEVOTION],
  manaValue(_, at) {
    at.words("202.3", /\bmana values?\b/);
  },
  modified: ["700.9", /\bmodified\b/i],
  pairedWith: ["702.95b", /\bpaired\b/],
  party(_, at) {
    at.clause(["700.8", "700.8a", "700.8b"], /\bparty\b/);
    at.clause("700.8c", /\bfull party\b/);
  },
  reputed({ reputation }, at) {
    at.clause(reputation === "suspected" ? "701.60b" : "702.112b", /\b(?:suspected|renowned)\b/i);
  },
  ringBearer: ["701.54b", /\bRing-bearer\b/],
  saddled: ["702.171b", /\bsaddled\b/],
  shares({ trait }, at) {
    if (trait === "name") at.clause("201.2a", /\bsame name\b|\bshares? a name\b/);
  },
  variety({ trait }, at) {
    if (trait === "name") at.clause("201.2b", /\bdifferent names\b|\bdifferently named\b/);
    if (trait === "basic land type") at.clause("305.6", /\bbasic land types?\b/);
    if (trait === "card type") at.clause("205.2a", /\bcard types?\b/);
  },
  speed: ["702.179f", /\b(?:your|their) speed\b/],
  subtype({ subtype }, at) {
    if (subtype === "Mercenary") at.words("700.12", /\boutlaws?\b/i);
  },
  supertype({ supertype }, at) {
    if (supertype === "Legendary") at.words("700.6", /\b(?:non)?historic\b/i);
    if (supertype === "Basic") at.words("205.4c", /\b(?:non)?basic\b(?! land type)/i);
    if (supertype === "Snow") at.words("205.4g", /\b(?:non)?snow\b/i);
  },
  timeOfDay: ["731.1", /\b(?:day|night)\b/],
  titleHolder({ title }, at) {
    at.clause(title === "monarch" ? "725.1" : "726.1", title === "monarch" ? /\bmonarch\b/ : /\binitiative\b/);
  },
  transformed: ["701.27g", /\btransformed (?:permanent|creature)/i],
  tributePaid: ["702.104b", /\btribute wasn't paid\b/],
  unlockedDoors: ["709.5j", /\bdoors?\b/],
};
