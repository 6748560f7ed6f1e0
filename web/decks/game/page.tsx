import "../../board/board.css";
import "./game.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Deed, GameScene } from "../../../src/board/game/table.ts";
import { objectsOf } from "../../../src/board/objects.ts";
import type { Answer, Question } from "../../../src/game/asked.ts";
import type { ObjectView } from "../../../src/game/seen.ts";
import type { Reason } from "../../../src/scenario/result.ts";
import { Dock } from "../../board/dock.tsx";
import { QuestionForm } from "../../board/questions/question-form.tsx";
import { useDraft } from "../../board/questions/use-draft.ts";
import { ignoreSecondTap } from "../../board/second-tap.ts";
import { Table, type TableProps, Tiles } from "../../board/table.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Loading, Problem } from "../../parts/notice.tsx";
import { href, useTitle } from "../../shell/router.ts";
import { engine, newSeed } from "../kept.ts";
import { CardInPlay } from "./card-in-play.tsx";
import { LoneTargets, Paying, Priority } from "./controls.tsx";
import { GameLog } from "./log.tsx";
import { Recap } from "./recap.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { type Playing, useBotGame } from "./use-bot-game.ts";
import { useMoves } from "./use-moves.ts";

function verdictOf({ result, view }: GameScene): string {
  if (result?.stop) return `The game was stopped. ${result.stop.message}`;
  if (result?.draw) return "The game is a draw.";
  const [winner] = result?.winners ?? [];
  if (winner === undefined) return "You are out of the game.";
  return winner === 0 ? "You win." : `${view.players.length > 2 ? view.players[winner]?.name : "The bot"} wins.`;
}

function addressed(question: Question): Question {
  const isOwn = question.prompt.startsWith("Player chooses ");
  const prompt = question.prompt.replace("Player chooses", "Choose").replace("keep their hand", "keep your hand");
  return isOwn ? { ...question, prompt } : question;
}

/** Lands first, and then by cost. */
const byCost = (a: ObjectView, b: ObjectView): number =>
  Number(b.types.includes("Land")) - Number(a.types.includes("Land")) || a.manaValue - b.manaValue;

