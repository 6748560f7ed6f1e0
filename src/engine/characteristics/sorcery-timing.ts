import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { isActive } from "../state/players.ts";
import { objectsIn } from "../state/read.ts";
import { nameOf } from "./words/names.ts";

/** 307.1, 307.5: why the player could not cast a sorcery now, to follow "but". `own` is their action on the stack. */
export function whyNotSorceryTime(game: Game, player: PlayerId, own: ObjectId | null = null): string | undefined {
  const { step } = game.state.turn;
  if (!isActive(game, player)) return `it is not ${nameOf(game, player)}'s turn`;
  if (step !== "main1" && step !== "main2") return "it is not a main phase";
  return objectsIn(game, "stack").some((id) => id !== own) ? "the stack is not empty" : undefined;
}

export const SORCERY_TIME = "only in a main phase of its player's own turn while the stack is empty";

export function isSorceryTime(game: Game, player: PlayerId): boolean {
  const { step } = game.state.turn;
  return (step === "main1" || step === "main2") && isActive(game, player) && objectsIn(game, "stack").length === 0;
}
