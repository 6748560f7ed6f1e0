import {
  action,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  happening,
  outcome,
  participle,
  rule,
  simpleKeyword,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { forbidden } from "../../replacement/text.ts";

const way = words({ in: "in", out: "out" });

export const phasing: Text = [
  simpleKeyword("phasing", "702.26a"),
  rule(action, t`phase(s) out`, () => (objects) => ({ kind: "phaseOut", objects })),
  rule(
    action,
    t`phase(s) out until ${event}`,
    (pattern) => (objects) =>
      pattern.kind === "moves" && pattern.object.kind === "is" && pattern.object.of.kind === "self"
        ? { kind: "phaseOut", objects, until: { lasts: "until", event: pattern } }
        : undefined,
  ),
  rule(participle, t`[that] phased out`, () => "phased out"),
  outcome("phaseOut", () => ({ done: "phased out" })),
  [happening, forbidden].map((frame) =>
    rule(frame, t`phase(s) ${way}`, (which) => (object) => ({ kind: "phases", way: which, object })),
  ),
  eventKind("phases", FORBIDDEN_ONLY, ({ object }) => ({ object })),
];
