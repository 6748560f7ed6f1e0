/** A scenario's text, read and played, with the ways to play it again to some point. */
import type { CardSource } from "../cards/printed.ts";
import { isHiddenBearer } from "../game/describe.ts";
import type { Watcher } from "../scenario/play/agent.ts";
import { playWithForesight } from "../scenario/play/payments.ts";
import { type Playing, play } from "../scenario/play/play.ts";
import type { Table } from "../scenario/play/table.ts";
import { type Prepared, prepare, type SetUpEntry } from "../scenario/prepare/prepare.ts";
import type { Problem } from "../scenario/problem.ts";
import { type Heading, readScenarios } from "../scenario/read/scenario.ts";
import type { ScenarioStep } from "../scenario/read/step.ts";
import { rewrite, type Written } from "../scenario/write/written.ts";
import { UserError } from "../text/user-error.ts";
import { type Ear, Transcript } from "./transcript.ts";

const MOST_PROBLEMS = 8;
const MOST_KEPT = 16;

/** A click looks at a text, changes it and shows the result, and each text is read and played once for all that. */
let recent: readonly PlayedScenario[] = [];

function refuse(problems: readonly Problem[]): never {
  const lines = problems.toSorted((a, b) => a.line - b.line).map(({ line, message }) => `Line ${line}: ${message}`);
  throw new UserError([...new Set(lines)].slice(0, MOST_PROBLEMS).join("\n"));
}

/** An entry of the set-up, and which of its copies. */
export interface SetUpCard {
  readonly entry: SetUpEntry;
  readonly copy: number;
}

export class PlayedScenario {
  readonly text: string;
  readonly cards: CardSource;
  readonly heading: Heading;
  readonly prepared: Prepared;
  readonly playing: Playing;
  readonly transcript: Transcript = new Transcript();
  readonly #payments: readonly number[] = [];
  #start: Table | undefined;
  #cardsOfSetUp: ReadonlyMap<number, SetUpCard> | undefined;

  /** Throws a `UserError` that says what is wrong with the text, line by line. */
  static of(text: string, cards: CardSource): PlayedScenario {
    const played = recent.find((each) => each.text === text && each.cards === cards) ?? new PlayedScenario(text, cards);
    recent = [played, ...recent.filter((each) => each !== played)].slice(0, MOST_KEPT);
    return played;
  }

  private constructor(text: string, cards: CardSource) {
    const [reading, second] = readScenarios(text, "");
    if (!reading) refuse([]);
    if ("problems" in reading) refuse(reading.problems);
    if (second) refuse([{ line: second.line, message: "A second scenario starts here, and the board holds one." }]);
    const preparation = prepare(reading.scenario, cards);
    if (preparation.status !== "ready") refuse(preparation.problems);
    [this.text, this.cards, this.heading, this.prepared] = [text, cards, reading, preparation.prepared];
    this.playing = this.watch(this.transcript);
    // Most scenarios need no other payments than the first, and so are played once.
    if (this.playing.troubles.length > 0) {
      this.#payments = playWithForesight(this.prepared).plan.payments;
      this.transcript = new Transcript();
      this.playing = this.watch(this.transcript);
    }
    const { stop } = this.playing;
    if (stop && (stop.crash || this.transcript.starts.length === 0)) refuse([stop]);
  }

  get steps(): readonly ScenarioStep[] {
    return this.prepared.scenario.steps;
  }

  /** How many of the steps can be taken. */
  get reach(): number {
    return this.transcript.starts.length - 1;
  }

  /** The nearest number of steps that can be taken. */
  clamp(at = this.reach): number {
    return Number.isInteger(at) ? Math.max(0, Math.min(at, this.reach)) : this.reach;
  }

  watch(watcher: Watcher): Playing {
    return play(this.prepared, { payments: this.#payments, watcher });
  }

  listen(ear: Ear): void {
    this.watch(new Transcript(ear));
  }

  /** The game as it waits for the next step. It is the caller's to use up. */
  tableAt(at: number): Table {
    const { table } = this.watch({ pausesBefore: (index) => index === at });
    // A scenario that starts at a declaration has yet to make it.
    if (!table.clock.isAboutToBegin("attackers")) table.clock.enterStep();
    return table;
  }

  /** The same scenario with one step in place of those after the first `at`. */
  branch(at: number, step: ScenarioStep): Prepared {
    const { scenario } = this.prepared;
    return { ...this.prepared, scenario: { ...scenario, steps: [...scenario.steps.slice(0, at), step] } };
  }

  /** The scenario with other values, and what is unchanged as it was written. */
  rewritten(written: Written): PlayedScenario {
    return PlayedScenario.of(rewrite(this.text, written), this.cards);
  }

  /** The game before its first step. It is only to be read. */
  get start(): Table {
    this.#start ??= this.watch({ pausesBefore: () => true }).table;
    return this.#start;
  }

  /** By origin. They are the game's first objects, in the file's order, but for what bears the monarch's abilities and the like. */
  get cardsOfSetUp(): ReadonlyMap<number, SetUpCard> {
    if (this.#cardsOfSetUp) return this.#cardsOfSetUp;
    const origins = this.start.game.state.objects.filter(
      (object) => object.origin === object.id && !isHiddenBearer(object),
    );
    const cards = this.prepared.entries.flatMap((entry) =>
      Array.from({ length: entry.count }, (_, copy) => ({ entry, copy })),
    );
    this.#cardsOfSetUp = new Map(cards.map((card, at) => [origins[at]?.id ?? -1, card]));
    return this.#cardsOfSetUp;
  }

  /** What an object began as. */
  entryOf(origin: number): SetUpCard | undefined {
    return this.cardsOfSetUp.get(origin);
  }

  /** False for a token that was made in play, and for the library that is there when none is written. */
  isWritten(origin: number): boolean {
    const entry = this.entryOf(origin)?.entry;
    return entry !== undefined && this.prepared.scenario.players[entry.player]?.[entry.list] !== undefined;
  }
}
