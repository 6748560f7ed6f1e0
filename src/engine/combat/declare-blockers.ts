import { YOU } from "../../ir/selector.ts";
import { CREATURE, permanentsWith } from "../characteristics/by-trait.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { selectPlayers } from "../characteristics/evaluate/select.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import { ask } from "../decisions/ask.ts";
import type { GameEvent } from "../events/event.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { areOpponents } from "../state/players.ts";
import { blockConstraints, isDefendedBy } from "./block-rules.ts";
import { obeyed, type Pair } from "./constraints.ts";
import { payTotalCosts, totalCostsOf } from "./costs.ts";
import { type Block, blockEvents } from "./events.ts";
import { makeDeclaration, requiredDeclaration } from "./legality.ts";
import { attackingCreatures, attackOf, canBeInCombat, defendingPlayers, updateCombat } from "./state.ts";

declare module "../decisions/ask.ts" {
  interface DecisionKinds {
    /** With `orLegalPart`, an illegal answer is mended and not refused. */
    blockers: {
      question: {
        defending: PlayerId;
        candidates: readonly ObjectId[];
        attackers: readonly ObjectId[];
        canBlock(blocker: ObjectId, attacker: ObjectId): boolean;
      };
      answer: { blocks: readonly Block[]; orLegalPart?: boolean };
    };
  }
}

const asBlock = ({ actor, target }: Pair): Block => ({ blocker: actor, attacker: target });

function blocksOf(game: Game, player: PlayerId): Block[] {
  const mightBlock = (id: ObjectId): boolean => !areOpponents(game, player, controllerOf(game, id));
  const hasWork =
    attackingCreatures(game).some((id) => isDefendedBy(game, id, player)) &&
    permanentsWith(game, CREATURE).some(mightBlock);
  if (!hasWork && game.agent.hearsOnlyChoices) return [];
  const constraints = blockConstraints(game, player);
  const required = requiredDeclaration(constraints);
  const assumed = { blocks: required.map(asBlock) };
  const answer = ask<"blockers">(
    game,
    {
      kind: "blockers",
      player: chooserOfBlocks(game, player),
      defending: player,
      about: () => "blockers",
      candidates: [...constraints.actors.keys()],
      attackers: [...constraints.targets.keys()],
      canBlock: (actor, target) => constraints.obstacles({ actor, target }).length === 0,
      assumed,
      // Blocking with nothing is not worth a remark.
      forced: required.length === 0,
      rule: "509.1c",
    },
    () => listed(required.map(({ actor, target }) => `${nameOf(game, actor)} on ${nameOf(game, target)}`)),
  );
  if (answer === assumed && game.log) {
    for (const { reason, rules } of obeyed(constraints, required).map((why) => why())) game.log.say(reason, ...rules);
  }
  if (answer.blocks.length === 0 && required.length === 0) return [];
  return makeDeclaration(
    game,
    {
      asked: constraints,
      constraints: () => blockConstraints(game, player),
      pay: (pairs) => payTotalCosts(game, "block", totalCostsOf(game, "block", pairs)),
    },
    {
      pairs: answer.blocks.map(({ blocker, attacker }) => ({ actor: blocker, target: attacker })),
      orLegalPart: answer.orLegalPart ?? false,
    },
  ).map(asBlock);
}

/** 509.1: each defending player in turn (802.4), or the defending team as one (805.10d). */
export function declareBlockers(game: Game): void {
  const players = defendingPlayers(game).filter((player, at, all) =>
    all.slice(0, at).every((other) => areOpponents(game, player, other)),
  );
  const blocks = flatMap(players, (player) => blocksOf(game, player));
  updateCombat(game, { blockersDeclared: true });
  const events = blockEvents(
    game,
    blocks.filter(({ blocker }) => canBeInCombat(game, blocker)),
    "declared",
  );
  const blocked = new Set(flatMap(events, (event) => (event.kind === "block" ? [event.attacker] : [])));
  const unblocked = attackingCreatures(game).filter((id) => !blocked.has(id) && !attackOf(game, id)?.blocked);
  commit(game, [...events, ...unblocked.map((attacker): GameEvent => ({ kind: "goUnblocked", attacker }))]);
}

function chooserOfBlocks(game: Game, defending: PlayerId): PlayerId {
  const latest = inForce(game, "choosesBlocks").findLast(
    ({ ctx, node }) => !node.defenders || includes(ctx, node.defenders, defending),
  );
  return (latest && selectPlayers(latest.ctx, latest.node.chooser ?? YOU)[0]) ?? defending;
}
