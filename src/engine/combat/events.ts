import { controllerOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { GameEvent } from "../events/event.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { markObject } from "../state/write.ts";
import { attackOf, blockOf, defendingPlayerFor } from "./state.ts";

export interface Attack {
  readonly attacker: ObjectId;
  readonly defender: Id;
}

export interface Block {
  readonly blocker: ObjectId;
  readonly attacker: ObjectId;
}

declare module "../events/event.ts" {
  interface EventKinds {
    /** A creature is declared as an attacker, in the `declaration` of that `combat`. */
    attack: Attack & { player: PlayerId; declaration: readonly Attack[]; combat: number; required?: boolean };
    /** One creature begins to block another. One that `entered` blocking never "blocked" (509.4). */
    block: Block & { entered: boolean };
    /** 509.3a: once for each creature, however many it blocks. `alone` is as in 506.5. */
    becomeBlocker: { blocker: ObjectId; alone: boolean; combat: number };
    /** 509.3c: once for each creature, however many block it. */
    becomeBlocked: { attacker: ObjectId };
    /** 509.3g */
    goUnblocked: { attacker: ObjectId };
  }
}

/** The attacker, and any that become blocked with it. */
export function blockedWith(game: Game, attacker: ObjectId): readonly ObjectId[] {
  const together = flatMap(game.rules.hooks.blockedTogether, (hook) => hook(game, attacker) ?? []);
  return together.length > 0 ? together : [attacker];
}

/** All that happens when these creatures block. */
export function blockEvents(game: Game, wanted: readonly Block[], how: "declared" | "entered" | "effect"): GameEvent[] {
  if (wanted.length === 0) return [];
  const blocks = new Map<string, Block>();
  for (const { blocker, attacker: first } of wanted) {
    for (const attacker of blockedWith(game, first)) {
      if (!attackOf(game, attacker)?.blockers.includes(blocker))
        blocks.set(`${blocker} ${attacker}`, { blocker, attacker });
    }
  }
  const all = [...blocks.values()];
  const blockers = [...new Set(all.map((each) => each.blocker))].filter((id) => !blockOf(game, id));
  const attackers = [...new Set(all.map((each) => each.attacker))].filter((id) => !attackOf(game, id)?.blocked);
  const alone = how === "declared" && blockers.length === 1;
  const combat = game.state.marks.combat?.timestamp ?? 0;
  return [
    ...all.map(
      ({ blocker, attacker }): GameEvent => ({ kind: "block", blocker, attacker, entered: how === "entered" }),
    ),
    ...blockers.map((blocker): GameEvent => ({ kind: "becomeBlocker", blocker, alone, combat })),
    ...attackers.map((attacker): GameEvent => ({ kind: "becomeBlocked", attacker })),
  ];
}

function setBlocked(game: Game, events: readonly { readonly attacker: ObjectId }[], blocked: boolean): void {
  for (const { attacker } of events) {
    const attack = attackOf(game, attacker);
    if (attack) markObject(game, attacker, { attack: { ...attack, blocked } });
  }
}

export const combatEvents = {
  events: {
    attack: {
      subject: (event) => event.attacker,
      commit: (game, events) => {
        const defending = events.map((event) => defendingPlayerFor(game, event.defender));
        events.forEach(({ attacker, defender, player }, at) => {
          markObject(game, attacker, {
            attack: { controller: player, defender, blocked: null, blockers: [] },
            defendingPlayer: defending[at],
            attackingOnTurn: game.state.turn.number,
          });
        });
      },
      would: null,
    },
    block: {
      subject: (event) => event.blocker,
      commit: (game, events) => {
        const controllers = events.map((event) => controllerOf(game, event.blocker));
        for (const { blocker, attacker, entered } of events) {
          game.log?.say(
            `${nameOf(game, blocker)} ${entered ? "is blocking" : "blocks"} ${nameOf(game, attacker)}.`,
            entered ? "509.4" : "509.1g",
          );
        }
        events.forEach(({ blocker, attacker }, at) => {
          const attack = attackOf(game, attacker);
          const attackers = [...new Set([...(blockOf(game, blocker)?.attackers ?? []), attacker])];
          markObject(game, blocker, {
            block: { controller: controllers[at] ?? controllerOf(game, blocker), attackers },
          });
          if (attack) markObject(game, attacker, { attack: { ...attack, blockers: [...attack.blockers, blocker] } });
        });
      },
      would: null,
    },
    becomeBlocker: { subject: (event) => event.blocker, commit: () => undefined, would: null },
    becomeBlocked: {
      subject: (event) => event.attacker,
      commit: (game, events) => setBlocked(game, events, true),
      would: null,
    },
    goUnblocked: {
      subject: (event) => event.attacker,
      commit: (game, events) => setBlocked(game, events, false),
      would: null,
    },
  },
} satisfies Mechanic;
