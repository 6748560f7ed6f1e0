import type { StaticAbility } from "../../ir/ability.ts";
import { IS_SELF } from "../../ir/filter.ts";
import type { Static } from "../../ir/static.ts";
import { contextFor } from "../context.ts";
import { execute } from "../effects/execute.ts";
import { redirected } from "../events/move.ts";
import { nameOf } from "../explain.ts";
import type { Mechanic } from "../rulebook.ts";
import { objectOf } from "../state/read.ts";
import { controllerOf } from "../view/view.ts";

declare module "../../ir/static.ts" {
  interface ReplacementKinds {
    /** A spell is exiled because of how it was cast. */
    exileAsCast: { word: string };
  }
}

/** What the way in which a spell was cast does when the spell leaves the stack. */
export const castingSequels = {
  replacements: {
    exileAsCast: {
      explainsItself: true,
      apply: ({ game, source, ability }, { word }, event) => {
        game.log?.say(`${nameOf(game, source)} was cast ${word}, so it is exiled instead.`, ability?.rule, "614.1a");
        return event.kind === "move" ? [redirected(game, event, "exile")] : [event];
      },
    },
  },
  hooks: {
    inherentReplacements: (game, event) => {
      if (event.kind !== "move" || event.from !== "stack" || event.to === "exile") return [];
      const { cast, timestamp } = objectOf(game, event.object);
      const { exile, word, rule } = cast?.manner ?? {};
      if (!exile || (exile !== "always" && event.to !== "graveyard")) return [];
      const node: Static<"replace"> = {
        kind: "replace",
        event: { kind: "moves", object: IS_SELF, from: ["stack"] },
        with: { kind: "exileAsCast", word: word ? `with ${word}` : "by a permission that says so" },
      };
      const ability: StaticAbility = { kind: "static", text: word ?? "exile it instead", effects: [node], rule };
      const ctx = contextFor(game, event.object, controllerOf(game, event.object), ability);
      return [{ node, ctx, condition: undefined, timestamp, key: `cast ${event.object}` }];
    },
    spellResolves: (ctx, move) => {
      const effect = objectOf(ctx.game, move.object).cast?.manner?.onResolution;
      if (effect && move.to === "battlefield") execute({ ...ctx, source: move.arriving }, effect);
      return move;
    },
  },
} satisfies Mechanic;
