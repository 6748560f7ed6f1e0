import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  asFilter,
  count,
  effect,
  eventKind,
  howMany,
  list,
  number,
  ordinal,
  outcome,
  payable,
  perEach,
  playerHappening,
  playerPredicate,
  playerState,
  players,
  REPLACED_OR_FORBIDDEN,
  rule,
  sentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { eitherOf, insteadOf, leavesOf, optionallyInsteadOf, playerForbidden } from "../../replacement/text.ts";
import { cards } from "../discard/text.ts";
import "./ir.ts";

const draws = (player: Filter): Pattern => ({ kind: "draws", player });
const nthDraw = (player: Filter, nth: number): Pattern => ({
  kind: "nthThisTurn",
  of: draws(player),
  nth,
  per: "player",
});
const drawnThisTurn = (who: Selector): Amount => ({
  kind: "occurred",
  event: draws(asFilter(who)),
  when: "this turn",
  take: "events",
});

const isDraw = (event: Pattern): boolean => leavesOf(event).every(({ kind }) => kind === "draws");

export const drawing: Text = [
  rule(effect, t`draw(s) ${cards}`, (size) => ({ kind: "draw", count: size })),
  rule(effect, t`draw(s) another card`, () => ({ kind: "draw", count: 1 })),
  rule(effect, t`draw(s) up to ${count} cards`, (size) => ({ kind: "draw", count: size, upTo: true })),
  payable("draw"),
  outcome("draw", () => ({ done: "drawn", amount: "cards" })),

  rule(playerHappening, t`draw(s) a card`, () => draws),
  rule(
    playerHappening,
    t`draw(s) a card except the first one you|they draw in each of your|their draw steps`,
    () => (player) => ({ kind: "draws", player, exceptFirstInDrawStep: true }),
  ),
  rule(
    playerHappening,
    t`draw(s) your|their ${list(ordinal, "or")} card (each turn|in a turn)`,
    (nths) => (player) => eitherOf(nths.map((nth) => nthDraw(player, nth))),
  ),
  eventKind("draws", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(playerForbidden, t`draw cards`, () => draws),
  rule(playerPredicate, t`can't draw more than ${number} card(s) each turn`, (most) => (who) => [
    {
      kind: "cant",
      event: {
        kind: "while",
        of: draws(asFilter(who)),
        condition: {
          kind: "compare",
          left: drawnThisTurn({ kind: "recall", name: "player" }),
          comparison: ">=",
          right: most,
        },
      },
    },
  ]),

  rule(playerState, t`drew|drawn ${howMany} card(s) this turn`, ({ comparison, amount }) => (who) => ({
    kind: "compare",
    left: drawnThisTurn(who),
    comparison,
    right: amount,
  })),
  rule(perEach, t`card(s) (you've drawn|you drew) this turn`, () => drawnThisTurn({ kind: "you" })),
  rule(perEach, t`card(s) ${players} has|have drawn this turn`, drawnThisTurn),
  rule(
    insteadOf,
    t`(skip that draw instead|that player skips that draw instead)`,
    () => (event) => (isDraw(event) ? { kind: "skip" } : undefined),
  ),
  rule(
    optionallyInsteadOf,
    t`you may skip that draw instead`,
    () => (event) => (isDraw(event) ? { kind: "skip" } : undefined),
  ),
  rule(
    insteadOf,
    t`instead that player skips that draw and ${sentence}`,
    (instead) => (event) => (isDraw(event) ? { kind: "instead", effect: instead } : undefined),
  ),
];
