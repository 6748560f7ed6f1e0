import type { Text } from "../../oracle/index.ts";
import { abilityFrames } from "./text/abilities.ts";
import { asItArrives } from "./text/as-it-arrives.ts";
import { clauses } from "./text/clauses.ts";
import { continuations } from "./text/continuations.ts";
import { continuousEffects } from "./text/continuous.ts";
import { costs } from "./text/costs.ts";
import { definedActions } from "./text/defined.ts";
import { delayedTriggers } from "./text/delayed.ts";
import { events } from "./text/events.ts";
import { forEachRules } from "./text/for-each.ts";
import { partsReplaced } from "./text/instead-of.ts";
import { modes } from "./text/modes.ts";
import { repetition } from "./text/repetition.ts";
import { sentenceRules } from "./text/sentences.ts";
import { targetsForEach } from "./text/targets-for-each.ts";

export const flow: Text = [
  abilityFrames,
  clauses,
  continuousEffects,
  costs,
  delayedTriggers,
  events,
  forEachRules,
  modes,
  partsReplaced,
  repetition,
  sentenceRules,
  continuations,
  asItArrives,
  targetsForEach,
  definedActions,
];
