import { compileCard, describeRefusal } from "../compile/compile.ts";
import type { Ability } from "../ir/ability.ts";

const compiled = new Map<string, readonly Ability[]>();

/** Compiles abilities that belong to no card, such as the monarch's. The text is the project's own, so it must compile. */
export function abilitiesFrom(text: string): readonly Ability[] {
  const known = compiled.get(text);
  if (known) return known;
  const result = compileCard({ name: "Inherent Ability", type_line: "Enchantment", oracle_text: text });
  if (!result.ok)
    throw new Error(`An ability of the rules does not compile: ${result.refusals.map(describeRefusal).join(" ")}`);
  compiled.set(text, result.card.whole.abilities);
  return result.card.whole.abilities;
}
