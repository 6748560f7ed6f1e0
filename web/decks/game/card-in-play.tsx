import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Deed, GameScene } from "../../../src/board/game/table.ts";
import type { ObjectView } from "../../../src/game/seen.ts";
import { CardSheet, Offered, Reasons, Refused } from "../../board/card-face.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsync } from "../../shell/use-async.ts";
import { engine } from "../kept.ts";

export interface CardInPlayProps {
  readonly scene: GameScene;
  readonly object: ObjectView;
  /** What can be done now, with any card. */
  readonly deeds: readonly Deed[];
  readonly onDo: (deed: Deed) => void;
  readonly onMakeMana: (deed: Deed) => void;
  /** The person is to tap the lands for it. */
  readonly onPayFor: (deed: Deed) => void;
  readonly onClose: () => void;
}

export function CardInPlay({
  scene,
  object,
  deeds,
  onDo,
  onMakeMana,
  onPayFor,
  onClose,
}: CardInPlayProps): JSX.Element {
  const { botGame, view, manaAbilities, blanks } = scene;
  const { id, name, card, nature } = object;
  const { value: obstacles = [] } = useAsync(() => engine.call("obstacles", { botGame, id }), [botGame, id]);
  const why = useCallback(() => engine.call("why", { botGame, id }), [botGame, id]);
  const own = (all: readonly Deed[]): Deed[] =>
    all
      .filter(({ answer }) => answer.object === id)
      .map((deed) => ({ ...deed, label: deed.label.replace(`${name}: `, "") }));
  const takesMana = ({ answer, label }: Deed): boolean =>
    answer.kind === "cast" || /^[^:]*\{[^TQE}][^:]*(:|$)/.test(label);
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <CardSheet view={view} object={object}>
          {blanks.includes(card ?? "") && (
            <p class="notice warn">A blank: its text is not supported, so it is played with no abilities.</p>
          )}
          {own(deeds).map((deed, at) => (
            <div key={at} class="stack deed">
              <Offered label={deed.label} onClick={() => onDo(deed)} />
              {takesMana(deed) && manaAbilities.length > 1 && (
                <button type="button" onClick={() => onPayFor(deed)}>
                  Choose the lands…
                </button>
              )}
            </div>
          ))}
          {own(manaAbilities).map((deed, at) => (
            <Offered key={at} label={deed.label} onClick={() => onMakeMana(deed)} />
          ))}
          {obstacles.map((obstacle, at) => (
            <Refused key={at} {...obstacle} label={obstacle.label?.replace(`${name}: `, "")} />
          ))}
        </CardSheet>
        {nature !== "ability" && <Reasons title="Why is it what it is?" load={why} />}
      </div>
    </Dialog>
  );
}
