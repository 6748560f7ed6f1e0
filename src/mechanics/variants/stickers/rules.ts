import { amountOf, compare, holds, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { chosenWords } from "../../../engine/characteristics/evaluate/chosen.ts";
import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { withPowerAndToughness } from "../../../engine/characteristics/layers/power.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { withArticle } from "../../../engine/characteristics/words/nouns.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { DONE, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askOption, askYesNo } from "../../../engine/decisions/ask.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { counterCount, objectOf } from "../../../engine/state/read.ts";
import type { Measure } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Placed, Sticker } from "./sheets.ts";
import {
  carryStickers,
  foreseeStickers,
  mergeStickers,
  PUBLIC_ZONES,
  placedOn,
  stick,
  stickersOf,
  unusedStickers,
} from "./sheets.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    sticker: { player: PlayerId; object: ObjectId; placed: Placed };
  }
}

const JUST_PUT = "that sticker";

/** 123.6a: a blank line is no word. */
const isWord = (part: string): boolean => !/^_*$/.test(part);

/** 123.6c */
function withWord(name: string, word: string, position: number): string {
  const parts = name.split(" ").filter((part) => part !== "");
  const places = [...parts.keys()].filter((at) => isWord(parts[at] ?? ""));
  return parts.toSpliced(places[position] ?? parts.length, 0, word).join(" ");
}

/** 123.6b */
function choosePosition(game: Game, id: ObjectId, word: string): number {
  const { name } = characteristicsOf(game, id);
  const length = name.split(" ").filter(isWord).length + 1;
  const options = Array.from({ length }, (_, position) => ({ position, label: withWord(name, word, position) }));
  const about = (): string => `the new name of ${nameOf(game, id)}`;
  return askOption(game, { purpose: "word", player: controllerOf(game, id), about, options, rule: "123.6b" }).position;
}

/** 123.3, 123.3c */
function usableStickers(ctx: Context, { sort, freeUpTo }: Effect<"putSticker">): Sticker[] {
  const { game, actor } = ctx;
  const most = freeUpTo === undefined ? counterCount(game, actor, "ticket") : quantity(ctx, freeUpTo);
  return unusedStickers(game, actor).filter((each) => (sort ?? each.sort) === each.sort && each.tickets <= most);
}

/** 123.3b, 123.5 */
const canBear =
  ({ game, actor }: Context) =>
  (id: Id): boolean =>
    isObject(id) && objectOf(game, id).owner === actor && PUBLIC_ZONES.includes(objectOf(game, id).zone);

function putOne(ctx: Context, node: Effect<"putSticker">): ObjectId | undefined {
  const { game, actor: player } = ctx;
  const usable = usableStickers(ctx, node);
  if (usable.length === 0) {
    game.log?.didNot(`${nameOf(game, player)} has no such sticker that they can use.`, "123.3");
    return undefined;
  }
  const options = usable.filter((each, at) => usable.findIndex(({ label }) => label === each.label) === at);
  const about = (): string => `a sticker for ${nameOf(game, ctx.source)}`;
  if (node.upTo && !askYesNo(game, { purpose: "may", player, about: () => `whether to use ${about()}` }))
    return undefined;
  const [object] = selectFor(ctx, node.on, { usable: canBear(ctx), about: "what to put a sticker on", rule: "123.3b" });
  if (object === undefined) return undefined;
  const sticker = askOption(game, { purpose: "word", player, about, options, rule: "123.3" });
  const because = { reason: "that is the sticker's cost", rule: "123.3c" } as const;
  if (node.freeUpTo === undefined)
    act(ctx, [{ kind: "removeCounters", from: player, counter: "ticket", amount: sticker.tickets, because }]);
  const position = sticker.sort === "name" ? choosePosition(game, object, sticker.label) : 0;
  act(ctx, [{ kind: "sticker", player, object, placed: { sticker, position } }]);
  remember(ctx, JUST_PUT, { ...DONE, words: sticker.sort === "name" ? [sticker.label] : [] });
  return object;
}

const lettersOf = (words: string): string[] => [...(words.toLowerCase().match(/\p{L}/gu) ?? [])];

function totalOn({ sort, label, does }: Sticker, total: Measure<"onStickers">["total"]): number {
  if (typeof total === "string") return does?.kind === "stickerSize" ? does[total] : 0;
  return sort === "name" ? lettersOf(label).filter((each) => each === total.letter).length : 0;
}

const RULES = { name: "123.6", ability: "123.7", "power and toughness": "123.8", art: "123.9" } as const;

