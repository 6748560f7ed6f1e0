import type { ComponentChildren, JSX } from "preact";
import type { GameKey, Scene } from "../../../src/board/scene.ts";
import type { View } from "../../../src/game/seen.ts";
import type { Value } from "../../../src/scenario/write/written.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Problem } from "../../parts/notice.tsx";
import { CitedMessage } from "../lines.tsx";
import { Stepper } from "../stepper.tsx";
import { STEP_OPTIONS } from "../turn-strip.tsx";
import type { Board } from "../use-board.ts";
import { Field, playerOptions, Segments, Toggle, WordForm } from "./controls.tsx";

export interface SheetProps extends Pick<Board, "change" | "refusal"> {
  readonly scene: Scene;
  readonly onClose: () => void;
}

/** A sheet of controls, with the reason on top if the last change was refused. */
export function Sheet({
  title,
  refusal,
  onClose,
  children,
}: Omit<SheetProps, "scene" | "change"> & {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack set-up">
        {refusal && (
          <Problem>
            <CitedMessage message={refusal} />
          </Problem>
        )}
        {children}
      </div>
    </Dialog>
  );
}

export function nextPlayerName({ players }: View): string {
  return [..."CDEFGHIJ"].find((letter) => players.every(({ name }) => name.toUpperCase() !== letter)) ?? "";
}

export function StartControls({ scene, change }: Pick<SheetProps, "scene" | "change">): JSX.Element {
  const { start } = scene.setUp;
  return (
    <>
      <Segments
        label="Whose turn it is"
        value={start.player}
        options={playerOptions(scene.view)}
        onChange={(player) => change({ kind: "setStart", to: { ...start, player } })}
      />
      <Field
        label="The step that is about to begin"
        value={start.step}
        options={STEP_OPTIONS}
        onChange={(step) => change({ kind: "setStart", to: { ...start, step } })}
      />
    </>
  );
}

const FORMATS = [
  ["duel", "Duel"],
  ["free-for-all", "Free-for-all"],
  ["commander", "Commander"],
  ["two-headed-giant", "Two-Headed Giant"],
] as const;
const TIMES = [
  [undefined, "Neither"],
  ["day", "Day"],
  ["night", "Night"],
] as const;
const MANA = [
  [true, "Assumed"],
  [false, "Counted"],
] as const;

export function SetUpDialog(props: SheetProps): JSX.Element {
  const { scene, change } = props;
  const { format, isManaAssumed, order, stack, timeOfDay, openingHands, flips, rolls, seed } = scene.setUp;
  const set = (key: GameKey, value: Value): unknown => change({ kind: "setGame", key, value });
  const items = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  return (
    <Sheet title="How the game starts" {...props}>
      <Segments
        label="Mana"
        value={isManaAssumed}
        options={MANA}
        onChange={(isAssumed) => change({ kind: "assumeMana", isAssumed })}
      />
      <p class="muted">
        {isManaAssumed
          ? "Every mana cost can be paid, and no lands are needed."
          : "Costs are paid with the lands and other sources on the board."}
      </p>
      <StartControls {...props} />
      <div class="set-up-fields">
        <Field label="Format" value={format} options={FORMATS} onChange={(value) => set("format", value)} />
        {(["monarch", "initiative"] as const).map((key) => (
          <Field
            key={key}
            label={`The ${key}`}
            value={scene.setUp[key]}
            options={[[undefined, "Nobody"], ...playerOptions(scene.view)]}
            onChange={(player) => change({ kind: "designate", key, player })}
          />
        ))}
        <Field label="Day or night" value={timeOfDay} options={TIMES} onChange={(value) => set("timeOfDay", value)} />
      </div>
      {order.length > 1 && (
        <Listed title="Which came first">
          {order.map(({ origin, label }, place) => (
            <li key={origin}>
              <span>{label}</span>
              {place > 0 && (
                <button
                  type="button"
                  class="icon-only"
                  aria-label={`${label} came earlier`}
                  onClick={() => change({ kind: "reorder", origin, place: place - 1 })}
                >
                  <Icon name="up" />
                </button>
              )}
            </li>
          ))}
        </Listed>
      )}
      {stack.length > 0 && (
        <Listed title="On the stack, from the bottom up">
          {stack.map((label, index) => (
            <li key={index}>
              <span>{label}</span>
              <button
                type="button"
                class="icon-only"
                aria-label={`Take ${label} off the stack`}
                onClick={() => change({ kind: "removeFromStack", index })}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </Listed>
      )}
      <WordForm
        label="The question, as a title"
        button="Set title"
        start={scene.title}
        onSubmit={(value) => set("title", value)}
      />
      <details class="fold">
        <summary>Chance, and more</summary>
        <div class="stack set-up">
          <WordForm
            label="Coin flips, such as win, tails"
            button="Set"
            start={flips.join(", ")}
            onSubmit={(text) => set("flips", items(text))}
          />
          <WordForm
            label="Die rolls, such as 20, 1"
            button="Set"
            start={rolls.join(", ")}
            onSubmit={(text) =>
              set(
                "rolls",
                items(text).map((roll) => Number(roll) || roll),
              )
            }
          />
          <Stepper label="Seed of the shuffles" value={seed} onChange={(value) => set("seed", value)} />
          <WordForm label="A note" button="Set" start={scene.note} onSubmit={(value) => set("note", value)} />
          <div>
            <Toggle
              label="The hands are opening hands"
              isOn={openingHands}
              onChange={(isOn) => set("openingHands", isOn)}
            />
          </div>
        </div>
      </details>
    </Sheet>
  );
}

function Listed({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span>{title}</span>
      <ol class="listed" aria-label={title}>
        {children}
      </ol>
    </div>
  );
}
