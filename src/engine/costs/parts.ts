/** The parts of a cost that are not mana. */

import type { Cost, CostKinds, CostPart } from "../../ir/cost.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import type { Agent } from "../decisions/ask.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import { ASSUMING_AGENT, onTrial } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { attempt, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { CostHandler } from "../rulebook.ts";
import { isIn } from "../state/read.ts";
import { sacrificesSource } from "./described-abilities.ts";
import { preferring } from "./preferring.ts";
import { refuseIfAny } from "./refuse.ts";

export function costHandlerOf<K extends keyof CostKinds>(ctx: Context, part: CostPart<K>): CostHandler<K> {
  return ctx.game.rules.costs[part.kind];
}

const hasChoice = (part: CostPart): boolean => part.kind === "action" && kindsIn(part).has("choose");

const concernsOnlySource = (part: CostPart): boolean => part.kind === "tapSymbol" || sacrificesSource(part);

/** Whether this part is one choice, which pays it and leaves the `others` payable whatever is chosen. */
function isFreeChoice({ game, source }: Context, part: CostPart, others: Cost): boolean {
  const effect = part.kind === "action" ? part.effect : undefined;
  if (
    (effect?.kind !== "sacrifice" && effect?.kind !== "discard") ||
    effect.objects.kind !== "choose" ||
    effect.objects.together
  )
    return false;
  return (
    others.length === 0 ||
    (effect.kind === "discard" && isIn(game, source, "battlefield") && others.every(concernsOnlySource))
  );
}

/** 601.2h. The tap symbol goes first, so that the source is not also chosen to be tapped for another part. */
export function payParts(ctx: Context, parts: Cost, endsAction = false): void {
  const inOrder =
    parts.length < 2 ? parts : parts.toSorted((a, b) => Number(a.kind === "action") - Number(b.kind === "action"));
  for (const part of inOrder) {
    const handler = costHandlerOf<keyof CostKinds>(ctx, part);
    const [obstacle, ...more] = handler.obstacles(ctx, part);
    if (obstacle) refuse(obstacle, ...more);
    if (endsAction && isFreeChoice(ctx, part, inOrder.slice(inOrder.indexOf(part) + 1))) ctx.game.agent.release?.();
    const { game } = ctx;
    const outer = game.causer;
    game.causer = ctx;
    handler.pay(ctx, part);
    game.causer = outer;
  }
}

/** Parts that can each be paid may need the same object (118.10), which shows when they are tried in turn. */
export function whyNotPayTogether(ctx: Context, parts: Cost): Refusal | undefined {
  const choice = parts.length < 2 ? undefined : parts.find(hasChoice);
  if (
    !choice ||
    isFreeChoice(
      ctx,
      choice,
      parts.filter((part) => part !== choice),
    )
  )
    return undefined;
  const tryWith = (agent: Agent): Refusal | undefined =>
    onTrial(ctx.game, agent, () => attempt(ctx.game, () => payParts(copyContext(ctx), parts)));
  const why = tryWith(ASSUMING_AGENT) && tryWith(preferring((id) => id !== ctx.source));
  return why && !canBeCompleted(ctx.game, () => payParts(copyContext(ctx), parts)) ? why : undefined;
}

/** Every reason why one of the parts could not be paid by itself. */
export function obstaclesToEach(ctx: Context, parts: Cost): Refusal[] {
  return flatMap(parts, (part) => costHandlerOf<keyof CostKinds>(ctx, part).obstacles(ctx, part));
}

export function canPayParts(ctx: Context, parts: Cost): boolean {
  return obstaclesToEach(ctx, parts).length === 0 && !whyNotPayTogether(ctx, parts);
}

/** Pays a cost without mana, as that of a mana ability is once its mana is paid. */
export function payWithoutMana(ctx: Context, rest: Cost): void {
  refuseIfAny(obstaclesToEach(ctx, rest));
  const { game, actor: player, source } = ctx;
  game.log?.listener?.({ kind: "paying", player, source, total: { mana: [], rest }, purpose: { for: "other" } });
  payParts(ctx, rest);
}
