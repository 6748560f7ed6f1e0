/** Plays a prepared scenario once, from the set-up to the end of its steps. */

import { TooManyEffects } from "../../engine/characteristics/layers/apply.ts";
import { CouldNotTell, type SearchBound } from "../../engine/could-not-tell.ts";
import { countEvents } from "../../engine/events/perform.ts";
import type { Game } from "../../engine/game.ts";
import { IllegalAction, LimitReached, type Refusal, refusal } from "../../engine/illegal.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { emptyGame } from "../../engine/state/setup.ts";
import { concede } from "../../engine/turn/actions.ts";
import { UnbrokenLoop } from "../../engine/turn/loops/draw.ts";
import { prepareForPriority } from "../../engine/turn/priority.ts";
import { faceNamed } from "../../game/card-reference.ts";
import { RULEBOOK } from "../../game/rulebook.ts";
import { takeOpeningHandActions } from "../../mechanics/actions/hand/rules.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { evaluate } from "../checks/evaluate.ts";
import { LIMITS } from "../limits.ts";
import type { Prepared } from "../prepare/prepare.ts";
import type { Path, Problem } from "../problem.ts";
import type { ScenarioStep } from "../read/step.ts";
import { momentText } from "../read/terms.ts";
import type { CheckResult } from "../result.ts";
import { act, Unclear } from "./act.ts";
import { type Plan, ScenarioAgent } from "./agent.ts";
import { AnswerSheet } from "./choices.ts";
import { Clock } from "./clock.ts";
import { declare } from "./declare.ts";
import { bringAbout } from "./effect.ts";
import { Names } from "./names.ts";
import { writtenOut } from "./repeat.ts";
import { setUp } from "./set-up.ts";
import type { Table } from "./table.ts";
import { putUnderWay } from "./under-way.ts";

/** A refused step, or a `yes` that could not be paid: something that other payments might have made possible. */
export interface Trouble {
  /** Tells it from the others, and is the same in each playing. */
  readonly key: string;
  /** How many steps came before. */
  readonly step: number;
  readonly turn: number;
  /** How many payments came before. */
  readonly payments: number;
  /** What stood in the way, in words, unless it is a cost or something that a payment may have tapped or used up. */
  readonly obstacle: string | undefined;
}

/** Why a playing stopped before its end. */
export interface Stop extends Problem {
  readonly status: "failed" | "invalid";
  /** What was thrown, if the fault is the engine's own. */
  readonly crash?: unknown;
  /** What objects are could not be worked out. */
  readonly hasNoBoard?: boolean;
  /** The rules forbid an answer that was given outside any step's own action. */
  readonly isIllegalAnswer?: boolean;
  /** The game passed one of the engine's limits. */
  readonly isLimit?: boolean;
  /** A search ran out. */
  readonly undecided?: SearchBound;
}

export interface Playing {
  readonly plan: Plan;
  readonly table: Table;
  readonly checks: readonly CheckResult[];
  readonly troubles: readonly Trouble[];
  readonly stop?: Stop;
}

/** How many sentences are kept of a game that ran into a limit. */
const MOST_TOLD_OF_LOOP = 300;
/** Checks and refused steps cause no events, but take time, so they count towards the limit at these rates. */
const OBJECTS_PER_EVENT = 100;
const EVENTS_PER_REFUSAL = 30;

/** The rules under which a step fails for want of something that an earlier payment may have taken. */
const SPENT_RULES: readonly RuleNumber[] = ["118.3", "119.4", "508.1a", "509.1a"];

export function cited({ reason, rules }: Refusal): string {
  return rules.length > 0 ? `${reason} [${rules.join(", ")}]` : reason;
}

function deedText(step: ScenarioStep): string {
  if (step.kind === "effect") return "That effect can't happen.";
  if (step.kind !== "act") return `That ${step.kind} is not legal.`;
  const { verb, card } = step.action;
  return `${verb === "activate" ? "Activating" : verb === "cast" ? "Casting" : "Playing"} ${card} is not legal.`;
}

