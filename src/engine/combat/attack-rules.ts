/** 508.1a to 508.1d: what may and must attack. */

import { CREATURE, permanentsWith } from "../characteristics/by-trait.ts";
import { fitsIfGiven, includes } from "../characteristics/evaluate/fits.ts";
import { isSummoningSick } from "../characteristics/summoning-sickness.ts";
import { controllerOf, type InForce, inForce } from "../characteristics/view.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import { activePlayers, isActive } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import {
  byId,
  type Combatant,
  type Constraints,
  type LazyRefusal,
  type Limit,
  type Pair,
  type Quota,
  type Target,
  tightest,
} from "./constraints.ts";
import { costsOf } from "./costs.ts";
import { affecting, because, refusalAbout } from "./effects.ts";
import { othersNeededAmong } from "./needs-others.ts";
import { canBeAttacked, canBeInCombat, defenders, defendingPlayerFor } from "./state.ts";

/** Every reason why a creature can't attack a defender. It is good until the game is next written to. */
export function attackObstacles(game: Game): (pair: Pair) => LazyRefusal[] {
  const [cant, despite] = [affecting(game, "cantAttack"), affecting(game, "attacksDespite")];
  return ({ actor: id, target: defender }) => {
    if (!canBeInCombat(game, id))
      return [
        refusalAbout(game, id, "can't attack, because only a creature that is not a battle can", "508.1a", "506.3"),
      ];
    if (!isActive(game, controllerOf(game, id)))
      return [refusalAbout(game, id, "can't attack, because its controller is not an attacking player", "508.1a")];
    if (!canBeAttacked(game, defender))
      return [
        refusalAbout(
          game,
          defender,
          "is not a defending player, a planeswalker that one controls or a battle that one protects",
          "508.1b",
          "506.3",
        ),
      ];
    const defending = defendingPlayerFor(game, defender);
    const isLifted = (obstacle: string): boolean =>
      despite(id, defending).some(
        ({ ctx, node }) => node.obstacle === obstacle && fitsIfGiven(ctx, node.defender, defender),
      );

    const found: LazyRefusal[] = [];
    if (objectOf(game, id).tapped) found.push(refusalAbout(game, id, "can't attack, because it is tapped", "508.1a"));
    if (isSummoningSick(game, id) && !isLifted("summoning sickness")) {
      found.push(
        refusalAbout(
          game,
          id,
          "can't attack, because it has not been under its controller's control since the turn began",
          "508.1a",
          "302.6",
        ),
      );
    }
    for (const hook of game.rules.hooks.keywordStopsAttack) {
      const why = hook(game, id, isLifted);
      if (why) found.push(refusalAbout(game, id, `can't attack, because ${why.text}`, ...why.rules, "508.1c"));
    }
    for (const { ctx, node } of cant(id, defending)) {
      if (!fitsIfGiven(ctx, node.defender, defender)) continue;
      found.push(because(ctx, "508.1c", () => `${nameOf(game, id)} can't attack ${nameOf(game, defender)}`));
    }
    return found;
  };
}

function mostAttackers(game: Game, defender?: Id): Limit | undefined {
  const bounds = flatMap(inForce(game, "mostAttackers"), ({ ctx, node }): Limit[] => {
    const applies = defender === undefined ? !node.defender : node.defender && includes(ctx, node.defender, defender);
    const what = (): string =>
      `No more than ${counted(node.max, "creature")} can attack${defender === undefined ? "" : ` ${nameOf(game, defender)}`}`;
    return applies ? [{ count: node.max, why: because(ctx, "508.1c", what) }] : [];
  });
  return tightest(bounds, "least");
}

function attackQuotas(game: Game): Quota[] {
  return flatMap(inForce(game, "mustAttackWithOne"), ({ ctx, node }) =>
    activePlayers(game)
      .filter((player) => includes(ctx, node.players, player))
      .map(
        (player): Quota => ({
          count: 1,
          counts: ({ actor, target }) =>
            controllerOf(game, actor) === player && fitsIfGiven(ctx, node.defender, target),
          why: because(ctx, "508.1d", () => `${nameOf(game, player)} must attack with at least one creature if able`),
        }),
      ),
  );
}

/** `wanted` is the declaration under consideration, on which some requirements depend. */
export function attackConstraints(game: Game, wanted: readonly Pair[]): Constraints {
  const obstacles = attackObstacles(game);
  const [must, onlyAlone] = [affecting(game, "mustAttack"), affecting(game, "attacksOnlyAlone")];
  const ofMechanics = flatMap(game.rules.hooks.attackRequirements, (hook) => hook(game) ?? []);
  const isInPlay = ({ ctx, node: { once, sameController } }: InForce<"mustAttack">, id: ObjectId): boolean =>
    !once ||
    wanted.some(
      (pair) =>
        fitsIfGiven(ctx, once, pair.actor) &&
        (!sameController || controllerOf(game, pair.actor) === controllerOf(game, id)) &&
        obstacles(pair).length === 0,
    );
  const targets = defenders(game);
  const able = permanentsWith(game, CREATURE).filter(
    (actor) =>
      isActive(game, controllerOf(game, actor)) && targets.some((target) => obstacles({ actor, target }).length === 0),
  );
  const needsOthers = othersNeededAmong(game, "attack", able);
  const costs = costsOf(game, "attack");
  const quotas = attackQuotas(game);
  const actorOf = (id: ObjectId): Combatant => {
    const [loner] = onlyAlone(id);
    return {
      id,
      capacity: { count: 1, why: refusalAbout(game, id, "can attack only one player or permanent", "508.1b") },
      requirements: flatMap(ofMechanics, (each) => each.ofAttacker(id)),
      needsOthers: needsOthers(id),
      alone: loner && because(loner.ctx, "508.1c", () => `${nameOf(game, id)} can only attack alone`),
    };
  };
  return {
    actors: byId(able.map(actorOf)),
    targets: byId(
      targets.map((id): Target => ({ id, min: undefined, max: mostAttackers(game, id), requirements: [] })),
    ),
    most: mostAttackers(game),
    quotas,
    hasRequirements: quotas.length > 0 || !must.isEmpty || ofMechanics.length > 0,
    obstacles,
    requirements: ({ actor, target }) => [
      ...flatMap(ofMechanics, (each) => each.ofAttack({ actor, target })),
      ...must(actor, defendingPlayerFor(game, target))
        .filter((effect) => fitsIfGiven(effect.ctx, effect.node.defender, target) && isInPlay(effect, actor))
        .map(({ ctx, node }) =>
          because(
            ctx,
            "508.1d",
            () => `${nameOf(game, actor)} must attack${node.defender ? ` ${nameOf(game, target)}` : ""} if able`,
          ),
        ),
    ],
    hasCost: (pair) => costs(pair).length > 0,
  };
}
