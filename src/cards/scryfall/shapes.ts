import * as z from "zod";
import type { NewWords } from "../../ir/new-words.ts";
import { CARD_TYPES, COLORS } from "../../ir/terms.ts";
import type { PrintedCard, Ruling } from "../printed.ts";

/** What a record turned out to be, or why it is of no use. */
export type Reading<T> = { readonly value: T } | { readonly problem: string };

/** A field that the rules depend on: it may be absent or null, but never of another type. */
function optional<T>(shape: z.ZodType<T>): z.ZodType<T | undefined> {
  return shape.nullish().transform((value) => value ?? undefined);
}

/** A field that only search reads, and that is not worth losing a card over. */
function extra<T>(shape: z.ZodType<T>): z.ZodType<T | undefined> {
  return shape.optional().catch(undefined);
}

const text = z.string();
const list = z.array(text);
const amount = z.union([z.number(), text.regex(/^\d+(\.\d+)?$/).transform(Number)]);
/** Dates are compared as text, which only works in this order. */
const day = text.regex(/^\d{4}-\d\d-\d\d/).transform((date) => date.slice(0, 10));
const statistic = z.union([text, z.number().transform(String)]);

export const newWordsShape: z.ZodType<NewWords> = z.object({
  subtypes: z.array(z.object({ name: text.min(1), of: z.enum(CARD_TYPES) })),
  abilityWords: list,
  keywords: list.optional(),
  tokenCards: z
    .array(
      z.object({
        name: text.min(1),
        mana_cost: text,
        type_line: text,
        oracle_text: text,
        power: text.optional(),
        toughness: text.optional(),
        colors: z.array(z.enum(COLORS)).optional(),
      }),
    )
    .optional(),
  definitions: z
    .array(
      z.object({
        name: text.min(1),
        of: z.enum(["action", "ability"]),
        takes: z.enum(["number", "cost"]).optional(),
        meaning: text,
      }),
    )
    .optional(),
});

const face = z.object({
  name: text.min(1),
  mana_cost: optional(text),
  type_line: optional(text),
  oracle_text: optional(text),
  power: optional(statistic),
  toughness: optional(statistic),
  loyalty: optional(statistic),
  defense: optional(statistic),
  colors: optional(list),
  color_indicator: optional(list),
  flavor_text: extra(text),
  artist: extra(text),
  printed_name: extra(text),
  flavor_name: extra(text),
});

const card = face.extend({
  layout: optional(text),
  card_faces: optional(z.array(face)),
  oracle_id: optional(text),
  color_identity: optional(list),
  attraction_lights: optional(z.array(z.int())),
  hand_modifier: optional(statistic),
  life_modifier: optional(statistic),
  new_words: optional(newWordsShape),
  legalities: extra(z.record(text, text)),
  edhrec_rank: extra(amount),
  id: extra(text),
  cmc: extra(amount),
  keywords: extra(list),
  produced_mana: extra(list),
  all_parts: extra(z.array(z.object({ name: text, component: text, type_line: extra(text) }))),
  set: extra(text),
  set_name: extra(text),
  set_type: extra(text),
  collector_number: extra(statistic),
  rarity: extra(text),
  released_at: extra(day),
  promo_types: extra(list),
  digital: extra(z.boolean()),
  promo: extra(z.boolean()),
  reprint: extra(z.boolean()),
  games: extra(list),
  other_names: extra(z.array(z.tuple([text, text]))),
  reserved: extra(z.boolean()),
  game_changer: extra(z.boolean()),
});

/** A reversible printing keeps on its faces what other cards keep at the top. */
const reversible = z.object({
  card_faces: z.array(z.object({ oracle_id: optional(text), layout: optional(text), cmc: extra(amount) })),
});

const ruling = z.object({ oracle_id: text, comment: text, published_at: extra(day), source: extra(text) });

export function readCard(record: unknown): Reading<PrintedCard> {
  const kind = kindOf(record);
  if (kind !== undefined && kind !== "card") return { problem: misplaced(kind) };
  const parsed = card.safeParse(record);
  if (!parsed.success) return { problem: firstIssue(parsed.error) };
  if (kind === undefined && parsed.data.type_line === undefined && parsed.data.card_faces === undefined) {
    return { problem: 'it has no "type_line"' };
  }
  return { value: parsed.data.layout === "reversible_card" ? frontOfReversible(parsed.data, record) : parsed.data };
}

export function readRuling(record: unknown): Reading<Ruling & { readonly oracle_id: string }> {
  const kind = kindOf(record);
  if (kind !== undefined && kind !== "ruling") return { problem: misplaced(kind) };
  const parsed = ruling.safeParse(record);
  return parsed.success ? { value: parsed.data } : { problem: firstIssue(parsed.error) };
}

/** A saved reply of Scryfall's API wraps its records in a list object. */
export function unwrap(record: unknown): readonly unknown[] {
  return isObject(record) && record.object === "list" && Array.isArray(record.data) ? record.data : [record];
}

/** The same card is printed on both sides, so it is not a double-faced card. */
function frontOfReversible(printing: PrintedCard, record: unknown): PrintedCard {
  const [front, back] = printing.card_faces ?? [];
  const { oracle_id, layout, cmc } = reversible.safeParse(record).data?.card_faces[0] ?? {};
  const known = { ...printing, oracle_id: printing.oracle_id ?? oracle_id, cmc: printing.cmc ?? cmc };
  if (!front || front.name !== back?.name) return known;
  const other_names = [back.printed_name, back.flavor_name].flatMap((name) =>
    name ? [[name, back.name] as const] : [],
  );
  return {
    ...known,
    ...front,
    ...(other_names.length > 0 && { other_names }),
    layout: layout ?? "normal",
    card_faces: undefined,
  };
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

function kindOf(record: unknown): string | undefined {
  if (!isObject(record)) return undefined;
  if (typeof record.object === "string") return record.object;
  return ("meta" in record && "data" in record) || "manaValue" in record ? "MTGJSON" : undefined;
}

function misplaced(kind: string): string {
  if (kind === "card") return "it is a card, which goes with --cards";
  if (kind === "ruling") return "it is a ruling, which goes with --rulings";
  if (kind === "bulk_data") return "it only describes a bulk file, whose address it gives";
  return kind === "MTGJSON" ? "it is in MTGJSON's shape, not Scryfall's" : `it is an object of the kind "${kind}"`;
}

function firstIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  return `its "${issue?.path.join(".")}" is missing or wrong (${issue?.message})`;
}
