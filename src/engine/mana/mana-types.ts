import type { Effect } from "../../ir/effect.ts";
import type { Mana, ManaChange, ManaTypes } from "../../ir/mana.ts";
import { COLOR_NAMES, COLORS, MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { chosenWords } from "../characteristics/evaluate/chosen.ts";
import { inspect } from "../characteristics/evaluate/select.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { frameOf } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import { LimitReached } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { type Id, isObject } from "../state/ids.ts";
import { permissionToTap, tapsForMana } from "./abilities.ts";

declare module "../context.ts" {
  interface Frame {
    /** What the permanent made whose tapping for mana triggered this ability, while that is only being predicted. */
    readonly produced?: readonly ManaType[];
  }
}

const MOST_MANA = 100_000;

function lastProduced(ctx: Context, id: Id): readonly ManaType[] {
  for (let moment = ctx.game.state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) if (event.kind === "tappedForMana" && event.object === id) return event.types;
  }
  return [];
}

function unsorted(ctx: Context, manaTypes: ManaTypes): readonly ManaType[] {
  switch (manaTypes.from) {
    case "listed":
      return manaTypes.types;
    case "any of":
      return flatMap(manaTypes.sets, (each) => typesIn(ctx, each));
    case "colors":
      return typesIn(ctx, manaTypes.manaTypes).filter((type) => type !== "C");
    case "could produce":
      return flatMap(inspect(ctx, manaTypes.of), (id) =>
        isObject(id) ? ctx.game.rules.procedures.couldProduceIn(ctx, id) : [],
      );
    case "produced":
      return ctx.produced ?? flatMap(inspect(ctx, manaTypes.of), (id) => lastProduced(ctx, id));
    case "chosen color":
      return COLORS.filter((color) => chosenWords(ctx, "color").includes(COLOR_NAMES[color]));
    case "conditional":
      return holds(ctx, manaTypes.condition) ? [manaTypes.type] : [];
    case "colors of":
      return flatMap(inspect(ctx, manaTypes.of), (id) => characteristicsOf(ctx.game, id).colors);
  }
}

/** Each type once. A list keeps its printed order. */
export function typesIn(ctx: Context, manaTypes: ManaTypes): readonly ManaType[] {
  const types = unsorted(ctx, manaTypes);
  if (manaTypes.from === "listed" || manaTypes.from === "any of") return [...new Set(types)];
  return MANA_TYPES.filter((type) => types.includes(type));
}

export function repeated(types: readonly ManaType[], times: number): ManaType[] {
  if (types.length * times > MOST_MANA)
    throw new LimitReached(`More than ${MOST_MANA} mana at once is past the limit.`);
  const all: ManaType[] = [];
  for (let time = 0; time < times; time++) for (const type of types) all.push(type);
  return all;
}

/** Picks one of several kinds of mana, each given as its types. */
export type Chooser = (options: readonly (readonly ManaType[])[]) => readonly ManaType[];

const singly = (types: readonly ManaType[]): ManaType[][] => types.map((type) => [type]);

/** The mana that an instruction comes to. Null if its type is undefined (106.5). */
export function manaChosen(ctx: Context, mana: Mana, amount: number, choose: Chooser): readonly ManaType[] | null {
  if (amount === 0) return [];
  if (mana.form === "symbols") return repeated(choose(mana.options), amount);
  const types = typesIn(ctx, mana.manaTypes);
  if (types.length === 0) return mana.form === "each type" ? [] : null;
  switch (mana.form) {
    case "one type":
      return repeated(choose(singly(types)), amount);
    case "each type":
      return repeated(types, amount);
    case "combination":
      return flatMap(repeated(types.slice(0, 1), amount), () => choose(singly(types)));
    case "different": {
      const chosen: ManaType[] = [];
      while (chosen.length < Math.min(amount, types.length)) {
        chosen.push(...choose(singly(types.filter((type) => !chosen.includes(type)))));
      }
      return chosen;
    }
  }
}

/** 106.12b: the mana that is produced in place of `types`. */
export function manaChanged(
  ctx: Context,
  how: ManaChange,
  types: readonly ManaType[],
  choose: Chooser,
): readonly ManaType[] {
  if (how.change === "multiply") return repeated(types, how.times);
  const options = typesIn(ctx, how.to);
  const to = options.length > 0 ? choose(singly(options)) : [];
  return how.one ? to : flatMap(types, (type) => (!how.of || how.of.includes(type) ? to : [type]));
}

export function manaEvent(ctx: Context, node: Effect<"addMana">, types: readonly ManaType[]): GameEvent<"addMana"> {
  const { source } = ctx;
  const snow = characteristicsOf(ctx.game, source).supertypes.includes("Snow");
  const only = tapsForMana(ctx.ability) ? permissionToTap(ctx.game, ctx.controller, source)?.node.only : undefined;
  const all = only ? { ...node.terms, only, alsoOnly: node.terms?.only } : node.terms;
  const terms = all ? { frame: frameOf(ctx), ...all } : null;
  const provenance = { source, snow, terms };
  return {
    kind: "addMana",
    player: ctx.actor,
    controller: ctx.controller,
    source,
    types,
    tapped: tapsForMana(ctx.ability),
    provenance,
    ability: ctx.ability,
  };
}
