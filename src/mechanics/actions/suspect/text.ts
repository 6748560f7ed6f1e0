import {
  action,
  adjective,
  clause,
  eventKind,
  FORBIDDEN_ONLY,
  objectVerb,
  pronoun,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { actionOn } from "../keyword-action/text.ts";
import type { Designation } from "./ir.ts";

const designation = words<Designation>({ suspected: "suspected", renowned: "renowned" });

export const suspect: Text = [
  actionOn("suspect", (of) => ({ kind: "gainDesignation", of, designation: "suspected" })),
  rule(adjective, t`${designation}`, (which) => ({ kind: "designated", designation: which })),
  rule(action, t`(is|are|'s|'re|become|becomes) no longer suspected`, () => (of) => ({
    kind: "loseDesignation",
    of,
    designation: "suspected",
  })),
  objectVerb("become suspected", {
    event: (object) => ({ kind: "gainsDesignation", object, designation: "suspected" }),
  }),
  objectVerb("become renowned", {
    instruction: (of) => ({ kind: "gainDesignation", of, designation: "renowned" }),
    event: (object) => ({ kind: "gainsDesignation", object, designation: "renowned" }),
  }),
  eventKind("gainsDesignation", FORBIDDEN_ONLY, ({ object }) => ({ object })),
  rule(clause, t`they're no longer suspected`, () => ({
    kind: "loseDesignation",
    of: pronoun({ wants: "object", plural: true }),
    designation: "suspected",
  })),
];
