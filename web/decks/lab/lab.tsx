import "./lab.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rate } from "../../../src/simulation/rate.ts";
import { newSeed, useKept } from "../kept.ts";
import { CardCharts } from "./cards.tsx";
import { ComparisonCharts } from "./compare.tsx";
import type { Matchup, Results } from "./lab.worker.ts";
import { ManaCharts } from "./mana.tsx";
import { MatchupCharts } from "./matchup.tsx";
import { RunControls } from "./run-controls.tsx";
import { type Running, useTrial } from "./use-trial.ts";

const TABS = ["Match-up", "Cards", "Mana", "Compare"] as const;
/** About how many points the chart's line has in the end. */
const MOST_POINTS = 200;

export interface LabProps {
  readonly matchup: Matchup;
  readonly isReady: boolean;
  /** The new version of the person's list. */
  readonly changed: string;
  readonly onChange: (text: string) => void;
}

/** A result says nothing of other lists. */
const keyOf = ({ decks, blanks }: Matchup): string => JSON.stringify([decks.map(({ text }) => text), blanks]);

function Simulation({
  matchup,
  isReady,
  trial,
  isOfCards,
}: LabProps & { readonly trial: Running; readonly isOfCards: boolean }): JSX.Element {
  const [run, setRun] = useKept("run");
  const lists = keyOf(matchup);
  const start = (games: number): void => {
    const seed = newSeed();
    let trail: readonly Rate[] = [];
    const onProgress = ({ summary, warnings }: Results): void => {
      const [{ wins = 0, games: ended = 0, rate = 0, low = 0, high = 1 } = {}] = summary.decks;
      const isClose = trail.length > 1 && ended - (trail.at(-2)?.games ?? 0) < games / MOST_POINTS;
      trail = [...(isClose ? trail.slice(0, -1) : trail), { wins, games: ended, rate, low, high }];
      setRun({ wanted: games, seed, summary, warnings, trail, lists });
    };
    setRun(undefined);
    void trial.start((lab) => lab.call("simulate", { ...matchup, games, seed }, { onProgress }));
  };
  const [own] = run?.summary.decks ?? [];
  const purpose = isOfCards
    ? "See how often each of your cards is drawn and used, and how the deck does with it and without."
    : "Bots play the decks against each other, here in your browser and on all its cores.";
  return (
    <>
      <RunControls
        verb="Simulate"
        {...{ purpose, isReady, trial, run, lists }}
        played={run?.summary.games ?? 0}
        onStart={start}
      />
      {[...(run?.warnings ?? []), ...(own?.warning && !isOfCards ? [own.warning] : [])].map((warning) => (
        <p key={warning} class="notice warn">
          {warning}
        </p>
      ))}
      {run && own && (isOfCards ? <CardCharts deck={own} /> : <MatchupCharts run={run} />)}
    </>
  );
}

function Comparing({
  matchup,
  isReady,
  changed,
  onChange,
  trial,
}: LabProps & { readonly trial: Running }): JSX.Element {
  const [run, setRun] = useKept("comparison");
  const lists = keyOf(matchup) + changed;
  const start = (games: number): void => {
    const seed = newSeed();
    const input = { ...matchup, games, seed, changed: { name: "The new list", text: changed } };
    setRun(undefined);
    void trial.start((lab) =>
      lab.call("compare", input, { onProgress: (comparison) => setRun({ wanted: games, seed, lists, comparison }) }),
    );
  };
  const [{ text: own = "" } = {}] = matchup.decks;
  return (
    <>
      <textarea
        class="deck-list"
        aria-label="The new version, as a list"
        placeholder="A new version of your deck"
        rows={7}
        spellcheck={false}
        value={changed}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {changed.trim() === "" && own.trim() !== "" && (
        <div>
          <button type="button" onClick={() => onChange(own)}>
            Start from your deck
          </button>
        </div>
      )}
      <RunControls
        verb="Compare the lists"
        purpose="Both versions play the same deals against the other deck, which shows whether a change helps."
        isReady={isReady && changed.trim() !== ""}
        {...{ trial, run, lists }}
        played={run ? run.comparison.games + run.comparison.errors : 0}
        onStart={start}
      />
      {run && <ComparisonCharts run={run} />}
    </>
  );
}

export function Lab(props: LabProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Match-up");
  const [simulating, comparing] = [useTrial(), useTrial()];
  const [{ text = "" } = {}] = props.matchup.decks;
  // A run goes on behind the other tabs.
  return (
    <section class="lab" aria-label="The deck lab">
      <h2 class="unseen">The deck lab</h2>
      <div class="side-tabs">
        {TABS.map((name) => (
          <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="stack" hidden={tab !== "Match-up" && tab !== "Cards"}>
        <Simulation {...props} trial={simulating} isOfCards={tab === "Cards"} />
      </div>
      <div class="stack" hidden={tab !== "Compare"}>
        <Comparing {...props} trial={comparing} />
      </div>
      {tab === "Mana" && (
        <div class="stack">
          {text.trim() === "" ? (
            <p class="muted">Paste your deck to see whether its mana can cast its spells.</p>
          ) : (
            <ManaCharts text={text} />
          )}
        </div>
      )}
    </section>
  );
}
