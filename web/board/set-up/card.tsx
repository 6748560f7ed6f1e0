import type { JSX } from "preact";
import type { CardSetUp, Edit, Inspection, Scene } from "../../../src/board/scene.ts";
import type { CardList } from "../../../src/scenario/read/player.ts";
import { Stepper } from "../stepper.tsx";
import { Counters, Field, playerOptions, Toggle, ZONES } from "./controls.tsx";

const SET_ASIDE = [
  ["", "In no special way"],
  ["foretold", "Foretold"],
  ["plotted", "Plotted"],
  ["warped", "Warped"],
] as const;

export interface CardSetUpProps {
  readonly setUp: NonNullable<Inspection["setUp"]>;
  readonly scene: Scene;
  readonly change: (edit: Edit) => void;
  /** For a change after which the card is another. */
  readonly finish: (edit: Edit) => void;
}

export function CardSetUpControls({ setUp, scene, change, finish }: CardSetUpProps): JSX.Element {
  const { origin, player, list, hosts, counters = {}, damage = 0, attachedTo, damageDealt = [] } = setUp;
  const set = (to: CardSetUp): void => change({ kind: "setCard", origin, to });
  const move = (to: { player?: number; list?: CardList }): void =>
    finish({ kind: "moveCard", origin, player, list, ...to });
  const isPermanent = list === "battlefield";
  const flags = [
    ["tapped", "Tapped", isPermanent],
    ["new", "Came this turn", isPermanent],
    ["faceDown", "Face down", isPermanent],
    ["token", "A token copy", isPermanent && !setUp.isPrintedToken],
    ["bestowed", "Bestowed", isPermanent && setUp.hasBestow],
    ["commander", "Commander", !setUp.token],
  ] as const;
  const { order } = scene.setUp;
  const place = order.findIndex((each) => each.origin === origin);
  const players = playerOptions(scene.view);
  return (
    <div class="stack set-up">
      <div class="row">
        {flags.map(
          ([key, label, isOffered]) =>
            isOffered && (
              <Toggle key={key} label={label} isOn={setUp[key] ?? false} onChange={(isOn) => set({ [key]: isOn })} />
            ),
        )}
        {place >= 0 && order.length > 1 && (
          <>
            <Toggle
              label="Came first"
              isOn={place === 0}
              onChange={(isOn) => change({ kind: "reorder", origin, place: isOn ? 0 : 1 })}
            />
            <Toggle
              label="Came last"
              isOn={place === order.length - 1}
              onChange={(isOn) => change({ kind: "reorder", origin, place: order.length - (isOn ? 1 : 2) })}
            />
          </>
        )}
      </div>
      {isPermanent && <Stepper label="Damage" value={damage} min={0} onChange={(value) => set({ damage: value })} />}
      {(isPermanent || list === "exile") && (
        <Counters
          counters={counters}
          usual={isPermanent ? "+1/+1" : "time"}
          onChange={(next) => set({ counters: next })}
        />
      )}
      {setUp.commander && (
        <>
          <Stepper
            label="Times cast from the command zone"
            value={setUp.timesCast ?? 0}
            min={0}
            max={1000}
            onChange={(timesCast) => set({ timesCast })}
          />
          {scene.view.players.map(
            ({ id, name }) =>
              id !== player && (
                <Stepper
                  key={id}
                  label={`Commander damage to ${name}`}
                  value={damageDealt[id] ?? 0}
                  min={0}
                  onChange={(amount) => set({ damageDealt: damageDealt.with(id, amount) })}
                />
              ),
          )}
        </>
      )}
      <div class="set-up-fields">
        {hosts.length > 0 && (
          <Field
            label="Attached to"
            value={attachedTo ?? null}
            options={[[null, "Nothing"], ...hosts.map((host) => [host.origin, host.label] as const)]}
            onChange={(host) => set({ attachedTo: host })}
          />
        )}
        <Field
          label={isPermanent ? "Controller" : "Player"}
          value={player}
          options={players}
          onChange={(to) => move({ player: to })}
        />
        {isPermanent && (
          <Field label="Owner" value={setUp.owner ?? player} options={players} onChange={(owner) => set({ owner })} />
        )}
        <Field label="Zone" value={list} options={ZONES} onChange={(to) => move({ list: to })} />
        {list === "exile" && (
          <Field
            label="Exiled"
            value={setUp.setAside ?? ""}
            options={SET_ASIDE}
            onChange={(setAside) => set({ setAside })}
          />
        )}
      </div>
      <div>
        <button type="button" onClick={() => finish({ kind: "removeCard", origin })}>
          Remove from the board
        </button>
      </div>
    </div>
  );
}
