import type { Ability } from "../../../ir/ability.ts";
import type { CompiledCard } from "../../../ir/card.ts";
import type { Effect } from "../../../ir/effect.ts";
import { isKind, walk } from "../../../ir/node.ts";
import "./ir.ts";

export interface Emblem {
  /** An emblem has no name (114.3). This one is only what explanations and scenarios call it. */
  readonly name: string;
  readonly abilities: readonly Ability[];
}

/** The emblems that a card's text can give. */
export function emblemsOf({ faces }: CompiledCard): Emblem[] {
  const found: Emblem[] = [];
  for (const face of faces) {
    walk(face.abilities, (node) => {
      if (isKind<Effect<"getEmblem">>(node, "getEmblem"))
        found.push({ name: `${face.name} Emblem`, abilities: node.abilities });
    });
  }
  return found;
}
