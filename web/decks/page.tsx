import "./decks.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DECK_FORMATS } from "../../src/decks/formats.ts";
import type { DeckReport } from "../../src/simulation/deck-report.ts";
import { ignoreSecondTap } from "../board/second-tap.ts";
import { Field } from "../board/set-up/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { href, navigate, type PageProps, useTitle } from "../shell/router.ts";
import { type Async, useAsync } from "../shell/use-async.ts";
import { DeckPanel, playedAmong } from "./deck-panel.tsx";
import { PlayPage } from "./game/page.tsx";
import { engine, keep, kept, type Lists, newSeed, useKept } from "./kept.ts";
import { Lab } from "./lab/lab.tsx";
import { SAMPLES } from "./samples.ts";

const TITLES = ["Your deck", "The other deck", "The third deck", "The fourth deck"] as const;
const NO_LISTS: Lists = { texts: ["", ""], format: "", blanks: false };
const OPPONENTS = [
  [1, "One"],
  [2, "Two"],
  [3, "Three"],
] as const;
const BOTS = [
  ["default", "Careful"],
  ["quick", "Quick"],
] as const;
const PAUSE_MS = 200;

function useReport(text: string, format: string): Async<DeckReport | undefined> {
  const load = async (): Promise<DeckReport | undefined> =>
    text.trim() === "" ? undefined : engine.call("report", { text, format: format || undefined }, { seconds: 60 });
  return useAsync(load, [text, format], PAUSE_MS);
}

function ListsPage(): JSX.Element {
  useTitle("Decks");
  const [lists = NO_LISTS, setLists] = useKept("lists");
  const { format, blanks, bot = "default" } = lists;
  const texts = TITLES.map((_, seat) => lists.texts[seat] ?? "");
  const [own = "", second = "", third = "", fourth = ""] = texts;
  const [botGame] = useKept("duel");
  const [isAsking, setAsking] = useState(false);
  const reports = [
    useReport(own, format),
    useReport(second, format),
    useReport(third, format),
    useReport(fourth, format),
  ];
  const isLed = (reports[0]?.value?.commander.length ?? 0) > 0;
  const opponents = lists.opponents ?? (isLed ? 3 : 1);
  const seats = TITLES.slice(0, opponents + 1).map((name, seat) => ({ name, seat, isEmpty: !texts[seat]?.trim() }));
  const read = seats.flatMap(({ seat, isEmpty }) => (seat > 0 && isEmpty ? [] : [reports[seat]?.value]));
  const decks = seats.map(({ name, seat, isEmpty }) => ({ name, text: isEmpty ? own : (texts[seat] ?? "") }));
  const hasUnsupported = read.some((report) => report && playedAmong(report, report.unsupported).length > 0);
  const isKnown = read.every((report) => report && playedAmong(report, report.unknown).length === 0);
  const isMixed = read.some((report) => report && report.commander.length > 0 !== isLed);
  const isReady = isKnown && !isMixed && (blanks || !hasUnsupported);
  const play = (): void => {
    keep("duel", { decks: decks.map(({ text }) => text), seed: newSeed(), blanks, bot, moves: [] });
    navigate(href("decks", "play"));
  };
  const playUnlessUnderWay = (): void => {
    const last = kept("duel");
    ignoreSecondTap();
    if (last && last.moves.length > 0 && !last.isOver) setAsking(true);
    else play();
  };
  const hint = (): string => {
    if (!own.trim()) return "Paste your deck first.";
    if (read.includes(undefined) && reports.some(({ pending }) => pending)) return "";
    if (isMixed) return 'Every deck needs a commander if one has. Put it under a line "Commander".';
    if (!isReady)
      return isKnown ? "Take the unsupported cards out, or play them as blanks." : "Mend the problems above first.";
    return seats.some(({ isEmpty }) => isEmpty) ? "A bot that has no list plays a copy of your deck." : "";
  };
  // One empty box at a time is enough.
  const shown = seats.filter(({ seat, isEmpty }) => seat < 2 || !isEmpty || !seats[seat - 1]?.isEmpty);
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
        {shown.map(({ name, seat }) => {
          const report = reports[seat];
          const onInput = (text: string): void => setLists({ ...lists, texts: texts.with(seat, text) });
          return (
            report && (
              <DeckPanel
                key={seat}
                title={name}
                text={texts[seat] ?? ""}
                sample={isLed ? undefined : SAMPLES[seat]}
                isBrief={seat > 0 && opponents > 1}
                {...{ report, onInput }}
              />
            )
          );
        })}
      </div>
      <section class="panel stack" aria-label="Playing">
        <div class="play-options">
          <Field
            label="Opponents"
            value={opponents}
            options={OPPONENTS}
            onChange={(count) => setLists({ ...lists, opponents: count })}
          />
          <Field label="The bot" value={bot} options={BOTS} onChange={(name) => setLists({ ...lists, bot: name })} />
          <button type="button" class="primary" disabled={!isReady} onClick={playUnlessUnderWay}>
            <Icon name="play" />
            Play against {opponents > 1 ? `${opponents} bots` : "the bot"}
          </button>
          {botGame && (
            <a class="button" href={href("decks", "play")}>
              Back to your game
            </a>
          )}
        </div>
        {hasUnsupported && (
          <label class="row blanks">
            <input
              type="checkbox"
              checked={blanks}
              onChange={({ currentTarget }) => setLists({ ...lists, blanks: currentTarget.checked })}
            />
            Play the unsupported cards as blanks, with no abilities
          </label>
        )}
        {hint() && <p class="muted">{hint()}</p>}
      </section>
      <Lab
        matchup={{ decks, blanks, bot }}
        isReady={isReady}
        changed={lists.changed ?? ""}
        onChange={(changed) => setLists({ ...lists, changed })}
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
  return route.rest === "play" ? <PlayPage /> : <ListsPage />;
}
