import type { ManaType } from "../../ir/terms.ts";
import { readManaType } from "../read/terms.ts";

/** What is left of `all` without `some`, if it has them all. */
export function without(all: readonly ManaType[], some: readonly ManaType[]): ManaType[] | undefined {
  const left = [...all];
  for (const type of some) {
    if (!left.includes(type)) return undefined;
    left.splice(left.indexOf(type), 1);
  }
  return left;
}

export function manaIn(label: string): ManaType[] | undefined {
  const types = (label.match(/\{[^{}]*\}/g) ?? [label]).map(readManaType);
  return types.every((type) => type !== undefined) ? types : undefined;
}
