import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { CitedMessage } from "./lines.tsx";

export interface DockProps {
  readonly refusal?: string;
  readonly dismiss: () => void;
  /** It changes with each move. */
  readonly turnover: unknown;
  readonly children: ComponentChildren;
}

/** What is to be done next. It stays at the bottom of the screen, under a thumb. */
export function Dock({ refusal, dismiss, turnover, children }: DockProps): JSX.Element {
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
      {refusal && (
        <div class="notice bad" role="alert">
          <span>
            <CitedMessage message={refusal} />
          </span>
          <button type="button" class="quiet small icon-only" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {children}
    </section>
  );
}
