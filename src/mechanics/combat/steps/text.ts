/** The beginnings of steps and phases as trigger events (503.1a, 603.2b). */
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { COMBAT_STEPS, type Step } from "../../../ir/terms.ts";
import { anyones, aPlayer, event, located, phrase, rule, step, type Text, t } from "../../../oracle/index.ts";
import { placed } from "../../../oracle/said.ts";

const ANY_PLAYER: Filter = { kind: "player" };
const YOURS: Filter = { kind: "is", of: { kind: "you" } };

/** A phase begins as its first step does. */
const opening = phrase(t`${step}`, (steps): readonly Step[] => (steps === COMBAT_STEPS ? steps.slice(0, 1) : steps));

/** The player is spoken of, so that "they" and "that player" can mean them. */
const spoken = (part: typeof anyones): typeof anyones =>
  located(part, (filter, span) => placed(filter, "description", span));

const begins = (steps: readonly Step[], player: Filter = ANY_PLAYER): Pattern => ({
  kind: "stepBegins",
  steps,
  player,
});

export const stepTriggers: Text = [
  rule(event, t`the beginning of ${spoken(anyones)} ${opening}`, (player, steps) => begins(steps, player)),
  rule(event, t`the beginning of each of ${spoken(anyones)} ${opening}`, (player, steps) => begins(steps, player)),
  rule(event, t`the beginning of each|the ${opening}`, (steps) => begins(steps)),
  rule(event, t`the beginning of combat`, () => begins(["begin-combat"])),
  rule(event, t`the beginning of [each|the] ${opening} on|during ${spoken(anyones)} turn`, (steps, player) =>
    begins(steps, player),
  ),
  rule(event, t`the beginning of [each|the] ${opening} on each of your turns`, (steps) => begins(steps, YOURS)),
  rule(event, t`the beginning of the ${opening} of ${aPlayer}`, (steps, player) => begins(steps, player)),
  rule(event, t`[the] end of combat`, () => begins(["end-combat"])),
  rule(event, t`[the] end of combat on ${anyones} turn`, (player) => begins(["end-combat"], player)),
];
