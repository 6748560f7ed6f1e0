/** A card that is nothing but what the question says of it: "a creature", "a 1/1 green Saproling token". */

import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import type { Filter } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES, SUBTYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES, COLOR_NAMES, COLORS } from "../../ir/terms.ts";
import type { Described } from "../../mechanics/actions/create/ir.ts";
import { faceOf, hasManaAbility } from "./card-facts.ts";

const USUAL_SIZE = 2;
const USUAL_LOYALTY = "4";

/** The parts of a description that one card can have together: of "artifact or creature", the first that is likeliest. */
export function partsOf(filters: readonly Filter[]): Filter[] {
  return filters.flatMap((filter) => {
    if (filter.kind === "and") return partsOf(filter.of);
    if (filter.kind !== "or") return filter;
    const creature = filter.of.filter((each) =>
      partsOf([each]).some((part) => part.kind === "type" && part.type === "Creature"),
    );
    return partsOf([...creature, ...filter.of].slice(0, 1));
  });
}

export function measured(parts: readonly Filter[], what: string): number | undefined {
  for (const part of parts) {
    if (part.kind !== "measures" || part.measure.kind !== what || typeof part.amount !== "number") continue;
    return part.amount + Number(part.comparison === ">") - Number(part.comparison === "<");
  }
  return undefined;
}

/** The token that a card describes. A size that the card leaves open is the one that is said. */
export function tokenCard(token: Described, description: readonly Filter[]): PrintedCard | undefined {
  const { name, colors, supertypes, types, subtypes, has, back } = token;
  const [power, toughness] = (["power", "toughness"] as const).map((what) => {
    const size = typeof token[what] === "object" ? measured(partsOf(description), what) : token[what];
    return typeof size === "number" ? `${size}` : undefined;
  });
  if (back || (token.power !== undefined && (power === undefined || toughness === undefined))) return undefined;
  return {
    name: name ?? `${subtypes.join(" ")} Token`,
    type_line: ["Token", ...supertypes, ...types, ...(subtypes.length > 0 ? ["—", ...subtypes] : [])].join(" "),
    oracle_text: has.abilities.map(({ text }) => text).join("\n") || undefined,
    colors,
    power,
    toughness,
  };
}

export function plainCard(
  cards: CardSource,
  description: readonly Filter[],
): { printed: PrintedCard; isInvented: boolean } {
  const parts = partsOf(description);
  const subtypes = parts.flatMap((part) => (part.kind === "subtype" ? part.subtype : []));
  const supertypes = parts.flatMap((part) => (part.kind === "supertype" ? part.supertype : []));
  const named = parts.flatMap((part) => (part.kind === "color" ? part.color : []));
  const colors = [...new Set([...named, ...COLORS])].slice(0, Math.max(named.length, measured(parts, "colors") ?? 0));
  const keywords = parts.flatMap((part) => (part.kind === "keyword" ? part.keyword : []));
  const isToken = parts.some(({ kind }) => kind === "token");
  const denied = parts.flatMap((part) => (part.kind === "not" && part.of.kind === "type" ? part.of.type : []));
  const said = [
    ...parts.flatMap((part) => (part.kind === "type" ? part.type : [])),
    ...subtypes.flatMap((each) => SUBTYPES.get(each)?.[0] ?? []),
  ];
  const types =
    said.length > 0
      ? CARD_TYPES.filter((type) => said.includes(type))
      : [denied.includes("Creature") ? "Artifact" : "Creature"];
  const [subtype] = subtypes;
  // Basic lands and tokens such as Treasure come with abilities.
  const isPredefined =
    subtype !== undefined &&
    subtypes.length === 1 &&
    types.length === 1 &&
    (BASIC_LAND_TYPES.has(subtype) || types[0] === "Artifact");
  const real = isPredefined ? cards.find(subtype) : undefined;
  if (real && subtype && real.type_line?.includes(subtype)) return { printed: real, isInvented: false };
  // Many different tokens share a name, and the data has any one of them. Only those that make mana are all alike.
  const isUsualToken = isToken && subtype !== undefined && measured(parts, "power") === undefined;
  const usual = isUsualToken && colors.length + keywords.length === 0 ? cards.find(subtypes.join(" ")) : undefined;
  if (
    usual?.type_line?.startsWith("Token") &&
    hasManaAbility(faceOf({ card: { name: usual.name, printed: usual } })) &&
    subtypes.length > 1
  )
    return { printed: usual, isInvented: false };
  const size = (what: string): string | undefined =>
    types.includes("Creature") ? `${measured(parts, what) ?? (isToken ? 1 : USUAL_SIZE)}` : undefined;
  const [power, toughness] = [size("power"), size("toughness")];
  const traits = [
    ...(power ? [`${power}/${toughness}`] : []),
    ...colors.map((color) => COLOR_NAMES[color]),
    ...supertypes,
    ...subtypes,
    ...types,
  ];
  const generic = Math.max(0, (measured(parts, "manaValue") ?? USUAL_SIZE) - colors.length);
  const printed: PrintedCard = {
    name: [...traits, ...(isToken ? ["token"] : []), ...(keywords.length > 0 ? ["with", keywords.join(" and ")] : [])]
      .join(" ")
      .replace(/^/, "Plain "),
    type_line: [
      ...(isToken ? ["Token"] : []),
      ...supertypes,
      ...types,
      ...(subtypes.length > 0 ? ["—", ...subtypes] : []),
    ].join(" "),
    mana_cost:
      isToken || types.includes("Land") ? undefined : `{${generic}}${colors.map((color) => `{${color}}`).join("")}`,
    oracle_text:
      [
        ...keywords,
        ...(subtypes.includes("Aura") ? ["Enchant permanent"] : []),
        ...(types.includes("Land") && !subtype ? ["{T}: Add {C}."] : []),
      ].join("\n") || undefined,
    colors: isToken ? colors : undefined,
    loyalty: types.includes("Planeswalker") ? USUAL_LOYALTY : undefined,
    power,
    toughness,
  };
  return { printed, isInvented: true };
}

/** The Oracle words that give a permanent those colors, types or keywords. A size is left to a card that is named. */
export function becomingText(description: readonly Filter[]): string | undefined {
  const parts = partsOf(description);
  const words = (read: (part: Filter) => string | false): string[] => parts.map(read).filter((word) => word !== false);
  const colors = words((part) => part.kind === "color" && COLOR_NAMES[part.color]);
  const keywords = words((part) => part.kind === "keyword" && part.keyword);
  const types = words((part) =>
    part.kind === "subtype"
      ? part.subtype
      : part.kind === "type" && part.type !== "Creature" && part.type.toLowerCase(),
  );
  if (colors.length === parts.length) return `Target permanent becomes ${colors.join(" and ")} until end of turn.`;
  if (keywords.length === parts.length) return `Target permanent gains ${keywords.join(" and ")} until end of turn.`;
  return types.length === parts.length
    ? `Target permanent becomes a ${types.join(" ")} in addition to its other types until end of turn.`
    : undefined;
}
