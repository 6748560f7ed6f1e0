import { holds, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { counted, listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { endCombat } from "../../../engine/combat/remove.ts";
import { isCombatPhase } from "../../../engine/combat/state.ts";
import {
  type Context,
  copyContext,
  DONE,
  NOT_DONE,
  type Outcome,
  outcomeOf,
  remember,
} from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { combined } from "../../../engine/effects/execute.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { drawCards } from "../../../engine/events/library.ts";
import { moveEvent } from "../../../engine/events/move.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { activePlayers, isActive, teamOf } from "../../../engine/state/players.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markGame, nextTimestamp, updateState } from "../../../engine/state/write.ts";
import { stateBasedActions } from "../../../engine/turn/state-based-actions.ts";
import { addPhases, addTurn, stepsLeftInPhase, updateTurn } from "../../../engine/turn/steps.ts";
import type { Amount } from "../../../ir/amount.ts";
import { recalling } from "../../../ir/build.ts";
import { INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Step } from "../../../ir/terms.ts";
import { COMBAT_STEPS } from "../../../ir/terms.ts";
import { THAT_TURN } from "./ir.ts";

const MOST_AT_ONCE = 1000;

function howMany(ctx: Context, amount: Amount): number {
  const count = quantity(ctx, amount);
  if (count > MOST_AT_ONCE)
    throw new LimitReached(`One effect can add or skip at most ${MOST_AT_ONCE} turns or steps.`);
  return count;
}

const NAMES: Readonly<Partial<Record<Step | "turn", string>>> = {
  turn: "turn",
  "begin-combat": "combat phase",
  main2: "main phase",
};
const called = (what: Step | "turn"): string => NAMES[what] ?? `${what} step`;

const THAT_PHASE = "added phase";

/** It tells one phase of a turn from another, since phases are only ever added ahead of those to come. */
function stepsAfterPhase(game: Game): number {
  return game.state.turn.upcoming.length - stepsLeftInPhase(game);
}

/** What `stepsAfterPhase` will be in the first of these phases, if they are added now. */
const placeOf = (game: Game, steps: readonly Step[]): number =>
  stepsAfterPhase(game) + (steps.length > 1 && steps.includes("main2") ? 1 : 0);

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** Phases that follow a later phase of a turn. They have a `place` once that has begun. */
    awaitedPhases: readonly {
      readonly id: number;
      readonly turn: number;
      readonly after: LaterPhase;
      readonly steps: readonly Step[];
      readonly place?: number;
    }[];
  }
}

const AWAITED_PHASE = "awaited phase";

/** Each is the first phase of the turn that has these steps (505.1b). */
const LATER_PHASES = { "second main phase": ["main2"], "first combat phase": COMBAT_STEPS } satisfies Record<
  string,
  readonly Step[]
>;
type LaterPhase = keyof typeof LATER_PHASES;

const isUnderWay = (game: Game, phase: LaterPhase): boolean =>
  LATER_PHASES[phase].some((step) => step === game.state.turn.step);

const timesBegun = (game: Game, phase: LaterPhase): number =>
  eventsThisTurn(game.state.history, "stepBegins").filter(({ step }) => step === LATER_PHASES[phase][0]).length;

function addAwaitedPhases(game: Game): void {
  const all = (game.state.marks.awaitedPhases ?? []).filter(({ turn }) => turn === game.state.turn.number);
  if (all.length === 0) return;
  const awaitedPhases = all.map((each) => {
    if (each.place !== undefined || !isUnderWay(game, each.after)) return each;
    const place = placeOf(game, each.steps);
    addPhases(game, each.steps);
    return { ...each, place };
  });
  markGame(game, { awaitedPhases });
}

function addAfter(ctx: Context, after: LaterPhase, steps: readonly Step[]): Outcome {
  const { game } = ctx;
  const isNow = isUnderWay(game, after);
  if (timesBegun(game, after) > (isNow ? 1 : 0)) {
    game.log?.didNot(
      `The ${after} is over, so nothing is added to the turn.`,
      "500.8",
      after === "second main phase" ? "505.1b" : undefined,
    );
    return NOT_DONE;
  }
  const id = nextTimestamp(game);
  remember(ctx, AWAITED_PHASE, { ...DONE, amount: id });
  markGame(game, {
    awaitedPhases: [...(game.state.marks.awaitedPhases ?? []), { id, turn: game.state.turn.number, after, steps }],
  });
  game.log?.say(`After the ${after} there are additional phases.`, "500.8");
  if (isNow) addAwaitedPhases(game);
  return DONE;
}

function addSteps(ctx: Context, { steps, count, after, onlyDuring, ownTurn }: Effect<"addSteps">): Outcome {
  const { game } = ctx;
  if (after !== "phase" && after !== "step")
    return combined(Array.from({ length: howMany(ctx, count) }, () => addAfter(ctx, after, steps)));
  if ((onlyDuring && !onlyDuring.includes(game.state.turn.step)) || (ownTurn && !isActive(game, ctx.actor))) {
    game.log?.didNot(
      `This is not the time that ${nameOf(game, ctx.source)} speaks of, so nothing is added to the turn.`,
      ownTurn ? "500.10a" : "500.8",
    );
    return NOT_DONE;
  }
  const added = listed(steps.filter((step) => NAMES[step] || !steps.includes("begin-combat")).map(called));
  remember(ctx, THAT_PHASE, { ...DONE, amount: placeOf(game, steps) });
  for (let left = howMany(ctx, count); left > 0; left--) {
    if (after === "phase") addPhases(game, steps);
    else updateTurn(game, { upcoming: [...steps, ...game.state.turn.upcoming] });
    game.log?.say(`After this ${after} there is an additional ${added}.`, after === "phase" ? "500.8" : "500.9");
  }
  return DONE;
}

