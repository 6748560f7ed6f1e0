import type { Selector } from "../../ir/selector.ts";
import { named, selectPlayers } from "../characteristics/evaluate/select.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { isPlayer, type PlayerId } from "../state/ids.ts";
import { apnapOrder, areOpponents } from "../state/players.ts";
import { exists } from "../state/read.ts";
import { askEntities } from "./ask.ts";

/** 800.4g: the player, or if they have left the game, another whom the object's controller chooses. */
function orSubstitute({ game, controller, source }: Context, player: PlayerId): PlayerId | undefined {
  if (exists(game, player)) return player;
  if (!exists(game, controller)) return undefined;
  const present = apnapOrder(game).filter((each) => exists(game, each));
  const opponents = present.filter((each) => areOpponents(game, controller, each));
  const candidates = areOpponents(game, controller, player) && opponents.length > 0 ? opponents : present;
  const about = (): string => `who makes ${nameOf(game, player)}'s choice for ${nameOf(game, source)}`;
  const asked = { purpose: "choose", player: controller, about, candidates, min: 1, max: 1, rule: "800.4g" } as const;
  return askEntities(game, asked).find(isPlayer);
}

/** Who makes a choice that is the given player's, or else the actor's. */
export function whoChooses(ctx: Context, chooser: Selector | undefined): PlayerId | undefined {
  const player = chooser ? (selectPlayers(ctx, chooser)[0] ?? named(ctx, chooser).find(isPlayer)) : ctx.actor;
  return player === undefined ? undefined : orSubstitute(ctx, player);
}
