/** What players call well-known cards, where that is no part of the name or the most played card would be another. */

import type { CardNames } from "../card-names.ts";
import { type Inflected, inflectionsOf } from "./endings.ts";

const NICKNAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "Birds of Paradise": "bop",
    "Bloodbraid Elf": "bbe",
    "Chalice of the Void": "chalice",
    "Colossal Dreadmaw": "dreadmaw",
    "Craterhoof Behemoth": "hoof",
    "Dark Confidant": "bob",
    "Deathrite Shaman": "drs",
    "Demonic Tutor": "dt",
    "Dragon's Rage Channeler": "drc|darcy",
    "Eternal Witness": "ewit|e-wit|e wit|e witness",
    "Fatal Push": "push",
    "Force of Negation": "fon",
    "Force of Will": "fow",
    "Gray Merchant of Asphodel": "gary",
    "Jace, the Mind Sculptor": "jtms",
    "Krosan Grip": "k-grip|kgrip|k grip",
    "Laboratory Maniac": "labman|lab man",
    "Liliana of the Veil": "lotv",
    "Lion's Eye Diamond": "led",

    "Oblivion Ring": "o-ring|oring|o ring",
    "Orcish Bowmasters": "obm",
    "Primeval Titan": "prime time|primetime",
    "Prodigal Sorcerer": "tim",
    "Rest in Peace": "rip",
    "Sakura-Tribe Elder": "steve|ste",
    "Scavenging Ooze": "scooze",
    "Sensei's Divining Top": "sdt|senseis top|sensei's top",
    "Snapcaster Mage": "snappy",
    "Solemn Simulacrum": "sad robot",
    Spellskite: "skite",
    "Stoneforge Mystic": "sfm",
    "Sword of Feast and Famine": "sofaf|soff",
    "Sword of Fire and Ice": "sofi",
    "Swords to Plowshares": "stp|plow",
    Tarmogoyf: "goyf",
    "Teferi's Protection": "tpro|t-pro|t pro|tef pro|teferis pro|teferi's pro",
    "Teferi, Time Raveler": "t3feri|3feri",
    "Thassa's Oracle": "thoracle",
    "Thought-Knot Seer": "tks",
    "Wrenn and Six": "w6",
    "Young Pyromancer": "peezy|young peezy",
  }).flatMap(([name, nicknames]) => nicknames.split("|").map((nickname) => [nickname, name] as const)),
);

export function nicknamed(written: string, names: CardNames): Inflected | undefined {
  return inflectionsOf(written.toLowerCase(), (form) => {
    const name = NICKNAMES.get(form);
    return name === undefined ? [] : names.exact(name);
  })[0];
}
