import "./decks.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DECK_FORMATS } from "../../src/decks/formats.ts";
import type { DeckReport } from "../../src/simulation/deck-report.ts";
import { ignoreSecondTap } from "../board/second-tap.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { href, navigate, type PageProps, useTitle } from "../shell/router.ts";
import { type Async, useAsync } from "../shell/use-async.ts";
import { DeckPanel } from "./deck-panel.tsx";
import { engine, keep, kept, newSeed, useKept } from "./kept.ts";
import { PlayPage } from "./play-page.tsx";
import { SimulationPanel } from "./simulation.tsx";

const TITLES = ["Your deck", "The other deck"] as const;
const PAUSE_MS = 200;

function useReport(text: string, format: string): Async<DeckReport | undefined> {
  const load = async (): Promise<DeckReport | undefined> =>
    text.trim() === "" ? undefined : engine.call("report", { text, format: format || undefined }, { seconds: 60 });
  return useAsync(load, [text, format], PAUSE_MS);
}

function Lists(): JSX.Element {
  useTitle("Decks");
  const [stored, setLists] = useKept("lists");
  const lists = stored ?? { texts: ["", ""] as const, format: "", blanks: false };
  const { texts, format, blanks } = lists;
  const [duel] = useKept("duel");
  const [isAsking, setAsking] = useState(false);
  const reports = [useReport(texts[0], format), useReport(texts[1], format)] as const;
  // With one list, it plays against itself.
  const isMirror = texts[1].trim() === "";
  const playing = [texts[0], isMirror ? texts[0] : texts[1]] as const;
  const read = reports.slice(0, isMirror ? 1 : 2).map(({ value }) => value);
  const hasUnsupported = read.some((report) => report?.unsupported.length);
  const isReady = read.every((report) => report?.unknown.length === 0) && (blanks || !hasUnsupported);
  const play = (): void => {
    keep("duel", { decks: playing, seed: newSeed(), blanks, moves: [] });
    navigate(href("decks", "play"));
  };
  const playUnlessUnderWay = (): void => {
    const last = kept("duel");
    ignoreSecondTap();
    if (last && last.moves.length > 0 && !last.isOver) setAsking(true);
    else play();
  };
  const hint = !read[0]
    ? "Paste your deck first."
    : !isReady
      ? "Mend the problems above first."
      : isMirror
        ? "With no other list, your deck meets itself."
        : "";
  return (
    <div class="page stack decks-page">
      <header class="row decks-head">
        <h1>Decks</h1>
        <select
          aria-label="Check against a format"
          value={format}
          onChange={({ currentTarget }) => setLists({ ...lists, format: currentTarget.value })}
        >
          <option value="">Check a format…</option>
          {DECK_FORMATS.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </header>
      <div class="deck-panels">
        {([0, 1] as const).map((seat) => (
          <DeckPanel
            key={seat}
            title={TITLES[seat]}
            text={texts[seat]}
            report={reports[seat]}
            sample={seat}
            onInput={(text) => setLists({ ...lists, texts: seat === 0 ? [text, texts[1]] : [texts[0], text] })}
          />
        ))}
      </div>
      {hasUnsupported && (
        <label class="row">
          <input
            type="checkbox"
            checked={blanks}
            onChange={({ currentTarget }) => setLists({ ...lists, blanks: currentTarget.checked })}
          />
          Play the unsupported cards as blanks, with no abilities
        </label>
      )}
      <div class="row">
        <button type="button" class="primary" disabled={!isReady} onClick={playUnlessUnderWay}>
          <Icon name="play" />
          Play against the bot
        </button>
        {duel && (
          <a class="button" href={href("decks", "play")}>
            Back to your game
          </a>
        )}
        <span class="muted">{hint}</span>
      </div>
      <SimulationPanel
        decks={playing.map((text, seat) => ({ name: TITLES[seat] ?? "", text }))}
        {...{ blanks, isReady }}
      />
      {isAsking && (
        <Dialog title="A game is under way" onClose={() => setAsking(false)}>
          <div class="stack">
            <p>This browser keeps one game, so a new one replaces it.</p>
            <div class="row">
              <a class="button primary" href={href("decks", "play")}>
                Go on with it
              </a>
              <button type="button" onClick={play}>
                Start a new game
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function DecksPage({ route }: PageProps): JSX.Element {
  return route.rest === "play" ? <PlayPage /> : <Lists />;
}
