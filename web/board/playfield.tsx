import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { objectsOf } from "../../src/board/objects.ts";
import type { DeclarationKind, Place, Scene } from "../../src/board/scene.ts";
import type { Answer, Question } from "../../src/game/asked.ts";
import type { Step } from "../../src/ir/terms.ts";
import { Icon } from "../parts/icon.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { Dock } from "./dock.tsx";
import { PlayerDialog } from "./game-dialogs.tsx";
import { QuestionForm } from "./question-form.tsx";
import { ignoreSecondTap } from "./second-tap.ts";
import { AddCards } from "./set-up-controls.tsx";
import { StepControls } from "./step-controls.tsx";
import { Table } from "./table.tsx";
import { TurnStrip } from "./turn-strip.tsx";
import type { Board } from "./use-board.ts";
import { useDraft } from "./use-draft.ts";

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

export function Playfield({ board, scene, place }: PlayfieldProps): JSX.Element {
  const { view, origins } = scene;
  const { change, go, refusal, dismiss } = board;
  /** A seat, or the origin of an object, which outlasts a change to the set-up. */
  const [selected, setSelected] = useState<{ origin: number; id: number }>();
  const [adding, setAdding] = useState<number>();
  const [declaring, setDeclaring] = useState<{ what: DeclarationKind; scene: Scene }>();
  const what = declaring?.scene === scene ? declaring.what : undefined;
  const question = useMemo(() => declarationIn(scene, what) ?? scene.question, [scene, what]);
  const onAnswer = (answer: Answer): void =>
    void change(what ? { kind: "declare", what, answer } : { kind: "answer", number: place.asking ?? -1, answer });
  const draft = useDraft(question, view, onAnswer);
  const select = (id?: number): void => {
    dismiss();
    setSelected(id === undefined ? undefined : { id, origin: origins[id] ?? id });
  };
  const onPick = (id: number): void => {
    if (draft.pick(id)) return;
    // The board of an open question lies within a step, where nothing else can be done.
    if (scene.question) go({ at: scene.at });
    ignoreSecondTap();
    select(id);
  };
  const onDeclare = (kind: DeclarationKind): void => setDeclaring({ what: kind, scene });
  const wayTo = (step: Step): (() => void) | undefined => {
    const declaration = scene.declarations.find(({ kind }) => kind === step);
    if (question || scene.isOver || scene.later > 0) return undefined;
    if (declaration) return () => onDeclare(declaration.kind);
    const isSkipped =
      step === "attackers" || (FOUGHT.includes(step) && !view.battlefield.some(({ attacking }) => attacking));
    if (isSkipped || step === view.step || !scene.upcoming.includes(step)) return undefined;
    return () => change({ kind: "step", step: { at: step } });
  };
  const player = selected && view.players[selected.id];
  const objects = selected && !scene.question ? objectsOf(view) : [];
  const alike = objects.filter(({ id }) => origins[id] === selected?.origin);
  const object = alike.find(({ id }) => id === selected?.id) ?? alike[0];
  const dialog = { scene, change, refusal, onClose: () => select() };
  return (
    <>
      <TurnStrip view={view} wayTo={wayTo} />
      <Table
        view={view}
        markOf={draft.markOf}
        onPick={onPick}
        tools={({ id, name }) => (
          <button
            type="button"
            class="small"
            aria-label={`Add cards for ${name}`}
            aria-expanded={adding === id}
            onClick={() => setAdding(adding === id ? undefined : id)}
          >
            <Icon name={adding === id ? "close" : "plus"} />
            Add cards
          </button>
        )}
        drawer={(each) =>
          adding === each.id && <AddCards player={each} customNames={scene.customNames} change={change} />
        }
      />
      <Dock refusal={player || object ? undefined : refusal} dismiss={dismiss} turnover={scene}>
        {question ? (
          <QuestionForm {...{ question, view, draft, onAnswer }}>
            <button type="button" class="quiet" onClick={() => (what ? setDeclaring(undefined) : go({ at: scene.at }))}>
              {what ? "Cancel" : "Leave it"}
            </button>
          </QuestionForm>
        ) : (
          <StepControls {...{ scene, board, onDeclare }} />
        )}
      </Dock>
      {player && <PlayerDialog {...dialog} player={player} />}
      {object && <CardDialog {...dialog} place={place} object={object} />}
    </>
  );
}