function Game({ scene, refusal, isBusy, go, dismiss }: Playing & { readonly scene: GameScene }): JSX.Element {
  const { botGame, view, question, result, manaAbilities, blanks } = scene;
  const moves = useMoves(scene, go);
  const { unconfirmed, payingFor } = moves;
  const [selected, setSelected] = useState<number>();
  const [objection, setObjection] = useState<{ scene: GameScene; reason?: Reason }>();
  const asked = useMemo(() => (question && question.kind !== "priority" ? addressed(question) : undefined), [question]);
  // The person's own side is next to the dock, and each turn starts with both in sight.
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void field.current?.scrollIntoView({ block: "end" }), [view.turn]);
  const draft = useDraft(asked, view, moves.answer, { confirms: true });
  const deeds = question?.kind === "priority" ? question.actions.filter(({ answer }) => answer.kind !== "pass") : [];
  const usable = payingFor ? manaAbilities : deeds;
  const object = objectsOf(view).find(({ id }) => id === selected);
  const hand = view.players[0]?.hand.toSorted(byCost) ?? [];
  const table: TableProps = {
    ...{ view, blanks },
    markOf(id) {
      if (unconfirmed) return unconfirmed.targets.includes(id) ? "picked" : undefined;
      return usable.some(({ answer }) => answer.object === id) ? "open" : draft.markOf(id);
    },
    async onPick(id) {
      setObjection(undefined);
      if (draft.pick(id)) return;
      const [only, other] = payingFor ? manaAbilities.filter(({ answer }) => answer.object === id) : [];
      if (only && !other) return moves.makeMana(only);
      ignoreSecondTap();
      setSelected(id);
      // A player has no sheet to say it in.
      if (asked && id in view.players)
        setObjection({ scene, reason: (await engine.call("obstacles", { botGame, id }))[0] });
    },
  };
  const closing =
    (act: (deed: Deed) => void) =>
    (deed: Deed): void => {
      setSelected(undefined);
      act(deed);
    };
  const objections = (answers: readonly Answer[]): Promise<(Reason | undefined)[]> =>
    engine.call("objections", { botGame, answers });
  const undo = (
    <button
      type="button"
      class="quiet icon-only last"
      aria-label="Undo"
      title="Undo"
      disabled={botGame.moves.length === 0}
      onClick={moves.undo}
    >
      <Icon name="undo" />
    </button>
  );
  const controls = (): JSX.Element => {
    if (unconfirmed) return <LoneTargets {...{ scene, moves }} />;
    if (asked) {
      return (
        <QuestionForm
          question={asked}
          onAnswer={moves.answer}
          inSight={hand.map(({ id }) => id)}
          {...{ view, draft, objections }}
        >
          {undo}
        </QuestionForm>
      );
    }
    if (payingFor) return <Paying {...{ scene, moves }} deed={payingFor} />;
    if (!result) return <Priority {...{ scene, moves, deeds }}>{undo}</Priority>;
    return (
      <div class="row dock-foot">
        <h2 class="verdict">{verdictOf(scene)}</h2>
        <button
          type="button"
          class="primary"
          onClick={() =>
            go({ decks: botGame.decks, blanks: botGame.blanks, bot: botGame.bot, seed: newSeed(), moves: [] })
          }
        >
          Play again
        </button>
        {undo}
      </div>
    );
  };
  return (
    <div class="board-layout">
      <div ref={field} class="playfield" aria-busy={isBusy}>
        <Scoreboard scene={scene} />
        <Table {...table} isGame />
        <Dock
          refusal={refusal}
          objection={objection?.scene === scene ? objection.reason : undefined}
          dismiss={() => {
            dismiss();
            setObjection(undefined);
          }}
          turnover={scene}
        >
          {!unconfirmed && !payingFor && <Recap scene={scene} />}
          {isBusy && <p class="thinking">{view.players.length > 2 ? "The bots are" : "The bot is"} playing…</p>}
          {hand.length > 0 && (
            <div class="hand">
              <fieldset class="zone tiles" aria-label="Your hand">
                <Tiles {...table} objects={hand} />
              </fieldset>
            </div>
          )}
          {controls()}
        </Dock>
      </div>
      <section class="board-side game-side" aria-label="Explanation">
        <div class="row game-options">
          <label class="row">
            <input
              type="checkbox"
              checked={moves.isAlways}
              onChange={({ currentTarget }) => moves.setAlways(currentTarget.checked)}
            />
            Stop whenever I can act
          </label>
          <button type="button" disabled={result !== null} onClick={() => moves.make({ concede: true })}>
            Concede
          </button>
        </div>
        <GameLog turns={scene.turns} />
      </section>
      {object && (
        <CardInPlay
          {...{ scene, object, deeds }}
          onDo={closing(({ answer }) => moves.answer(answer))}
          onMakeMana={closing(moves.makeMana)}
          onPayFor={closing(moves.payFor)}
          onClose={() => setSelected(undefined)}
        />
      )}
    </div>
  );
}

export function PlayPage(): JSX.Element {
  const playing = useBotGame();
  const { botGame, scene, refusal } = playing;
  const title = (botGame?.decks.length ?? 0) > 2 ? "Against the bots" : "Against the bot";
  useTitle(title);
  return (
    <div class="page wide board-page game-page">
      <header class="board-head">
        <h1>{title}</h1>
        <div class="row">
          <a class="button quiet" href={href("decks")}>
            Change decks
          </a>
        </div>
      </header>
      {!botGame && <p class="notice">No game is under way in this browser. Paste a deck to start one.</p>}
      {botGame && !scene && (refusal ? <Problem>{refusal}</Problem> : <Loading>Shuffling…</Loading>)}
      {scene && <Game {...playing} scene={scene} />}
    </div>
  );
}
