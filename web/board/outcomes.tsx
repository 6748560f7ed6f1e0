import type { JSX } from "preact";
import { plainly } from "../../src/board/plain-words.ts";
import { ONE_SHUFFLE } from "../../src/scenario/report/unvaried.ts";
import { Symbols } from "../parts/mana.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { useAsync } from "../shell/use-async.ts";
import { Engine } from "../worker/engine.ts";
import type { BoardApi } from "./board.worker.ts";
import { CitedMessage } from "./lines.tsx";
import { type Board, PATIENCE } from "./use-board.ts";

/** Up to 200 playings must not hold up the board's own worker. */
const explorer = new Engine<BoardApi>("board");

export function OutcomesPanel({ text, change }: { readonly text: string } & Pick<Board, "change">): JSX.Element {
  const { value, error, pending } = useAsync(() => explorer.call("outcomes", text, PATIENCE), [text]);
  if (error && !pending) return <Problem>{error}</Problem>;
  if (!value) return <Loading>Trying the other choices…</Loading>;
  const { outcomes, playings, complete, shuffled } = value;
  const unvaried = shuffled ? ` ${ONE_SHUFFLE}` : "";
  const tried = complete
    ? `Every combination of choices was played (${playings}).${unvaried}`
    : `Only ${playings} combinations of choices were played, and there may be more outcomes.${unvaried}`;
  const same =
    playings === 1 && complete ? `No choice is left open.${unvaried}` : `The outcome is the same each time. ${tried}`;
  return (
    <div class="stack outcomes" aria-busy={pending}>
      <h3>{outcomes.length > 1 ? `It depends: ${outcomes.length} outcomes` : "One outcome"}</h3>
      {outcomes.length > 1 && (
        <ol class="plain-list stack">
          {outcomes.map(({ choices, differences, stopped, isShown, path }, at) => (
            <li key={at} class={`outcome${isShown ? " shown" : ""}`}>
              <p class="muted">
                <Symbols text={`${choices.join(". Then ")}.`} />
              </p>
              {stopped && (
                <p>
                  The steps can't all be taken. <CitedMessage message={plainly(stopped)} />
                </p>
              )}
              <ul>
                {differences.map((fact) => (
                  <li key={fact}>
                    <Symbols text={fact} />
                  </li>
                ))}
              </ul>
              {isShown ? (
                <span class="chip good">On the board</span>
              ) : (
                <button
                  type="button"
                  class="small"
                  disabled={pending}
                  onClick={() => change({ kind: "outcome", path })}
                >
                  Play it this way
                </button>
              )}
            </li>
          ))}
        </ol>
      )}
      <p class="muted">
        {outcomes.length > 1 ? tried : same} Attacks, blocks, payments and what a step says of its own spell stay as
        they are.
      </p>
    </div>
  );
}
