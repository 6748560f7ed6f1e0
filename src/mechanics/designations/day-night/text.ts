import type { Effect } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import {
  clause,
  condition,
  event,
  eventKind,
  NOTICE_ONLY,
  rule,
  staticSentence,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import type { TimeOfDay } from "./ir.ts";

const time = words<TimeOfDay>({ day: "day", night: "night" });
const becomes = (to: TimeOfDay): Effect => ({ kind: "becomeTimeOfDay", time: to });
export const ENTERS = { kind: "enters", object: IS_SELF } as const;

export const dayAndNight: Text = [
  rule(clause, t`it becomes ${time}`, becomes),
  rule(condition, t`it's ${time}`, (now) => ({ kind: "timeOfDay", time: now })),
  rule(condition, t`it's neither day nor night`, () => ({ kind: "timeOfDay", time: "neither" })),
  eventKind("timeOfDayChanges", NOTICE_ONLY),
  rule(event, t`${time} becomes ${time}`, (from, to) => (from === to ? undefined : { kind: "timeOfDayChanges", to })),
  rule(staticSentence, t`if ${condition}, it becomes ${time} as ~ enters`, (test, to) => [
    { kind: "replace", event: ENTERS, with: { kind: "first", effect: becomes(to) }, condition: test },
  ]),
];
