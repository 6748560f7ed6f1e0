import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { objectsOf } from "../../src/board/objects.ts";
import type { DeclarationKind, Place, Scene } from "../../src/board/scene.ts";
import type { Answer, Question } from "../../src/game/asked.ts";
import { STEPS, type Step } from "../../src/ir/terms.ts";
import { LIMITS } from "../../src/scenario/limits.ts";
import { Icon } from "../parts/icon.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { CardText } from "./card-face.tsx";
import { Dock } from "./dock.tsx";
import { QuestionForm } from "./questions/question-form.tsx";
import { useDraft } from "./questions/use-draft.ts";
import { ignoreSecondTap } from "./second-tap.ts";
import { AddCards } from "./set-up/add-cards.tsx";
import { nextPlayerName, SetUpDialog } from "./set-up/game-dialog.tsx";
import { PlayerDialog } from "./set-up/player-dialog.tsx";
import { TurnDialog } from "./set-up/turn-dialog.tsx";
import { StepControls } from "./step-controls.tsx";
import { Table } from "./table.tsx";
import { TurnStrip, type Way } from "./turn-strip.tsx";
import type { Board } from "./use-board.ts";

function declarationIn({ declarations, view }: Scene, what: DeclarationKind | undefined): Question | undefined {
  const found = declarations.find(({ kind }) => kind === what);
  if (!found) return undefined;
  const { kind, creatures, declared } = found;
  const rule = kind === "attackers" ? "508.1" : "509.1";
  return { kind, creatures, player: view.active, prompt: `Declare ${kind}`, rule, assumed: declared };
}

/** These steps are skipped when nothing attacks (508.8). */
const FOUGHT: readonly Step[] = ["blockers", "first-strike", "damage"];

export interface PlayfieldProps {
  readonly board: Board;
  readonly scene: Scene;
  readonly place: Place;
}

/** `origin` is a seat, or the origin of an object, which outlasts a change to the set-up. */
type Sheet = { readonly origin: number; readonly id: number } | "turn" | "set-up";

