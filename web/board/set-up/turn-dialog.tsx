import type { JSX } from "preact";
import type { Step } from "../../../src/ir/terms.ts";
import { STEP_OPTIONS, stepsShown, type Way } from "../turn-strip.tsx";
import { Sheet, type SheetProps, StartControls } from "./game-dialog.tsx";

const EARLY: readonly Step[] = ["upkeep", "draw", "main1"];

export function TurnDialog({
  wayTo,
  ...props
}: SheetProps & { readonly wayTo: (step: Step) => Way | undefined }): JSX.Element {
  const { scene, change, onClose } = props;
  const ahead = stepsShown(scene.view).flatMap(([step, name]) => {
    const way = wayTo(step);
    return way?.verb === "Go to" ? { name, go: way.go } : [];
  });
  const next = STEP_OPTIONS.filter(([step]) => EARLY.includes(step)).map(([step, name]) => ({
    name,
    go: () => void change({ kind: "step", step: { at: `turn ${scene.view.turn + 1} ${step}` } }),
  }));
  const ways = (title: string, all: typeof ahead): JSX.Element | false =>
    all.length > 0 &&
    !scene.isOver && (
      <fieldset class="segments">
        <legend>{title}</legend>
        <div class="row">
          {all.map(({ name, go }) => (
            <button
              key={name}
              type="button"
              onClick={() => {
                go();
                onClose();
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </fieldset>
    );
  return (
    <Sheet title="The turn" {...props}>
      {ways("Go on to", ahead)}
      {ways("Go on to the next turn's", next)}
      <p class="eyebrow parted">At the start</p>
      <StartControls {...props} />
    </Sheet>
  );
}
