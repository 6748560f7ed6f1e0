import type { Step } from "../../ir/terms.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { namesOf } from "../characteristics/words/names.ts";
import { askEntities } from "../decisions/ask.ts";
import { expireAtCleanup } from "../events/durations.ts";
import { drawCards } from "../events/library.ts";
import { moveEvent } from "../events/move.ts";
import { noticeChanges, perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { activePlayers, isActive } from "../state/players.ts";
import { objectOf, objectsIn, permanents } from "../state/read.ts";
import { updateObject } from "../state/write.ts";

/** 502.3 */
function untapStep(game: Game): void {
  const own: readonly ObjectId[] = permanents(game).filter(
    (id) => objectOf(game, id).tapped && isActive(game, controllerOf(game, id)),
  );
  const untapping = game.rules.hooks.untapsInUntapStep.reduce((sofar, hook) => hook(game, sofar), own);
  perform(
    game,
    untapping.map((object) => ({ kind: "untap", object, player: controllerOf(game, object) })),
  );
}

/** 402.2 */
export function maximumHandSize(game: Game, player: PlayerId): number {
  return Math.max(
    0,
    game.rules.hooks.maximumHandSize.reduce((size, hook) => hook(game, player, size), 7),
  );
}

/** 514.1, 514.2 */
function cleanupStep(game: Game): void {
  for (const player of activePlayers(game)) {
    const candidates = objectsIn(game, "hand", player);
    const excess = candidates.length - maximumHandSize(game, player);
    if (excess <= 0) continue;
    const about = (): string => "what to discard to hand size";
    const cards = askEntities(game, {
      purpose: "choose",
      player,
      about,
      candidates,
      min: excess,
      max: excess,
      rule: "514.1",
    });
    const because = { reason: "their hand is too large", rule: "514.1" as const };
    perform(
      game,
      cards.map((card) => moveEvent(game, card, "graveyard", { verb: "discard", player, because })),
    );
  }
  const damaged = objectsIn(game, "battlefield").filter(
    (id) =>
      objectOf(game, id).damage > 0 &&
      !inForce(game, "keepsDamage").some(({ ctx, node }) => includes(ctx, node.affected, id)),
  );
  if (damaged.length > 0) game.log?.say(`The damage on ${namesOf(game, damaged)} wears off.`, "514.2");
  for (const id of damaged) updateObject(game, id, { damage: 0 });
  expireAtCleanup(game);
  noticeChanges(game);
}

/** 703.4: those that every game has, combat's aside. */
export function turnBasedActions(game: Game, step: Step): void {
  if (step === "untap") untapStep(game);
  else if (step === "cleanup") cleanupStep(game);
  // 504.1, 805.4b
  else if (step === "draw") for (const player of activePlayers(game)) drawCards(game, player, 1);
}
