/** 603.3b: two triggers of one ability are no two alike where it does something with what each is about. */

import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import type { Decision } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import type { Triggered } from "../../engine/state/state.ts";
import { contains } from "../../oracle/tree.ts";

/** With more, there are too many orders to try. */
const MOST_TWINS = 3;

const hasTrigger = (option: object): option is { triggered: Triggered } => "triggered" in option;

/** The objects and players of its trigger event that its instructions speak of. */
function subjectsOf({ ability, frame: { memory } }: Triggered): Id[] {
  const isSpokenOf = (key: string): boolean => contains(ability.body, (node) => Object.values(node).includes(key));
  return [...new Set(Object.entries(memory).flatMap(([key, { entities }]) => (isSpokenOf(key) ? entities : [])))];
}

/** The options, with such triggers named for what they are about. */
export function toldApart(game: Game, options: Decision<"option">["options"]): Decision<"option">["options"] {
  return options.map((option) => {
    const twins = options.filter(
      ({ source, ability }) => source === option.source && ability === option.ability,
    ).length;
    const subjects = hasTrigger(option) && twins > 1 && twins <= MOST_TWINS ? subjectsOf(option.triggered) : [];
    const names = listed(subjects.map((id) => nameOf(game, id)));
    return subjects.length > 0 && !option.label.includes(" for ")
      ? { ...option, label: `${option.label} for ${names}` }
      : option;
  });
}
