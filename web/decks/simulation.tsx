import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Rate } from "../../src/simulation/rate.ts";
import { Problem } from "../parts/notice.tsx";
import { messageOf } from "../shell/failure.ts";
import { Engine, Stopped } from "../worker/engine.ts";
import { Chart } from "./chart.tsx";
import type { DecksApi, Results, Simulation } from "./decks.worker.ts";
import { newSeed, useKept } from "./kept.ts";

const SIZES = [100, 1000, 10_000];
/** About how many points the chart's line has in the end. */
const MOST_POINTS = 200;

export interface SimulationPanelProps extends Pick<Simulation, "decks" | "blanks"> {
  readonly isReady: boolean;
}

export function SimulationPanel({ decks, blanks, isReady }: SimulationPanelProps): JSX.Element {
  /** A worker of its own, so that stopping it leaves the reports alone. */
  const simulator = useMemo(() => new Engine<DecksApi>("decks"), []);
  const [run, setRun] = useKept("run");
  const [games, setGames] = useState(1000);
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<string>();
  useEffect(() => () => simulator.stop(), []);
  // A result says nothing of other lists.
  const lists = JSON.stringify([decks.map(({ text }) => text), blanks]);
  const start = async (): Promise<void> => {
    const seed = newSeed();
    let trail: readonly Rate[] = [];
    const onProgress = ({ summary, warnings }: Results): void => {
      const [{ wins = 0, games: ended = 0, rate = 0, low = 0, high = 1 } = {}] = summary.decks;
      const isClose = trail.length > 1 && ended - (trail.at(-2)?.games ?? 0) < games / MOST_POINTS;
      trail = [...(isClose ? trail.slice(0, -1) : trail), { wins, games: ended, rate, low, high }];
      setRun({ wanted: games, seed, summary, warnings, trail, lists });
    };
    setRun(undefined);
    setError(undefined);
    setRunning(true);
    await simulator.call("simulate", { decks, games, seed, blanks }, { onProgress }).catch((thrown: unknown) => {
      if (!(thrown instanceof Stopped && thrown.message === "Stopped.")) setError(messageOf(thrown));
    });
    setRunning(false);
  };
  return (
    <section class="panel stack" aria-label="Simulation">
      <div class="row sim-head">
        <h2>Match-up</h2>
        <select
          aria-label="How many games"
          value={games}
          disabled={isRunning}
          onChange={({ currentTarget }) => setGames(Number(currentTarget.value))}
        >
          {SIZES.map((size) => (
            <option key={size} value={size}>
              {size.toLocaleString("en")} games
            </option>
          ))}
        </select>
        <button
          type="button"
          disabled={!isReady && !isRunning}
          onClick={() => (isRunning ? simulator.stop() : start())}
        >
          {isRunning ? "Stop" : "Simulate"}
        </button>
      </div>
      {error && <Problem>{error}</Problem>}
      {run && run.lists !== lists && <p class="notice warn">The lists have changed since these games began.</p>}
      {run?.warnings?.map((warning) => (
        <p key={warning} class="notice warn">
          {warning}
        </p>
      ))}
      {run && <Chart run={run} />}
      {!run && !error && (
        <p class="muted">
          {isRunning ? "Shuffling…" : "Two bots play the decks against each other, here in your browser."}
        </p>
      )}
    </section>
  );
}
