import { permanentsWith, subtypeTrait } from "../../../engine/characteristics/by-trait.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { isSorceryTime, whyNotSorceryTime } from "../../../engine/characteristics/sorcery-timing.ts";
import { controllerOf, copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, contextFor } from "../../../engine/context.ts";
import { canPay, payCost } from "../../../engine/costs/pay.ts";
import { askOption } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isIn, marksOf, objectOf } from "../../../engine/state/read.ts";
import { sortAbilities } from "../../../engine/state/sorted-abilities.ts";
import { markObject } from "../../../engine/state/write.ts";
import { paying } from "../../../ir/build.ts";
import type { Characteristics } from "../../../ir/card.ts";
import type { Cost } from "../../../ir/cost.ts";
import { bothHalves } from "../split/ir.ts";
import type { Doors } from "./ir.ts";

const ROOM = subtypeTrait("Room");

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 709.5c: 0 is the left half, and 1 the right. */
    unlocked: readonly number[];
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** `entering` is for the door that it was cast as, with which it entered already (709.5d). */
    unlock: { room: ObjectId; door: number; player: PlayerId; entering?: true };
    lock: { room: ObjectId; door: number };
  }
}

declare module "../../../engine/turn/actions.ts" {
  interface ActionKinds {
    /** 709.5e. Without `door`, which one is a decision. */
    unlock: { object: ObjectId; door?: number };
  }
}

function doorsOf(game: Game, id: ObjectId): Doors | readonly [] {
  for (const ability of sortAbilities(copiableValuesOf(game, id).abilities).static) {
    const change = ability.effects[0]?.kind === "modify" ? ability.effects[0].changes[0] : undefined;
    if (change?.kind === "doors") return change.doors;
  }
  return [];
}

function unlockedDoors(game: Game, id: Id): readonly number[] {
  return marksOf(game, id).unlocked ?? [];
}

interface Door {
  readonly door: number;
  readonly half: Characteristics;
  readonly label: string;
}

function allDoors(game: Game, id: ObjectId): Door[] {
  return isIn(game, id, "battlefield") ? doorsOf(game, id).map((half, door) => ({ door, half, label: half.name })) : [];
}

function lockedDoors(game: Game, id: ObjectId): Door[] {
  return allDoors(game, id).filter(({ door }) => !unlockedDoors(game, id).includes(door));
}

const unlockCost = ({ half }: Door): Cost => paying(half.manaCost ?? []);

const termsFor = (object: ObjectId) => ({ purpose: { for: "special", object, action: "unlock" } }) as const;

function changeDoor(ctx: Context, room: ObjectId, mayLock: boolean): GameEvent[] {
  const { game, actor: player } = ctx;
  const options = mayLock ? allDoors(game, room) : lockedDoors(game, room);
  if (options.length === 0) return [];
  const { door } = askOption(game, { purpose: "word", player, about: () => "a door", options, rule: "709.5f" });
  return [
    unlockedDoors(game, room).includes(door) ? { kind: "lock", room, door } : { kind: "unlock", room, door, player },
  ];
}

