import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const mentor = {
  patterns: {
    mentors: {
      reads: ["anything"],
      on: () => ["abilityResolved"],
      fit: (ctx, node, event) => {
        const [other] = event.kind === "abilityResolved" && event.ability.rule === "702.134a" ? event.targets : [];
        if (event.kind !== "abilityResolved" || other === undefined) return undefined;
        return fits(ctx, node.object, event.source) && fits(ctx, node.other, other)
          ? { object: event.source, other }
          : undefined;
      },
      words: (ctx, { object, other }) => doing(ctx, object, "mentor", "mentored", other),
    },
  },
} satisfies Mechanic;
