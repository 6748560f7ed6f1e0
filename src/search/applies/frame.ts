import type { Cited } from "../../about/site.ts";
import type { PrintedCard, PrintedFace } from "../../cards/printed.ts";
import type { Ability } from "../../ir/ability.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { PrintedField } from "./applied-rule.ts";
import type { Findings } from "./findings.ts";
import { symbolsIn } from "./symbols.ts";

type ByWord = Readonly<Record<string, Cited>>;

/** The words of a type line before its dash. */
const TYPES: ByWord = {
  Planeswalker: ["306.5b", "306.6", "306.8", "704.5i"],
  Battle: ["310.4b", "310.5", "310.6"],
  World: "704.5k",
  Token: ["111.1", "111.7"],
  Emblem: ["114.1", "114.4"],
  Dungeon: ["309.2", "309.4c", "309.6"],
  Plane: ["311.2", "311.4"],
  Phenomenon: ["312.2", "312.5", "312.7"],
  Vanguard: ["313.2", "313.4", "313.6", "313.7"],
  Scheme: ["314.2", "314.4"],
  Ongoing: "205.4h",
  Conspiracy: ["315.2", "315.3", "315.5"],
  Kindred: ["308.1", "308.2"],
  Tribal: ["308.1", "308.2"],
};

/** When a card of each type is cast. */
const CAST: ByWord = {
  Artifact: "301.1",
  Creature: "302.1",
  Enchantment: "303.1",
  Instant: "304.1",
  Planeswalker: "306.1",
  Sorcery: "307.1",
  Battle: "310.1",
};

const WITHOUT_COST: ByWord = Object.fromEntries(Object.keys(CAST).map((type) => [type, ["202.1b", "118.6"]]));

const SUBTYPES: ByWord = {
  Equipment: ["301.5", "704.5n"],
  Fortification: ["301.6", "704.5n"],
  Vehicle: ["301.7a", "301.7b"],
  Aura: ["303.4", "704.5m"],
  Role: "303.7a",
  Siege: ["310.12a", "310.12b", "310.7"],
  Room: ["709.5", "709.5d", "709.5e"],
  Adventure: ["715.3", "715.3d", "715.4"],
  Omen: ["720.3", "720.3d", "720.4"],
  Attraction: ["717.2", "717.4", "717.5"],
};

/** 305.6: such a land has a mana ability with {T}, though none is printed. */
const LAND_SUBTYPES: ByWord = Object.fromEntries(
  [...BASIC_LAND_TYPES.keys()].map((type) => [type, ["305.6", "605.1a", "605.3b", "106.12", "107.5"]]),
);

/** The words of a type line on each side of its dash, with where each starts. */
export function typeWordsOf({
  type_line: line = "",
}: PrintedFace): Record<"types" | "subtypes", ReadonlyMap<string, number>> {
  const dash = `${line}—`.search(/—| - |--/);
  const words = Array.from(
    line.matchAll(/\w+/g),
    ({ 0: word, index }) => [word.charAt(0).toUpperCase() + word.slice(1), index] as const,
  );
  return {
    types: new Map(words.filter(([, at]) => at < dash)),
    subtypes: new Map(words.filter(([, at]) => at > dash)),
  };
}

/** The rules of supertypes that depend on the card's types. */
function supertypeRules(has: (...types: string[]) => boolean): ByWord {
  return {
    Basic: has("Land") ? "205.4c" : [],
    Snow: has("Instant", "Sorcery") ? [] : "205.4g",
    Legendary: has("Instant", "Sorcery")
      ? "205.4e"
      : has("Creature", "Artifact", "Enchantment", "Land", "Planeswalker", "Battle")
        ? "704.5j"
        : [],
    Scheme: has("Ongoing") ? [] : "314.6",
  };
}

