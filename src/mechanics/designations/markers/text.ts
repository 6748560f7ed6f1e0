import type { Condition } from "../../../ir/condition.ts";
import { SELF } from "../../../ir/selector.ts";
import { adjective, eventKind, NOTICE_ONLY, rule, type Text, t, words } from "../../../oracle/index.ts";
import type { Marker } from "./ir.ts";

export const is = (marker: Marker): Condition => ({
  kind: "fits",
  subject: SELF,
  filter: { kind: "hasMarker", marker },
});

export const markers: Text = [
  eventKind("getsMarker", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(adjective, t`${words({ solved: "solved", harnessed: "harnessed" })}`, (marker) => ({
    kind: "hasMarker",
    marker,
  })),
];
