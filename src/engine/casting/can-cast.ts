/** Whether a card could be cast in some way to the end, judged without asking anybody. */

import type { Cost } from "../../ir/cost.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { hasX } from "../costs/total.ts";
import { type CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { cheapestModeCost, isAnnounceable } from "../stack/announce.ts";
import { recordOnStack } from "../stack/objects.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { canAfford, costDependsOnTargets, isDisallowedAsProposed, mayCostLess } from "./affordable.ts";
import { matchedValues } from "./announce-x.ts";
import { bodiesOf, castSpell, lacksX, minimumX, spellContext } from "./cast.ts";
import { withCardGone } from "./departure.ts";
import { hasModeCosts, targetsDependOnAnnouncement, targetsToTry } from "./dependent-choices.ts";
import { permissionsFor } from "./permissions.ts";
import { withTemporarySpell } from "./proposal.ts";
import { whyNotNow, whyProhibited } from "./restrictions.ts";
import { additionalCostsOf, baseCost } from "./spell-cost.ts";
import type { Way } from "./ways.ts";
import { forSomeX, waysToCast } from "./ways.ts";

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
  return withTemporarySpell(game, way, (spell) => whyNotBeginWith(game, way, spell, whileResolving));
}

function paysForOtherX(ctx: Context, way: Way): boolean {
  const additional = flatMap(additionalCostsOf(ctx), ({ node }) => flatMap(node.options, ({ cost }) => cost));
  const values = matchedValues([...baseCost(ctx, way), ...additional], ctx.x);
  return values.some((x) => canAfford(copyContext(ctx, { x }), way, []));
}

/** 601.5: whether the cost could be paid for some choice of targets. */
function canAffordSomeTargets(ctx: Context, way: Way, bodies: readonly (Instructions | Modal)[], extra: Cost): boolean {
  return targetsToTry(ctx, bodies).some((parts) => {
    recordOnStack(ctx, parts);
    return canAfford(copyContext(ctx, { targets: parts[0]?.targets ?? [] }), way, extra);
  });
}

/**
 * Judges the targets and the cost with the least X, the cheapest mode and no optional cost. That settles it unless one
 * choice bears on another, as when only a kicked spell has a legal target.
 */
function judgeCheapestChoices(game: Game, way: Way, spell: ObjectId): boolean | "depends on the choices" {
  const ctx = spellContext(game, way, spell);
  ctx.x = minimumX(ctx, way);
  const bodies = bodiesOf(game, way, spell);
  const isVariable = hasX(baseCost(ctx, way));
  if (ctx.x > 0 && lacksX(ctx, way, baseCost(ctx, way))) return "depends on the choices";
  const announces = way.manner.announces !== undefined;
  const hasCostChoices = isVariable || announces || additionalCostsOf(ctx).length > 0;

  const canChooseModesAndTargets = bodies.every((body) => isAnnounceable(ctx, body));
  if (!canChooseModesAndTargets && !(hasCostChoices && bodies.some(targetsDependOnAnnouncement))) return false;

  const modeCosts = flatMap(bodies, (body) => cheapestModeCost(ctx, body));
  const targetsAffectCost = bodies.length > 0 && costDependsOnTargets(ctx, way);
  const isAffordable = targetsAffectCost
    ? canAffordSomeTargets(ctx, way, bodies, modeCosts)
    : canAfford(ctx, way, modeCosts);
  if ((hasCostChoices && mayCostLess(ctx)) || bodies.some(hasModeCosts)) return "depends on the choices";
  if (!isAffordable) return hasCostChoices && paysForOtherX(ctx, way) && "depends on the choices";
  const isSettled =
    canChooseModesAndTargets &&
    !targetsAffectCost &&
    !announces &&
    !(isVariable && isDisallowedAsProposed(game, way, spell));
  return isSettled || "depends on the choices";
}

/** Whether it could be cast that way to the end. Where that depends on the choices, they are tried on a copy of the game. */
export function canCastThatWay(game: Game, way: Way, whileResolving = false): boolean {
  const verdict = withTemporarySpell(game, way, (spell) =>
    whyNotBeginWith(game, way, spell, whileResolving).length > 0
      ? "can't begin"
      : withCardGone(game, way, spell, () => judgeCheapestChoices(game, way, spell)),
  );
  if (verdict === "can't begin") return false;
  const rehearse = (): boolean => canBeCompleted(game, () => castSpell(game, way, whileResolving));
  if (verdict === "depends on the choices") return rehearse();
  if (game.usesCaches) return verdict;
  // Without caches the casting itself decides, unless it has too many choices to try.
  const rehearsed = orCouldNotTell(rehearse);
  return typeof rehearsed === "boolean" ? rehearsed : verdict;
}

/** Whether the player could cast the card now, in any way. Throws `CouldNotTell` if none works and a search hit its limit. */
export function canCast(game: Game, player: PlayerId, card: ObjectId, face?: number): boolean {
  let undecided: CouldNotTell | undefined;
  for (const way of waysToCast(game, player, card, permissionsFor(game, player, card, "spells"))) {
    if (face !== undefined && face !== way.face) continue;
    const verdict = orCouldNotTell(() => canCastThatWay(game, way));
    if (verdict === true) return true;
    if (verdict !== false) undecided ??= verdict;
  }
  if (undecided) throw undecided;
  return false;
}
