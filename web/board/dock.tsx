import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Reason } from "../../src/scenario/result.ts";
import { Cited } from "../parts/citation.tsx";
import { Icon } from "../parts/icon.tsx";
import { CitedMessage } from "./lines.tsx";

export interface DockProps {
  readonly refusal?: string;
  /** Why what was clicked is no answer. */
  readonly objection?: Reason;
  readonly dismiss: () => void;
  /** It changes with each move. */
  readonly turnover: unknown;
  readonly children: ComponentChildren;
}

/** Where the explanation is under the table, this goes there. */
export function ToExplanation(): JSX.Element {
  const go = (): void =>
    (document.querySelector(".chapters > [aria-current]") ?? document.querySelector(".board-side"))?.scrollIntoView({
      behavior: "smooth",
    });
  return (
    <button type="button" class="quiet icon-only to-explanation" aria-label="Read all that happened" onClick={go}>
      <Icon name="list" />
    </button>
  );
}

/** What is to be done next. It stays at the bottom of the screen, under a thumb. */
export function Dock({ refusal, objection, dismiss, turnover, children }: DockProps): JSX.Element {
  const dock = useRef<HTMLElement>(null);
  const first = useRef(turnover);
  // A move often takes away the button that made it, and the Tab key would start again from the top of the page.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches(":disabled");
    if (turnover !== first.current && isLost) dock.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={dock} class="dock" aria-label="Controls" tabIndex={-1}>
      {(refusal || objection) && (
        <div class="notice warn" role="alert">
          <span>{objection ? <Cited {...objection} /> : <CitedMessage message={refusal ?? ""} />}</span>
          <button type="button" class="quiet icon-only" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {children}
    </section>
  );
}
