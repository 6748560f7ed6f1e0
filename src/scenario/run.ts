/** Text and a source of cards in, results out. */

import { closest } from "../cards/names.ts";
import type { CardSource } from "../cards/printed.ts";
import { plainNameOf } from "../engine/characteristics/words/names.ts";
import { boardOf, explained } from "../game/board.ts";
import { renumbered } from "../rules/renumber.ts";
import { UserError } from "../text/user-error.ts";
import { explore } from "./explore.ts";
import { objectionTo } from "./play/illegal-answers.ts";
import { playWithForesight } from "./play/payments.ts";
import { crashMessage, type Playing } from "./play/play.ts";
import { type Prepared, prepare } from "./prepare/prepare.ts";
import { didYouMean, type Problem, quoted, suggestion } from "./problem.ts";
import { choiceText } from "./read/player.ts";
import { type Heading, type Reading, readScenarios } from "./read/scenario.ts";
import type { ScenarioResult } from "./result.ts";
import { derivations } from "./why.ts";
import { whyNot } from "./why-not.ts";

/** More than this, and the later ones are likely to follow from the first. */
const MOST_PROBLEMS = 8;

function located(file: string, problems: readonly Problem[]): string[] {
  return [
    ...new Set(
      problems
        .toSorted((a, b) => a.line - b.line)
        .map(({ line, message }) => (line > 0 ? `${file}:${line}: ${message}` : message)),
    ),
  ];
}

export function messageOf(file: string, problems: readonly Problem[]): string {
  const lines = located(file, problems);
  const more = lines.length - MOST_PROBLEMS;
  return [...lines.slice(0, MOST_PROBLEMS), ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}

function unusedAnswers({ scenario, entries }: Prepared, { table }: Playing): Problem[] {
  const words = [...entries.map(({ card }) => card.name), "yes", "no", "done"];
  return scenario.players.flatMap(({ name }, player) =>
    table.agent.sheet.unused(player).map(({ choice, index, word }) => {
      const near = closest(word, words);
      const isSlip = word.length > 3 && !near.some((each) => table.names.key(each) === table.names.key(word));
      const message = `${name}'s answer ${quoted(choiceText(choice))} was never used. ${objectionTo(table.game, player, index) ?? ((isSlip && suggestion(near)) || "")}`;
      return { line: scenario.lineOf(["players", name, "choices", index]), message: message.trim() };
    }),
  );
}

export function resultOf(heading: Heading, prepared: Prepared, playing: Playing): ScenarioResult {
  const { table, checks, stop } = playing;
  const problems = checks
    .filter(({ held }) => !held)
    .map(
      ({ line, expected, actual }): Problem => ({
        line,
        message: `Expected: ${expected}. Actual: ${actual?.replace(/\.$/, "")}.`,
      }),
    );
  if (stop) problems.push(stop);
  const events = explained(table.game, table.game.log?.entries ?? []);
  const warnings = [...prepared.warnings, ...(stop ? [] : unusedAnswers(prepared, playing))];
  return {
    ...heading,
    status: stop?.status ?? (problems.length > 0 ? "failed" : "passed"),
    message: problems.length > 0 ? messageOf(heading.file, problems) : undefined,
    undecided: stop?.undecided,
    events,
    checks: checks.map((check) => ({ ...check, after: Math.min(check.after, events.length) })),
    warnings: located(heading.file, warnings),
    // After a crash the state may be half written.
    board: stop?.crash || stop?.hasNoBoard ? undefined : boardOf(table.game, table.names),
    stack: stop?.crash instanceof Error ? stop.crash.stack : undefined,
  };
}

export interface RunOptions {
  /** Tells how the objects of this name came to be what they are at the end. */
  readonly why?: string;
  /** Tells why each ability of the card of this name did not trigger or apply. */
  readonly whyNot?: string;
  /** Tries the other answers to what the scenario leaves open, in at most this many playings. */
  readonly explore?: number;
  /** False has the engine work everything out in full, for tests of its caches. */
  readonly usesCaches?: boolean;
}

function withWhy(result: ScenarioResult, { table: { game, names } }: Playing, name: string): ScenarioResult {
  const why = derivations(game, names, name);
  if (why.length > 0) return { ...result, why };
  const present = game.state.zones.flat().map((id) => plainNameOf(game, id));
  const warning = `No object is called ${quoted(name)} at the end. ${didYouMean(name, present) ?? ""}`.trim();
  return { ...result, why, warnings: [...result.warnings, warning] };
}

function withWhyNot(result: ScenarioResult, playing: Playing, name: string): ScenarioResult {
  const { game, names } = playing.table;
  const told = { ...result, whyNot: { subject: names.cardName(name) ?? name, reasons: whyNot(playing, name) } };
  if (told.whyNot.reasons.length > 0) return told;
  const present = game.state.objects.map(({ id }) => plainNameOf(game, id));
  const warning = `Nothing called ${quoted(name)} was in the game. ${didYouMean(name, present) ?? ""}`.trim();
  return { ...told, warnings: [...result.warnings, warning] };
}

/**
 * Plays one scenario that has been read. It never throws for what the scenario says. The result cites the edition of
 * the rules that came with the cards.
 */
export function runScenario(reading: Reading, cards: CardSource, options: RunOptions = {}): ScenarioResult {
  return renumbered(played(reading, cards, options), cards);
}

function played(reading: Reading, cards: CardSource, options: RunOptions): ScenarioResult {
  const { id, title, note, file, line } = reading;
  const heading: Heading = { id, title, note, file, line };
  const unplayed = { ...heading, events: [], checks: [], warnings: [] };
  try {
    const outcome =
      "problems" in reading ? { status: "invalid" as const, ...reading } : prepare(reading.scenario, cards);
    if (outcome.status !== "ready")
      return { ...unplayed, status: outcome.status, message: messageOf(file, outcome.problems) };
    const playing = playWithForesight({ ...outcome.prepared, usesCaches: options.usesCaches });
    const result = resultOf(heading, outcome.prepared, playing);
    if (!result.board) return result;
    const derived = options.why === undefined ? result : withWhy(result, playing, options.why);
    const told = options.whyNot === undefined ? derived : withWhyNot(derived, playing, options.whyNot);
    return options.explore ? { ...told, exploration: explore(outcome.prepared, options.explore) } : told;
  } catch (error) {
    // Damaged card data is no fault of this scenario's, and would fail the others too.
    if (error instanceof UserError) throw error;
    const message = messageOf(file, [{ line, message: crashMessage(error) }]);
    return { ...unplayed, status: "failed", message, stack: error instanceof Error ? error.stack : undefined };
  }
}

/** Plays each scenario of a file in turn. `file` is the name for messages. */
export function* runScenarios(
  text: string,
  file: string,
  cards: CardSource,
  options?: RunOptions,
): Generator<ScenarioResult> {
  for (const reading of readScenarios(text, file)) yield runScenario(reading, cards, options);
}
