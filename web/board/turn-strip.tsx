import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../src/game/seen.ts";
import type { Step } from "../../src/ir/terms.ts";

const SHORT_NAMES: readonly (readonly [Step, string])[] = [
  ["untap", "Untap"],
  ["upkeep", "Upkeep"],
  ["draw", "Draw"],
  ["main1", "Main"],
  ["begin-combat", "Combat"],
  ["attackers", "Attackers"],
  ["blockers", "Blockers"],
  ["first-strike", "First strike"],
  ["damage", "Damage"],
  ["end-combat", "End combat"],
  ["main2", "Main 2"],
  ["end", "End step"],
  ["cleanup", "Cleanup"],
];

/** Players seldom get priority in these, so they are shown only while the game is in them. */
const RARE: readonly Step[] = ["untap", "cleanup"];

export interface TurnStripProps {
  readonly view: View;
  /** What a click on a step does, where the game can go there. */
  readonly wayTo?: (step: Step) => (() => void) | undefined;
}

export function TurnStrip({
  view: { turn, step: now, active, players, battlefield },
  wayTo,
}: TurnStripProps): JSX.Element {
  const strikesFirst = battlefield.some(
    ({ attacking, blocking, keywords }) =>
      (attacking || blocking.length > 0) && keywords.some((word) => word.endsWith(" strike")),
  );
  const isShown = (step: Step): boolean =>
    step === now || (step === "first-strike" ? strikesFirst : !RARE.includes(step));
  // On a phone it is one line that scrolls.
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) strip.current?.scrollTo({ left: current.offsetLeft - strip.current.clientWidth / 2.5 });
  }, [now]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
    <ol ref={strip} class="plain-list turn-strip" aria-label="The turn" tabIndex={0}>
      <li class="whose">
        Turn {turn} · {players[active]?.name}
      </li>
      {SHORT_NAMES.filter(([step]) => isShown(step)).map(([step, name]) => {
        const go = wayTo?.(step);
        return (
          <li key={step} aria-current={step === now ? "step" : undefined}>
            {go ? (
              <button type="button" aria-label={`Go to ${name}`} onClick={go}>
                {name}
              </button>
            ) : (
              <span>{name}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
