/** The other ways in which the scenario could end, had the players' choices been others. */
import type { CardSource } from "../cards/printed.ts";
import { boardOf } from "../game/board.ts";
import { Explorer, exploreWithPaths } from "../scenario/explore.ts";
import { playWithForesight } from "../scenario/play/payments.ts";
import { play } from "../scenario/play/play.ts";
import type { Prepared } from "../scenario/prepare/prepare.ts";
import type { Exploration, Outcome } from "../scenario/result.ts";
import { readWritten } from "../scenario/write/written.ts";
import { withAnswers } from "./answers.ts";
import { PlayedScenario } from "./played-scenario.ts";
import { Transcript } from "./transcript.ts";

const MOST_PLAYINGS = 200;

export interface Outcomes extends Omit<Exploration, "outcomes"> {
  readonly outcomes: readonly (Omit<Outcome, "board"> & {
    /** It is how the scenario ends with the answers that it has now. */
    readonly isShown: boolean;
    readonly path: readonly number[];
  })[];
}

/** What a step says of its own action stays. Each answer under `choices` is open again. */
function unanswered({ prepared }: PlayedScenario): Prepared {
  const players = prepared.scenario.players.map((player) => ({ ...player, choices: [] }));
  return { ...prepared, scenario: { ...prepared.scenario, players } };
}

/** The same for boards that differ only in the order of a zone. */
function sorted(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    Array.isArray(part) ? part.map((item) => JSON.stringify(item)).sort() : part,
  );
}

export function outcomesOf(text: string, cards: CardSource): Outcomes {
  const played = PlayedScenario.of(text, cards);
  const { table, stop } = played.playing;
  const shown = stop ? undefined : sorted(boardOf(table.game, table.names));
  const { exploration, paths } = exploreWithPaths(unanswered(played), MOST_PLAYINGS, "choices");
  const outcomes = exploration.outcomes.map(({ board, ...outcome }, index) => ({
    ...outcome,
    isShown: board ? sorted(board) === shown : outcome.stopped === `Line ${stop?.line}: ${stop?.message}`,
    path: paths[index] ?? [],
  }));
  return { ...exploration, outcomes };
}

export function withOutcome(played: PlayedScenario, path: readonly number[]): PlayedScenario {
  const prepared = unanswered(played);
  const { payments } = playWithForesight(prepared, () => new Explorer(path, "choices")).plan;
  const transcript = new Transcript();
  play(prepared, { payments, open: new Explorer(path, "choices"), watcher: transcript });
  const last = transcript.heard.findLastIndex(({ isAssumed, isForced }) => !isAssumed && !isForced);
  return withAnswers(played, readWritten(played.text), { fixed: transcript.heard.slice(0, last + 1), later: [] });
}
