/** Tries drafts out. Every way to stage a clause is played, and kept only if all that was told comes true in it. */

import type { CardSource } from "../../cards/printed.ts";
import { type Prepared, prepare } from "../../scenario/prepare/prepare.ts";
import { scenarioFrom } from "../../scenario/read/scenario.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, Entity, Referent } from "../meaning.ts";
import { NotUnderstood, Undecided } from "../not-understood.ts";
import type { Fork } from "../play/chooser.ts";
import { isMet, unmetIn } from "../play/match.ts";
import { type Horizon, type Trace, traceOf } from "../play/trace.ts";
import { checkTime } from "../time-limit.ts";
import { waysToBe } from "../verbs/made-so.ts";
import { described } from "./describe.ts";
import type { Departures, Draft, Expectation } from "./draft.ts";
import { afterPreludes } from "./preludes.ts";
import { waysToResolve } from "./resolving.ts";
import { restated } from "./restated.ts";
import { tell } from "./tell.ts";
import { castAlready, declaredAlready } from "./under-way.ts";
import { writtenOf } from "./write.ts";

/** The work that one question may take, in scenes, with each playing counted as `PLAYING` more. */
const MOST_WORK = 60_000;
const PLAYING = 40;
const MOST_SEARCHED = 40;

/** Why a draft is no staging of the story. */
export interface Failure {
  readonly trace: Trace;
  /** A step was illegal. */
  readonly refusal?: Reason;
  /** Else this did not happen. */
  readonly unmet?: Expectation;
  /** Every combination of the players' choices was tried. */
  readonly isCertain: boolean;
}

export interface Variations {
  /** The one with the fewest departures comes first. */
  readonly traces: readonly Trace[];
  readonly isComplete: boolean;
}

export function refusalIn({ playing: { stop }, entries }: Trace): Reason | undefined {
  const last = entries.at(-1);
  if (stop?.status !== "failed" || stop.crash || last?.tone !== "did-not" || last.rules.length === 0) return undefined;
  return { text: last.text.replace(/^.*? is not legal\. /, ""), rules: last.rules };
}

/** Whether the two playings differ in a choice that is made as the action with that aim is taken, or later by its player. */
function departsAtAction(one: Trace, other: Trace, { span }: Expectation): boolean {
  return other.forks.some(
    ({ key, player, isChance, rule }) =>
      // A step tells one source's triggers apart only by their order.
      (key.startsWith(`${span.from} `) ||
        (rule === "603.3b" && one.draft.steps[span.from]?.respond === true) ||
        (!isChance && player === one.draft.steps[span.from]?.by)) &&
      other.departures.get(key) !== one.departures.get(key),
  );
}

/** What has been tried for one question. */
class Tried {
  readonly failures: Failure[] = [];
  readonly invalid = new Set<string>();
  readonly picks = new Map<string, number>();
  readonly prepared = new WeakMap<Draft, Prepared | null>();
  readonly traces = { near: new WeakMap<Draft, Trace>(), far: new WeakMap<Draft, Trace>() };
  limitReached: string | undefined;
  work = 0;
}

export class Stage {
  readonly cards: CardSource;
  /** Whether something may be made to happen that nobody is said to cause. Never while asking if it can. */
  readonly maySupplyCause: boolean;
  readonly #tried: Tried;

  constructor(cards: CardSource, maySupplyCause = true, tried = new Tried()) {
    this.cards = cards;
    this.maySupplyCause = maySupplyCause;
    this.#tried = tried;
  }

  /** This stage, for what is told to have happened. */
  get telling(): Stage {
    return new Stage(this.cards, true, this.#tried);
  }

  /** This stage, for what is asked to be possible. */
  get attempting(): Stage {
    return new Stage(this.cards, false, this.#tried);
  }

  get failures(): Failure[] {
    return this.#tried.failures;
  }

  /** What was wrong with the drafts that were no valid scenarios. */
  get invalid(): Set<string> {
    return this.#tried.invalid;
  }

  /** The last limit of the engine's that a playing ran into. */
  get limitReached(): string | undefined {
    return this.#tried.limitReached;
  }

  /** For each doubt that is being tried out, which way it is taken. */
  get picks(): Map<string, number> {
    return this.#tried.picks;
  }

  /** One of the things that the words could mean. The story is played with each, and `doubt` is the reply if they differ. */
  either<T>(ways: readonly T[], doubt: string): T[] {
    const pick = ways.length > 1 ? this.picks.get(doubt) : 0;
    if (pick === undefined) throw new Undecided(doubt, ways.length);
    return ways.slice(pick, pick + 1);
  }

  /** The drafts in which the clause has come about, the plainest first. */
  tell(draft: Draft, clause: Clause<Referent>): Iterable<Draft> {
    checkTime();
    return tell(this, draft, clause);
  }

  /** The same for several, one after another. */
  *tellAll(draft: Draft, [first, ...rest]: readonly Clause<Referent>[]): Generator<Draft> {
    if (!first) yield draft;
    else for (const next of this.tell(draft, first)) yield* this.tellAll(next, rest);
  }

  /** The drafts in which what is said of a thing in passing is so. */
  describe(draft: Draft, entity: Entity): Iterable<Draft> {
    return described(this.telling, draft, entity);
  }

  /** The ways of `IS`, which is declared before all that they need. */
  makeSo(draft: Draft, clause: Clause<Referent>): Iterable<Draft> {
    return waysToBe(this, draft, clause);
  }

  /** The drafts in which a state is so by a deed that is under way: a spell on the stack, a creature in combat. */
  underWay(draft: Draft, clause: Clause<Referent>): Iterable<Draft> {
    return (clause.word === "stack" ? castAlready : declaredAlready)(this, draft, clause);
  }

  /** The ways of a clause once more has been supplied to go before it. */
  afterPreludes(draft: Draft, clause: Clause<Referent>, ways: (ready: Draft) => Iterable<Draft>): Iterable<Draft> {
    return this.#otherwise(draft, clause, ways);
  }

  *#otherwise(draft: Draft, clause: Clause<Referent>, ways: (ready: Draft) => Iterable<Draft>): Generator<Draft> {
    yield* afterPreludes(this, draft, clause, ways);
    const known = this.failures.length;
    yield* restated(this, draft, clause);
    // That a guess came to nothing is no rule against what was told.
    this.failures.splice(known);
  }

  /** The ways of `RESOLVE`, likewise. */
  resolve(draft: Draft, clause: Clause<Referent>): Iterable<Draft> {
    return waysToResolve(this, draft, clause);
  }

  #prepare(draft: Draft): Prepared | null {
    const known = this.#tried.prepared.get(draft);
    if (known !== undefined) return known;
    const reading = scenarioFrom(writtenOf(draft));
    const outcome = "scenario" in reading ? prepare(reading.scenario, this.cards) : reading;
    const prepared = "prepared" in outcome ? outcome.prepared : null;
    if ("problems" in outcome) for (const { message } of outcome.problems) this.invalid.add(message);
    this.#tried.prepared.set(draft, prepared);
    return prepared;
  }

