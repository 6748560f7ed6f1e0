import type { JSX } from "preact";
import type { Rate } from "../../src/simulation/rate.ts";
import { histogram, type Summary } from "../../src/simulation/summary.ts";

/** A simulation as far as it has got. */
export interface Run {
  readonly wanted: number;
  readonly seed: number;
  /** What was played, to tell when the page has moved on. */
  readonly lists: string;
  readonly summary: Summary;
  readonly warnings?: readonly string[];
  /** The first deck's win rate after each batch. */
  readonly trail: readonly Rate[];
}

export interface Bar {
  readonly label: string;
  readonly count: number;
}

export function Bars({ name, bars }: { readonly name: string; readonly bars: readonly Bar[] }): JSX.Element {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const words = bars.map(({ label, count }) => `${label}: ${count}`).join(", ");
  return (
    <div class="bars" role="img" aria-label={`${name}. ${words}`}>
      {bars.map(({ label, count }) => (
        <div key={label}>
          <b>{count || ""}</b>
          <span style={{ height: `calc((100% - 2.5rem) * ${count / most})` }} />
          <small>{label}</small>
        </div>
      ))}
    </div>
  );
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The line is the rate so far, and the band round it the 95% interval. */
function Trail({ run: { trail, wanted, summary } }: { readonly run: Run }): JSX.Element {
  const points = (rates: readonly Rate[], of: "rate" | "low" | "high"): string =>
    rates.map((rate) => `${(100 * rate.games) / wanted},${100 - 100 * rate[of]}`).join(" ");
  const [first] = summary.decks;
  return (
    <figure class="trail">
      <figcaption class="eyebrow">Win rate of {first?.name}, with its 95% interval</figcaption>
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

export function Chart({ run }: { readonly run: Run }): JSX.Element {
  const { decks, games, draws, errors, meanTurns, lengths } = run.summary;
  const bins = histogram(lengths, 12).map(({ from, games: count }) => ({ label: `${from}`, count }));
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
              {percent(onPlay.rate)} on the play, {percent(onDraw.rate)} on the draw
            </p>
          </div>
        ))}
      </div>
      <div class="charts">
        <Trail run={run} />
        <figure>
          <figcaption class="eyebrow">Turns in a game: {meanTurns.toFixed(1)} on average</figcaption>
          <Bars name="Games by number of turns" bars={bins} />
        </figure>
      </div>
      <p class="muted">
        {games} of {run.wanted} games, with seed {run.seed}. {notes.filter(Boolean).join(" ")} The same simple bot plays
        both decks, so this measures the decks in its hands.
      </p>
    </div>
  );
}
