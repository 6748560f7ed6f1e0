import type { JSX } from "preact";
import type { DeclarationKind, Scene } from "../../src/board/scene.ts";
import type { Written } from "../../src/scenario/write/written.ts";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import type { Board } from "./use-board.ts";

export interface StepControlsProps {
  readonly scene: Scene;
  readonly board: Board;
  readonly onDeclare: (what: DeclarationKind) => void;
}

/** The last sentences of the step that has just been taken, for where the explanation is out of sight. */
const MOST_RECALLED = 2;

export function StepControls({
  scene,
  board: { go, change, undo, canUndo },
  onDeclare,
}: StepControlsProps): JSX.Element {
  const { at, stops, later, view, isOver, declarations, chapters } = scene;
  const index = stops.indexOf(at);
  const [back, forward] = [stops[index - 1], stops[index + 1]];
  const step = (written: Written): Promise<boolean> => change({ kind: "step", step: written });
  const told = chapters[index]?.lines.flatMap((line) => (line.kind === "event" ? line.event.text : [])) ?? [];
  const isWaiting = view.stack.length > 0;
  return (
    <>
      <p class="recalled" role="status">
        <Symbols text={told.slice(-MOST_RECALLED).join(" ")} />
      </p>
      <div class="row">
        <div class="stepping">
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
            {!isWaiting && (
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
