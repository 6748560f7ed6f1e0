import { defineKeyword, digits, objectVerb, type Text, t } from "../../../oracle/index.ts";

export const renown: Text = [
  defineKeyword(
    "renown",
    { rules: ["702.112a", "702.112b"], isTriggered: true },
    t`renown ${digits}`,
    (n) =>
      `When ~ deals combat damage to a player, if ~ isn't renowned, put ${n} +1/+1 counters on ~ and ~ becomes renowned.`,
  ),
  objectVerb("become renowned", {
    instruction: (of) => ({ kind: "gainDesignation", of, designation: "renowned" }),
    event: (object) => ({ kind: "gainsDesignation", object, designation: "renowned" }),
  }),
];
