import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TurnTold } from "../../../src/board/game/log.ts";
import { Lines } from "../../board/lines.tsx";
import { Symbols } from "../../parts/mana.tsx";

/** A long game has thousands of sentences, so a turn's are drawn only while it is open. */
function Turn({ turn, active, summary, lines, isNew }: TurnTold): JSX.Element {
  const [isWanted, setWanted] = useState<boolean>();
  const isOpen = isWanted ?? isNew;
  return (
    <li>
      <button type="button" class="quiet turn-told" aria-expanded={isOpen} onClick={() => setWanted(!isOpen)}>
        <b>
          Turn {turn} · {active}
        </b>
        {!isOpen && (
          <span class="muted">
            <Symbols text={summary} />
          </span>
        )}
      </button>
      {isOpen && <Lines lines={lines} isOneTurn />}
    </li>
  );
}

export function GameLog({ turns }: { readonly turns: readonly TurnTold[] }): JSX.Element {
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [turns]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
    <ol ref={log} class="plain-list side-body" tabIndex={0}>
      {turns.map((turn) => (
        <Turn key={turn.turn} {...turn} />
      ))}
    </ol>
  );
}
