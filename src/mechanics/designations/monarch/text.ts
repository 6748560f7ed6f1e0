import type { Condition } from "../../../ir/condition.ts";
import type { Selector } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  asFilter,
  condition,
  effect,
  eventKind,
  playerHappening,
  playerPredicate,
  playerState,
  players,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import type { Title } from "./ir.ts";

const takes = words<Title>({ "become(s) the monarch": "monarch", "take(s) the initiative": "initiative" });
const holder = (title: Title): Selector => ({ kind: "titleHolder", title });
const holds = (player: Selector, title: Title): Condition => ({
  kind: "fits",
  subject: player,
  filter: { kind: "is", of: holder(title) },
});

export const titles: Text = [
  rule(effect, t`${takes}`, (title) => ({ kind: "takeTitle", title })),
  rule(playerHappening, t`${takes}`, (title) => (player) => ({ kind: "takesTitle", title, player })),
  eventKind("takesTitle", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(playerPredicate, t`can't ${takes}`, (title) => (subject) => [
    { kind: "cant", event: { kind: "takesTitle", title, player: asFilter(subject) } },
  ]),
  rule(players, t`the monarch`, () => said(holder("monarch"), { known: PLAYER })),
  rule(players, t`the player who has the initiative`, () => said(holder("initiative"), { known: PLAYER })),
  rule(playerState, t`[is|are] the monarch`, () => (player) => holds(player, "monarch")),
  rule(playerState, t`has|have the initiative`, () => (player) => holds(player, "initiative")),
  rule(condition, t`there is no monarch`, () => ({ kind: "not", of: { kind: "exists", of: holder("monarch") } })),
];