export function Playfield({ board, scene, place }: PlayfieldProps): JSX.Element {
  const { view, origins } = scene;
  const { change, go, refusal, dismiss } = board;
  const [sheet, setSheet] = useState<Sheet>();
  const [adding, setAdding] = useState<number>();
  const [declaring, setDeclaring] = useState<{ what: DeclarationKind; scene: Scene }>();
  const [wronglyPicked, setWronglyPicked] = useState<{ id: number; scene: Scene }>();
  const what = declaring?.scene === scene ? declaring.what : undefined;
  const question = useMemo(() => declarationIn(scene, what) ?? scene.question, [scene, what]);
  const onAnswer = (answer: Answer): void =>
    void change(what ? { kind: "declare", what, answer } : { kind: "answer", number: place.asking ?? -1, answer });
  const draft = useDraft(question, view, onAnswer);
  const clear = (): void => {
    dismiss();
    setWronglyPicked(undefined);
  };
  const open = (next?: Sheet): void => {
    clear();
    // The board of an open question lies within a step, where nothing else can be done.
    if (next && scene.question) go({ at: scene.at });
    setSheet(next);
  };
  const onPick = (id: number): void => {
    clear();
    if (draft.pick(id)) return;
    if (scene.question) setWronglyPicked({ id, scene });
    else {
      ignoreSecondTap();
      open({ id, origin: origins[id] ?? id });
    }
  };
  const onDeclare = (kind: DeclarationKind): void => setDeclaring({ what: kind, scene });
  const wayTo = (step: Step): Way | undefined => {
    const declaration = scene.declarations.find(({ kind }) => kind === step);
    if (question || scene.isOver || scene.later > 0) return undefined;
    if (declaration) return { verb: "Go to", go: () => onDeclare(declaration.kind) };
    if (step === "attackers" || (FOUGHT.includes(step) && !view.battlefield.some(({ attacking }) => attacking)))
      return undefined;
    if (scene.stops.length === 1 && STEPS.indexOf(step) < STEPS.indexOf(view.step))
      return { verb: "Start at", go: () => change({ kind: "setStart", to: { ...scene.setUp.start, step } }) };
    const isAhead = step !== view.step && scene.upcoming.includes(step);
    return isAhead ? { verb: "Go to", go: () => change({ kind: "step", step: { at: step } }) } : undefined;
  };
  const selected = typeof sheet === "object" ? sheet : undefined;
  const player = selected && view.players[selected.id];
  const objects = selected && !scene.question ? objectsOf(view) : [];
  const alike = objects.filter(({ id }) => origins[id] === selected?.origin);
  const object = alike.find(({ id }) => id === selected?.id) ?? alike[0];
  const dialog = { scene, change, refusal, onClose: () => open() };
  const picked = wronglyPicked?.scene === scene ? wronglyPicked.id : undefined;
  const looked = objectsOf(view).find(({ id }) => id === picked);
  return (
    <>
      <div class="table-tools">
        <TurnStrip view={view} wayTo={wayTo} onOpen={() => open("turn")} />
        <button type="button" onClick={() => open("set-up")}>
          <Icon name="sliders" />
          Set-up
        </button>
      </div>
      <Table
        view={view}
        outside={scene.outside}
        markOf={draft.markOf}
        onPick={onPick}
        tools={({ id, name }) => (
          <button
            type="button"
            class="add"
            aria-label={`Add cards for ${name}`}
            aria-expanded={adding === id}
            onClick={() => setAdding(adding === id ? undefined : id)}
          >
            <Icon name={adding === id ? "close" : "plus"} />
            Add cards
          </button>
        )}
        drawer={(each) => (
          <>
            {adding === each.id && <AddCards player={each} customNames={scene.customNames} change={change} />}
            {scene.seats[each.id]?.waiting.map(({ origin, label }) => (
              <p key={origin} class="waiting">
                <span>
                  <b>{label}</b> waits for something to enchant.
                </span>
                <button
                  type="button"
                  class="quiet icon-only"
                  aria-label={`Remove ${label}`}
                  onClick={() => change({ kind: "removeCard", origin })}
                >
                  <Icon name="close" />
                </button>
              </p>
            ))}
          </>
        )}
      />
      <div class="row table-foot">
        {view.players.length < LIMITS.players && scene.setUp.format !== "two-headed-giant" && (
          <button type="button" class="quiet" onClick={() => change({ kind: "addPlayer", name: nextPlayerName(view) })}>
            <Icon name="plus" />
            Add a player
          </button>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => change({ kind: "assumeMana", isAssumed: !scene.setUp.isManaAssumed })}
        >
          <span>
            <span class="muted">Mana is {scene.setUp.isManaAssumed ? "assumed" : "counted"}.</span>{" "}
            {scene.setUp.isManaAssumed ? "Count it" : "Assume it"}
          </span>
        </button>
      </div>
      <Dock
        refusal={player || object || typeof sheet === "string" ? undefined : refusal}
        objection={picked === undefined ? undefined : scene.objections?.[picked]}
        dismiss={clear}
        turnover={scene}
      >
        {looked && !scene.objections?.[looked.id] && <CardText object={looked} />}
        {question ? (
          <QuestionForm {...{ question, view, draft, onAnswer }}>
            <button
              type="button"
              class="quiet last"
              onClick={() => (what ? setDeclaring(undefined) : go({ at: scene.at }))}
            >
              {what ? "Cancel" : "Leave it"}
            </button>
          </QuestionForm>
        ) : (
          <StepControls {...{ scene, board, onDeclare }} />
        )}
      </Dock>
      {sheet === "turn" && <TurnDialog {...dialog} wayTo={wayTo} />}
      {sheet === "set-up" && <SetUpDialog {...dialog} />}
      {player && <PlayerDialog {...dialog} player={player} />}
      {object && <CardDialog {...dialog} place={place} object={object} />}
    </>
  );
}
