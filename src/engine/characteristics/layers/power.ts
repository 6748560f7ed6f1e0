import type { Characteristics } from "../../../ir/card.ts";
import { exact } from "../evaluate/amount.ts";

declare module "../../../ir/card.ts" {
  interface Characteristics {
    /** Its base power and toughness (208.4b), once something has modified or switched them. */
    readonly unmodified?: Pick<Characteristics, "power" | "toughness">;
  }
}

/** Field by field, since a spread takes twenty times as long, and this is done for each creature in each view. */
export function withPowerAndToughness(
  old: Characteristics,
  power: number | null,
  toughness: number | null,
  unmodified: Characteristics["unmodified"],
): Characteristics {
  const result: { [K in keyof Required<Characteristics>]: Characteristics[K] } = {
    name: old.name,
    manaCost: old.manaCost,
    manaValue: old.manaValue,
    colors: old.colors,
    supertypes: old.supertypes,
    types: old.types,
    subtypes: old.subtypes,
    abilities: old.abilities,
    power,
    toughness,
    loyalty: old.loyalty,
    defense: old.defense,
    inset: old.inset,
    isPrepareSpell: old.isPrepareSpell,
    lights: old.lights,
    copied: old.copied,
    unmodified,
  };
  return result;
}

export function boosted(old: Characteristics, power: number, toughness: number): Characteristics {
  // 208.3a: the effect waits, doing nothing, until there is a power and toughness to change.
  if (old.power === null && !old.types.includes("Creature")) return old;
  return withPowerAndToughness(
    old,
    exact((old.power ?? 0) + power),
    exact((old.toughness ?? 0) + toughness),
    old.unmodified ?? old,
  );
}
