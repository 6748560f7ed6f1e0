import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { IS_YOU, triggered } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { YOUR_UPKEEP } from "../../casting/costs/ir.ts";

const EPIC: Effect = inOrder(
  {
    kind: "continuous",
    effects: [{ kind: "cant", event: { kind: "casts", player: IS_YOU, spell: allOf() } }],
    duration: INDEFINITELY,
  },
  {
    kind: "delayed",
    ability: triggered(
      YOUR_UPKEEP,
      {
        kind: "copySpell",
        object: SELF,
        count: 1,
        newTargets: true,
        except: [{ kind: "loseKeyword", keyword: "epic" }],
      },
      { text: "Epic", rule: "702.50a" },
    ),
    duration: INDEFINITELY,
    once: false,
  },
);

export const spellWithEpic = {
  hooks: {
    spellResolves: (ctx, move) => {
      if (move.to === "graveyard" && hasKeyword(ctx.game, ctx.source, "epic")) execute(ctx, EPIC);
      return move;
    },
  },
} satisfies Mechanic;
