import { IS_SELF } from "../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  anObject,
  contains,
  continuous,
  effect,
  eventKind,
  factsOf,
  NOTICE_ONLY,
  objects,
  playerHappening,
  players,
  rule,
  staticSentence,
  type Text,
  t,
  UNSTATED,
} from "../../../oracle/index.ts";
import { insteadOf, leavesOf } from "../../replacement/text.ts";

const control = (affected: Selector, player: Selector): Static[] => [
  { kind: "modify", affected, changes: [{ kind: "control", player }] },
];

export const controlChanging: Text = [
  rule(effect, t`gain(s) control of ${objects}`, (some) => continuous(control(some, ACTOR))),
  rule(staticSentence, t`you control ${objects}`, (some) => (some.kind === "choose" ? undefined : control(some, YOU))),
  rule(effect, t`exchange(s) control of ${objects}`, (two) =>
    factsOf(two).plural ? { kind: "exchangeControl", objects: two, duration: UNSTATED } : undefined,
  ),
  rule(playerHappening, t`gain(s) control of ${anObject} [from another player]`, (object) => (player) => ({
    kind: "gainsControl",
    player,
    object,
  })),
  eventKind("gainsControl", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  // An object's own ability would have to look back to who controlled it (603.10d), which is not done.
  rule(
    playerHappening,
    t`lose(s) control of ${anObject}`,
    (object) => (player) =>
      contains(object, ({ kind }) => kind === "self") ? undefined : { kind: "losesControl", player, object },
  ),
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
