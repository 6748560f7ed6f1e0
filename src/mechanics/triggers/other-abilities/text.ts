/** Abilities that trigger when another ability triggers or resolves. */

import { controlledBy } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  anObject,
  anyones,
  each,
  event,
  eventKind,
  inZone,
  NOTICE_ONLY,
  oneOf,
  opt,
  phrase,
  rule,
  said,
  singular,
  t,
  words,
} from "../../../oracle/index.ts";
import { triggerCause } from "../text.ts";
import "./ir.ts";

const TRIGGERED: Filter = allOf({ kind: "ability", sort: "triggered" }, inZone("stack"));

const cause = oneOf<Pattern>(
  triggerCause,
  phrase(t`a ${singular} entering under ${anyones} control`, (filter, player) => ({
    kind: "enters",
    object: allOf(filter, controlledBy(each(player))),
  })),
);

export const otherAbilities: Text = [
  rule(event, t`${cause} causes a triggered ability ${opt(t`of that ${singular}`)} to trigger`, (pattern, own) =>
    own && pattern.kind !== "enters" && pattern.kind !== "attacks"
      ? undefined
      : { kind: "abilityTriggers", cause: pattern, ...(own && { ofItsObject: true }) },
  ),
  eventKind("abilityTriggers", NOTICE_ONLY, () => ({ other: said(TRIGGERED, { at: 0, end: 0 }) })),
  rule(
    event,
    t`the final chapter ability of ${anObject} ${words({ triggers: "triggers", resolves: "resolves" })}`,
    (saga, does) => ({ kind: "finalChapter", saga, does }),
  ),
  eventKind("finalChapter", NOTICE_ONLY, ({ saga }) => ({ object: saga })),
  rule(anObject, t`a backup ability`, () => allOf(TRIGGERED, { kind: "abilityOfKeyword", keyword: "backup" })),
];
