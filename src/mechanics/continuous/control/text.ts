import { IS_SELF } from "../../../ir/filter.ts";
import { leavesOf } from "../../../ir/pattern.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  anObject,
  contains,
  continuous,
  type EventOf,
  effect,
  eventKind,
  factsOf,
  NOTICE_ONLY,
  objects,
  phrase,
  players,
  playerVerb,
  rule,
  staticSentence,
  type Text,
  t,
  transitive,
  UNSTATED,
} from "../../../oracle/index.ts";
import { insteadOf } from "../../replacement/text.ts";

const control = (affected: Selector, player: Selector): Static[] => [
  { kind: "modify", affected, changes: [{ kind: "control", player }] },
];

export const controlChanging: Text = [
  transitive("gain control of", {
    instruction: (some) => continuous(control(some, ACTOR)),
    event: (player, object) => player && { kind: "gainsControl", player, object },
  }),
  rule(staticSentence, t`you control ${objects}`, (some) => (some.kind === "choose" ? undefined : control(some, YOU))),
  rule(effect, t`exchange(s) control of ${objects}`, (two) =>
    factsOf(two).plural ? { kind: "exchangeControl", objects: two, duration: UNSTATED } : undefined,
  ),
  playerVerb("gain control of", {
    event: phrase(
      t`${anObject} from another player`,
      (object): EventOf =>
        (player) => ({ kind: "gainsControl", player, object }),
    ),
  }),
  eventKind("gainsControl", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  // An object's own ability would have to look back to who controlled it (603.10d), which is not done.
  transitive("lose control of", {
    event: (player, object) =>
      !player || contains(object, ({ kind }) => kind === "self") ? undefined : { kind: "losesControl", player, object },
  }),
  eventKind("losesControl", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  rule(staticSentence, t`~ enters under the control of ${players}`, (player) => [
    { kind: "replace", event: { kind: "enters", object: IS_SELF }, with: { kind: "entersUnder", player } },
  ]),
  rule(
    insteadOf,
    t`it enters under your control instead`,
    () => (event) =>
      leavesOf(event).every(({ kind }) => kind === "enters") ? { kind: "entersUnder", player: YOU } : undefined,
  ),
];
