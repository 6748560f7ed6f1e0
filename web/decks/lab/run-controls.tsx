import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../board/set-up/controls.tsx";
import { Problem } from "../../parts/notice.tsx";
import type { Running } from "./use-trial.ts";

const SIZES = [100, 1000, 10_000].map((size) => [size, `${size.toLocaleString("en")} games`] as const);

/** What every kept run has. */
export interface RunLabel {
  readonly wanted: number;
  readonly seed: number;
  /** What was played, to tell when the page has moved on. */
  readonly lists: string;
}

export interface RunControlsProps {
  readonly verb: string;
  /** What it does, said until it has been done. */
  readonly purpose: string;
  readonly isReady: boolean;
  readonly trial: Running;
  readonly run?: RunLabel;
  /** How many of the run's games are in. */
  readonly played: number;
  readonly lists: string;
  readonly onStart: (games: number) => void;
}

export function RunControls({
  verb,
  purpose,
  isReady,
  trial,
  run,
  played,
  lists,
  onStart,
}: RunControlsProps): JSX.Element {
  const [games, setGames] = useState(100);
  const { isRunning, error } = trial;
  const count = `${played} of ${run?.wanted} games`;
  return (
    <>
      <div class="row run-controls">
        <Select label="How many games" value={games} options={SIZES} onChange={setGames} />
        <button
          type="button"
          class={isRunning ? undefined : "primary"}
          disabled={!isReady && !isRunning}
          onClick={() => (isRunning ? trial.stop() : onStart(games))}
        >
          {isRunning ? "Stop" : verb}
        </button>
      </div>
      {error && <Problem>{error}</Problem>}
      {isRunning && (
        <p class="row muted under-way">
          <progress aria-label="Games played" max={run?.wanted} value={run && played} />
          {run ? count : "Shuffling…"}
        </p>
      )}
      {!isRunning && !run && !error && <p class="muted">{purpose}</p>}
      {!isRunning && run && played < run.wanted && (
        <p class="notice warn">Stopped after {count}. The figures are of those.</p>
      )}
      {run && run.lists !== lists && <p class="notice warn">The lists have changed since these games began.</p>}
    </>
  );
}
