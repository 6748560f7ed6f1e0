import type { JSX } from "preact";
import type { Comparison } from "../../../src/simulation/compare.ts";
import { percent } from "../../../src/simulation/rate.ts";
import { Figure, Interval } from "./charts.tsx";
import type { RunLabel } from "./run-controls.tsx";

export interface ComparisonRun extends RunLabel {
  readonly comparison: Comparison;
}

const TONES = { better: "good", worse: "bad", unclear: "" } as const;
const points = (share: number): string => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;

export function ComparisonCharts({ run: { comparison, seed } }: { readonly run: ComparisonRun }): JSX.Element {
  const { conclusion, verdict, difference, changes, games, errors } = comparison;
  const reach = 1.15 * Math.max(0.05, -difference.low, difference.high);
  const scale = { from: 0, to: 1, mark: comparison.old.rate };
  return (
    <div class="stack">
      <p class={`notice conclusion ${TONES[verdict]}`}>{conclusion}</p>
      <p class="row">
        {changes.map(({ name, count }) => (
          <span key={name} class={count > 0 ? "chip good" : "chip"}>
            {count > 0 ? "+" : "−"}
            {Math.abs(count)} {name}
          </span>
        ))}
      </p>
      <div class="charts">
        <Figure caption="Win rates, with their 95% intervals">
          {(["new", "old"] as const).map((list) => (
            <p key={list} class={list === "old" ? "won labelled second" : "won labelled"}>
              <span>{list === "old" ? "Old" : "New"}</span>
              <Interval estimate={comparison[list]} scale={scale} isSecond={list === "old"} />
              <b>{percent(comparison[list].rate)}</b>
            </p>
          ))}
        </Figure>
        <Figure caption={`The difference: ${points(difference.rate)} points`}>
          <Interval estimate={difference} scale={{ from: -reach, to: reach, mark: 0 }} />
          <p class="axis" aria-hidden="true">
            <span>worse</span>
            <span>0</span>
            <span>better</span>
          </p>
        </Figure>
      </div>
      <p class="muted">
        Both lists played the same {games} deals, with seed {seed}.{" "}
        {errors > 0 && `${errors} more reached a limit or a fault of the engine's.`}
      </p>
    </div>
  );
}
