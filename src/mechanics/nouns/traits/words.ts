import { groupText } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const traitWording = {
  qualities: {
    shares: (ctx, node) => ["has", whole`a ${node.trait} in common with ${groupText(ctx, node.with)}`],
    noAbilities: () => ["is", "without abilities"],
    xInManaCost: () => ["has", "{X} in its mana cost"],
  },
  amounts: {
    variety: (ctx, { trait, among }) =>
      factIfWorded(whole`the number of different ${trait}s among ${groupText(ctx, among)}`),
  },
} satisfies Partial<Wording>;
