import { INDEFINITELY } from "../../ir/duration.ts";
import { SELF } from "../../ir/selector.ts";
import { ownOf } from "../characteristics/own-effects.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { beginEffects } from "../effects/continuous.ts";
import { execute } from "../effects/execute.ts";
import { redirected } from "../events/move.ts";
import { onlyWhen } from "../hook-conditions.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { asItLeavesStack } from "../stack/leaving.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import { markObject } from "../state/write.ts";

declare module "../../ir/static.ts" {
  interface ReplacementKinds {
    /** A spell is exiled because of how it was cast. */
    exileAsCast: { word: string | undefined };
  }
}

/** 400.7b, 400.7g: a keyword that the spell or its card was granted, and whose cost was paid, stays with the permanent. */
function keepGrantedKeywords(ctx: Context, spell: ObjectId): void {
  const { game } = ctx;
  const { cast, base } = objectOf(game, spell);
  const holders = cast?.card === undefined ? [spell] : [spell, cast.card];
  const kept = flatMap(holders, (id) =>
    characteristicsOf(game, id).abilities.filter(
      (each) =>
        each.kind === "keyword" &&
        cast?.paid?.[each.keyword] !== undefined &&
        each.abilities.some(
          (part) => part.kind !== "keyword" && part.kind !== "spell" && functions(part, "battlefield"),
        ) &&
        ![base, objectOf(game, id).base].some(({ abilities }) => abilities.includes(each)),
    ),
  );
  if (kept.length === 0) return;
  beginEffects(
    ctx,
    [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities: [...new Set(kept)] }] }],
    INDEFINITELY,
  );
}

/** What the way in which a spell was cast does when the spell leaves the stack. */
export const spellsLeavingStack = {
  replacements: {
    exileAsCast: {
      explainsItself: true,
      word: (node) => node.word,
      apply: ({ game, source, ability }, { word }, event) => {
        const how = word ? `with ${word}` : "on condition that it be exiled afterwards";
        game.log?.say(`${nameOf(game, source)} was cast ${how}, so it is exiled instead.`, ability?.rule, "614.1a");
        return event.kind === "move" ? [redirected(game, event, "exile")] : [event];
      },
    },
  },
  hooks: {
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) => {
      if (event.kind !== "move" || event.from !== "stack" || event.to === "exile") return [];
      const { cast, owner } = objectOf(game, event.object);
      const { exile, word, rule } = cast?.manner ?? {};
      if (!exile || (exile !== "always" && event.to !== "graveyard")) return [];
      if (exile === "instead of your graveyard" && owner !== cast?.by) return [];
      return [asItLeavesStack(game, event.object, { kind: "exileAsCast", word }, word ?? "exile it instead", rule)];
    }),
    spellResolves: (ctx, move) => {
      const effect = objectOf(ctx.game, move.object).cast?.manner?.onResolution;
      if (move.to !== "battlefield") return move;
      const arriving = copyContext(ctx, { source: move.arriving });
      keepGrantedKeywords(arriving, move.object);
      // 607.2q: what was exiled to pay for the spell was exiled with the permanent.
      for (const card of objectsIn(ctx.game, "exile"))
        if (objectOf(ctx.game, card).marks.exiledWith === move.object)
          markObject(ctx.game, card, { exiledWith: move.arriving });
      const own = ownOf(ctx.game, move.object, "ownFlash").map(({ node }) => node.onResolution);
      for (const each of [effect, ...own]) if (each) execute(arriving, each);
      return move;
    },
  },
} satisfies Mechanic;
