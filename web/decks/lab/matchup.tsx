import type { JSX } from "preact";
import { LOSSES } from "../../../src/simulation/losses.ts";
import { wholePercent } from "../../../src/simulation/mana/remarks.ts";
import { percent, type Rate } from "../../../src/simulation/rate.ts";
import { histogram, type Summary } from "../../../src/simulation/summary.ts";
import { Bars, Figure, Meters } from "./charts.tsx";
import type { RunLabel } from "./run-controls.tsx";

/** A simulation as far as it has got. */
export interface Run extends RunLabel {
  readonly summary: Summary;
  readonly warnings?: readonly string[];
  /** The first deck's win rate as the games came in. */
  readonly trail: readonly Rate[];
}

/** The line is the rate so far, and the band round it the 95% interval. */
function Trail({ run: { trail, wanted, summary } }: { readonly run: Run }): JSX.Element {
  const points = (rates: readonly Rate[], of: "rate" | "low" | "high"): string =>
    rates.map((rate) => `${(100 * rate.games) / wanted},${100 - 100 * rate[of]}`).join(" ");
  const [first] = summary.decks;
  return (
    <figure class="trail">
      <figcaption class="eyebrow">Your win rate so far, with its 95% interval</figcaption>
      <div class="trail-scale" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${percent(first?.rate ?? 0)} after ${summary.games} games`}
      >
        <polygon points={`${points(trail, "high")} ${points(trail.toReversed(), "low")}`} />
        <path d="M0 50H100" />
        <polyline points={points(trail, "rate")} />
      </svg>
      <div class="trail-games" aria-hidden="true">
        <span>0</span>
        <span>{wanted} games</span>
      </div>
    </figure>
  );
}

export function MatchupCharts({ run }: { readonly run: Run }): JSX.Element {
  const { decks, games, draws, errors, meanTurns, lengths } = run.summary;
  const bins = histogram(lengths, 10).map(({ from, games: count }) => ({ label: `${from}`, count }));
  const [{ mulligans = [], losses = {} } = {}] = decks;
  const counts: Readonly<Record<string, number>> = losses;
  const lost = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const causes = Object.entries(LOSSES).flatMap(([cause, words]) => {
    const count = counts[cause];
    return count ? { label: words.replace(/^t/, "T"), share: count / lost, figure: `${count}` } : [];
  });
  const notes = [
    draws > 0 && `${draws} were draws.`,
    errors > 0 && `${errors} reached a limit or a fault of the engine's, and are in no rate.`,
  ];
  return (
    <div class="stack">
      <div class="rates">
        {decks.map(({ name, rate, low, high, onPlay, onDraw }) => (
          <div key={name}>
            <p class="eyebrow">{name}</p>
            <b>{percent(rate)}</b>
            <p class="muted">
              {percent(low)} to {percent(high)}
              <br />
              {wholePercent(onPlay.rate)} going first, {wholePercent(onDraw.rate)} not
            </p>
          </div>
        ))}
      </div>
      <div class="charts">
        <Trail run={run} />
        <Figure caption={`Turns in a game: ${meanTurns.toFixed(1)} on average`}>
          <Bars name="Games by number of turns" bars={bins} />
        </Figure>
        {mulligans.length > 0 && (
          <Figure caption="Your win rate, by mulligans">
            <Meters
              meters={mulligans.map(({ taken, games: count, rate }) => ({
                label: `${taken || "None"}, in ${count} ${count === 1 ? "game" : "games"}`,
                share: rate,
                figure: wholePercent(rate),
              }))}
            />
          </Figure>
        )}
        {causes.length > 0 && (
          <Figure caption="How your deck lost">
            <Meters meters={causes} />
          </Figure>
        )}
      </div>
      <p class="muted">
        {games} games, with seed {run.seed}. {notes.filter(Boolean).join(" ")} The same bot plays every deck, so this
        measures the decks in its hands.
      </p>
    </div>
  );
}
