import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edit, PlayerSetUp } from "../../../src/board/scene.ts";
import type { PlayerView } from "../../../src/game/seen.ts";
import { MANA_TYPES } from "../../../src/ir/terms.ts";
import { Icon } from "../../parts/icon.tsx";
import { ManaSymbol, Symbols } from "../../parts/mana.tsx";
import { NameBox } from "../../parts/name-box.tsx";
import { Stepper } from "../stepper.tsx";
import { Counters, Toggle, WordForm } from "./controls.tsx";
import { Sheet, type SheetProps } from "./game-dialog.tsx";

export function PlayerDialog({ player, ...props }: SheetProps & { readonly player: PlayerView }): JSX.Element {
  const { scene, change, onClose } = props;
  const { id, name } = player;
  const { life = player.life, counters = {}, mana = "", emblems = [], castThisTurn = 0 } = scene.seats[id] ?? {};
  const [emblem, setEmblem] = useState("");
  const set = (to: PlayerSetUp): Promise<boolean> => change({ kind: "setPlayer", player: id, to });
  const finish = async (edit: Edit): Promise<void> => {
    if (await change(edit)) onClose();
  };
  const respond = scene.view.stack.length > 0 || undefined;
  return (
    <Sheet title={name} {...props}>
      <p class="eyebrow">At the start</p>
      <div class="row">
        <Toggle
          label="Their turn"
          isOn={scene.setUp.start.player === id}
          onChange={() => change({ kind: "setStart", to: { ...scene.setUp.start, player: id } })}
        />
        {(["monarch", "initiative"] as const).map((key) => (
          <Toggle
            key={key}
            label={key === "monarch" ? "Monarch" : "Initiative"}
            isOn={scene.setUp[key] === id}
            onChange={(isOn) => change({ kind: "designate", key, player: isOn ? id : undefined })}
          />
        ))}
      </div>
      <Stepper label="Life" value={life} onChange={(next) => set({ life: next })} />
      <Counters counters={counters} usual="poison" onChange={(next) => set({ counters: next })} />
      <WordForm
        label="Name"
        button="Rename"
        start={name}
        onSubmit={(next) => change({ kind: "renamePlayer", player: id, name: next })}
      />
      <div>
        <details class="fold">
          <summary>Floating mana, emblems and storm</summary>
          <div class="stack set-up">
            <div class="row">
              {MANA_TYPES.map((type) => (
                <button key={type} type="button" class="icon-only" onClick={() => set({ mana: `${mana}{${type}}` })}>
                  <span class="unseen">Add </span>
                  <ManaSymbol symbol={type} />
                </button>
              ))}
              {mana && (
                <button type="button" onClick={() => set({ mana: "" })}>
                  Take out <Symbols text={mana} />
                </button>
              )}
            </div>
            <NameBox
              label="The card that gave an emblem"
              placeholder="The card that gave an emblem"
              value={emblem}
              onInput={setEmblem}
              onPick={async (card) => (await set({ emblems: [...emblems, card] })) && setEmblem("")}
            />
            {emblems.map((card, at) => (
              <button
                key={at}
                type="button"
                aria-label={`Remove the emblem of ${card}`}
                onClick={() => set({ emblems: emblems.toSpliced(at, 1) })}
              >
                {card} <Icon name="close" />
              </button>
            ))}
            <Stepper
              label="Spells cast this turn"
              value={castThisTurn}
              min={0}
              onChange={(count) => set({ castThisTurn: count })}
            />
          </div>
        </details>
        {!scene.isOver && (
          <details class="fold">
            <summary>Make something happen now</summary>
            <div class="stack set-up">
              <WordForm
                label="Such as: Destroy target creature."
                button="Do it"
                onSubmit={(effect) => finish({ kind: "step", step: { effect, by: name, respond } })}
              />
              <div>
                <button type="button" onClick={() => finish({ kind: "step", step: { concede: name } })}>
                  {name} concedes
                </button>
              </div>
            </div>
          </details>
        )}
      </div>
      {scene.seats.length > 2 && (
        <div>
          <button type="button" onClick={() => finish({ kind: "removePlayer", player: id })}>
            Remove this player
          </button>
        </div>
      )}
    </Sheet>
  );
}
