import type { Characteristics } from "../ir/card.ts";
import type { NewSubtype } from "../ir/subtypes.ts";
import { CARD_TYPES, SUPERTYPES } from "../ir/terms.ts";
import { plainText } from "../oracle/tokens.ts";

type Types = Pick<Characteristics, "supertypes" | "types" | "subtypes">;

/** 205.1. Undefined if a word before the dash is no type. */
export function readTypeLine(line: string, added: readonly NewSubtype[]): Types | undefined {
  const [before = "", after = ""] = plainText(line).split(/ ?— ?/);
  // 123.2: a sticker sheet has no characteristics.
  if (before === "Stickers" && after === "") return { supertypes: [], types: [], subtypes: [] };
  const words = before
    .toLowerCase()
    .replace("tribal", "kindred")
    .split(" ")
    .filter((word) => word !== "token");
  const supertypes = SUPERTYPES.filter((type) => words.includes(type.toLowerCase()));
  const types = CARD_TYPES.filter((type) => words.includes(type.toLowerCase()));
  if (types.length === 0 || types.length + supertypes.length !== words.length) return undefined;
  const phrases = ["Time Lord", ...added.map(({ name }) => name).filter((name) => name.includes(" "))];
  const subtypes: string[] = [];
  for (const word of after.match(/\S+/g) ?? []) {
    const name = word.charAt(0).toUpperCase() + word.slice(1);
    subtypes.push(phrases.includes(`${subtypes.at(-1)} ${name}`) ? `${subtypes.pop()} ${name}` : name);
  }
  return { supertypes, types, subtypes };
}
