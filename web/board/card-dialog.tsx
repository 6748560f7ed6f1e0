import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CardSetUp, Edit, Inspection, Place, Scene } from "../../src/board/scene.ts";
import type { ObjectView } from "../../src/game/seen.ts";
import type { CardList } from "../../src/scenario/read/player.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { messageOf } from "../shell/failure.ts";
import { cardHref } from "../shell/router.ts";
import { CardSheet, Offered, Refused } from "./card-face.tsx";
import { Cited, CitedMessage } from "./lines.tsx";
import { Counters, ZoneSelect } from "./set-up-controls.tsx";
import { Stepper } from "./stepper.tsx";
import { type Board, engine, PATIENCE } from "./use-board.ts";

const FLAGS = [
  ["tapped", "Tapped"],
  ["new", "Came this turn"],
  ["faceDown", "Face down"],
  ["commander", "Commander"],
] as const;

interface SetUpProps {
  readonly setUp: NonNullable<Inspection["setUp"]>;
  readonly scene: Scene;
  readonly change: (edit: Edit) => void;
  /** For a change after which the card is another. */
  readonly finish: (edit: Edit) => void;
}

function SetUp({ setUp, scene, change, finish }: SetUpProps): JSX.Element {
  const { origin, player, list, hosts, counters = {}, damage = 0, attachedTo } = setUp;
  const set = (to: CardSetUp): void => change({ kind: "setCard", origin, to });
  const move = (to: { player?: number; list?: CardList }): void =>
    finish({ kind: "moveCard", origin, player, list, ...to });
  const isPermanent = list === "battlefield";
  const players = scene.view.players.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
  return (
    <div class="stack set-up">
      <div class="row">
        {FLAGS.filter(([key]) => isPermanent || key === "commander").map(([key, label]) => (
          <button
            key={key}
            type="button"
            class="small"
            aria-pressed={setUp[key] ?? false}
            onClick={() => set({ [key]: !setUp[key] })}
          >
            {label}
          </button>
        ))}
      </div>
      {isPermanent && <Stepper label="Damage" value={damage} min={0} onChange={(value) => set({ damage: value })} />}
      {(isPermanent || list === "exile") && (
        <Counters
          counters={counters}
          usual={isPermanent ? "+1/+1" : "time"}
          onChange={(next) => set({ counters: next })}
        />
      )}
      <div class="set-up-fields">
        {hosts.length > 0 && (
          <label class="field">
            <span>Attached to</span>
            <select
              value={attachedTo ?? ""}
              onChange={({ currentTarget: { value } }) => set({ attachedTo: value === "" ? null : Number(value) })}
            >
              <option value="">Nothing</option>
              {hosts.map((host) => (
                <option key={host.origin} value={host.origin}>
                  {host.label}
                </option>
              ))}
            </select>
          </label>
        )}
        <label class="field">
          <span>Player</span>
          <select value={player} onChange={({ currentTarget }) => move({ player: currentTarget.selectedIndex })}>
            {players}
          </select>
        </label>
        {isPermanent && (
          <label class="field">
            <span>Owner</span>
            <select value={setUp.owner} onChange={({ currentTarget }) => set({ owner: currentTarget.selectedIndex })}>
              {players}
            </select>
          </label>
        )}
        <div class="field">
          <span aria-hidden="true">Zone</span>
          <ZoneSelect value={list} onChange={(to) => move({ list: to })} />
        </div>
      </div>
      <div>
        <button type="button" class="small" onClick={() => finish({ kind: "removeCard", origin })}>
          Remove from the board
        </button>
      </div>
    </div>
  );
}

export interface CardDialogProps extends Pick<Board, "change" | "refusal"> {
  readonly place: Place;
  readonly scene: Scene;
  readonly object: ObjectView;
  readonly onClose: () => void;
}

export function CardDialog({ place, scene, object, change, refusal, onClose }: CardDialogProps): JSX.Element {
  const [{ found, error }, setLook] = useState<{ found?: Inspection; error?: string }>({});
  // The worker answers in order, so the last answer is to the last question.
  useLayoutEffect(() => {
    engine.call("inspect", { place, id: object.id }, PATIENCE).then(
      (next) => setLook({ found: next }),
      (thrown: unknown) => setLook({ error: messageOf(thrown) }),
    );
  }, [place, object.id]);
  const finish = async (edit: Edit): Promise<void> => {
    if (await change(edit)) onClose();
  };
  const problem = refusal ?? error;
  const isReal = object.card !== null && object.nature === "card" && !scene.customNames.includes(object.card);
  return (
    <Dialog title={object.name} onClose={onClose}>
      <div class="stack">
        <CardSheet view={scene.view} object={object}>
          {!found && !error && <Loading />}
          {found?.offers.map(
            ({ label, edit }, at) => edit && <Offered key={at} label={label} onClick={() => finish(edit)} />,
          )}
          {scene.later > 0 && found?.offers.some(({ edit }) => edit) && (
            <p class="muted">
              Acting here replaces the {scene.later > 1 ? `${scene.later} steps that follow` : "step that follows"}.
            </p>
          )}
          {found?.offers.map(({ label, refused }, at) => refused && <Refused key={at} label={label} {...refused} />)}
          {found?.idle && <Refused {...found.idle} />}
          {isReal && <a href={cardHref(object.card)}>Its rules and rulings</a>}
        </CardSheet>
        {problem && (
          <Problem>
            <CitedMessage message={problem} />
          </Problem>
        )}
        {found && found.why.length > 0 && (
          <details class="fold">
            <summary>Why is it what it is?</summary>
            <ol class="plain-list lines">
              {found.why[0]?.reasons.map((reason, at) => (
                <li key={at}>
                  <Cited {...reason} />
                </li>
              ))}
            </ol>
          </details>
        )}
        {found?.setUp && (
          <details class="fold" open={scene.stops.length === 1}>
            <summary>How it starts</summary>
            <SetUp setUp={{ ...found.setUp, owner: object.owner }} {...{ scene, change, finish }} />
          </details>
        )}
      </div>
    </Dialog>
  );
}