export const rooms = {
  modifications: {
    doors: {
      reads: ["marks"],
      changes: ["characteristics"],
      holdsText: true,
      layer: "1",
      apply: (ctx, { doors }, old, id) => {
        const [first, second] = doors.filter((_half, door) => unlockedDoors(ctx.game, id).includes(door));
        const open = first && second ? bothHalves(first, second) : first;
        const others = old.abilities.filter((ability) => !doors.some((half) => half.abilities.includes(ability)));
        const { name = "", manaCost = null, manaValue = 0, colors = [], abilities = [] } = open ?? {};
        return { ...old, name, manaCost, manaValue, colors, abilities: [...abilities, ...others] };
      },
      phrase: () => "has only its unlocked halves",
    },
  },
  measures: {
    unlockedDoors: {
      reads: ["marks"],
      value: (ctx, _node, id) => unlockedDoors(ctx.game, id).length,
      words: (_node, value) => `${value} unlocked doors`,
    },
  },
  effects: {
    changeDoor: {
      run: (ctx, node) => ({
        events: flatMap(selectPermanents(ctx, node.room), (room) => changeDoor(ctx, room, node.mayLock)),
      }),
      phrase: () => "unlock a door",
    },
  },
  events: {
    unlock: {
      subject: (event) => event.room,
      commit: (game, events) => {
        for (const { room, door, player, entering } of events) {
          markObject(game, room, { unlocked: [...new Set([...unlockedDoors(game, room), door])] });
          game.log?.say(
            `${nameOf(game, player)} unlocks ${doorsOf(game, room)[door]?.name}.`,
            entering ? "709.5d" : "709.5c",
          );
        }
      },
      would: null,
    },
    lock: {
      subject: (event) => event.room,
      commit: (game, events) => {
        for (const { room, door } of events) {
          markObject(game, room, { unlocked: unlockedDoors(game, room).filter((each) => each !== door) });
          game.log?.say(`${doorsOf(game, room)[door]?.name} is locked.`, "709.5g");
        }
      },
      would: null,
    },
  },
  patterns: {
    unlocksThisDoor: {
      reads: ["source", "abilities"],
      on: () => ["unlock"],
      fit: ({ game, source, ability }, _node, event) =>
        event.kind === "unlock" &&
        event.room === source &&
        ability &&
        doorsOf(game, source)[event.door]?.abilities.includes(ability)
          ? {}
          : undefined,
      words: () => ["that door", "become unlocked", "became unlocked"],
    },
    fullyUnlocks: {
      reads: ["marks"],
      on: () => ["unlock"],
      fit: (ctx, node, event) => {
        if (event.kind !== "unlock" || unlockedDoors(ctx.game, event.room).length < 2) return undefined;
        return fits(ctx, node.player, event.player) && fits(ctx, node.room, event.room)
          ? { object: event.room }
          : undefined;
      },
      words: (ctx, { player, room }) => doing(ctx, player, "fully unlock", "fully unlocked", room),
    },
  },
  actions: {
    unlock: {
      candidates: (game, player) =>
        flatMap(isSorceryTime(game, player) ? permanentsWith(game, ROOM) : [], (object) =>
          lockedDoors(game, object).map(({ door }) => ({ kind: "unlock", object, door }) as const),
        ),
      isLegal: (game, player, { object, door }) =>
        controllerOf(game, object) === player &&
        isSorceryTime(game, player) &&
        lockedDoors(game, object).some(
          (each) =>
            (door ?? each.door) === each.door &&
            canPay(contextFor(game, object, player, null), unlockCost(each), termsFor(object)),
        ),
      take: (game, player, { object, door }) => {
        const options = lockedDoors(game, object).filter((each) => door === undefined || each.door === door);
        const cause = controllerOf(game, object) === player ? whyNotSorceryTime(game, player) : "they don't control it";
        if (cause || options.length === 0)
          refuse(refusal(`${nameOf(game, player)} can't unlock that door: ${cause ?? "it is not locked"}.`, "709.5e"));
        const chosen = askOption(game, {
          purpose: "word",
          player,
          about: () => "a door to unlock",
          options,
          rule: "709.5e",
        });
        payCost(contextFor(game, object, player, null), unlockCost(chosen), termsFor(object));
        perform(game, [{ kind: "unlock", room: object, door: chosen.door, player }]);
      },
      of: (game, object) =>
        lockedDoors(game, object).map(({ door, label }) => ({
          action: { kind: "unlock", object, door },
          labels: ["unlock", `unlock ${label}`, label],
        })),
    },
  },
  hooks: {
    spellResolves: ({ game }, move) => {
      const isRoom = move.to === "battlefield" && doorsOf(game, move.object).length > 0;
      if (isRoom) markObject(game, move.arriving, { unlocked: [objectOf(game, move.object).face] });
      return move;
    },
    afterChanges: onlyWhen({ events: ["move"], marks: ["unlocked"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        const [door] = event.kind === "move" && event.to === "battlefield" ? unlockedDoors(game, event.arriving) : [];
        if (event.kind !== "move" || door === undefined) continue;
        perform(game, [
          { kind: "unlock", room: event.arriving, door, player: controllerOf(game, event.arriving), entering: true },
        ]);
      }
    }),
  },
} satisfies Mechanic;
