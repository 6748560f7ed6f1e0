import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact, standsFor } from "../../../engine/characteristics/words/wording.ts";
import { DONE } from "../../../engine/context.ts";
import { askOption } from "../../../engine/decisions/ask.ts";
import { addAbilityHolder, inherentAbilities } from "../../../engine/events/inherent.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { perform } from "../../../engine/events/perform.ts";
import { triggersUnderWay } from "../../../engine/events/triggers/under-way.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { objectOf, playerOf } from "../../../engine/state/read.ts";
import { markPlayer, updateObject } from "../../../engine/state/write.ts";
import { playerPattern } from "../../triggers/simple-events.ts";
import { asAction } from "../keyword-action/rules.ts";
import { DUNGEONS, type Dungeon, type Room, roomAbilityText } from "./dungeons.ts";
import "./ir.ts";

/** 309.4: where a player's venture marker is. */
export interface Venture {
  readonly object: ObjectId;
  readonly dungeon: Dungeon;
  readonly room: Room;
}

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    venture: Venture | undefined;
    completedDungeons: readonly string[];
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    enterRoom: { player: PlayerId; venture: Venture };
    completeDungeon: { player: PlayerId; venture: Venture };
  }
}

function chooseRoom(game: Game, player: PlayerId, dungeon: Dungeon, indexes: readonly number[]): Room {
  const options = flatMap(indexes, (index) => dungeon.rooms[index] ?? []).map((room) => ({ room, label: room.name }));
  return askOption(game, { purpose: "word", player, about: () => "the next room", options, rule: "701.49b" }).room;
}

/** 701.49a, 701.49d */
function beginDungeon(game: Game, player: PlayerId, into: string | undefined): Venture {
  const options = DUNGEONS.filter((each) => (into ? each.name === into : !each.onlyByName)).map((dungeon) => ({
    dungeon,
    label: dungeon.name,
  }));
  const { dungeon } = askOption(game, { purpose: "word", player, about: () => "a dungeon", options, rule: "701.49a" });
  return {
    dungeon,
    room: chooseRoom(game, player, dungeon, [0]),
    object: addAbilityHolder(game, player, dungeon.name, [], "command"),
  };
}

function venture(game: Game, player: PlayerId, into: string | undefined): void {
  const now = playerOf(game, player).marks.venture;
  const goesOn = now !== undefined && now.room.next.length > 0;
  // 701.49c
  if (now && !goesOn) perform(game, [{ kind: "completeDungeon", player, venture: now }]);
  const next = goesOn
    ? { ...now, room: chooseRoom(game, player, now.dungeon, now.room.next) }
    : beginDungeon(game, player, into);
  perform(game, [{ kind: "enterRoom", player, venture: next }]);
}

export const ventures = {
  effects: {
    venture: asAction<"venture">("venture into the dungeon", {
      run: (ctx, node) => {
        venture(ctx.game, ctx.actor, node.into);
        return DONE;
      },
      phrase: () => "venture into the dungeon",
    }),
  },
  events: {
    enterRoom: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { player, venture: next } of events) {
          // Only the current room's ability can trigger, so it is the only one that the dungeon is given.
          const abilities = inherentAbilities(game, roomAbilityText(next.room), "309.4c");
          updateObject(game, next.object, { base: { ...objectOf(game, next.object).base, abilities } });
          markPlayer(game, player, { venture: next });
          game.log?.say(`${nameOf(game, player)} ventures into ${next.room.name}, in ${next.dungeon.name}.`, "701.49");
        }
      },
      would: null,
    },
    completeDungeon: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { player, venture: last } of events) {
          depart(game, last.object, null);
          const completedDungeons = [...(playerOf(game, player).marks.completedDungeons ?? []), last.dungeon.name];
          markPlayer(game, player, { venture: undefined, completedDungeons });
          game.log?.say(`${nameOf(game, player)} completes ${last.dungeon.name}.`, "309.7");
        }
      },
      would: null,
    },
  },
  patterns: {
    entersRoom: {
      reads: ["source"],
      on: () => ["enterRoom"],
      fit: (ctx, _node, event) => (event.kind === "enterRoom" && event.venture.object === ctx.source ? {} : undefined),
      words: null,
    },
    completesDungeon: playerPattern("completeDungeon", "complete a dungeon", "completed a dungeon"),
  },
  amounts: {
    differentDungeons: {
      reads: ["anything"],
      value: ({ game, controller }) => new Set(playerOf(game, controller).marks.completedDungeons).size,
      words: ({ game, controller }) =>
        fact(`the number of different dungeons that ${nameOf(game, controller)} has completed`, "309.7"),
    },
  },
  conditions: {
    completedDungeon: {
      reads: ["marks"],
      holds: (ctx, { player, name }) =>
        selectPlayers(ctx, player).some((id) =>
          playerOf(ctx.game, id).marks.completedDungeons?.some((each) => !name || each === name),
        ),
      words: (ctx, { player }) =>
        (standsFor(ctx, player) ?? []).map((id) =>
          fact(
            `${nameOf(ctx.game, id)} has completed ${listed([...new Set(playerOf(ctx.game, id).marks.completedDungeons ?? ["no dungeon"])])}`,
            "309.7",
          ),
        ),
    },
  },
  hooks: {
    // 704.5t
    stateBasedActions: onlyWhen({ marks: ["venture"] }, (game) =>
      flatMap(apnapOrder(game), (player) => {
        const now = playerOf(game, player).marks.venture;
        const over = now && now.room.next.length === 0 && triggersUnderWay(game, now.object).length === 0;
        return over ? [{ kind: "completeDungeon", player, venture: now }] : [];
      }),
    ),
  },
} satisfies Mechanic;
