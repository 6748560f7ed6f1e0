import { counted } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const combatWording = {
  qualities: {
    attacking: (ctx, { defender }) =>
      defender ? ["is", whole`attacking ${someone(ctx, defender)}`] : ["adjective", "attacking"],
    blocking: (ctx, { attacker }) =>
      attacker ? ["is", whole`blocking ${someone(ctx, attacker)}`] : ["adjective", "blocking"],
    blockedBy: (ctx, { blocker }) => ["is", whole`blocked by ${someone(ctx, blocker)}`],
    blocked: (_ctx, { blocked }) => ["adjective", blocked ? "blocked" : "unblocked", "509.1h"],
  },
  deeds: {
    attacks: (ctx, { object, defender, by, company }) => {
      if (defender || company) return [undefined, undefined, undefined];
      if (!by) return [object && someone(ctx, object), "attack", "attacked"];
      const along = object ? whole` with ${someone(ctx, object)}` : "";
      return [someone(ctx, by), whole`attack${along}`, whole`attacked${along}`];
    },
  },
  qualifiers: {
    attacks: (_ctx, node, event) =>
      event.kind === "attack" && node.company
        ? [
            {
              without: { ...node, company: undefined },
              fact: fact(
                `${counted(event.declaration.length, "creature was", "creatures were")} declared as attackers`,
                "508.3",
              ),
            },
          ]
        : [],
  },
} satisfies Partial<Wording>;
