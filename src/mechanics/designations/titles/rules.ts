import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { addAbilityHolder, inherentAbilities, removeAbilityHolder } from "../../../engine/events/inherent.ts";
import { perform } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { BOARD } from "../../../engine/state/parts.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { exists } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import { INITIATIVE } from "../initiative/title.ts";
import { MONARCH } from "../monarch/title.ts";
import type { Title } from "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    titles: Readonly<Partial<Record<Title, PlayerId>>>;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    takeTitle: { title: Title; player: PlayerId; from?: PlayerId | undefined };
  }
}

export const TITLES = { monarch: MONARCH, initiative: INITIATIVE };

export function holderOf(game: Game, title: Title): PlayerId | undefined {
  return game.state.marks.titles?.[title];
}

/** Makes a player the holder. Nothing triggers. */
export function giveTitle(game: Game, title: Title, player: PlayerId): void {
  const { name, text, rule } = TITLES[title];
  removeAbilityHolder(game, name);
  addAbilityHolder(game, player, name, inherentAbilities(game, text, rule));
  markGame(game, { titles: { ...game.state.marks.titles, [title]: player } });
}

/** 725.4, 726.4 */
function passOn(game: Game, title: Title): void {
  const holder = holderOf(game, title);
  if (holder === undefined || exists(game, holder) || game.state.over) return;
  markGame(game, { titles: { ...game.state.marks.titles, [title]: undefined } });
  const heirs = apnapOrder(game).map((player): GameEvent => ({ kind: "takeTitle", title, player }));
  perform(game, heirs.filter((event) => canHappen(game, event)).slice(0, 1));
}

export const titles = {
  effects: {
    takeTitle: {
      causes: "takeTitle",
      run: (ctx, { title }) => ({
        events: [{ kind: "takeTitle", title, player: ctx.actor, from: holderOf(ctx.game, title) }],
        mustHappen: true,
      }),
      phrase: null,
    },
  },
  selectors: {
    titleHolder: {
      reads: ["marks", "history"],
      select: ({ game }, { title, asTurnBegan }) => {
        const first =
          asTurnBegan && eventsThisTurn(game.state.history, "takeTitle").findLast((event) => event.title === title);
        const holder = first ? first.from : holderOf(game, title);
        return holder === undefined ? [] : [holder];
      },
    },
  },
  events: {
    takeTitle: {
      subject: (event) => event.player,
      occurs: (game, { title, player }) =>
        exists(game, player) && (TITLES[title].canBeRetaken || holderOf(game, title) !== player),
      would: (_game, event) => TITLES[event.title].plainVerb,
      commit: (game, events) => {
        for (const { title, player } of events) {
          giveTitle(game, title, player);
          game.log?.say(`${nameOf(game, player)} ${TITLES[title].verb}.`, TITLES[title].takenBy);
        }
      },
    },
  },
  patterns: {
    takesTitle: {
      reads: [],
      on: () => ["takeTitle"],
      fit: (ctx, node, event) =>
        event.kind === "takeTitle" && event.title === node.title && fits(ctx, node.player, event.player)
          ? { player: event.player }
          : undefined,
      words: (ctx, { player, title }) =>
        title === "monarch"
          ? doing(ctx, player, "become the monarch", "became the monarch")
          : doing(ctx, player, "take the initiative", "took the initiative"),
    },
  },
  hooks: {
    afterChanges: onlyWhen({ changed: BOARD, marks: ["titles"] }, (game) => {
      if (!game.state.marks.titles) return;
      passOn(game, "monarch");
      passOn(game, "initiative");
    }),
  },
} satisfies Mechanic;
