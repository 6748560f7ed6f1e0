/** Declares the verbs whose event is `takesAction`. */

import { happenedThisTurn, recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  type Category,
  type EventOf,
  eventKind,
  eventsFor,
  playerVerb,
  playerVerbPhrase,
  REPLACED_OR_FORBIDDEN,
  rule,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { playerForbidden } from "../../replacement/text.ts";
import type { KeywordAction } from "./ir.ts";

/** The event of a player's taking the action. */
export const takes =
  (action: KeywordAction): EventOf =>
  (player) => ({ kind: "takesAction", action, player });

/** The event of a permanent's taking it. */
export const permanentTakes =
  (action: KeywordAction): EventOf =>
  (object) => ({ kind: "takesAction", action, object });

/** A keyword action that a player takes. `instruction` is the whole of it, or what follows its name. */
export const playerAction = (action: KeywordAction, instruction: Effect | Category<Effect>): Text =>
  playerVerb(action, { instruction, event: takes(action) });

/** A keyword action that is done to permanents. Said without an object, it is one event for all of them. */
export function actionOn(action: KeywordAction, instruction: (objects: Selector) => Effect, hasPassive?: true): Text {
  return [
    transitive(action, {
      instruction,
      event: (player, object) => ({ kind: "takesAction", action, player, object }),
      hasPassive,
    }),
    playerVerb(action, {
      event: (player) => ({ kind: "oneOrMore", of: { kind: "takesAction", action, player }, per: "player" }),
      without: ["would"],
    }),
  ];
}

export const keywordActions: Text = [
  eventKind("takesAction", REPLACED_OR_FORBIDDEN, ({ action, player, object }) => ({
    player,
    object,
    amount: action === "discover" ? "mana value" : action === "scry" ? "cards looked at" : undefined,
  })),
  rule(
    playerForbidden,
    t`${eventsFor("can't", playerVerbPhrase, "plain")} more than once each turn`,
    (happens) => (player) => {
      const [of, event] = [happens(player), happens({ kind: "is", of: recalling("player") })];
      return of?.kind === "takesAction" && event
        ? {
            kind: "while",
            of,
            condition: happenedThisTurn(event),
          }
        : undefined;
    },
  ),
];
