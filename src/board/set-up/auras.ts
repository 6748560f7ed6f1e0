/** An Aura can't be on the battlefield by itself (704.5m), so it waits outside the game until it can enchant something. */
import { canAttach } from "../../engine/events/attach.ts";
import type { Game } from "../../engine/game.ts";
import { objectsIn } from "../../engine/state/read.ts";
import type { SetUpEntry } from "../../scenario/prepare/prepare.ts";
import { readWritten } from "../../scenario/write/written.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import { SetUpDraft } from "./draft.ts";

/** What the card of the set-up could be attached to there. An Aura with no host has left by then, and is judged as it was. */
export function hostsOf(game: Game, origin: number): number[] {
  const all = [...game.state.players.map(({ id }) => id), ...objectsIn(game, "battlefield")];
  return all.filter((host) => canAttach(game, origin, host));
}

function isLooseAura({ card, list, entry }: SetUpEntry): boolean {
  const isAura = card.faces[0].subtypes.includes("Aura") && !entry.faceDown;
  return isAura && list === "battlefield" && entry.attachedTo === undefined;
}

/** By origin. One that has an `id` is gone for a reason of the text's own. */
export function waitingAuras({ cardsOfSetUp }: PlayedScenario): number[] {
  return [...cardsOfSetUp].flatMap(([origin, { entry }]) =>
    isLooseAura(entry) && entry.entry.gone && entry.entry.id === undefined ? origin : [],
  );
}

/** Puts the Auras among the `arrivals`, and those that wait, on the first thing that each can enchant. */
export function withAurasAttached(played: PlayedScenario, arrivals: readonly number[]): PlayedScenario {
  const loose = [...played.cardsOfSetUp].flatMap(([origin, { entry }]) =>
    arrivals.includes(origin) && isLooseAura(entry) ? origin : [],
  );
  return [...new Set([...waitingAuras(played), ...loose])].reduce((now, aura) => {
    const [attachedTo] = hostsOf(now.start.game, aura);
    const draft = new SetUpDraft(now, readWritten(now.text));
    draft.change(aura, (entry) => ({
      ...entry,
      ...draft.keysFor(aura, { attachedTo }),
      gone: attachedTo === undefined || undefined,
    }));
    return now.rewritten(draft.written);
  }, played);
}
