import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const damageWording = {
  deeds: {
    damage: (ctx, { source, to, combat, size }) => {
      const what = size ? undefined : `${combat === undefined ? "" : combat ? "combat " : "noncombat "}damage`;
      const whom = to ? whole` to ${someone(ctx, to)}` : "";
      return [source ? someone(ctx, source) : "a source", whole`deal ${what}${whom}`, whole`dealt ${what}${whom}`];
    },
  },
  qualifiers: {
    damage: ({ game }, node, event) => {
      if (event.kind !== "damage") return [];
      const damage = `the damage from ${nameOf(game, event.source)} was`;
      return [
        {
          without: { ...node, combat: undefined },
          fact: fact(`${damage} ${event.combat ? "" : "not "}combat damage`, "120.2a", "120.2b"),
        },
        { without: { ...node, size: undefined }, fact: fact(`${damage} ${event.amount}`) },
      ];
    },
  },
} satisfies Partial<Wording>;