function responds(step: ScenarioStep): boolean {
  return step.kind === "repeat" ? step.steps.some(responds) : "respond" in step && step.respond !== false;
}

function awaitPriority({ game, names, clock }: Table, respond: boolean | string): Refusal | undefined {
  if (respond === false) clock.resolveAll();
  if (typeof respond !== "string") return undefined;
  while (names.among(game, respond, objectsIn(game, "stack")).length === 0) {
    if (!clock.resolveOne()) return refusal(`The stack is empty, and ${respond} was never on it to respond to.`);
  }
  return undefined;
}

/** Carries out any step but a check. */
function perform(table: Table, { effects }: Prepared, step: ScenarioStep): { refused?: Refusal; told?: boolean } {
  const { game, names, clock } = table;
  switch (step.kind) {
    case "act":
      return { refused: awaitPriority(table, step.respond) ?? act(table, step.action) };
    case "effect":
      return { refused: awaitPriority(table, step.respond) ?? bringAbout(table, step, effects.get(step) ?? []) };
    case "attack":
    case "block":
      return declare(table, step);
    case "concede":
      concede(game, names.player(game, step.player) ?? 0);
      return {};
    case "resolve":
      for (let left = step.count === "all" ? Infinity : step.count; left > 0 && clock.resolveOne(); left--);
      return {};
    default:
      return {};
  }
}

/** With priority, the engine has done this already. */
function settleWithoutPriority(game: Game): void {
  if (game.state.priority === null) prepareForPriority(game);
}

export function crashMessage(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return `There is no answer, because of a bug in judgecall: ${cause} (JUDGECALL_DEBUG=1 shows where.)`;
}

/** The assumed answer that kept coming up in a loop. An order is named only if there is no other. */
function choiceInLoop({ log }: Game): string {
  const assumed = (log?.entries.slice(-MOST_TOLD_OF_LOOP) ?? []).filter(({ tone }) => tone === "assumed");
  const isOrder = (rule: string): boolean => rule === "603.3b" || rule.startsWith("616.");
  const entry = assumed.findLast(({ rules }) => !rules.some(isOrder)) ?? assumed.at(-1);
  const advice = entry ? ` This was assumed each time: ${entry.text} Give another answer under "choices".` : "";
  return ` A loop that a player can end is no draw [104.4b].${advice}`;
}

function stopFor(error: unknown, line: number, game: Game): Stop {
  if (error instanceof Unclear) return { status: "invalid", line, message: error.message };
  if (error instanceof CouldNotTell) return { status: "failed", line, message: error.message, undecided: error.bound };
  if (error instanceof LimitReached) {
    const message = `${error.message}${error instanceof UnbrokenLoop ? choiceInLoop(game) : ""}`;
    const left = game.log?.entries.splice(MOST_TOLD_OF_LOOP) ?? [];
    if (left.length > 0) game.log?.didNot(`It goes on for ${left.length} more sentences, which are left out.`);
    return { status: "failed", line, message, isLimit: true, hasNoBoard: error instanceof TooManyEffects };
  }
  if (error instanceof IllegalAction) {
    game.log?.didNot(error.refusal.reason, ...error.refusal.rules);
    return {
      status: "failed",
      line,
      message: `An answer is not legal. ${cited(error.refusal)}`,
      isIllegalAnswer: true,
    };
  }
  return { status: "failed", line, message: crashMessage(error), crash: error };
}

