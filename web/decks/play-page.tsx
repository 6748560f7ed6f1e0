import "../board/board.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DuelScene } from "../../src/board/duel.ts";
import type { Duel, Move, Pace } from "../../src/board/moves.ts";
import { objectsOf } from "../../src/board/objects.ts";
import type { Answer } from "../../src/game/asked.ts";
import type { ObjectView } from "../../src/game/seen.ts";
import { CardSheet, Offered, Refused } from "../board/card-face.tsx";
import { Dock } from "../board/dock.tsx";
import { Lines } from "../board/lines.tsx";
import { QuestionForm } from "../board/question-form.tsx";
import { ignoreSecondTap } from "../board/second-tap.ts";
import { Table } from "../board/table.tsx";
import { TurnStrip } from "../board/turn-strip.tsx";
import { useDraft } from "../board/use-draft.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { href, useTitle } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { engine, newSeed } from "./kept.ts";
import { type Duelling, useDuel } from "./use-duel.ts";

type Actions = Extract<DuelScene["question"], { kind: "priority" }>["actions"];

interface CardProps {
  readonly duel: Duel;
  readonly scene: DuelScene;
  readonly object: ObjectView;
  readonly actions: Actions;
  readonly onAnswer: (answer: Answer) => void;
  readonly onClose: () => void;
}

function CardInPlay({ duel, scene, object, actions, onAnswer, onClose }: CardProps): JSX.Element {
  const { value: obstacles = [] } = useAsync(
    () => engine.call("obstacles", { duel, id: object.id }),
    [duel, object.id],
  );
  return (
    <Dialog title={object.name} onClose={onClose}>
      <CardSheet view={scene.view} object={object}>
        {actions
          .filter(({ answer }) => answer.object === object.id)
          .map(({ label, answer }, at) => (
            <Offered key={at} label={label} onClick={() => onAnswer(answer)} />
          ))}
        {obstacles.map((obstacle, at) => (
          <Refused key={at} {...obstacle} />
        ))}
        {scene.question && scene.question.kind !== "priority" && (
          <Refused text="A choice has to be made first." rules={[]} />
        )}
      </CardSheet>
    </Dialog>
  );
}

function verdictOf({ winners, stop }: NonNullable<DuelScene["result"]>): string {
  if (stop) return `The game was stopped. ${stop.message}`;
  return winners.length === 0 ? "The game is a draw." : winners.includes(0) ? "You win." : "The bot wins.";
}

/** Past this many actions, the rest are reached by their cards. */
const MOST_SHORTCUTS = 5;

function Game({
  duel,
  scene,
  refusal,
  go,
  dismiss,
}: Duelling & { readonly duel: Duel; readonly scene: DuelScene }): JSX.Element {
  const { view, question, result, earlier, latest } = scene;
  const [selected, setSelected] = useState<number>();
  const [isAlways, setAlways] = useState(
    duel.moves.some((move, at, all) => at === all.length - 1 && "pace" in move && move.pace === "always"),
  );
  const move = (next: Move): void => go({ ...duel, moves: [...duel.moves, next] });
  const onAnswer = (answer: Answer, pace: Pace = isAlways ? "always" : "usual"): void => {
    setSelected(undefined);
    move({ answer, pace });
  };
  const asked = question && question.kind !== "priority" ? question : undefined;
  const draft = useDraft(asked, view, onAnswer);
  const actions = question?.kind === "priority" ? question.actions.filter(({ answer }) => answer.kind !== "pass") : [];
  const shortcuts = actions.filter(({ label }, at) => actions.findIndex((other) => other.label === label) === at);
  const object = objectsOf(view).find(({ id }) => id === selected);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [scene]);
  const told = latest.flatMap((line) => (line.kind === "event" ? line.event.text : []));
  const undo = (
    <button
      type="button"
      class="quiet icon-only last"
      aria-label="Undo"
      title="Undo"
      disabled={duel.moves.length === 0}
      onClick={() => go({ ...duel, moves: duel.moves.slice(0, -1) })}
    >
      <Icon name="undo" />
    </button>
  );
  return (
    <div class="board-layout">
      <div class="playfield">
        <TurnStrip view={view} />
        <Table
          view={view}
          markOf={(id) => (actions.some(({ answer }) => answer.object === id) ? "open" : draft.markOf(id))}
          onPick={(id) => {
            if (draft.pick(id)) return;
            ignoreSecondTap();
            setSelected(id);
          }}
        />
        <Dock {...{ refusal, dismiss }} turnover={scene}>
          <p class="recalled" role="status">
            <Symbols text={told.slice(-2).join(" ")} />
          </p>
          {asked && (
            <QuestionForm question={asked} {...{ view, draft, onAnswer }}>
              {undo}
            </QuestionForm>
          )}
          {question?.kind === "priority" && (
            <div class="row">
              {shortcuts.slice(0, MOST_SHORTCUTS).map(({ label, answer }) => (
                <button key={label} type="button" class="shortcut" onClick={() => onAnswer(answer)}>
                  <span>
                    <Symbols text={label} />
                  </span>
                </button>
              ))}
              <button type="button" class="primary" onClick={() => onAnswer(question.assumed)}>
                {view.stack.length > 0 ? "Let it resolve" : "Pass"}
              </button>
              {view.active === 0 && view.stack.length === 0 && (
                <button type="button" onClick={() => onAnswer(question.assumed, "nextTurn")}>
                  End turn
                </button>
              )}
              {undo}
            </div>
          )}
          {result && (
            <div class="row">
              <h2 class="verdict">{verdictOf(result)}</h2>
              <button type="button" class="primary" onClick={() => go({ ...duel, seed: newSeed(), moves: [] })}>
                Play again
              </button>
              {undo}
            </div>
          )}
        </Dock>
      </div>
      <section class="board-side duel-side" aria-label="Explanation">
        <div class="row duel-options">
          <label class="row">
            <input
              type="checkbox"
              checked={isAlways}
              onChange={({ currentTarget }) => setAlways(currentTarget.checked)}
            />
            Stop whenever I can act
          </label>
          <button type="button" class="small" disabled={result !== null} onClick={() => move({ concede: true })}>
            Concede
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys */}
        <div ref={log} class="side-body" tabIndex={0}>
          <div class="muted">
            <Lines lines={earlier} />
          </div>
          <Lines lines={latest} after={earlier} />
        </div>
      </section>
      {object && <CardInPlay {...{ duel, scene, object, actions, onAnswer }} onClose={() => setSelected(undefined)} />}
    </div>
  );
}

export function PlayPage(): JSX.Element {
  useTitle("Against the bot");
  const duelling = useDuel();
  const { duel, scene, refusal } = duelling;
  return (
    <div class="page wide board-page">
      <header class="board-head">
        <h1>Against the bot</h1>
        <a class="button small" href={href("decks")}>
          Change decks
        </a>
      </header>
      {!duel && <p class="notice">No game is under way in this browser. Paste a deck to start one.</p>}
      {duel && !scene && (refusal ? <Problem>{refusal}</Problem> : <Loading>Shuffling…</Loading>)}
      {duel && scene && <Game {...duelling} {...{ duel, scene }} />}
    </div>
  );
}