  #play(draft: Draft, departures: Departures, horizon: Horizon): Trace | undefined {
    checkTime();
    if (this.#tried.work > MOST_WORK)
      throw new NotUnderstood("There are too many ways in which this could go to try them all.");
    const isPlanned = departures === draft.departures;
    const known = isPlanned ? this.#tried.traces[horizon].get(draft) : undefined;
    const prepared = known ? null : this.#prepare(draft);
    const trace = known ?? (prepared ? traceOf(prepared, draft, departures, horizon) : undefined);
    const stop = trace?.playing.stop;
    // A playing that broke off must not pass for one that the rules forbid.
    if (stop?.crash && !(stop.crash instanceof NotUnderstood)) throw stop.crash;
    if (stop?.isLimit || stop?.undecided) this.#tried.limitReached = stop.message;
    if (!known) this.#tried.work += PLAYING + (trace?.scenes.length ?? 0);
    if (trace && isPlanned) this.#tried.traces[horizon].set(draft, trace);
    return trace;
  }

  /** How the draft plays as it stands. Undefined if it is no valid scenario. */
  trace(draft: Draft, horizon: Horizon = "near"): Trace | undefined {
    return this.#play(draft, draft.departures, horizon);
  }

  /** Playings with other answers at the forks that `isVaried`, those with few departures first. Returns whether that was all. */
  *#playings(
    draft: Draft,
    horizon: Horizon,
    most: number,
    isVaried: (fork: Fork) => boolean,
  ): Generator<Trace, boolean> {
    const queue = [{ departures: draft.departures, from: 0 }];
    let isComplete = true;
    for (const [count, { departures, from }] of queue.entries()) {
      if (count >= most) return false;
      const trace = this.#play(draft, departures, horizon);
      if (!trace) return false;
      yield trace;
      for (const [at, fork] of trace.forks.entries()) {
        if (at < from || !isVaried(fork)) continue;
        isComplete &&= fork.isComplete;
        for (let answer = 0; answer < fork.answers && queue.length <= most; answer++)
          if (answer !== fork.taken)
            queue.push({ departures: new Map([...departures, [fork.key, answer]]), from: at + 1 });
      }
    }
    return isComplete;
  }

  /** The draft, with the choices by which all that it expects comes true, if there are any. */
  *check(draft: Draft): Generator<Draft> {
    const playings = this.#playings(draft, "near", MOST_SEARCHED, () => true);
    let best: Omit<Failure, "isCertain"> | undefined;
    for (;;) {
      const next = playings.next();
      if (next.done) return void (best && this.failures.push({ ...best, isCertain: next.value }));
      const trace = next.value;
      const unmet = trace.isWhole ? unmetIn(trace) : undefined;
      if (trace.isWhole && !unmet)
        return yield trace.departures === draft.departures ? draft : { ...draft, departures: trace.departures };
      // A step that is legal only where the story has gone otherwise than told is still refused.
      const isFurther = unmet && !best?.unmet && (!best?.refusal || unmet.span.from >= draft.steps.length - 1);
      if (!best || isFurther) best = { trace, unmet, refusal: unmet ? undefined : refusalIn(trace) };
    }
  }

  /** The playings that keep to the story. With `all`, players also decline what they may do. */
  variations(
    draft: Draft,
    { all = false, most = MOST_SEARCHED, horizon = "near" }: { all?: boolean; most?: number; horizon?: Horizon } = {},
  ): Variations {
    const playings = this.#playings(draft, horizon, most, ({ isTold, isObvious }) => !isTold && (all || !isObvious));
    const traces: Trace[] = [];
    for (;;) {
      const next = playings.next();
      if (next.done) return { traces, isComplete: next.value };
      if (!next.value.isWhole || unmetIn(next.value)) continue;
      const [plainest = next.value] = traces;
      // Nobody chooses against what they are said to be doing it for.
      const missesAim = draft.expected.some(
        (each) =>
          each.isOnlyAim &&
          departsAtAction(plainest, next.value, each) &&
          isMet(plainest, each) &&
          !isMet(next.value, each),
      );
      if (!missesAim) traces.push(next.value);
    }
  }
}
