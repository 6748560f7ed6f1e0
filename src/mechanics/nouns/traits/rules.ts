import { amountOf, measureOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import type { Input } from "../../../engine/characteristics/reads.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { groupText, measureText } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, withCandidate } from "../../../engine/context.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject } from "../../../engine/state/ids.ts";
import { countersOn, objectOf } from "../../../engine/state/read.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import { BASIC_LAND_TYPES, familyOf } from "../../../ir/subtypes.ts";
import { PERMANENT_TYPES } from "../../../ir/terms.ts";
import type { Trait } from "./ir.ts";

const READS: Readonly<Record<Trait, readonly Input[]>> = {
  name: ["name"],
  color: ["colors"],
  "card type": ["types"],
  "color pair": ["colors"],
  supertype: ["types"],
  subtype: ["types"],
  "nonbasic land type": ["types"],
  "permanent type": ["types"],
  "creature type": ["types"],
  "planeswalker type": ["types"],
  "land type": ["types"],
  "basic land type": ["types"],
  "mana value": ["mana cost"],
  "mana cost": ["mana cost"],
  power: ["power and toughness", "types"],
  toughness: ["power and toughness", "types"],
  "kind of counter": ["counters", "life"],
  controller: ["controller"],
  owner: ["board"],
};

function valuesOf(ctx: Context, trait: Trait, id: Id): readonly (string | number)[] {
  const { name, colors, supertypes, types, subtypes } = characteristicsOf(ctx.game, id);
  switch (trait) {
    case "name":
      // 201.2a: an object without a name shares none, and a split card has two.
      return name === "" ? [] : name.split(" // ");
    case "color":
      return colors;
    case "color pair":
      return colors.length === 2 ? [colors.join("")] : [];
    case "nonbasic land type":
      return valuesOf(ctx, "land type", id).filter((subtype) => !BASIC_LAND_TYPES.has(String(subtype)));
    case "mana cost": {
      const { manaCost } = characteristicsOf(ctx.game, id);
      return manaCost
        ? [
            manaCost
              .map((symbol) => manaCostText([symbol]))
              .sort()
              .join(""),
          ]
        : [];
    }
    case "card type":
      return types;
    case "supertype":
      return supertypes;
    case "subtype":
      return subtypes;
    case "permanent type":
      return types.filter((type) => PERMANENT_TYPES.includes(type));
    case "creature type":
      return subtypes.filter((subtype) => familyOf(subtype, ctx.game.newSubtypes).includes("Creature"));
    case "planeswalker type":
      return subtypes.filter((subtype) => familyOf(subtype, ctx.game.newSubtypes).includes("Planeswalker"));
    case "land type":
      return subtypes.filter((subtype) => familyOf(subtype, ctx.game.newSubtypes).includes("Land"));
    case "basic land type":
      return subtypes.filter((subtype) => BASIC_LAND_TYPES.has(subtype));
    case "kind of counter":
      return flatMap(Object.entries(countersOn(ctx.game, id)), ([kind, count]) => (count > 0 ? [kind] : []));
    case "controller":
      return [controllerOf(ctx.game, id)];
    case "owner":
      return [isObject(id) ? objectOf(ctx.game, id).owner : id];
    default: {
      const value = measureOf(ctx, { kind: trait === "mana value" ? "manaValue" : trait }, id);
      return value === null ? [] : [value];
    }
  }
}

export const traits = {
  measures: {
    genericMana: {
      reads: ["anything"],
      value: (ctx, _node, id) => {
        if (!isObject(id)) return null;
        const { zone, cast } = objectOf(ctx.game, id);
        const x = zone === "stack" ? (cast?.x ?? 0) : 0;
        return (characteristicsOf(ctx.game, id).manaCost ?? []).reduce(
          (sum, each) => sum + (each.symbol === "generic" ? each.amount : each.symbol === "x" ? x : 0),
          0,
        );
      },
      words: (_node, value) => `${value} generic mana in its mana cost`,
    },
    announcedX: {
      reads: ["anything"],
      value: (ctx, _node, id) => (isObject(id) ? (objectOf(ctx.game, id).cast?.x ?? 0) : null),
      words: (_node, value) => `an X of ${value}`,
    },
  },
  amounts: {
    variety: {
      reads: ({ trait }) => READS[trait],
      value: (ctx, { trait, among }) => {
        const values = inspect(ctx, among).map((id) => valuesOf(ctx, trait, id));
        // 201.2b: an object with two names is still only one of the differently named.
        return new Set(flatMap(values, (own) => (trait === "name" ? own.slice(0, 1) : own))).size;
      },
      words: (ctx, { trait, among }) =>
        factIfWorded(whole`the number of different ${trait}s among ${groupText(ctx, among)}`),
    },
    mostAlike: {
      reads: ({ trait }) => READS[trait],
      value: (ctx, { trait, among }) => {
        const counts = new Map<string | number, number>();
        for (const id of inspect(ctx, among)) {
          for (const value of valuesOf(ctx, trait, id)) counts.set(value, (counts.get(value) ?? 0) + 1);
        }
        return Math.max(0, ...counts.values());
      },
      words: (ctx, { trait, among }) =>
        factIfWorded(whole`the greatest number that share a ${trait} among ${groupText(ctx, among)}`),
    },
    extreme: {
      reads: [],
      value: (ctx, { of, among, take }) => {
        const values = inspect(ctx, among).map((id) => withCandidate(ctx, id, () => amountOf(ctx, of)));
        return values.length === 0 ? 0 : Math[take === "greatest" ? "max" : "min"](...values);
      },
      words: (ctx, { among, take }) => factIfWorded(whole`the ${take} such number among ${groupText(ctx, among)}`),
    },
  },
  filters: {
    shares: {
      reads: ({ trait }) => READS[trait],
      test: (ctx, node, id) => {
        const own = valuesOf(ctx, node.trait, id);
        return inspect(ctx, node.with).some((other) =>
          valuesOf(ctx, node.trait, other).some((value) => own.includes(value)),
        );
      },
      words: (ctx, node) => ["has", whole`a ${node.trait} in common with ${groupText(ctx, node.with)}`],
    },
    parity: {
      reads: [],
      test: (ctx, { measure, odd }, id) => {
        const value = measureOf(ctx, measure, id);
        return value !== null && (value % 2 !== 0) === odd;
      },
      words: (ctx, { measure, odd }) => [
        "has",
        whole`${measureText(ctx, measure, odd ? "that is odd" : "that is even")}`,
      ],
    },
    noAbilities: {
      reads: ["abilities"],
      test: (ctx, _node, id) => characteristicsOf(ctx.game, id).abilities.length === 0,
      words: () => ["is", "without abilities"],
    },
    repeatsManaSymbol: {
      reads: ["mana cost"],
      test: (ctx, _node, id) => {
        const symbols = (characteristicsOf(ctx.game, id).manaCost ?? []).map((symbol) => manaCostText([symbol]));
        return new Set(symbols).size < symbols.length;
      },
      words: () => ["has", "more than one of the same mana symbol in its mana cost"],
    },
    xInManaCost: {
      reads: ["mana cost"],
      test: (ctx, _node, id) => characteristicsOf(ctx.game, id).manaCost?.some(({ symbol }) => symbol === "x") ?? false,
      words: () => ["has", "{X} in its mana cost"],
    },
  },
} satisfies Mechanic;
