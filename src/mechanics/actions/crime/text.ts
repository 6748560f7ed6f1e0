import {
  digits,
  type EventOf,
  eventKind,
  NOTICE_ONLY,
  phrase,
  playerVerb,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

export const crime: Text = [
  playerVerb("commit a crime", { event: (player) => ({ kind: "commitsCrime", player }) }),
  playerVerb("expend", {
    event: phrase(
      t`${digits}`,
      (amount): EventOf =>
        (player) => ({ kind: "expends", player, amount }),
    ),
  }),
  eventKind("commitsCrime", NOTICE_ONLY, ({ player }) => ({ player })),
  eventKind("expends", NOTICE_ONLY, ({ player }) => ({ player })),
];
