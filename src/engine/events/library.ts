import type { Selector } from "../../ir/selector.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { indexOf, inForce } from "../characteristics/view.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import { shuffledCards } from "../decisions/chance.ts";
import type { Game } from "../game.ts";
import { withFields } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { exists, objectOf, objectsIn, topOfLibrary } from "../state/read.ts";
import { markPlayer, reorderLibrary } from "../state/write.ts";
import type { GameEvent } from "./event.ts";
import { moveEvent } from "./move.ts";
import { commit, perform } from "./perform.ts";
import { amendRecord } from "./record.ts";
import { replaced } from "./replace.ts";

interface Drawn {
  readonly card: ObjectId;
}

/** The card that was drawn, once the draw has happened. */
export function cardDrawn(event: GameEvent<"draw"> | (GameEvent<"draw"> & Drawn)): ObjectId | undefined {
  return "card" in event ? event.card : undefined;
}

declare module "../../ir/static.ts" {
  interface StaticKinds {
    drawsFromBottom: { player: Selector };
  }
}

function nextToDraw(game: Game, player: PlayerId): ObjectId | undefined {
  const isReversed = inForce(game, "drawsFromBottom").some(({ ctx, node }) => includes(ctx, node.player, player));
  return topOfLibrary(game, player, isReversed ? Infinity : 1).at(-1);
}

/** 121.2: one at a time. Returns the cards drawn, but not by a replacement (614.11b). A draw that happens is also a move with the verb "draw". */
export function drawCards(game: Game, player: PlayerId, count: number): ObjectId[] {
  if (count > 0 && indexOf(game).replacements.has("drawSeveral")) {
    const whole = { kind: "drawSeveral", player, amount: count } as const;
    if (!perform(game, [whole]).includes(whole)) return [];
  }
  const drawn: ObjectId[] = [];
  for (let done = 0; done < count && !game.state.over; done++) {
    const top = nextToDraw(game, player);
    const drew = perform(game, [{ kind: "draw", player }]).some((event) => event.kind === "draw");
    const card = drew && top !== undefined ? objectOf(game, top).next : null;
    if (card !== null) drawn.push(card);
    if (drew && top === undefined) break;
  }
  return drawn;
}

export const libraries = {
  events: {
    draw: {
      subject: (event) => event.player,
      occurs: (game, event) => exists(game, event.player),
      would: () => "draw a card",
      commit: (game, events) => {
        for (const event of events) {
          const { player } = event;
          const top = nextToDraw(game, player);
          const results =
            top === undefined ? [] : replaced(game, moveEvent(game, top, "hand", { verb: "draw", player }));
          const move = results.find((each) => each.kind === "move");
          // What is on record is the card that was drawn, and no draw at all if there was none.
          const drawn: (GameEvent<"draw"> & Drawn)[] = move
            ? [withFields<GameEvent<"draw"> & Drawn>({ kind: "draw", player, card: move.arriving }, event)]
            : [];
          amendRecord(game, event, drawn);
          commit(game, results);
          if (top !== undefined) continue;
          markPlayer(game, player, { drewFromEmptyLibrary: true });
          game.log?.didNot(`${nameOf(game, player)} has to draw, but their library is empty.`, "121.4");
        }
      },
    },
    drawSeveral: {
      subject: (event) => event.player,
      would: (_game, { amount }) => `draw ${counted(amount, "card")}`,
      commit: () => undefined,
    },
    shuffle: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { player, by = player } of events) {
          const library = objectsIn(game, "library", player);
          const isCard = (id: ObjectId): boolean => objectOf(game, id).nature === "card";
          reorderLibrary(game, player, [
            ...library.filter((id) => !isCard(id)),
            ...shuffledCards(game, library.filter(isCard)),
          ]);
          game.log?.say(
            `${nameOf(game, by)} shuffles ${by === player ? "their" : `${nameOf(game, player)}'s`} library.`,
            "701.24a",
          );
        }
      },
      would: null,
    },
  },
} satisfies Mechanic;
