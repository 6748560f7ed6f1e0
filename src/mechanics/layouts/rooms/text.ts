import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  amount,
  condition,
  effect,
  event,
  eventKind,
  howMany,
  NOTICE_ONLY,
  objects,
  rule,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

const unlockedAmong = (of: Selector): Amount => measured({ kind: "unlockedDoors" }, of);

export const rooms: Text = [
  rule(event, t`you unlock this door`, () => ({ kind: "unlocksThisDoor" })),
  transitive("fully *unlock", { event: (player, room) => player && { kind: "fullyUnlocks", player, room } }),
  eventKind("unlocksThisDoor", NOTICE_ONLY),
  eventKind("fullyUnlocks", NOTICE_ONLY, ({ room }) => ({ object: room })),
  rule(effect, t`unlock(s) a locked door of ${objects}`, (room) => ({ kind: "changeDoor", room, mayLock: false })),
  rule(effect, t`lock or unlock a door of ${objects}`, (room) => ({ kind: "changeDoor", room, mayLock: true })),
  rule(amount, t`the number of unlocked doors among ${objects}`, unlockedAmong),
  rule(condition, t`there are ${howMany} unlocked doors among ${objects}`, ({ comparison, amount: right }, of) => ({
    kind: "compare",
    left: unlockedAmong(of),
    comparison,
    right,
  })),
];
