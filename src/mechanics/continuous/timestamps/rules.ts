/** 613.7m: the timestamps of permanents that enter at the same time, where their effects could override one another. */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { askOrder } from "../../../engine/decisions/ask.ts";
import type { Batch } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import type { Modification } from "../../../ir/static.ts";

/** These give the same result in any order. */
const ADDING: readonly Modification["kind"][] = ["boost", "gainAbilities", "addTypes", "addColors"];

/** What its static abilities change, but for those that define its own characteristics and so come first (613.3). */
function changesBy(game: Game, id: ObjectId): Modification[] {
  return flatMap(abilitiesOf(game, id).static, ({ effects, defining }) =>
    defining ? [] : flatMap(effects, (node) => (node.kind === "modify" ? node.changes : [])),
  );
}

function mayOverride(game: Game, one: ObjectId, other: ObjectId): boolean {
  const layerOf = ({ kind }: Modification): string => game.rules.modifications[kind].layer;
  const others = changesBy(game, other).map(layerOf);
  return changesBy(game, one).some((change) => !ADDING.includes(change.kind) && others.includes(layerOf(change)));
}

function inChosenOrder(game: Game, player: PlayerId, rivals: readonly ObjectId[]): readonly ObjectId[] {
  const candidates = rivals.filter((id) => controllerOf(game, id) === player);
  if (new Set(candidates.map((id) => characteristicsOf(game, id).name)).size < 2) return candidates;
  const about = (): string => "the order of their timestamps, the earliest first";
  return askOrder(game, { player, about, candidates, rule: "613.7m" });
}

function orderTimestamps(game: Game, batch: Batch | null): void {
  if (!batch || batch.events.length < 2) return;
  const entered = flatMap(batch.events, (event) =>
    event.kind === "move" && isIn(game, event.arriving, "battlefield") && abilitiesOf(game, event.arriving).modifies
      ? event.arriving
      : [],
  );
  const overriding = entered.filter((id) => changesBy(game, id).some(({ kind }) => !ADDING.includes(kind)));
  if (overriding.length === 0) return;
  const isRival = (id: ObjectId): boolean =>
    entered.some((other) => other !== id && (mayOverride(game, id, other) || mayOverride(game, other, id)));
  const rivals = entered.filter(isRival);
  const timestamps = rivals.map((id) => objectOf(game, id).timestamp).sort((a, b) => a - b);
  const order = flatMap(apnapOrder(game), (player) => inChosenOrder(game, player, rivals));
  for (const [at, id] of order.entries()) {
    const timestamp = timestamps[at];
    if (timestamp !== undefined && timestamp !== objectOf(game, id).timestamp) updateObject(game, id, { timestamp });
  }
}

export const timestamps = {
  hooks: { afterChanges: onlyWhen({ events: ["move"] }, orderTimestamps) },
} satisfies Mechanic;
