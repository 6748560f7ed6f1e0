import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../src/board/scene.ts";
import { href } from "../shell/router.ts";
import { CitedMessage, Lines } from "./lines.tsx";
import type { Board } from "./use-board.ts";

/** Scrolls the panel that holds it, and never the page. */
function revealInPanel(element: HTMLElement | null): void {
  const panel = element?.closest(".side-body");
  if (!element || !panel) return;
  const [own, frame] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  if (own.top < frame.top || own.bottom > frame.bottom) panel.scrollTop += own.top - frame.top - frame.height / 5;
}

export function Story({
  scene,
  go,
  isStrict,
}: { readonly scene: Scene; readonly isStrict: boolean } & Pick<Board, "go">): JSX.Element {
  const { chapters, warnings } = scene;
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => revealInPanel(current.current), [scene.at, chapters.length]);
  return (
    <div class="stack">
      <ol class="plain-list chapters">
        {chapters.map(({ title, at, lines, failure }, index) => (
          <li
            key={index}
            ref={at === scene.at ? current : undefined}
            class={at === undefined || at > scene.at ? "ahead" : undefined}
            aria-current={at === scene.at ? "step" : undefined}
          >
            <h3>
              {at === undefined ? (
                title
              ) : (
                <button type="button" onClick={() => go({ at })}>
                  {title}
                </button>
              )}
            </h3>
            <Lines
              lines={lines}
              isStrict={isStrict}
              after={
                chapters.findLast((each, place) => place < index && each.lines.some(({ kind }) => kind === "event"))
                  ?.lines
              }
              onChange={(asking) => go({ at: at ?? scene.stops.at(-1), asking })}
            />
            {failure && (
              <p class="notice warn">
                <CitedMessage message={failure} />
              </p>
            )}
          </li>
        ))}
      </ol>
      {chapters.length === 1 && (
        <p class="muted">
          What happens is told here, rule by rule. You can also start from{" "}
          <a href={href("gallery")}>a classic question</a>.
        </p>
      )}
      {warnings.map(({ plain, inText }) => (
        <p key={inText} class="notice">
          {isStrict ? inText : plain}
        </p>
      ))}
    </div>
  );
}
