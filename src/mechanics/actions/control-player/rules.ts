import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { isActive, teamOf } from "../../../engine/state/players.ts";
import { exists } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import { addTurn } from "../../../engine/turn/steps.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Step } from "../../../ir/terms.ts";
import { COMBAT_STEPS } from "../../../ir/terms.ts";
import "./ir.ts";

export interface PendingControl {
  readonly player: PlayerId;
  readonly by: PlayerId;
  readonly extraTurn: boolean;
  /** It waits for a combat phase, and ends with that. */
  readonly inCombat?: true;
  /** 723.1a: an effect that was created later controls the player for the whole of this turn. */
  readonly isOverwritten?: boolean;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** 723.1b: these wait for the next turn that the player really takes. */
    pendingControl: readonly PendingControl[];
    /** While a player is controlled for one combat phase: who controls whom once that is over. */
    controlAfterCombat: Readonly<Record<PlayerId, PlayerId>> | null;
  }
}

/** 723.1a: a later one overwrites an earlier. 805.8: to control a player is to control their team. */
function takeControl(game: Game, due: readonly PendingControl[], span: string): Record<PlayerId, PlayerId> {
  const pairs = flatMap(due, ({ player, by }) =>
    exists(game, by) ? teamOf(game, player).map((member) => [member, by] as const) : [],
  );
  for (const [player, by] of new Map(pairs))
    game.log?.say(`${nameOf(game, by)} makes ${nameOf(game, player)}'s choices this ${span}.`, "723.5");
  return Object.fromEntries(pairs);
}

/** 723.2: control for one combat phase ends as any other phase begins, and begins with that phase. */
function openStep(game: Game, step: Step): void {
  if (step !== "begin-combat" && COMBAT_STEPS.includes(step)) return;
  const { controlAfterCombat, pendingControl = [] } = game.state.marks;
  if (controlAfterCombat) {
    const kept = Object.entries(controlAfterCombat).filter(([, by]) => exists(game, by));
    markGame(game, { playerControllers: Object.fromEntries(kept), controlAfterCombat: null });
  }
  const due = pendingControl.filter(({ player, inCombat }) => inCombat && isActive(game, player));
  if (step !== "begin-combat" || due.length === 0) return;
  const { playerControllers = {} } = game.state.marks;
  const taken = takeControl(
    game,
    due.filter(({ isOverwritten }) => !isOverwritten),
    "combat phase",
  );
  markGame(game, {
    playerControllers: { ...playerControllers, ...taken },
    controlAfterCombat: playerControllers,
    pendingControl: pendingControl.filter((each) => !due.includes(each)),
  });
}

function awaitControl(ctx: Context, of: Selector, terms: Pick<PendingControl, "extraTurn" | "inCombat">): Outcome {
  const { game, actor: by } = ctx;
  const players = selectPlayers(ctx, of);
  const added = players.map((player) => ({ player, by, ...terms }));
  markGame(game, { pendingControl: [...(game.state.marks.pendingControl ?? []), ...added] });
  const [span, rule] = terms.inCombat ? (["combat phase", "723.2"] as const) : (["turn", "723.1"] as const);
  game.log?.say(`${nameOf(game, by)} will control ${namesOf(game, players)} during their next ${span}.`, rule);
  return outcomeOf(players);
}

/** 723.1: the last turn's control ends, and any that was waiting for this turn begins. */
function beginTurn(game: Game, pending: readonly PendingControl[]): void {
  const due = pending.filter(({ player, inCombat }) => !inCombat && isActive(game, player));
  const marked = (each: PendingControl, at: number): PendingControl =>
    each.inCombat ? { ...each, isOverwritten: due.some((other) => pending.indexOf(other) > at) } : each;
  markGame(game, {
    playerControllers: takeControl(game, due, "turn"),
    pendingControl: pending.map(marked).filter((each) => !due.includes(each)),
  });
  for (const { player, extraTurn } of due) if (extraTurn) addTurn(game, player);
}

export const controllingPlayers = {
  effects: {
    controlPlayer: {
      run: (ctx, { player, extraTurn }) => awaitControl(ctx, player, { extraTurn: extraTurn ?? false }),
      phrase: null,
    },
    controlPlayerInCombat: {
      run: (ctx, { player }) => awaitControl(ctx, player, { extraTurn: false, inCombat: true }),
      phrase: null,
    },
  },
  hooks: {
    stepOpens: onlyWhen({ marks: ["pendingControl"] }, openStep),
    afterChanges: onlyWhen({ marks: ["pendingControl"] }, (game, batch) => {
      const { pendingControl, playerControllers = {} } = game.state.marks;
      if (!pendingControl || !batch) return;
      if (batch.events.some((event) => event.kind === "turnBegins")) beginTurn(game, pendingControl);
      // 800.4a
      else if (Object.values(playerControllers).some((by) => !exists(game, by)))
        markGame(game, { playerControllers: {} });
    }),
  },
} satisfies Mechanic;
