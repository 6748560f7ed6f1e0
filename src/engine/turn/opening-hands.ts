import { nameOf } from "../characteristics/words/names.ts";
import { askEntities, askWord } from "../decisions/ask.ts";
import { drawCards } from "../events/library.ts";
import { moveEvent } from "../events/move.ts";
import { perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { objectsIn } from "../state/read.ts";
import { updateState } from "../state/write.ts";

const STARTING_HAND_SIZE = 7;

function dealHand(game: Game, player: PlayerId, toBottom: number): void {
  perform(
    game,
    objectsIn(game, "hand", player).map((card) => moveEvent(game, card, "library")),
  );
  perform(game, [{ kind: "shuffle", player }]);
  const candidates = drawCards(game, player, STARTING_HAND_SIZE);
  const about = (): string => "what to put on the bottom";
  const cards = askEntities(game, {
    purpose: "choose",
    player,
    about,
    candidates,
    min: toBottom,
    max: toBottom,
    rule: "103.5",
  });
  perform(
    game,
    cards.map((card) => moveEvent(game, card, "library", { position: "bottom" })),
  );
}

function takesMulligan(game: Game, player: PlayerId): boolean {
  for (const hook of game.rules.hooks.couldMulligan) hook(game, player);
  const takes = askWord(game, player, () => "whether to keep their hand", ["keep", "mulligan"]) === "mulligan";
  if (takes) game.log?.say(`${nameOf(game, player)} takes a mulligan.`, "103.5");
  return takes;
}

/** 103.3, 103.5: everyone shuffles, draws, and takes mulligans until they keep. */
export function dealOpeningHands(game: Game): void {
  let undecided = apnapOrder(game);
  // 103.5c
  const free = undecided.length > 2 ? 1 : 0;
  for (let mulligans = 0; undecided.length > 0; mulligans++) {
    const toBottom = Math.max(0, mulligans - free);
    for (const player of undecided) dealHand(game, player, toBottom);
    undecided = toBottom < STARTING_HAND_SIZE ? undecided.filter((player) => takesMulligan(game, player)) : [];
  }
  // None of this is part of the first turn.
  updateState(game, { history: null, triggered: [] });
}
