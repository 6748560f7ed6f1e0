import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Ability } from "../../../ir/ability.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { SELF } from "../../../ir/selector.ts";
import { canGetCounters, enteringWith, grant } from "../shared/entering-rules.ts";
import "./ir.ts";

const HASTE: Ability = { kind: "keyword", keyword: "haste", text: "haste", rule: "702.10a", abilities: [] };

function riot(ctx: Context): number {
  const about = (): string => `whether ${nameOf(ctx.game, ctx.source)} enters with a +1/+1 counter, and not with haste`;
  if (canGetCounters(ctx) && askYesNo(ctx.game, { purpose: "may", player: ctx.controller, about })) return 1;
  grant(ctx, SELF, [HASTE], INDEFINITELY);
  return 0;
}

export const riotRules = { replacements: { riot: enteringWith<"riot">(riot) } } satisfies Mechanic;
