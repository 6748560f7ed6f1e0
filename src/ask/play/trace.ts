/** Plays a draft once, and keeps each thing that happened with the game as it was then. */

import type { Decision } from "../../engine/decisions/ask.ts";
import type { Sentence } from "../../engine/explanation.ts";
import { ASSUMING_AGENT, forkGame, type Game } from "../../engine/game.ts";
import { IllegalAction, LimitReached } from "../../engine/illegal.ts";
import type { Notice } from "../../engine/notices.ts";
import type { Id } from "../../engine/state/ids.ts";
import type { Answer } from "../../game/asked.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";
import type { Asked, Watcher } from "../../scenario/play/agent.ts";
import type { Names } from "../../scenario/play/names.ts";
import { type Playing, play } from "../../scenario/play/play.ts";
import type { Prepared } from "../../scenario/prepare/prepare.ts";
import { phraseOf } from "../../scenario/write/phrases.ts";
import type { Value } from "../../scenario/write/written.ts";
import type { Departures, Draft, Span } from "../stage/draft.ts";
import { checkTime } from "../time-limit.ts";
import { Chooser, type Fork, type Progress } from "./chooser.ts";

/** Each scene keeps a copy of the game, so a playing with more is not followed. */
const MOST_SCENES = 2500;

export interface Chosen {
  readonly kind: "chose";
  readonly decision: Decision;
  readonly answer: Answer;
  /** The answer in the words of `choices`, unless the step's own keys gave it. */
  readonly written: readonly Value[];
  readonly isDefault: boolean;
}

export interface Scene {
  /** A pause comes between steps, and at the end. It shows the changes that are no events. */
  readonly notice: Notice | Chosen | { readonly kind: "pause" };
  readonly game: Game;
  readonly earlier: Scene | undefined;
  /** The index of the step during which it happened. What follows the last step has the next. */
  readonly step: number;
  /** How many sentences of the explanation had been said. */
  readonly said: number;
  /** The spell or ability that is resolving, or that has just resolved. */
  readonly cause: Id | undefined;
}

/** How long the game goes on after the last step: until what the story began is over, or for a round of turns too. */
export type Horizon = "near" | "far";

export interface Trace {
  readonly draft: Draft;
  readonly departures: Departures;
  readonly horizon: Horizon;
  readonly playing: Playing;
  readonly names: Names;
  readonly scenes: readonly Scene[];
  readonly forks: readonly Fork[];
  readonly entries: readonly Sentence[];
  /** The game before each step, and after the last. */
  readonly before: ReadonlyMap<number, Game>;
  /** After the last step, with the stack as that left it. */
  readonly paused: Game;
  /** Once the stack is empty. */
  readonly resolved: Game;
  /** At the horizon. */
  readonly final: Game;
  /** False if a step was refused, or the game could not be followed. */
  readonly isWhole: boolean;
}

const snapshot = (game: Game): Game => forkGame(game, ASSUMING_AGENT);

class Recorder implements Watcher {
  readonly scenes: Scene[] = [];
  readonly before = new Map<number, Game>();
  readonly progress: Progress = { step: -Infinity, isInAction: false };
  /** The last question that the scenario's own keys left open. */
  open: unknown;
  readonly #history: number;
  #isListening = false;

  constructor(draft: Draft) {
    this.#history = draft.history.length;
  }

