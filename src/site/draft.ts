/** A custom card as a person types it into a form. */
import type { PrintedCard } from "../cards/printed.ts";

export const DRAFT_FIELDS = [
  "name",
  "mana_cost",
  "type_line",
  "oracle_text",
  "power",
  "toughness",
  "loyalty",
  "defense",
] as const;
export type DraftField = (typeof DRAFT_FIELDS)[number];
export type Draft = Readonly<Partial<Record<DraftField, string>>>;

/** The numbers that a card of these types has in its corner (208.1, 209.1, 210.1, 301.7). */
export function numbersOf(typeLine = ""): DraftField[] {
  if (/\b(creature|vehicle|spacecraft)\b/i.test(typeLine)) return ["power", "toughness"];
  return /\bplaneswalker\b/i.test(typeLine) ? ["loyalty"] : /\bbattle\b/i.test(typeLine) ? ["defense"] : [];
}

/** "2rg" and "2 R/G" get their braces. What has braces already is left to the compiler. */
function costOf(typed: string): string {
  const cost = typed.trim().toUpperCase();
  const symbol = /(?:\d+|[A-Z])(?:\/[A-Z])*/g;
  const isBare = cost.replace(symbol, "").trim() === "";
  return (isBare ? cost.replace(symbol, "{$&}") : cost).replace(/\s+/g, "");
}

export function cardOf(draft: Draft): PrintedCard {
  // No type has a hyphen in it, so the first is the dash.
  const typeLine = (draft.type_line ?? "")
    .replace(/\s+/g, " ")
    .replace(/ ?[-–—]+ ?/, " — ")
    .replace(/ — $/, "")
    .trim();
  const numbers = numbersOf(typeLine).flatMap((field) => (draft[field]?.trim() ? [[field, draft[field].trim()]] : []));
  return {
    name: draft.name?.replace(/\s+/g, " ").trim() || "Custom Card",
    mana_cost: costOf(draft.mana_cost ?? ""),
    type_line: typeLine,
    oracle_text: (draft.oracle_text ?? "").trim(),
    ...Object.fromEntries(numbers),
  };
}
