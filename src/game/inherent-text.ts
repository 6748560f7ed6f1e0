import { compileCard, describeRefusal } from "../compile/compile.ts";
import { withWordReplaced } from "../compile/text-changes.ts";
import type { Ability } from "../ir/ability.ts";
import { memoized } from "../text/memoized.ts";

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

const standingAlone = memoized(({ text }: Ability) => ({
  name: "Token",
  text,
  compile: (changed: string) => {
    const result = compileCard({ name: "Token", type_line: "Creature", oracle_text: changed });
    return result.ok && result.card.whole.abilities.length === 1 ? result.card.whole.abilities : undefined;
  },
}));

export function replaceWord(abilities: readonly Ability[], from: string, to: string): readonly Ability[] | undefined {
  return withWordReplaced(abilities, from, to, standingAlone);
}
