import {
  anObject,
  type EventOf,
  eventKind,
  NOTICE_ONLY,
  objectVerb,
  phrase,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

export const mentor: Text = [
  simpleKeyword(
    "mentor",
    { rules: ["702.134a"], isTriggered: true },
    "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power.",
  ),
  // It is on record only while some ability waits for it.
  objectVerb("mentor", {
    without: ["past", "history"],
    event: phrase(
      t`${anObject}`,
      (other): EventOf =>
        (object) => ({ kind: "mentors", object, other }),
    ),
  }),
  eventKind("mentors", NOTICE_ONLY, ({ object, other }) => ({ object, other })),
];
