/** 509.1a to 509.1c: what may and must block. */

import { abilitiesOf } from "../characteristics/abilities.ts";
import { CREATURE, permanentsWith } from "../characteristics/by-trait.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { fits, fitsIfGiven, includes } from "../characteristics/evaluate/fits.ts";
import { controllerOf, type InForce, inForce } from "../characteristics/view.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import type { Fact } from "../characteristics/words/wording.ts";
import type { Game } from "../game.ts";
import { refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { areOpponents } from "../state/players.ts";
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
import type { IsLifted } from "./hooks.ts";
import { othersNeededAmong } from "./needs-others.ts";
import { attackingCreatures, canBeInCombat, isAttacking } from "./state.ts";

function keywordObstacles(game: Game, { actor: blocker, target: attacker }: Pair, isLifted: IsLifted): Fact[] {
  if (abilitiesOf(game, attacker).keywords.length + abilitiesOf(game, blocker).keywords.length === 0) return [];
  const block = { blocker, attacker };
  return flatMap(game.rules.hooks.keywordStopsBlock, (hook) => hook(game, block, isLifted) ?? []);
}

export function isDefendedBy(game: Game, attacker: ObjectId, player: PlayerId): boolean {
  const defending = objectOf(game, attacker).marks.defendingPlayer;
  return defending !== undefined && !areOpponents(game, defending, player);
}

/** Every reason why a creature can't block an attacker. It is good until the game is next written to. */
export function blockObstacles(game: Game): (pair: Pair) => LazyRefusal[] {
  const [cant, evading] = [affecting(game, "cantBlock"), affecting(game, "cantBeBlocked")];
  const despite = affecting(game, "blocksDespite");
  return (pair) => {
    const { actor: id, target: attacker } = pair;
    if (!canBeInCombat(game, id))
      return [
        refusalAbout(game, id, "can't block, because only a creature that is not a battle can", "509.1a", "506.3"),
      ];
    if (!isAttacking(game, attacker))
      return [refusalAbout(game, attacker, "is not attacking, so it can't be blocked", "509.1a")];
    const what = (): string => `${nameOf(game, id)} can't block ${nameOf(game, attacker)}`;
    if (!isDefendedBy(game, attacker, controllerOf(game, id))) {
      return [() => refusal(`${what()}, because its controller is not the one being attacked.`, "509.1a", "802.4a")];
    }
    const defending = objectOf(game, attacker).marks.defendingPlayer;
    const isLifted = (obstacle: string): boolean =>
      despite(id, defending).some(
        ({ ctx, node }) => node.obstacle === obstacle && fitsIfGiven(ctx, node.attacker, attacker),
      );
    const found = keywordObstacles(game, pair, isLifted).map(
      ({ text, rules }): LazyRefusal =>
        () =>
          refusal(`${what()}, because ${text}.`, ...rules, "509.1b"),
    );
    if (objectOf(game, id).tapped && !isLifted("tapped"))
      found.push(refusalAbout(game, id, "can't block, because it is tapped", "509.1a"));
    for (const { ctx, node } of cant(id, defending)) {
      if (fitsIfGiven(ctx, node.attacker, attacker)) found.push(because(ctx, "509.1b", what));
    }
    for (const effect of evading(attacker, defending)) {
      if (
        fitsIfGiven(effect.ctx, effect.node.by, id) &&
        !game.rules.hooks.ignoresEvasion.some((hook) => hook(game, attacker, effect, id))
      )
        found.push(because(effect.ctx, "509.1b", what));
    }
    return found;
  };
}

function withEveryCreature(
  game: Game,
  id: ObjectId,
  effect: InForce<"blockedOnlyByAll"> | undefined,
  least: Limit | undefined,
): Target["min"] {
  if (!effect) return least;
  const { defendingPlayer } = objectOf(game, id).marks;
  const among = new Set(permanentsWith(game, CREATURE).filter((each) => controllerOf(game, each) === defendingPlayer));
  const why = because(
    effect.ctx,
    "509.1b",
    () => `${nameOf(game, id)} can't be blocked unless all the defending player's creatures block it`,
  );
  return { among, ...(least && least.count > among.size ? least : { count: Math.max(1, among.size), why }) };
}

function blockQuotas(game: Game, attackers: readonly ObjectId[]): Quota[] {
  const must = affecting(game, "mustBeBlockedBy");
  if (must.isEmpty) return [];
  return flatMap(attackers, (target) =>
    must(target).map(
      ({ ctx, node: { count, exactly, by } }): Quota => ({
        target,
        count,
        exactly,
        counts: by && (({ actor }) => fits(ctx, by, actor)),
        why: because(
          ctx,
          "509.1c",
          () =>
            `${nameOf(game, target)} must be blocked by ${exactly ? "exactly" : "at least"} ${counted(count, by ? "fitting creature" : "creature")} if able`,
        ),
      }),
    ),
  );
}

function attackerTargets(game: Game, attackers: readonly ObjectId[]): Map<Id, Target> {
  const [counts, must] = [affecting(game, "blockerCount"), affecting(game, "mustBeBlocked")];
  const byAll = affecting(game, "blockedOnlyByAll");
  const targetOf = (id: ObjectId): Target => {
    const bounds = (end: "min" | "max", words: string): Limit[] =>
      flatMap(counts(id), ({ ctx, node: { [end]: count } }) =>
        count === undefined
          ? []
          : {
              count,
              why: because(
                ctx,
                "509.1b",
                () => `${nameOf(game, id)} can't be blocked by ${words} than ${counted(count, "creature")}`,
              ),
            },
      );
    const ofKeywords = flatMap(game.rules.hooks.minimumBlockers, (hook) => hook(game, id) ?? []);
    return {
      id,
      min: withEveryCreature(game, id, byAll(id)[0], tightest([...ofKeywords, ...bounds("min", "fewer")], "greatest")),
      max: tightest(bounds("max", "more"), "least"),
      requirements: must(id).map(({ ctx }) =>
        because(ctx, "509.1c", () => `${nameOf(game, id)} must be blocked if able`),
      ),
    };
  };
  return byId(attackers.map(targetOf));
}

/** For one defending player, with their team (802.4b, 805.10d). */
export function blockConstraints(game: Game, player: PlayerId): Constraints {
  const obstacles = blockObstacles(game);
  const [must, lures, more] = [affecting(game, "mustBlock"), affecting(game, "lure"), affecting(game, "blocksMore")];
  const attackers = attackingCreatures(game).filter((id) => isDefendedBy(game, id, player));
  const able = permanentsWith(game, CREATURE).filter(
    (actor) =>
      !areOpponents(game, player, controllerOf(game, actor)) &&
      attackers.some((target) => obstacles({ actor, target }).length === 0),
  );
  const needsOthers = othersNeededAmong(game, "block", able);
  const costs = costsOf(game, "block");
  const actorOf = (id: ObjectId): Combatant => {
    const count = more(id).reduce(
      (sum, { ctx, node }) => sum + (node.extra === "any" ? attackers.length : quantity(ctx, node.extra)),
      1,
    );
    return {
      id,
      capacity: { count, why: refusalAbout(game, id, `can block only ${counted(count, "creature")}`, "509.1a") },
      requirements: flatMap(must(id), ({ ctx, node }) =>
        node.attacker ? [] : because(ctx, "509.1c", () => `${nameOf(game, id)} must block if able`),
      ),
      needsOthers: needsOthers(id),
      alone: undefined,
    };
  };
  const targets = attackerTargets(game, attackers);
  const quotas = blockQuotas(game, attackers);
  const limits = inForce(game, "mostBlockers")
    .filter(({ ctx, node }) => !node.player || includes(ctx, node.player, player))
    .map(({ ctx, node }) => ({
      count: node.max,
      why: because(ctx, "509.1b", () => `No more than ${counted(node.max, "creature")} can block`),
    }));
  return {
    actors: byId(able.map(actorOf)),
    targets,
    most: tightest(limits, "least"),
    quotas,
    hasRequirements:
      quotas.length > 0 ||
      !must.isEmpty ||
      !lures.isEmpty ||
      [...targets.values()].some((target) => target.requirements.length > 0),
    obstacles,
    requirements: ({ actor, target }) =>
      [
        ...must(actor).filter(({ ctx, node }) => node.attacker && fitsIfGiven(ctx, node.attacker, target)),
        ...lures(target).filter(({ ctx, node }) => fitsIfGiven(ctx, node.by, actor)),
      ].map(({ ctx }) =>
        because(ctx, "509.1c", () => `${nameOf(game, actor)} must block ${nameOf(game, target)} if able`),
      ),
    hasCost: (pair) => costs(pair).length > 0,
  };
}
