import { anObject, postModifier, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";

export const banding: Text = [
  rule(postModifier, t`banded with ${anObject}`, (partner) => ({ kind: "bandedWith", partner })),
  simpleKeyword("banding", ["702.22a", "702.22c", "702.22h", "702.22j", "702.22k"]),
];
