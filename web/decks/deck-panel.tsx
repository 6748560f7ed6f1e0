import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { countCards, describeNote } from "../../src/decks/deck.ts";
import type { DeckReport } from "../../src/simulation/deck-report.ts";
import { Citation } from "../parts/citation.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { cardHref } from "../shell/router.ts";
import type { Async } from "../shell/use-async.ts";
import { engine } from "./kept.ts";
import { Bars } from "./lab/charts.tsx";
import type { Sample } from "./samples.ts";

const MOST_UNFOLDED = 2;

/** Of these names, the cards that a game is played with: of the sideboard, only a companion is. */
export function playedAmong({ main, commander, companion }: DeckReport, names: readonly string[]): string[] {
  return names.filter((name) => name === companion || [...main, ...commander].some((entry) => entry.name === name));
}

function Report({
  report,
  isBrief,
  onFix,
}: {
  readonly report: DeckReport;
  readonly isBrief: boolean;
  readonly onFix: (from: string, to: string) => void;
}): JSX.Element {
  const { main, sideboard, commander, curve, unknown, unsupported, suggestions, reasons, legality, notes } = report;
  const bars = curve.counts.map((count, cost) => ({
    label: cost === curve.counts.length - 1 ? `${cost}+` : `${cost}`,
    count,
  }));
  const facts = [
    `${countCards([...main, ...commander])} cards`,
    `${curve.lands} lands`,
    `mean mana value ${curve.meanManaValue.toFixed(2)}`,
    sideboard.length > 0 && `${countCards(sideboard)} in the sideboard`,
    ...commander.map(({ name }) => `led by ${name}`),
  ].filter((fact) => fact !== false);
  const inPlay = playedAmong(report, [...unknown, ...unsupported]);
  const toneOf = (name: string, tone: string): string => (inPlay.includes(name) ? `notice ${tone}` : "notice");
  const aside = (name: string): string =>
    inPlay.includes(name) ? "" : "It is in the sideboard, so the deck can be played.";
  const isPlayable = unknown.length + unsupported.length === 0;
  return (
    <>
      <div class="row">
        {facts.map((fact) => (
          <span key={fact} class="chip">
            {fact}
          </span>
        ))}
        {isPlayable && <span class="chip good">every card is understood</span>}
        {legality && (
          <span
            class={`chip ${legality.legal ? "good" : "bad"}`}
          >{`${legality.legal ? "legal" : "not legal"} in ${legality.format}`}</span>
        )}
      </div>
      {!isBrief && <Bars name="Mana curve" bars={bars} />}
      <ul class="plain-list deck-problems" aria-label="Problems">
        {unknown.map((name) => (
          <li key={name} class={toneOf(name, "bad")}>
            There is no card named “{name}”. {aside(name)}{" "}
            {suggestions[name]?.slice(0, 2).map((meant) => (
              <button key={meant} type="button" onClick={() => onFix(name, meant)}>
                Use {meant}
              </button>
            ))}
          </li>
        ))}
        {legality?.problems.map(({ message, rule }) => (
          <li key={message} class="notice bad">
            {message} {rule && <Citation number={rule} />}
          </li>
        ))}
        {[...(legality?.unchecked ?? []), ...notes.map(describeNote)].map((note) => (
          <li key={note} class="notice">
            {note}
          </li>
        ))}
      </ul>
      {unsupported.length > 0 && (
        <details class="fold" open={unsupported.length <= MOST_UNFOLDED}>
          <summary>
            {unsupported.length} {unsupported.length === 1 ? "card is" : "cards are"} not supported
          </summary>
          <ul class="plain-list deck-problems">
            {unsupported.map((name) => (
              <li key={name} class={toneOf(name, "warn")}>
                <a href={cardHref(name)}>{name}</a>: {reasons[name]}. {aside(name)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export interface DeckPanelProps {
  readonly title: string;
  readonly text: string;
  readonly report: Async<DeckReport | undefined>;
  /** What it offers while it is empty. */
  readonly sample?: Sample;
  /** One of several opponents, which gets little room and no curve. */
  readonly isBrief: boolean;
  readonly onInput: (text: string) => void;
}

export function DeckPanel({
  title,
  text,
  report: { value, error, pending },
  sample,
  isBrief,
  onInput,
}: DeckPanelProps): JSX.Element {
  const isEmpty = text.trim() === "";
  const latest = useRef(text);
  latest.current = text;
  const fix = async (unknown: string, meant: string): Promise<void> => {
    const corrected = await engine.call("correct", { text, unknown, meant }, { seconds: 60 }).catch(() => text);
    // What has been typed meanwhile comes first.
    if (latest.current === text) onInput(corrected);
  };
  return (
    <section class="panel stack deck-panel" aria-label={title} aria-busy={pending}>
      <h2>{title}</h2>
      <textarea
        class="deck-list"
        aria-label={`${title}, as a list`}
        placeholder="Paste a list from Arena, MTGO, Moxfield or anywhere else"
        rows={isEmpty || isBrief ? 3 : 7}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {isEmpty && sample && (
        <div>
          <button type="button" onClick={() => onInput(sample.text)}>
            Sample: {sample.name}
          </button>
        </div>
      )}
      {!isEmpty && error && <Problem>{error}</Problem>}
      {!isEmpty &&
        !error &&
        (value ? <Report report={value} isBrief={isBrief} onFix={fix} /> : <Loading>Reading the list…</Loading>)}
    </section>
  );
}