function skipNext(ctx: Context, { what, count, thisTurn }: Effect<"skipNext">): Outcome {
  const own = copyContext(ctx);
  remember(own, "skipper", outcomeOf([ctx.actor]));
  const player: Filter = { kind: "is", of: recalling("skipper") };
  const event: Pattern =
    what === "turn" ? { kind: "turnBegins", player } : { kind: "stepBegins", steps: [what], player };
  const times = howMany(ctx, count);
  const effects = Array.from(
    { length: times },
    () => ({ kind: "replace", event, with: { kind: "skipOnce" } }) as const,
  );
  ctx.game.log?.say(
    `${nameOf(ctx.game, ctx.actor)} will skip their next ${times === 1 ? called(what) : counted(times, called(what))}.`,
    "614.10a",
  );
  return beginEffects(own, effects, thisTurn ? THIS_TURN : INDEFINITELY);
}

function endEarly(ctx: Context, { what }: Effect<"endEarly">): Outcome {
  const { game } = ctx;
  // 724.2g
  if (what === "combat" && !isCombatPhase(game)) return NOT_DONE;
  game.log?.say(
    what === "turn"
      ? "The turn ends: the stack is exiled, and the game goes straight to the cleanup step."
      : "The combat phase ends, and the stack is exiled.",
    what === "turn" ? "724.1" : "724.2",
  );
  updateState(game, { triggered: [] });
  act(
    ctx,
    objectsIn(game, "stack").map(
      (object): GameEvent =>
        objectOf(game, object).nature === "ability"
          ? { kind: "ceaseToExist", object }
          : moveEvent(game, object, "exile", { verb: "exile", player: ctx.actor }),
    ),
  );
  while (!game.state.over && stateBasedActions(game));
  if (game.state.marks.combat) endCombat(game);
  const upcoming: readonly Step[] =
    what === "turn" ? ["cleanup"] : game.state.turn.upcoming.slice(stepsLeftInPhase(game));
  updateTurn(game, { upcoming, stage: "ending" });
  return DONE;
}

export const turnChanges = {
  effects: {
    extraTurn: {
      phrase: () => "take an extra turn",
      run: (ctx, node) => {
        const count = howMany(ctx, node.count);
        for (let added = 0; added < count; added++)
          remember(ctx, THAT_TURN, { ...DONE, amount: addTurn(ctx.game, ctx.actor) });
        ctx.game.log?.say(
          `${nameOf(ctx.game, ctx.actor)} will take ${counted(count, "extra turn")} after this one.`,
          "500.7",
        );
        return DONE;
      },
    },
    addSteps: { run: addSteps, phrase: null },
    skipNext: { run: skipNext, phrase: (_ctx, node) => `skip their next ${called(node.what)}` },
    endEarly: { run: endEarly, phrase: (_ctx, node) => `end the ${node.what}` },
  },
  replacements: {
    skipOnce: {
      explainsItself: true,
      apply: (ctx, _node, event, effect) => {
        const { game } = ctx;
        if (event.kind !== "turnBegins" && event.kind !== "stepBegins") return [event];
        const what = called(event.kind === "turnBegins" ? "turn" : event.step);
        game.log?.didNot(
          `${nameOf(game, event.player)} skips their ${what}, because of ${nameOf(game, ctx.source)}.`,
          "614.10",
          "500.11",
        );
        endEffect(game, effect.timestamp);
        return [];
      },
    },
  },
  patterns: {
    turnBegins: {
      reads: [],
      on: () => ["turnBegins"],
      fit: (ctx, node, event) => {
        if (event.kind !== "turnBegins" || (node.extra && !event.extra)) return undefined;
        // 805.8
        const player = teamOf(ctx.game, event.player).filter((id) => fits(ctx, node.player, id));
        return player.length > 0 ? { player } : undefined;
      },
      words: (ctx, { player, extra }) => {
        const turn = extra ? "an extra turn" : "a turn";
        return doing(ctx, player, `begin ${turn}`, `began ${turn}`);
      },
    },
  },
  conditions: {
    addedPhase: {
      reads: ["anything"],
      holds: ({ game, memory }) =>
        (memory[THAT_PHASE]?.amount ??
          game.state.marks.awaitedPhases?.find(({ id }) => id === memory[AWAITED_PHASE]?.amount)?.place) ===
        stepsAfterPhase(game),
      words: (ctx, node) => fact(`this is ${holds(ctx, node) ? "" : "not "}the phase that was added`, "500.8"),
    },
    extraTurn: {
      reads: ["anything"],
      holds: (ctx, node) => {
        const { extra } = ctx.game.state.turn;
        return extra !== undefined && (!node.made || extra === ctx.memory[THAT_TURN]?.amount);
      },
      words: (ctx, { made }) =>
        made ? undefined : fact(`it is ${ctx.game.state.turn.extra === undefined ? "not " : ""}an extra turn`, "500.7"),
    },
  },
  statics: { drawsInStepOf: { phrase: null } },
  hooks: {
    stepBegins: onlyWhen({ steps: ["draw"], effect: "drawsInStepOf" }, (game) => {
      for (const { ctx, node } of inForce(game, "drawsInStepOf"))
        if (activePlayers(game).some((player) => fits(ctx, node.turnOf, player))) drawCards(game, ctx.controller, 1);
    }),
    stepOpens: onlyWhen({ steps: ["begin-combat", "main2"], marks: ["awaitedPhases"] }, addAwaitedPhases),
  },
} satisfies Mechanic;
