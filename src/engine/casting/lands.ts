import { quantity } from "../characteristics/evaluate/amount.ts";
import { fits, includes } from "../characteristics/evaluate/fits.ts";
import { foresee } from "../characteristics/layers/foresee.ts";
import { indexOf, inForce } from "../characteristics/view.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import { contextFor } from "../context.ts";
import { execute } from "../effects/execute.ts";
import { prohibitionsOf } from "../events/forbidden-actions.ts";
import { type Move, moveEvent } from "../events/move.ts";
import { commit } from "../events/perform.ts";
import { replaced } from "../events/replace.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { isActive } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { facesToPlay } from "./faces.ts";
import type { Offer } from "./permissions.ts";
import { faceOf, notePermission, withScratchRecords } from "./proposal.ts";

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** Who played it as a land. It is recorded only where a replacement effect could ask as it enters. */
    playedBy: PlayerId;
  }
}

/** One way to play a card as a land. */
export interface LandPlay {
  readonly card: ObjectId;
  readonly player: PlayerId;
  readonly face: number;
  readonly permission: Offer;
}

export function landFaces(game: Game, card: ObjectId): number[] {
  return facesToPlay(game, card).filter((face) => faceOf(game, card, face).types.includes("Land"));
}

function landMove(game: Game, { card, player, face, permission }: LandPlay): Move {
  const move = moveEvent(game, card, "battlefield", { verb: "play", player });
  updateObject(game, move.arriving, { face, base: faceOf(game, card, face) });
  notePermission(game, move.arriving, permission);
  return move;
}

export function landPlays(game: Game, player: PlayerId, card: ObjectId, permissions: readonly Offer[]): LandPlay[] {
  return flatMap(landFaces(game, card), (face) =>
    permissions.map((permission) => ({ card, player, face, permission })),
  ).filter((play) => {
    const { ctx, spell } = play.permission;
    return !ctx || !spell || withScratchRecords(game, () => fits(ctx, spell, landMove(game, play).arriving));
  });
}

function landsPlayed(game: Game, player: PlayerId): number {
  let count = 0;
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) if (event.kind === "playLand" && event.player === player) count++;
  }
  return count;
}

/** 305.2 */
export function hasLandPlay(game: Game, player: PlayerId): boolean {
  const played = landsPlayed(game, player);
  if (played === 0) return true;
  let allowed = 1;
  for (const { ctx, node } of inForce(game, "additionalLands")) {
    if (includes(ctx, node.player, player)) allowed += node.count === "any" ? Infinity : quantity(ctx, node.count);
  }
  return played < allowed;
}

/** 305.2, 305.3: why the player can't play any land now, whatever an effect says. */
export function whyNoLandPlay(game: Game, player: PlayerId): Refusal[] {
  if (!isActive(game, player))
    return [refusal(`It is not ${nameOf(game, player)}'s turn, so they can't play a land.`, "305.3")];
  if (hasLandPlay(game, player)) return [];
  const played = counted(landsPlayed(game, player), "land");
  return [refusal(`${nameOf(game, player)} has played ${played} this turn, and may play no more.`, "305.2", "305.2b")];
}

export function whyLandProhibited(game: Game, play: LandPlay): Refusal[] {
  const { prohibitions } = indexOf(game);
  if (!prohibitions.has("playLand") && !prohibitions.has("move")) return [];
  const { card, player } = play;
  const what = (): string => `${nameOf(game, player)} from playing ${nameOf(game, card)}`;
  const from = objectOf(game, card).zone;
  return withScratchRecords(game, () => {
    const move = landMove(game, play);
    foresee(game, move.arriving);
    // To play a land is to put it onto the battlefield, so one that can't enter can't be played.
    return [move, { kind: "playLand", card, land: move.arriving, player, from } as const].flatMap((event) =>
      prohibitionsOf(game, event, what, "305.1"),
    );
  });
}

/** 305.1, 116.2a. Returns the land. */
export function playLand(game: Game, play: LandPlay): ObjectId {
  const { card, player, permission } = play;
  const from = objectOf(game, card).zone;
  const move = landMove(game, play);
  permission.use?.(game);
  if (indexOf(game).replacements.has("move"))
    updateObject(game, move.arriving, { marks: { ...objectOf(game, move.arriving).marks, playedBy: player } });
  const { onLandPlay } = permission.manner;
  if (onLandPlay) execute(contextFor(game, move.arriving, player, null), onLandPlay);
  commit(game, [...replaced(game, move), { kind: "playLand", card, land: move.arriving, player, from }]);
  return move.arriving;
}