export const stickers = {
  statics: { sticker: { phrase: null } },
  effects: {
    putSticker: {
      run: (ctx, node) => {
        const objects: ObjectId[] = [];
        while (objects.length < (node.upTo ?? 1)) {
          const object = putOne(ctx, node);
          if (object === undefined) break;
          objects.push(object);
        }
        return outcomeOf([...new Set(objects)], objects.length);
      },
      possible: (ctx, node) => usableStickers(ctx, node).length > 0 && available(ctx, node.on, canBear(ctx)),
      obstacle: (ctx, node) =>
        usableStickers(ctx, node).length === 0
          ? fact(`${nameOf(ctx.game, ctx.actor)} has no such sticker that they can use`, "123.3")
          : undefined,
      phrase: () => "put a sticker on something",
    },
  },
  events: {
    sticker: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { player, object, placed } of events) {
          const { sort, label } = placed.sticker;
          const what = sort === "art" ? "an art sticker" : `the ${sort} sticker “${label}”`;
          game.log?.say(`${nameOf(game, player)} puts ${what} on ${nameOf(game, object)}.`, "123.3", RULES[sort]);
          stick(game, object, placed);
        }
      },
      would: null,
    },
  },
  patterns: {
    putsSticker: {
      reads: [],
      on: () => ["sticker"],
      fit: (ctx, node, event) => {
        if (event.kind !== "sticker" || (node.sort && node.sort !== event.placed.sticker.sort)) return undefined;
        const { player, object, placed } = event;
        const isMet = fits(ctx, node.player, player) && fitsIfGiven(ctx, node.object, object);
        return isMet ? { player, object, amount: stickersOf(ctx.game, player).indexOf(placed.sticker) } : undefined;
      },
      words: (ctx, { player, object, sort }) => {
        const does = `put ${withArticle(sort ? `${sort} sticker` : "sticker")}${object ? " on" : ""}`;
        return doing(ctx, player, does, does, object);
      },
    },
  },
  conditions: {
    stickerIs: {
      reads: ["anything"],
      holds: (ctx, { sort }) =>
        recall(ctx, "player").entities.some(
          (player) => stickersOf(ctx.game, player)[recall(ctx, "amount").amount]?.sort === sort,
        ),
      words: (ctx, node) =>
        fact(`it is ${holds(ctx, node) ? "" : "not "}${withArticle(`${node.sort} sticker`)}`, "123.1"),
    },
  },
  measures: {
    stickers: {
      reads: ["marks", "source"],
      value: (ctx, { sort, letters, initial }, id) =>
        placedOn(ctx.game, id).filter(
          ({ sticker }) =>
            (sort ?? sticker.sort) === sticker.sort &&
            (!letters || compare(lettersOf(sticker.label).length, letters.comparison, amountOf(ctx, letters.amount))) &&
            (!initial || chosenWords(ctx, "option").includes(sticker.label.charAt(0).toUpperCase())),
        ).length,
      words: ({ sort }, value) => `${value} ${sort ? `${sort} ` : ""}stickers`,
    },
    onStickers: {
      reads: ["marks"],
      value: ({ game }, { total }, id) =>
        placedOn(game, id).reduce((sum, { sticker }) => sum + totalOn(sticker, total), 0),
      words: (_node, value) => `a total of ${value} on its stickers`,
    },
  },
  amounts: {
    uniqueVowels: {
      reads: ["anything"],
      value: (ctx) =>
        new Set(lettersOf(recall(ctx, JUST_PUT).words?.join("") ?? "").filter((each) => "aeiouy".includes(each))).size,
      words: () => fact("the number of different vowels on that sticker", "123.6e"),
    },
  },
  modifications: {
    stickerWord: {
      reads: [],
      changes: ["name"],
      layer: "3",
      apply: (_ctx, { word, position }, old) => ({ ...old, name: withWord(old.name, word, position) }),
      phrase: (_ctx, { word }) => `has “${word}” in its name`,
    },
    stickerSize: {
      reads: ["types", "board"],
      changes: ["power and toughness"],
      layer: "7b",
      apply: ({ game }, { power, toughness }, old, id) =>
        old.types.includes("Creature") ||
        (old.subtypes.includes("Vehicle") && objectOf(game, id).zone !== "battlefield")
          ? withPowerAndToughness(old, power, toughness, old.unmodified)
          : old,
      phrase: (_ctx, { power, toughness }) => `has base power and toughness ${power}/${toughness}`,
    },
    gainStickerAbilities: {
      reads: ["marks", "source"],
      changes: ["abilities"],
      layer: "6",
      apply: (ctx, { on }, old) => {
        const placed = flatMap(inspect(ctx, on), (id) => placedOn(ctx.game, id));
        const gained = flatMap(placed, ({ sticker: { does } }) =>
          does?.kind === "gainAbilities" ? does.abilities : [],
        );
        return { ...old, abilities: [...old.abilities, ...gained] };
      },
      phrase: () => "has the abilities of those stickers",
    },
  },
  hooks: {
    aboutToEnter: foreseeStickers,
    afterChanges: onlyWhen({ events: ["move", "merge"], marks: ["stickersOf"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        if (event.kind === "move") carryStickers(game, event);
        else if (event.kind === "merge") mergeStickers(game, event);
      }
    }),
  },
} satisfies Mechanic;
