import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../src/board/scene.ts";
import type { PlayerView } from "../../src/game/seen.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Problem } from "../parts/notice.tsx";
import { Counters, WordForm } from "./set-up-controls.tsx";
import { Stepper } from "./stepper.tsx";
import type { Board } from "./use-board.ts";

interface Props extends Pick<Board, "change" | "refusal"> {
  readonly scene: Scene;
  readonly onClose: () => void;
}

export function PlayerDialog({
  player,
  scene,
  change,
  refusal,
  onClose,
}: Props & { readonly player: PlayerView }): JSX.Element {
  const { id, name } = player;
  const { life = player.life, counters = {} } = scene.seats[id] ?? {};
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack set-up">
        <p class="eyebrow">At the start</p>
        <Stepper
          label="Life"
          value={life}
          onChange={(next) => change({ kind: "setPlayer", player: id, to: { life: next } })}
        />
        <Counters
          counters={counters}
          usual="poison"
          onChange={(next) => change({ kind: "setPlayer", player: id, to: { counters: next } })}
        />
        <WordForm
          label="Name"
          button="Rename"
          start={name}
          onSubmit={(next) => change({ kind: "renamePlayer", player: id, name: next })}
        />
        {refusal && <Problem>{refusal}</Problem>}
        {scene.seats.length > 2 && (
          <div>
            <button
              type="button"
              class="small"
              onClick={async () => (await change({ kind: "removePlayer", player: id })) && onClose()}
            >
              Remove this player
            </button>
          </div>
        )}
      </div>
    </Dialog>
  );
}

const FORMATS = [
  ["duel", "Duel"],
  ["free-for-all", "Free-for-all"],
  ["commander", "Commander"],
  ["two-headed-giant", "Two-Headed Giant"],
] as const;

export function GameDialog({ scene, change, refusal, onClose }: Props): JSX.Element {
  return (
    <Dialog title="Players and format" onClose={onClose}>
      <div class="stack set-up">
        <p class="muted">In turn order: {scene.view.players.map(({ name }) => name).join(", ")}.</p>
        <WordForm
          label="Another player's name"
          button="Add player"
          onSubmit={(name) => change({ kind: "addPlayer", name })}
        />
        <label class="field">
          <span>Format</span>
          <select
            value={scene.format}
            onChange={({ currentTarget: { value } }) => change({ kind: "setGame", key: "format", value })}
          >
            {FORMATS.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <WordForm
          label="The question, as a title"
          button="Set title"
          start={scene.title}
          onSubmit={(value) => change({ kind: "setGame", key: "title", value })}
        />
        {refusal && <Problem>{refusal}</Problem>}
      </div>
    </Dialog>
  );
}

export function ShareDialog({ onClose }: Pick<Props, "onClose">): JSX.Element {
  const [status, setStatus] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.select(), []);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setStatus("Copied.");
    } catch {
      box.current?.select();
      setStatus("The browser does not let this page copy. The link is selected: copy it yourself.");
    }
  };
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <Dialog title="Share this board" onClose={onClose}>
      <div class="stack">
        <div class="word-form">
          <input ref={box} type="text" readOnly aria-label="The link" value={location.href} />
          <button type="button" class="primary" onClick={copy}>
            Copy
          </button>
        </div>
        <p class="muted">
          The link holds the whole scenario, and nothing is stored anywhere.
          {isLocal &&
            " It starts with this computer's own address: on another, put the part from the # on after that of its judgecall."}{" "}
          <b role="status">{status}</b>
        </p>
      </div>
    </Dialog>
  );
}
