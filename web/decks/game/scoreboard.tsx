import type { JSX } from "preact";
import type { GameScene } from "../../../src/board/game/table.ts";
import { STEP_OPTIONS } from "../../board/turn-strip.tsx";

/** Each player's life and what has just happened to it, and whose turn it is. It stays in sight, and a click goes to that seat. */
export function Scoreboard({ scene: { view, lifeChanges } }: { readonly scene: GameScene }): JSX.Element {
  const step = STEP_OPTIONS.find(([each]) => each === view.step)?.[1];
  const go = (id: number): void =>
    document.querySelector(`[data-seat="${id}"]`)?.scrollIntoView({ behavior: "smooth" });
  return (
    <nav class="scoreboard" aria-label="The players">
      {view.players.map(({ id, name, life, status, handSize }) => {
        const gain = life - (lifeChanges.find((each) => each.name === name)?.from ?? life);
        const state = status !== "playing" ? status : id === view.active ? step : gain === 0 && `${handSize} in hand`;
        return (
          <button key={id} type="button" aria-current={id === view.active} onClick={() => go(id)}>
            <span>
              <span class="name">{id === 0 ? "You" : name}</span> <b>{life}</b>
            </span>
            <small>
              {state}{" "}
              {gain !== 0 && (
                <strong class={gain > 0 ? "gained" : "lost"}>
                  {gain > 0 ? "+" : "−"}
                  {Math.abs(gain)}
                  {!state && " life"}
                </strong>
              )}
            </small>
          </button>
        );
      })}
    </nav>
  );
}
