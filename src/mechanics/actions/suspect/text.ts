import {
  action,
  adjective,
  eventKind,
  FORBIDDEN_ONLY,
  objectVerb,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { actionOn } from "../keyword-action/text.ts";
import type { Reputation } from "./ir.ts";

const reputation = words<Reputation>({ suspected: "suspected", renowned: "renowned" });

export const suspect: Text = [
  actionOn("suspect", (of) => ({ kind: "gainReputation", of, reputation: "suspected" })),
  rule(adjective, t`${reputation}`, (which) => ({ kind: "reputed", reputation: which })),
  rule(action, t`(is|are|'s|'re|become|becomes) no longer suspected`, () => (of) => ({
    kind: "loseReputation",
    of,
    reputation: "suspected",
  })),
  objectVerb("become suspected", { event: (object) => ({ kind: "gainsReputation", object, reputation: "suspected" }) }),
  objectVerb("become renowned", {
    instruction: (of) => ({ kind: "gainReputation", of, reputation: "renowned" }),
    event: (object) => ({ kind: "gainsReputation", object, reputation: "renowned" }),
  }),
  eventKind("gainsReputation", FORBIDDEN_ONLY, ({ object }) => ({ object })),
];
