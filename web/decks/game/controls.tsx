/** The buttons of the dock while no question is open. */
import type { ComponentChildren, JSX } from "preact";
import type { Deed, GameScene } from "../../../src/board/game/table.ts";
import { nameIn, objectsOf } from "../../../src/board/objects.ts";
import { CardText } from "../../board/card-face.tsx";
import { Symbols } from "../../parts/mana.tsx";
import type { Moves } from "./use-moves.ts";

interface Props {
  readonly scene: GameScene;
  readonly moves: Moves;
}

export function LoneTargets({ scene: { view }, moves }: Props): JSX.Element | null {
  if (!moves.unconfirmed) return null;
  const { move, targets } = moves.unconfirmed;
  const objects = objectsOf(view).filter(({ id }) => targets.includes(id));
  const names = targets.map((id) => {
    const controller = objects.find((each) => each.id === id)?.controller;
    const whose = controller === undefined ? "" : controller === 0 ? "your own " : `${nameIn(view, controller)}'s `;
    return id === 0 ? "you" : whose + nameIn(view, id);
  });
  return (
    <fieldset class="question">
      <legend>
        The only legal {targets.length > 1 ? "targets are" : "target is"} {names.join(" and ")}
      </legend>
      {objects.map((object) => (
        <CardText key={object.id} object={object} />
      ))}
      <div class="row dock-foot">
        <button type="button" class="primary" onClick={() => moves.make(move)}>
          Confirm
        </button>
        <button type="button" class="quiet" onClick={moves.cancel}>
          Cancel
        </button>
      </div>
    </fieldset>
  );
}

export function Paying({ scene: { view }, moves, deed }: Props & { readonly deed: Deed }): JSX.Element {
  const pool = view.players[0]?.mana;
  return (
    <fieldset class="question">
      <legend>Tap the lands to pay with</legend>
      <p class="muted paying">
        {pool && <Symbols text={`${pool} in your pool. `} />}
        Whatever is still owed is tapped for you.
      </p>
      <div class="row dock-foot">
        <button type="button" class="primary" onClick={() => moves.answer(deed.answer)}>
          <span>
            <Symbols text={deed.label} />
          </span>
        </button>
        <button type="button" class="quiet" onClick={moves.cancel}>
          Cancel
        </button>
      </div>
    </fieldset>
  );
}

/** The land drop comes first, then the spells. */
const ORDER = ["play", "cast"];

export function Priority({
  scene,
  moves,
  deeds,
  children,
}: Props & { readonly deeds: readonly Deed[]; readonly children: ComponentChildren }): JSX.Element {
  const { view, question } = scene;
  const rank = ({ answer }: Deed): number => (ORDER.includes(answer.kind) ? ORDER.indexOf(answer.kind) : ORDER.length);
  const shortcuts = deeds
    .filter(({ label }, at) => deeds.findIndex((other) => other.label === label) === at)
    .sort((a, b) => rank(a) - rank(b));
  const pass = (pace?: "nextTurn"): void => moves.answer(question?.assumed ?? "", pace);
  const isOwn = view.active === 0 && view.stack.length === 0;
  return (
    <>
      <div class="shortcuts">
        {shortcuts.map(({ label, answer }) => (
          <button key={label} type="button" class="way-out" onClick={() => moves.answer(answer)}>
            <span>
              <Symbols text={label} />
            </span>
          </button>
        ))}
      </div>
      <div class="row dock-foot">
        <button type="button" class="primary" onClick={() => pass()}>
          {view.stack.length > 0 ? "Let it resolve" : "Pass"}
        </button>
        {isOwn && (
          <button type="button" onClick={() => pass("nextTurn")}>
            End turn
          </button>
        )}
        {children}
      </div>
    </>
  );
}
