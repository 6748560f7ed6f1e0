import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectIn, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { DONE } from "../../../engine/context.ts";
import { askOrder } from "../../../engine/decisions/ask.ts";
import { shuffledCards } from "../../../engine/decisions/chance.ts";
import type { Batch } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { reorder } from "../../../engine/state/write.ts";
import { kindsIn } from "../../../ir/node.ts";

const cardsIn = (game: Game, owner: PlayerId): ObjectId[] =>
  objectsIn(game, "graveyard", owner).filter((id) => objectOf(game, id).nature === "card");

/** The order is asked for only where the player knows of a card that looks at it. */
function orderMatters(game: Game, player: PlayerId): boolean {
  return game.state.objects.some(({ card, owner, zone, faceDown }) => {
    if (!card || (owner !== player && (zone === "library" || zone === "hand" || zone === "outside" || faceDown)))
      return false;
    const kinds = kindsIn(card);
    return kinds.has("endOfGraveyard") || kinds.has("aboveInGraveyard");
  });
}

/** 404.3: the owner arranges the cards that are put into a graveyard at the same time. */
function arrange(game: Game, batch: Batch | null): void {
  if (!batch || batch.events.length < 2) return;
  const buried = flatMap(batch.events, (event) =>
    event.kind === "move" && event.to === "graveyard" ? [event.arriving] : [],
  );
  for (const player of buried.length > 1 ? apnapOrder(game) : []) {
    const candidates = cardsIn(game, player).filter((id) => buried.includes(id));
    if (new Set(candidates.map((id) => objectOf(game, id).base.name)).size < 2 || !orderMatters(game, player)) continue;
    const about = (): string => "the order in which to put cards into their graveyard";
    const ordered = askOrder(game, {
      player,
      about,
      candidates,

      rule: "404.3",
    });
    const earlier = objectsIn(game, "graveyard", player).filter((id) => !candidates.includes(id));
    reorder(game, "graveyard", player, [...earlier, ...ordered]);
  }
}

export const graveyardOrder = {
  selectors: {
    endOfGraveyard: {
      reads: ["graveyards"],
      select: (ctx, { player, fitting, count, end }) =>
        flatMap(selectPlayers(ctx, player), (owner) => {
          const cards = cardsIn(ctx.game, owner).filter((id) => fits(ctx, fitting, id));
          return end === "top" ? cards.slice(-count) : cards.slice(0, count);
        }),
    },
    aboveInGraveyard: {
      reads: ["graveyards"],
      select: (ctx, { card, directly }) =>
        flatMap(selectIn(ctx, card, "graveyard"), (id) => {
          const cards = cardsIn(ctx.game, objectOf(ctx.game, id).owner);
          return cards.slice(cards.indexOf(id) + 1).slice(0, directly ? 1 : undefined);
        }),
    },
  },
  hooks: { afterChanges: onlyWhen({ events: ["move"] }, arrange) },
  effects: {
    reorderGraveyard: {
      run: ({ game, actor: player }) => {
        const candidates = objectsIn(game, "graveyard", player);
        if (candidates.length < 2 || !orderMatters(game, player)) return DONE;
        const about = (): string => "the order of their graveyard, from the bottom up";
        reorder(game, "graveyard", player, askOrder(game, { player, about, candidates, rule: "404.2" }));
        return DONE;
      },
      phrase: () => "reorder their graveyard",
    },
    shuffleGraveyard: {
      run: ({ game, actor }) => {
        game.log?.say(`${nameOf(game, actor)} reorders their graveyard at random.`, "404.2");
        reorder(game, "graveyard", actor, shuffledCards(game, objectsIn(game, "graveyard", actor)));
        return DONE;
      },
      phrase: () => "reorder their graveyard at random",
    },
  },
} satisfies Mechanic;
