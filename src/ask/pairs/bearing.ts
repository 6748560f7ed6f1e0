/** How cards bear on each other: what happens when they are played together, and not when either is played alone. */

import type { CardSource } from "../../cards/printed.ts";
import { listed } from "../../engine/characteristics/words/names.ts";
import type { Sentence } from "../../engine/explanation.ts";
import type { Game } from "../../engine/game.ts";
import { explained } from "../../game/board.ts";
import type { Watcher } from "../../scenario/play/agent.ts";
import { play } from "../../scenario/play/play.ts";
import { prepare } from "../../scenario/prepare/prepare.ts";
import { scenarioFrom } from "../../scenario/read/scenario.ts";
import type { Reason } from "../../scenario/result.ts";
import { type Written, writeAnew } from "../../scenario/write/written.ts";
import type { Reply } from "../answer/reply.ts";
import type { NamedCard } from "../meaning.ts";
import { checkTime, OutOfTime } from "../time-limit.ts";
import { contender, type Trial, trialsOf, X } from "./trials.ts";

const MOST_REASONS = 5;
const MOST_RULES = 8;
const WEIGHT_OF_TONE: Readonly<Record<Sentence["tone"], number>> = {
  "did-not": 3,
  because: 3,
  happened: 0,
  assumed: 0,
};

/** That a card minds only its own side says nothing of the other card. */
const MERELY_WHOSE = /does not (?:apply|trigger), because [^“]*\b(?:Player|Opponent)\b(?!'s)/;
/** A step of the trial could not be taken, as when a card is gone by then. */
const REFUSED = /is not legal\.|^There is no |^That effect can't happen/;

interface Bearing {
  readonly trial: Trial;
  readonly game: Game;
  readonly entry: Sentence;
  readonly weight: number;
}

/** It only looks at the time, whenever something happens. */
const CLOCK_WATCHER: Watcher = {
  pausesBefore(_index, { log }): boolean {
    if (log) log.listener = checkTime;
    return false;
  },
};

/** Undefined if the game could not be played to its end. */
function played(written: Written, cards: CardSource): Game | undefined {
  checkTime();
  const reading = scenarioFrom(written);
  const outcome = "scenario" in reading ? prepare(reading.scenario, cards) : reading;
  if (!("prepared" in outcome)) return undefined;

  const { table, stop } = play(outcome.prepared, { payments: [], watcher: CLOCK_WATCHER });
  if (stop?.crash) throw stop.crash;
  return stop && !table.game.state.over ? undefined : table.game;
}

/** The same for sentences that differ only in a running total or in who is meant. */
const pointOf = ({ text }: Sentence): string => text.replace(/ \([^()“]*\d[^()“]*\)|\b(?:Player|Opponent)('s)? /g, "");

function bearingsIn(trial: Trial, gameOf: (written: Written) => Game | undefined): Bearing[] {
  const game = gameOf(trial.written(trial.cards));
  const alone = trial.cards.map((card) => gameOf(trial.written([card]))?.log?.entries);
  if (!game || alone.includes(undefined)) return [];
  const usual = new Set(alone.flatMap((entries = []) => entries.map(pointOf)));
  return (game.log?.entries ?? []).flatMap((entry) => {
    if (entry.routine || entry.tone === "assumed" || usual.has(pointOf(entry))) return [];
    const isEnding = game.state.over && entry.rules.some((rule) => /^(?:104\.|704\.5[abc])/.test(rule));
    const named = isEnding ? 3 : trial.cards.filter(({ name }) => entry.text.includes(name)).length;
    if (
      MERELY_WHOSE.test(entry.text) ||
      ((REFUSED.test(entry.text) || /'s own ability .*, since it is .* turn/.test(entry.text)) && named < 2)
    )
      return [];
    // Any two creatures can be made to fight, which shows nothing of these two.
    if (trial.isFight && entry.tone === "happened") return [];
    const isOwnMove =
      entry.tone === "happened" &&
      entry.rules.some((rule) => /^(?:118\.3|601\.2|602\.2|305\.1|608\.[23]|50[89]\.1|701\.3a?$)/.test(rule));
    const weight = WEIGHT_OF_TONE[entry.tone] + 2 * named - Number(trial.sequel !== undefined) - 4 * Number(isOwnMove);
    return named > 0 && weight > 0 ? { trial, game, entry, weight } : [];
  });
}

/** The most telling first. If time runs out after something was found, that still stands. */
function tried(
  trials: readonly Trial[],
  gameOf: (written: Written) => Game | undefined,
): { found: Bearing[]; isComplete: boolean } {
  const found: Bearing[] = [];
  let isComplete = true;
  try {
    for (const trial of trials.toSorted((a, b) => Number(!!a.sequel) - Number(!!b.sequel)))
      found.push(...bearingsIn(trial, gameOf));
  } catch (error) {
    if (!(error instanceof OutOfTime) || found.length === 0) throw error;
    isComplete = false;
  }
  return { found: found.sort((a, b) => b.weight - a.weight), isComplete };
}

const situation = ({ arrangement, sequel }: Trial): string =>
  `If ${arrangement}${sequel ? `, and later ${sequel}` : ""}`;

export function bearingReply(question: string, named: readonly NamedCard[], cards: CardSource): Reply {
  const games = new Map<string, Game | undefined>();
  const gameOf = (written: Written): Game | undefined => {
    const key = JSON.stringify(written);
    if (!games.has(key)) games.set(key, played(written, cards));
    return games.get(key);
  };
  const contenders = named.map(contender);
  const trials = contenders.flatMap((one, at) => contenders.slice(at + 1).flatMap((other) => trialsOf(one, other)));
  const { found, isComplete } = tried(trials, gameOf);
  const names = listed(contenders.map(({ name }) => name));
  const reading = [
    `${names} were played together${named.length > 2 ? ", two at a time," : ""} in each order, by one player and by opponents, and compared with each played alone.`,
    ...(isComplete ? [] : ["There was no time to try every situation."]),
  ];
  const assumed = [
    "Each player also has a plain 2/2 creature, a Forest and enough mana, a plain creature card and sorcery card both in hand and in the graveyard, and makes the default choices.",
    ...(contenders.some(({ hasX }) => hasX) ? [`X is ${X}.`] : []),
  ];
  const [best] = found;
  if (!best) {
    const answer = `Nothing was found by which ${names} bear on each other. They still may in a situation that was not tried: describe yours.`;
    return { status: "reference", answer, reading, assumed };
  }
  const because: Reason[] = [];
  const told = new Set<string>();
  let last: Trial | undefined;
  for (const { trial, entry } of found) {
    const cited = because.flatMap(({ rules }) => rules).length + entry.rules.length;
    if (told.has(pointOf(entry)) || because.length >= MOST_REASONS || cited > MOST_RULES) continue;
    told.add(pointOf(entry));
    because.push({ text: trial === last ? entry.text : `${situation(trial)}: ${entry.text}`, rules: entry.rules });
    last = trial;
  }
  const next = found.find(({ trial, entry }) => trial === best.trial && pointOf(entry) !== pointOf(best.entry));
  const inOrder = best.game.log?.entries.filter((entry) => entry === best.entry || entry === next?.entry) ?? [];
  return {
    status: "answered",
    answer: `${situation(best.trial)}: ${inOrder.map(({ text }) => text).join(" ")}`,
    because,
    reading,
    assumed,
    scenario: writeAnew({ title: question, ...best.trial.written(best.trial.cards) }),
    events: explained(best.game, best.game.log?.entries ?? []),
  };
}
