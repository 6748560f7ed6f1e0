import type { Context } from "../context.ts";
import type { Part } from "../state/object.ts";
import { execute } from "./execute.ts";

/** Follows announced instructions (608.2c). One without targets of its own keeps those of whatever created it. */
export function carryOut(ctx: Context, parts: readonly Part[]): void {
  const { game } = ctx;
  const outer = game.causer;
  game.causer = ctx;
  for (const { instructions, targets, division } of parts) {
    if (instructions.targets.length > 0) Object.assign(ctx, { targets, division });
    execute(ctx, instructions.effect);
  }
  game.causer = outer;
}
