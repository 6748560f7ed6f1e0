import type { Condition } from "../../../ir/condition.ts";
import type { Selector } from "../../../ir/selector.ts";
import { eventKind, playerVerb, REPLACED_OR_FORBIDDEN, type Text } from "../../../oracle/index.ts";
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

export const titles: Text = [eventKind("takesTitle", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player }))];
