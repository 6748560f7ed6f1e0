import { YOU_OWN } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import {
  anyOf,
  cardName,
  effect,
  event,
  eventKind,
  inZone,
  NOTICE_ONLY,
  perEach,
  playerState,
  playerVerb,
  rule,
  statics,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import { DUNGEONS } from "./dungeons.ts";
import "./ir.ts";

export const venture: Text = [
  playerAction("venture into the dungeon", { kind: "venture" }),
  rule(effect, t`venture(s) into undercity`, () => ({ kind: "venture", into: "Undercity" })),
  rule(event, t`you reach this dungeon room`, () => ({ kind: "entersRoom" })),
  playerVerb("complete a dungeon", { event: (player) => ({ kind: "completesDungeon", player }) }),
  eventKind("entersRoom", NOTICE_ONLY),
  eventKind("completesDungeon", NOTICE_ONLY, ({ player }) => ({ player })),
  rule(perEach, t`differently named dungeon(s) you've completed`, () => ({ kind: "differentDungeons" })),
  rule(playerState, t`completed a dungeon`, () => (player) => ({ kind: "completedDungeon", player })),
  rule(playerState, t`haven't|hasn't completed ${cardName}`, (name) => (player) => ({
    kind: "not",
    of: { kind: "completedDungeon", player, name },
  })),
  // 309.4c: a dungeon has no abilities but those of its rooms.
  rule(statics, t`room abilities of dungeons you own trigger a additional time`, () => [
    {
      kind: "triggersAgain",
      of: allOf(inZone("command"), YOU_OWN, anyOf(...DUNGEONS.map(({ name }): Filter => ({ kind: "named", name })))),
    },
  ]),
];
