import { IS_YOU, recalling, YOU_CONTROL } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import {
  anObject,
  aPlayer,
  clause,
  condition,
  each,
  event,
  eventKind,
  howMany,
  inZone,
  its,
  NOTICE_ONLY,
  quality,
  rule,
  type Text,
  t,
  typeWord,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import "./ir.ts";

const RING_BEARER: Filter = { kind: "ringBearer" };
/** 701.54e */
const YOURS = allOf(inZone("battlefield"), RING_BEARER, YOU_CONTROL);

export const ring: Text = [
  rule(clause, t`the ring tempts you`, () => ({ kind: "ringTempts" })),
  rule(event, t`the ring tempts ${aPlayer}`, (player) => ({ kind: "tempted", player })),
  rule(event, t`you choose ${anObject} as your ring-bearer`, (bearer) => ({
    kind: "tempted",
    player: IS_YOU,
    bearer,
  })),
  eventKind("tempted", NOTICE_ONLY, ({ bearer }) => ({ object: bearer })),
  rule(object, t`your ring-bearer`, () => each(YOURS)),
  rule(anObject, t`your ring-bearer`, () => YOURS),
  rule(its, t`your ring-bearer's`, () => each(YOURS)),
  rule(quality, t`your ring-bearer`, () => YOURS),
  rule(typeWord, t`ring-bearer`, () => ({ filter: RING_BEARER, number: "one" })),
  rule(typeWord, t`ring-bearers`, () => ({ filter: RING_BEARER, number: "many" })),
  rule(condition, t`the ring has tempted you ${howMany} times this game`, ({ comparison, amount }) => ({
    kind: "compare",
    left: { kind: "temptations" },
    comparison,
    right: amount,
  })),
  rule(condition, t`you chose ${anObject} as your ring-bearer`, (filter) => ({
    kind: "exists",
    of: { kind: "among", of: recalling("object"), filter },
  })),
];
