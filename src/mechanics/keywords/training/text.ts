import { eventKind, NOTICE_ONLY, objectVerb, simpleKeyword, type Text } from "../../../oracle/index.ts";

export const training: Text = [
  simpleKeyword(
    "training",
    { rules: ["702.149a"], isTriggered: true },
    "Whenever ~ and one or more creatures with power greater than ~'s power attack, put a +1/+1 counter on ~.",
  ),
  objectVerb("train", { event: (object) => ({ kind: "trains", object }) }),
  eventKind("trains", NOTICE_ONLY, ({ object }) => ({ object })),
];
