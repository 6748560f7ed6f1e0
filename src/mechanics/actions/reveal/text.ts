import { eventKind, NOTICE_ONLY, type Text, transitive } from "../../../oracle/index.ts";
import "./ir.ts";

/** The instructions to reveal are with those to look, in `../libraries`. */
export const revealing: Text = [
  transitive("reveal", { event: (player, object) => ({ kind: "reveals", player, object }) }),
  eventKind("reveals", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
];