export function play(prepared: Prepared, plan: Plan): Playing {
  const { scenario, cards } = prepared;
  const { format, seed, start, players, lineOf } = scenario;
  const names = new Names(cards);
  const agent = new ScenarioAgent(names, new AnswerSheet(players.map(({ choices = [] }) => choices)), plan);
  const rules: Rulebook = { ...RULEBOOK, faceNamed: (name) => faceNamed(cards, name) };
  const game = emptyGame(rules, {
    format,
    players: players.map(({ name }) => name),
    seed,
    agent,
    explain: true,
    eventLimit: LIMITS.events,
    newSubtypes: prepared.newSubtypes,
    usesCaches: prepared.usesCaches,
    start,
  });
  agent.game = game;
  if (game.log) game.log.listener = (notice) => agent.witness.notices.push(notice);
  const clock = new Clock(game);
  const results: (() => CheckResult)[] = [];
  const troubles: Trouble[] = [];
  let path: Path = ["players"];
  let stepsTaken = 0;
  const table: Table = { game, cards, names, agent, clock };
  const trouble = (key: string, why?: Refusal): void => {
    if (plan.undecided?.key === `${stepsTaken} ${key}`) throw new CouldNotTell(plan.undecided.bound);
    troubles.push({
      key: `${stepsTaken} ${key}`,
      step: stepsTaken,
      turn: clock.now.turn,
      payments: agent.payments.length,
      obstacle: why?.rules.some((rule) => SPENT_RULES.includes(rule)) ? undefined : why?.reason,
    });
  };
  agent.onUnaffordable = trouble;

  function take(step: ScenarioStep): string | undefined {
    if (step.kind !== "attack" && step.kind !== "block") {
      const from = clock.now;
      if (!step.at) clock.enterStep();
      else if (!clock.goTo(step.at)) return `The game is at ${momentText(from)}, so ${momentText(step.at)} has passed.`;
      settleWithoutPriority(game);
    }
    for (const [index, check] of step.kind === "expect" ? step.checks.entries() : []) {
      countEvents(game, Math.floor(game.state.objects.length / OBJECTS_PER_EVENT));
      const after = game.log?.entries.length ?? 0;
      const [verdict, line] = [evaluate(table, check), lineOf([...path, "expect", index])];
      results.push(() => ({ ...(typeof verdict === "function" ? verdict() : verdict), line, after }));
    }
    const { refused, told } = perform(table, prepared, step);
    // A repeat ends with the game, in the middle of a round too.
    if (!refused || (game.state.over && path.length > 2)) return undefined;
    trouble("refused", refused);
    countEvents(game, EVENTS_PER_REFUSAL);
    if (!told) game.log?.didNot(`${deedText(step)} ${refused.reason}`, ...refused.rules);
    return "attempt" in step && step.attempt ? undefined : `${deedText(step)} ${cited(refused)}`;
  }

  function playAll(): Stop | undefined {
    const [problem] = setUp(table, prepared);
    if (problem) return { ...problem, status: "invalid" };
    if (scenario.openingHands) takeOpeningHandActions(game);
    prepareForPriority(game);
    for (const [index, action] of scenario.stack?.entries() ?? []) {
      path = ["stack", index];
      const refused = putUnderWay(table, action, prepared.stack[index]);
      if (refused)
        return {
          status: "invalid",
          line: lineOf(path),
          message: `${action.card} can't be on the stack like that. ${cited(refused)}`,
        };
    }
    const lastResponse = scenario.steps.findLastIndex(responds);
    for (const [step, stepPath] of writtenOut(table, scenario.steps, ["steps"])) {
      if (stepPath.length === 2 && plan.watcher?.pausesBefore(Number(stepPath[1]), game)) return undefined;
      path = stepPath;
      agent.isBidingTime = step.kind === "resolve" && step.count !== "all" && Number(path[1]) <= lastResponse;
      const message = take(step);
      if (message) return { status: "failed", line: lineOf(path), message };
      stepsTaken += 1;
    }
    if (plan.watcher?.pausesBefore(scenario.steps.length, game)) return undefined;
    agent.isBidingTime = false;
    clock.enterStep();
    clock.resolveAll();
    return undefined;
  }

  let stop: Stop | undefined;
  try {
    stop = playAll();
  } catch (error) {
    stop = stopFor(error, lineOf(path), game);
  }
  return { plan, table, checks: results.map((result) => result()), troubles, stop };
}
