/** Whether a card could be cast in some way to the end, judged without asking anybody. */

import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { hasX } from "../costs/total.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { leastModeCost, whyNotAnnounceable } from "../stack/announce.ts";
import { recordOnStack } from "../stack/objects.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { canAfford, costDependsOnTargets, mayCostLess, needsOtherX } from "./affordable.ts";
import { matchedValues } from "./announce-x.ts";
import { bodiesOf, castSpell, leastX, spellContext } from "./cast.ts";
import { targetsMindDeparture } from "./departure.ts";
import { hasModeCosts, targetsDependOnAnnouncement, targetsToTry } from "./dependent-choices.ts";
import { supposing } from "./proposal.ts";
import { whyNotNow, whyProhibited } from "./restrictions.ts";
import { additionalCostsOf, baseCost } from "./spell-cost.ts";
import type { Way } from "./ways.ts";
import { forSomeX } from "./ways.ts";

function whyNotBeginWith(game: Game, way: Way, spell: ObjectId, whileResolving: boolean): Refusal[] {
  const reasons = (): Refusal[] => [
    ...(whileResolving ? [] : whyNotNow(game, way, spell)),
    ...whyProhibited(game, way.player, spell),
  ];
  const found = reasons();
  return found.length > 0 && forSomeX(game, way, spell, () => reasons().length === 0) ? [] : found;
}

/** 601.3: why the player can't begin to cast it that way. */
export function whyNotBegin(game: Game, way: Way, whileResolving = false): Refusal[] {
  return supposing(game, way, (spell) => whyNotBeginWith(game, way, spell, whileResolving));
}

function paysForOtherX(ctx: Context, way: Way): boolean {
  const additional = flatMap(additionalCostsOf(ctx), ({ node }) => flatMap(node.options, ({ cost }) => cost));
  const values = matchedValues([...baseCost(ctx, way), ...additional], ctx.x);
  return values.some((x) => canAfford(copyContext(ctx, { x }), way, []));
}

/** What can be told from the least that can be chosen. Undefined where the choices bear on one another. */
function judgeSupposedSpell(game: Game, way: Way, spell: ObjectId): boolean | undefined {
  const ctx = spellContext(game, way, spell);
  ctx.x = leastX(ctx);
  const bodies = bodiesOf(game, way, spell);
  const isVariable = hasX(baseCost(ctx, way));
  const hasChoices = isVariable || way.manner.announces !== undefined || additionalCostsOf(ctx).length > 0;
  const { zone } = objectOf(game, way.card);
  const mindsDeparture = bodies.some((body) => targetsMindDeparture(game, body, zone));
  const targetsMayChange = mindsDeparture || (hasChoices && bodies.some(targetsDependOnAnnouncement));
  const hasTargets = bodies.every((body) => !whyNotAnnounceable(ctx, body));
  if (!hasTargets && !targetsMayChange) return false;
  const modeCosts = flatMap(bodies, (body) => leastModeCost(ctx, body));
  const withTargets = (parts: readonly Part[]): boolean => {
    recordOnStack(ctx, parts);
    return canAfford(copyContext(ctx, { targets: parts[0]?.targets ?? [] }), way, modeCosts);
  };
  const dependsOnChoice = bodies.length > 0 && costDependsOnTargets(ctx, way);
  const isAffordable = dependsOnChoice ? targetsToTry(ctx, bodies).some(withTargets) : canAfford(ctx, way, modeCosts);
  const isDiscounted = hasChoices && mayCostLess(ctx);
  if (!isAffordable)
    return isDiscounted || (hasChoices && paysForOtherX(ctx, way)) || bodies.some(hasModeCosts) ? undefined : false;
  const isPlain =
    hasTargets &&
    !mindsDeparture &&
    !dependsOnChoice &&
    !isDiscounted &&
    !way.manner.announces &&
    !bodies.some(hasModeCosts);
  return isPlain && !(isVariable && needsOtherX(game, way, spell)) ? true : undefined;
}

/** Whether it could be cast that way to the end. It asks nobody. */
export function canComplete(game: Game, way: Way, whileResolving = false): boolean {
  const verdict = supposing(
    game,
    way,
    (spell) => whyNotBeginWith(game, way, spell, whileResolving).length === 0 && judgeSupposedSpell(game, way, spell),
  );
  return verdict ?? canBeCompleted(game, () => castSpell(game, way, whileResolving));
}
