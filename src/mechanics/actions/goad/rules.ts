import { affecting } from "../../../engine/combat/effects.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { restraining, THOSE } from "../../keywords/shared/restraining-rules.ts";
import "./ir.ts";

export const goad = {
  effects: { goad: restraining("goad", "701.15a", [{ kind: "goaded", affected: THOSE }]) },
  filters: {
    goaded: {
      reads: ["anything"],
      test: (ctx, _node, id) => affecting(ctx.game, "goaded")(id).length > 0,
      words: () => ["adjective", "goaded"],
    },
  },
} satisfies Mechanic;