function layoutRules({ layout, card_faces: faces = [] }: PrintedCard): readonly RuleNumber[] {
  const lands = faces.filter((face) => typeWordsOf(face).types.has("Land")).length;
  switch (layout ?? (faces.length > 1 ? "transform" : "normal")) {
    case "transform":
      return ["712.2", "712.8a", "712.8e"];
    case "modal_dfc":
      return [
        "712.3",
        "712.8a",
        "712.8f",
        ...(lands > 0 ? ["712.12" as const] : []),
        ...(lands < 2 ? ["712.11b" as const] : []),
      ];
    case "meld":
      return ["712.4", "712.8g", "712.21"];
    case "split":
      return ["709.3", "709.4", "709.4b"];
    case "flip":
      return ["710.1c", "710.2"];
    case "prepare":
      return ["722.3", "722.3c", "722.4"];
    default:
      return [];
  }
}

/** Whether the face can be cast from a hand or played as its card's type says. */
function isPlayed({ layout = "", card_faces: faces }: PrintedCard, face: PrintedFace, index: number): boolean {
  const { types, subtypes } = typeWordsOf(face);
  if (types.has("Token") || layout.includes("token") || subtypes.has("Attraction") || subtypes.has("Contraption"))
    return false;
  // The result of a meld is listed as a card of its own.
  if (layout === "meld" && !faces && !face.mana_cost && !types.has("Land")) return false;
  return index === 0 || layout === "modal_dfc" || layout === "split" || layout === "adventure";
}

type Cite = (cited: Cited, field: PrintedField, start?: number, end?: number) => void;

function readTypeLine(card: PrintedCard, face: PrintedFace, index: number, cite: Cite): void {
  const { types, subtypes } = typeWordsOf(face);
  const has = (...any: string[]): boolean => any.some((type) => types.has(type));
  const citeWords = (words: ReadonlyMap<string, number>, table: ByWord): void => {
    for (const [word, at] of words) cite(table[word] ?? [], "type_line", at, at + word.length);
  };
  citeWords(types, TYPES);
  citeWords(types, supertypeRules(has));
  if (has("Artifact", "Enchantment", "Battle", "Instant", "Sorcery")) citeWords(subtypes, SUBTYPES);
  if (has("Land")) citeWords(subtypes, LAND_SUBTYPES);
  if (!isPlayed(card, face, index)) return;
  if (has("Land"))
    citeWords(types, { Land: has("Artifact", "Enchantment", "Creature") ? ["305.1", "305.9"] : "305.1" });
  else if (face.mana_cost) {
    citeWords(types, CAST);
    citeWords(subtypes, { Aura: ["303.4a", "115.1b", "608.3b"] });
  } else if (face.mana_cost === "" && index === 0) citeWords(types, WITHOUT_COST);
}

/** The rules that a face's types, cost and layout bring in. */
export function readFrame(
  card: PrintedCard,
  face: PrintedFace,
  index: number,
  abilities: readonly Ability[],
  findings: Findings,
): void {
  const cite: Cite = (cited, field, start = 0, end = face[field]?.length ?? 0) => {
    if (start < end) findings.add(cited, { face: index, field, start, end });
  };
  const { types, subtypes } = typeWordsOf(face);
  const { mana_cost: cost = "", type_line: typeLine = "" } = face;
  readTypeLine(card, face, index, cite);
  const saga = subtypes.get("Saga");
  if (saga !== undefined && !abilities.some((each) => each.kind === "keyword" && each.keyword === "read ahead"))
    cite("714.3a", "type_line", saga, saga + "Saga".length);
  for (const [cited, start, end] of symbolsIn(cost, true)) cite(cited, "mana_cost", start, end);
  if (cost.includes("{X}")) cite("107.3a", "mana_cost", cost.indexOf("{X}"), cost.indexOf("{X}") + "{X}".length);
  if (cost === "{0}") cite("118.5a", "mana_cost");
  if (face.color_indicator?.length) cite("204.2", "type_line", 0, typeLine.split(" —")[0]?.length);
  if (types.has("Token")) return;
  for (const field of ["power", "toughness"] as const) if (face[field]?.includes("*")) cite("208.2", field);
  // The second face is what shows the layout.
  if (index === Math.min(1, (card.card_faces?.length ?? 1) - 1)) cite(layoutRules(card), "name");
}
