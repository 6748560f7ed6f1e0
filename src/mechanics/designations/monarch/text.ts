import type { Condition } from "../../../ir/condition.ts";
import type { Selector } from "../../../ir/selector.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  condition,
  eventKind,
  playerState,
  players,
  playerVerb,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  type Text,
  t,
} from "../../../oracle/index.ts";
import type { Title } from "./ir.ts";

export const taking = (words: string, title: Title): Text =>
  playerVerb(words, {
    instruction: { kind: "takeTitle", title },
    event: (player) => ({ kind: "takesTitle", title, player }),
  });

export const holder = (title: Title): Selector => ({ kind: "titleHolder", title });

export const holds = (player: Selector, title: Title): Condition => ({
  kind: "fits",
  subject: player,
  filter: { kind: "is", of: holder(title) },
});

export const titles: Text = [
  taking("become the monarch", "monarch"),
  eventKind("takesTitle", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(players, t`the monarch`, () => said(holder("monarch"), { known: PLAYER })),
  rule(playerState, t`[is|are] the monarch`, () => (player) => holds(player, "monarch")),
  rule(condition, t`there is no monarch`, () => ({ kind: "not", of: { kind: "exists", of: holder("monarch") } })),
];
