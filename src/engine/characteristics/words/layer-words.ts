/** Characteristics, and what a layer does to them, in words. */

import type { Characteristics } from "../../../ir/card.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { SUBTYPES } from "../../../ir/subtypes.ts";
import { type CardType, COLOR_NAMES } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { Game } from "../../game.ts";
import type { Layer } from "../layers/layer-effects.ts";
import type { LayerStep } from "../layers/layers.ts";
import { listed, nameOf } from "./names.ts";
import { withArticle } from "./nouns.ts";

export const LAYER_NAMES: Readonly<Record<Layer, readonly [what: string, rule: RuleNumber]>> = {
  "1": ["copying", "613.1a"],
  "2": ["control", "613.1b"],
  "3": ["text", "613.1c"],
  "4": ["types", "613.1d"],
  "5": ["colour", "613.1e"],
  "6": ["abilities", "613.1f"],
  "7a": ["defining power and toughness", "613.4a"],
  "7b": ["setting power and toughness", "613.4b"],
  "7c": ["modifying power and toughness", "613.4c"],
  "7d": ["switching power and toughness", "613.4d"],
};

const PRINTED_ORDER: readonly CardType[] = [
  "Kindred",
  "Enchantment",
  "Artifact",
  "Land",
  "Creature",
  "Planeswalker",
  "Battle",
  "Instant",
  "Sorcery",
];

/** Where an object has all the subtypes of a card type, they are not listed. */
function subtypeWords(subtypes: readonly string[]): readonly string[] {
  let words = subtypes;
  for (const type of subtypes.length > 12 ? (["Creature", "Land"] as const) : []) {
    const family = [...SUBTYPES].filter(([, types]) => types.includes(type)).map(([subtype]) => subtype);
    if (family.every((subtype) => subtypes.includes(subtype)))
      words = [...words.filter((subtype) => !family.includes(subtype)), `(every ${type.toLowerCase()} type)`];
  }
  return words;
}

export function typeLine({ supertypes, types, subtypes }: Characteristics): string {
  return [
    ...supertypes,
    ...types.toSorted((a, b) => PRINTED_ORDER.indexOf(a) - PRINTED_ORDER.indexOf(b)),
    ...(subtypes.length > 0 ? ["—", ...subtypeWords(subtypes)] : []),
  ].join(" ");
}

function colours({ colors }: Characteristics): string {
  return colors.length > 0 ? listed(colors.map((color) => COLOR_NAMES[color])) : "colorless";
}

export function sizeText({ power, toughness }: Characteristics): string | undefined {
  return power === null && toughness === null ? undefined : `${power ?? 0}/${toughness ?? 0}`;
}

function abilityTexts({ abilities }: Characteristics): string[] {
  return abilities.map(({ text }) => `“${text.replaceAll("\n", " ").replace(/\.$/, "")}”`);
}

export function valuesText(values: Characteristics): string {
  const name = `${values.name || "no name"} ${values.manaCost ? manaCostText(values.manaCost) : ""}`.trim();
  const facts = [name, colours(values), typeLine(values), sizeText(values)].filter(Boolean).join(", ");
  return `${facts}, with ${values.abilities.length > 0 ? listed(abilityTexts(values)) : "no abilities"}`;
}

/** The same for characteristics that differ only in the order of their parts. */
export function likeness(values: Characteristics): string {
  const { name, supertypes, types, subtypes, colors } = values;
  const parts = [...supertypes, ...types, ...subtypes, ...colors, ...abilityTexts(values)];
  return [name, sizeText(values), ...new Set(parts.sort())].join();
}

function surplus(texts: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return texts.filter((text) => !left.includes(text) || left.splice(left.indexOf(text), 1).length === 0);
}

/** "makes it 1/1 and takes away “Flying”". `name` stands for the first "it". */
export function changeText(
  game: Game,
  start: Pick<LayerStep, "result" | "controller">,
  step: LayerStep,
  name = "it",
): string {
  const { layer, result } = step;
  const old = start.result;
  if (layer === "1") return `makes ${name} a copy of ${result.name || "a face-down permanent"}`;
  if (layer === "3" && result.name !== old.name) return `gives ${name} the text of ${result.name}`;
  if (layer.startsWith("7")) return `makes ${name} ${sizeText(result) ?? "no different"}`;
  const [had, has] = [abilityTexts(old), abilityTexts(result)];
  const [lost, gained] = [surplus(had, has), surplus(has, had)];
  const changes: (false | ((it: string) => string))[] = [
    step.controller !== start.controller && ((it) => `gives control of ${it} to ${nameOf(game, step.controller)}`),
    result.name !== old.name && ((it) => `names ${it} ${result.name || "nothing"}`),
    typeLine(result) !== typeLine(old) &&
      ((it) => `makes ${it} ${result.types.length > 0 ? withArticle(typeLine(result)) : "typeless"}`),
    colours(result) !== colours(old) && ((it) => `makes ${it} ${colours(result)}`),
    lost.length > 0 &&
      ((it) =>
        `takes away ${lost.length > 2 ? `${lost.length} abilities` : listed(lost)}${it === "it" ? "" : ` from ${it}`}`),
    gained.length > 0 && ((it) => `gives ${it} ${listed(gained)}`),
  ];
  const told = changes.filter((change) => change !== false).map((change, at) => change(at === 0 ? name : "it"));
  return told.length > 0 ? listed(told) : `applies to ${name}, and changes nothing`;
}
