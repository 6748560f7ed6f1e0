/** The beginnings of steps and phases as trigger events (503.1a, 603.2b). */

import { timesThisTurn, triggered, whenever } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Duration, THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { COMBAT_STEPS, type Step } from "../../../ir/terms.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  ability,
  anyones,
  aPlayer,
  body,
  category,
  condition,
  event,
  opt,
  phrase,
  placedAs,
  rule,
  sentence,
  step,
  type Text,
  t,
  type Worded,
  worded,
} from "../../../oracle/index.ts";
import { unconditional } from "../../flow/text/abilities.ts";

/** A phase begins as its first step does. */
const opening = phrase(t`${step}`, (steps): readonly Step[] => (steps === COMBAT_STEPS ? steps.slice(0, 1) : steps));

/** The player is spoken of, so that "they" and "that player" can mean them. */
const spoken = (part: typeof anyones): typeof anyones => placedAs("description", part);

const begins = (steps: readonly Step[], player: Filter = PLAYER): Pattern => ({
  kind: "stepBegins",
  steps,
  player,
});

const endOfCombat = phrase(t`[the] end of combat ${opt(t`on ${anyones} turn`)}`, (player) =>
  begins(["end-combat"], player ?? PLAYER),
);

const repeatedly = (pattern: Pattern, { value, text }: Worded<Effect>, duration: Duration): Effect => ({
  kind: "delayed",
  ability: triggered(pattern, value, { text }),
  duration,
  once: false,
});

const beginning = category<Pattern>("beginning of a step");
const NO_EARLIER_MAIN2: Condition = {
  kind: "compare",
  left: timesThisTurn(begins(["main2"])),
  comparison: "<=",
  right: 1,
};

export const stepTriggers: Text = [
  // 505.1b: a turn may have many postcombat main phases, but only one second main phase.
  rule(event, t`${worded(beginning)}`, ({ value, text }) =>
    /second main/i.test(text) ? { kind: "while", of: value, condition: NO_EARLIER_MAIN2 } : value,
  ),
  rule(beginning, t`the beginning of ${spoken(anyones)} ${opening}`, (player, steps) => begins(steps, player)),
  rule(beginning, t`the beginning of each of ${spoken(anyones)} ${opening}`, (player, steps) => begins(steps, player)),
  rule(beginning, t`the beginning of each|the ${opening}`, (steps) => begins(steps)),
  rule(beginning, t`the beginning of combat`, () => begins(["begin-combat"])),
  rule(beginning, t`the beginning of [each|the] ${opening} on|during ${spoken(anyones)} turn`, (steps, player) =>
    begins(steps, player),
  ),
  rule(beginning, t`the beginning of ${spoken(anyones)} first upkeep each turn`, (player) => ({
    kind: "nthThisTurn",
    of: begins(["upkeep"], player),
    nth: 1,
  })),
  rule(beginning, t`the beginning of the ${opening} of ${aPlayer}`, (steps, player) => begins(steps, player)),
  // These are no `event`, since "until end of combat" lasts past the beginning of that step (511.2).
  rule(ability, t`at ${endOfCombat}, ${unconditional}`, (pattern, does) => whenever(pattern, does)),
  rule(ability, t`at ${endOfCombat}, if ${condition}, ${body}`, (pattern, interveningIf, does) => ({
    kind: "triggered",
    text: "",
    event: pattern,
    interveningIf,
    body: does,
  })),

  rule(sentence, t`at the beginning of each ${opening} this turn, ${worded(sentence)}`, (steps, does) =>
    repeatedly(begins(steps), does, THIS_TURN),
  ),
  rule(sentence, t`whenever ${event} this combat, ${worded(sentence)}`, (pattern, does) =>
    repeatedly(pattern, does, { lasts: "this combat" }),
  ),
];
