import type { JSX } from "preact";
import { objectsOf } from "../../src/board/objects.ts";
import type { DeclarationKind, LifeChange, Scene } from "../../src/board/scene.ts";
import { withoutQuotes } from "../../src/scenario/force.ts";
import type { Written } from "../../src/scenario/write/written.ts";
import { Cited } from "../parts/citation.tsx";
import { Icon } from "../parts/icon.tsx";
import { ToExplanation } from "./dock.tsx";
import { CitedMessage } from "./lines.tsx";
import type { Board } from "./use-board.ts";

export interface StepControlsProps {
  readonly scene: Scene;
  readonly board: Board;
  readonly onDeclare: (what: DeclarationKind) => void;
}

const MOST_CITED = 2;
const LEAD_INS = { earlier: "Earlier: ", now: "", ahead: "If everyone passes: " } as const;

function LifeChanges({ changes }: { readonly changes: readonly LifeChange[] }): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <p class="row life-changes">
      {changes.map(({ name, from, to }) => (
        <span key={name} class={to > from ? "chip good" : "chip"}>
          {name}: {from} → {to} life
        </span>
      ))}
    </p>
  );
}

/** The line that decides, for where the explanation is out of sight. */
function Gist({
  scene: { gist, lifeChanges, failure, stops, view },
  change,
}: { readonly scene: Scene } & Pick<Board, "change">): JSX.Element {
  const wayOut = failure?.wayOut;
  const hasCards = objectsOf(view).length > 0;
  const hint =
    stops.length > 1
      ? "Step forward to see what happens."
      : hasCards
        ? "Tap a card to cast it, use it or attack with it."
        : "Add the cards in question.";
  return (
    <div class="gist" role="status">
      {failure ? (
        <p>
          <CitedMessage message={failure.message} />
        </p>
      ) : gist ? (
        <p>
          <span class="muted">{LEAD_INS[gist.when]}</span>
          <Cited text={withoutQuotes(gist.text)} rules={gist.rules.slice(0, MOST_CITED)} />
        </p>
      ) : (
        <p class="muted">{hint}</p>
      )}
      <LifeChanges changes={lifeChanges} />
      {wayOut && (
        <button type="button" class="way-out" onClick={() => change(wayOut.edit)}>
          {wayOut.label}
        </button>
      )}
    </div>
  );
}

export function StepControls({
  scene,
  board: { go, change, undo, canUndo },
  onDeclare,
}: StepControlsProps): JSX.Element {
  const { at, stops, later, view, isOver, declarations } = scene;
  const index = stops.indexOf(at);
  const [back, forward] = [stops[index - 1], stops[index + 1]];
  const step = (written: Written): Promise<boolean> => change({ kind: "step", step: written });
  const isDamageAhead = scene.upcoming.includes("damage") && view.battlefield.some(({ attacking }) => attacking);
  const isWaiting = view.stack.length > 0;
  return (
    <>
      <div class="told">
        <Gist scene={scene} change={change} />
        {scene.gist && <ToExplanation />}
      </div>
      <div class="row dock-foot">
        <div class="stepping" hidden={stops.length === 1}>
          <button
            type="button"
            class="icon-only"
            aria-label="Step back"
            disabled={back === undefined}
            onClick={() => go({ at: back })}
          >
            <Icon name="left" />
          </button>
          <span>
            {index} / {stops.length - 1}
          </span>
          <button
            type="button"
            class={forward === undefined ? "icon-only" : "icon-only primary"}
            aria-label="Step forward"
            disabled={forward === undefined}
            onClick={() => go({ at: forward })}
          >
            <Icon name="right" />
          </button>
        </div>
        {later > 0 && (
          <button type="button" onClick={() => change({ kind: "cut" })}>
            Play on from here
          </button>
        )}
        {later === 0 && !isOver && (
          <>
            {isWaiting && (
              <button type="button" class="primary" onClick={() => step({ resolve: 1 })}>
                Resolve
              </button>
            )}
            {view.stack.length > 1 && (
              <button type="button" onClick={() => step({ resolve: "all" })}>
                Resolve all
              </button>
            )}
            {!isWaiting &&
              declarations
                .filter(({ kind }) => kind !== view.step)
                .map(({ kind }) => (
                  <button key={kind} type="button" onClick={() => onDeclare(kind)}>
                    {kind === "attackers" ? "Attack…" : "Block…"}
                  </button>
                ))}
            {!isWaiting && isDamageAhead && (
              <button type="button" class="primary" onClick={() => step({ at: "damage" })}>
                Damage
              </button>
            )}
            {!isWaiting && !isDamageAhead && (
              <button type="button" onClick={() => step({ at: `turn ${view.turn + 1}` })}>
                Next turn
              </button>
            )}
          </>
        )}
        <button
          type="button"
          class="quiet icon-only last"
          aria-label="Undo"
          title="Undo"
          disabled={!canUndo}
          onClick={undo}
        >
          <Icon name="undo" />
        </button>
      </div>
    </>
  );
}
