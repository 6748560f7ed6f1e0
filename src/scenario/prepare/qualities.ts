import { normalizeName } from "../../cards/names.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES, COLOR_NAMES, SUPERTYPES } from "../../ir/terms.ts";

/** What `is` and `isNot` can ask besides types and colours. */
export const STATUSES = [
  "token",
  "commander",
  "attacking",
  "blocking",
  "colorless",
  "monocolored",
  "multicolored",
  "face-down",
] as const;
export type Status = (typeof STATUSES)[number];

/** The form in which the words of `is` and `isNot` are compared. */
export function qualityKey(word: string): string {
  const key = normalizeName(word).replace("colour", "color");
  return key === "tribal" ? "kindred" : key.replace("face down", "face-down");
}

export function qualities(): string[] {
  return [...CARD_TYPES, ...SUPERTYPES, ...Object.values(COLOR_NAMES), ...STATUSES, ...SUBTYPES.keys()];
}

/** The keyword abilities (702), whether or not the engine knows them. A slip in `lacks` would otherwise pass. */
export const KEYWORD_NAMES: readonly string[] = `
  absorb, affinity, afflict, afterlife, aftermath, amplify, annihilator, ascend, assist, aura swap, awaken, backup,
  banding, bands with other, bargain, battle cry, bestow, blitz, bloodthirst, boast, bushido, buyback, cascade,
  casualty, champion, changeling, choose a background, cipher, cleave, commander ninjutsu, companion, compleated,
  conspire, convoke, craft, crew, cumulative upkeep, cycling, dash, daybound, deathtouch, decayed, defender, delve,
  demonstrate, dethrone, devoid, devour, disguise, disturb, doctor's companion, double strike, dredge, echo, embalm,
  emerge, enchant, encore, enlist, entwine, epic, equip, escalate, escape, eternalize, evoke, evolve, exalted,
  exhaust, exploit, extort, fabricate, fading, fear, firebending, first strike, flanking, flash, flashback, flying,
  for mirrodin!, forecast, foretell, fortify, freerunning, frenzy, friends forever, fuse, gift, graft, gravestorm,
  harmonize, haste, haunt, hexproof, hidden agenda, hideaway, horsemanship, impending, improvise, increment,
  indestructible, infect, ingest, intimidate, job select, jump-start, kicker, landwalk, level up, lifelink, living
  metal, living weapon, madness, max speed, mayhem, megamorph, melee, menace, mentor, miracle, mobilize, modular,
  more than meets the eye, morph, multikicker, mutate, myriad, nightbound, ninjutsu, offering, offspring, outlast,
  overload, paradigm, partner, persist, phasing, plot, poisonous, power-up, protection, prototype, provoke, prowess,
  prowl, rampage, ravenous, reach, read ahead, rebound, reconfigure, recover, reinforce, renown, replicate, retrace,
  riot, ripple, saddle, scavenge, shadow, shroud, skulk, sneak, solved, soulbond, soulshift, space sculptor,
  spectacle, splice, split second, spree, squad, start your engines!, station, storied, storm, sunburst, surge,
  suspend, teamwork, tiered, toxic, training, trample, transfigure, transmute, tribute, umbra armor, undaunted,
  undying, unearth, unleash, vanishing, vigilance, visit, ward, warp, web-slinging, wither, ∞
`
  .replace(/\s+/g, " ")
  .trim()
  .split(", ");

/** Whether this is a keyword, perhaps with its parameter: "ward {2}", "protection from red", "islandwalk". */
export function isKeyword(written: string): boolean {
  const key = normalizeName(written);
  const startsWith = (keyword: string): boolean => key.startsWith(keyword) && !/^\w/.test(key.slice(keyword.length));
  return KEYWORD_NAMES.some(startsWith) || /\w(walk|cycling)\b| offering$/.test(key);
}
