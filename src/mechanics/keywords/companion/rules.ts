import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { isSorceryTime, SORCERY_TIME, whyNotSorceryTime } from "../../../engine/characteristics/sorcery-timing.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import { canPay, payCost } from "../../../engine/costs/pay.ts";
import { moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn, playerOf } from "../../../engine/state/read.ts";
import { markPlayer } from "../../../engine/state/write.ts";
import { paying } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { CARD_TYPES } from "../../../ir/terms.ts";
import { isAttractionCard } from "../../variants/attractions/ir.ts";
import "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    tookCompanion: boolean;
  }
}

declare module "../../../engine/turn/actions.ts" {
  interface ActionKinds {
    /** 116.2g */
    takeCompanion: { object: ObjectId };
  }
}

const COST: Cost = paying([{ symbol: "generic", amount: 3 }]);

const isCompanion = (game: Game, id: ObjectId): boolean =>
  isIn(game, id, "outside") && ownOf(game, id, "companion").length > 0;

/** 702.139b: the starting deck is the player's cards as the game began, less the sideboard. */
export function deckQualifies(game: Game, player: PlayerId, id: ObjectId, minimum: number): boolean {
  const ctx = contextFor(game, id, player, null);
  const deck = game.state.objects.filter(
    (each) =>
      each.id === each.origin &&
      each.owner === player &&
      each.nature === "card" &&
      each.zone !== "outside" &&
      !isAttractionCard(each.card),
  );

  return ownOf(game, id, "companion").every(({ node }) => {
    if (!("each" in node)) return deck.length >= minimum + node.cardsOverMinimum;
    const cards = deck.filter((card) => fits(ctx, node.each, card.id));
    if ("must" in node) return cards.every((card) => fits(ctx, node.must, card.id));
    const faces = cards.map(({ card, base }) => card?.whole ?? base);
    return node.together === "differ in name"
      ? new Set(faces.map(({ name }) => name)).size === faces.length
      : CARD_TYPES.some((type) => faces.every(({ types }) => types.includes(type)));
  });
}

function obstacle(game: Game, player: PlayerId, id: ObjectId): string | undefined {
  if (!isCompanion(game, id) || objectOf(game, id).owner !== player)
    return "it is not a companion of theirs outside the game";
  if (playerOf(game, player).marks.tookCompanion) return "they have taken a companion already";
  if (whyNotSorceryTime(game, player) !== undefined) return `that can be done ${SORCERY_TIME}`;
  // 100.2a, 903.5a
  const minimum = game.state.format === "commander" ? 100 : 60;
  return deckQualifies(game, player, id, minimum) ? undefined : "their starting deck does not meet its condition";
}

export const companion = {
  statics: { companion: { phrase: null } },
  actions: {
    takeCompanion: {
      candidates: (game, player) =>
        (isSorceryTime(game, player) ? objectsIn(game, "outside", player) : []).map((object) => ({
          kind: "takeCompanion",
          object,
        })),
      isLegal: (game, player, { object }) =>
        !obstacle(game, player, object) && canPay(contextFor(game, object, player, null), COST),
      take: (game, player, { object }) => {
        const cause = obstacle(game, player, object);
        if (cause)
          refuse(
            refusal(
              `${nameOf(game, player)} can't take ${nameOf(game, object)} into their hand: ${cause}.`,
              "702.139a",
            ),
          );
        payCost(contextFor(game, object, player, null), COST);
        markPlayer(game, player, { tookCompanion: true });
        perform(game, [
          moveEvent(game, object, "hand", { because: { reason: "it is their companion", rule: "702.139a" } }),
        ]);
      },
      of: (game, object) =>
        isCompanion(game, object) ? [{ action: { kind: "takeCompanion", object }, labels: ["companion"] }] : [],
    },
  },
} satisfies Mechanic;