  #add(game: Game, notice: Scene["notice"]): void {
    checkTime();
    if (this.scenes.length >= MOST_SCENES) throw new LimitReached("Too much happens to follow it all.");
    const earlier = this.scenes.at(-1);
    const isOver = notice.kind === "passes" || earlier?.notice.kind === "pause";
    const cause = notice.kind === "resolving" ? notice.object : isOver ? undefined : earlier?.cause;
    this.scenes.push({
      notice,
      game: snapshot(game),
      earlier,
      step: this.progress.step,
      said: game.log?.entries.length ?? 0,
      cause,
    });
  }

  pause(game: Game): void {
    if (this.scenes.length < MOST_SCENES) this.#add(game, { kind: "pause" });
  }

  pausesBefore(index: number, game: Game): boolean {
    this.pause(game);
    this.progress.step = index - this.#history;
    this.before.set(this.progress.step, snapshot(game));
    if (index === 0) this.#listenTo(game);
    return false;
  }

  #listenTo(game: Game): void {
    const { log } = game;
    if (!log || this.#isListening) return;
    this.#isListening = true;
    const other = log.listener;
    log.listener = (notice): void => {
      other?.(notice);
      this.#add(game, notice);
    };
  }

  hear: Watcher["hear"] = (asked) => {
    const { game, names, decision, isInAction } = asked;
    Object.assign(this.progress, { names, isInAction });
    // What is done with an opening hand comes before the first step.
    if (decision.rule === "103.6") this.#listenTo(game);
    const given = asked.answer();
    if (isPlain(asked)) {
      const answer: Answer = given ?? decision.assumed;
      const written = this.open === decision ? phraseOf(game, names, asked.decision, answer).choices : [];
      this.#add(game, { kind: "chose", decision: asked.decision, answer, written, isDefault: given === undefined });
    }
    return given;
  };

  checkpoint(): () => void {
    const { length } = this.scenes;
    return () => void this.scenes.splice(length);
  }
}

/** Attacks, blocks and payments are steps of their own, and no answers under `choices`. */
function isPlain(
  asked: Pick<Asked<"yesNo">, "game"> & { decision: { kind: string } },
): asked is typeof asked & { decision: Decision } {
  return !["attackers", "blockers", "payment"].includes(asked.decision.kind);
}

/** Lets a combat that has begun be fought, and the steps that are asked about go by. */
function playOn({ table: { game, clock } }: Playing, { episode: { during } }: Draft, horizon: Horizon): void {
  const isDuring = (): boolean => clock.now.turn === during?.turn && during.steps.includes(clock.now.step);
  const isFighting = COMBAT_STEPS.slice(1, -1).includes(clock.now.step) && !isDuring();
  if (isFighting) clock.goTo({ step: "end-combat" });
  for (const step of during?.steps.slice(1) ?? []) if (isDuring()) clock.goTo({ step });
  if (horizon === "far") clock.goTo({ turn: clock.now.turn + game.state.players.length, step: "end" });
  clock.resolveAll();
}

export function traceOf(prepared: Prepared, draft: Draft, departures: Departures, horizon: Horizon): Trace {
  const recorder = new Recorder(draft);
  const chooser = new Chooser(draft, departures, recorder.progress);
  const playing = play(prepared, {
    payments: [],
    watcher: recorder,
    open: {
      decide: (game, decision) => {
        recorder.open = decision;
        return chooser.decide(game, decision);
      },
      suppose: (game, decision) => chooser.suppose(game, decision),
      checkpoint: () => chooser.checkpoint(),
    },
  });
  const { game, names } = playing.table;
  const resolved = snapshot(game);
  let isWhole = playing.stop === undefined;
  try {
    if (isWhole) playOn(playing, draft, horizon);
  } catch (error) {
    if (!(error instanceof LimitReached || error instanceof IllegalAction)) throw error;
    isWhole = false;
  }
  if (isWhole) recorder.pause(game);
  const { scenes, before } = recorder;
  const paused = before.get(draft.steps.length) ?? resolved;
  const entries = game.log?.entries ?? [];
  return {
    draft,
    departures,
    horizon,
    playing,
    names,
    scenes,
    forks: chooser.forks,
    entries,
    before,
    paused,
    resolved,
    final: game,
    isWhole,
  };
}

export function scenesIn({ scenes }: Trace, { from, during }: Span): Scene[] {
  return scenes.filter(
    ({
      step,
      game: {
        state: { turn },
      },
    }) => step >= from && (!during || (turn.number === during.turn && during.steps.includes(turn.step))),
  );
}

/** The sentences of the explanation that tell that span. */
export function entriesIn(trace: Trace, { from, during }: Span): Sentence[] {
  const start = trace.scenes.findLast(({ step }) => step < from)?.said ?? 0;
  return trace.entries
    .slice(start)
    .filter(({ turn, step }) => !during || (turn === during.turn && during.steps.includes(step)));
}

/** 727.1: it is the first scene of a new game. */
export function isRestart({ game, earlier }: Scene): boolean {
  return game.state.marks.restarted === true && earlier !== undefined && !earlier.game.state.marks.restarted;
}
