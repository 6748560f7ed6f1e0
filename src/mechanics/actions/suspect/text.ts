import { action, clause, objectVerb, pronoun, rule, type Text, t } from "../../../oracle/index.ts";
import { actionOn } from "../keyword-action/text.ts";

export const suspect: Text = [
  actionOn("suspect", (of) => ({ kind: "suspect", of })),

  rule(action, t`(is|are|'s|'re|become|becomes) no longer suspected`, () => (of) => ({
    kind: "loseDesignation",
    of,
    designation: "suspected",
  })),
  objectVerb("become suspected", {
    event: (object) => ({ kind: "gainsDesignation", object, designation: "suspected" }),
  }),

  rule(clause, t`they're no longer suspected`, () => ({
    kind: "loseDesignation",
    of: pronoun({ wants: "object", plural: true }),
    designation: "suspected",
  })),
];
