import type { JSX } from "preact";
import type { View } from "../../src/game/seen.ts";
import type { Step } from "../../src/ir/terms.ts";
import { Icon } from "../parts/icon.tsx";

export const STEP_OPTIONS: readonly (readonly [Step, string])[] = [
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

export function stepsShown({ step: now, battlefield }: View): (readonly [Step, string])[] {
  const strikesFirst = battlefield.some(
    ({ attacking, blocking, keywords }) =>
      (attacking || blocking.length > 0) && keywords.some((word) => word.endsWith(" strike")),
  );
  return STEP_OPTIONS.filter(
    ([step]) => step === now || (step === "first-strike" ? strikesFirst : !RARE.includes(step)),
  );
}

/** What a click on a step does. */
export interface Way {
  readonly verb: "Go to" | "Start at";
  go(): void;
}

export interface TurnStripProps {
  readonly view: View;
  /** Undefined where the game can't go. */
  readonly wayTo: (step: Step) => Way | undefined;
  /** Opens the sheet that has every way, which is all that a phone has room for. */
  readonly onOpen: () => void;
}

export function TurnStrip({ view, wayTo, onOpen }: TurnStripProps): JSX.Element {
  const steps = stepsShown(view);
  const now = steps.findIndex(([step]) => step === view.step);
  return (
    <div class="turn-bar">
      <button type="button" class="whose" onClick={onOpen}>
        <span>
          <b>{view.players[view.active]?.name}'s turn</b> <span class="turn-number">{view.turn}</span>
          <span class="turn-step"> {steps[now]?.[1]}</span>
          <span class="turn-dots" aria-hidden="true">
            {steps.map(([step], at) => (
              <i key={step} class={at === now ? "now" : at < now ? "past" : undefined} />
            ))}
          </span>
        </span>
        <Icon name="down" />
      </button>
      <ol class="plain-list turn-strip" aria-label="The turn">
        {steps.map(([step, name], at) => {
          const way = wayTo(step);
          return (
            <li key={step} aria-current={at === now ? "step" : undefined}>
              {way ? (
                <button type="button" aria-label={`${way.verb} ${name}`} onClick={way.go}>
                  {name}
                </button>
              ) : (
                <span>{name}</span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
