import type { PrintedCard } from "../cards/printed.ts";
import type { Characteristics, CompiledCard, Layouts } from "../ir/card.ts";
import { flipAbility } from "../mechanics/layouts/flip/ir.ts";
import { withInset } from "../mechanics/layouts/inset/ir.ts";
import { withStationCreature } from "../mechanics/layouts/levels/ir.ts";
import "../mechanics/layouts/meld/ir.ts";
import { doorsAbility } from "../mechanics/layouts/rooms/ir.ts";
import { bothHalves } from "../mechanics/layouts/split/ir.ts";

type Faces = CompiledCard["faces"];
type Assembled = Omit<CompiledCard, "name">;

/** Puts a card's compiled faces together, or says what is wrong with them. */
export type Layout = (faces: Faces, printed: Pick<PrintedCard, "cmc">) => Assembled | string;

const normal = ([face, ...more]: Faces): Assembled | string => {
  if (more.length > 0) return "a card of this layout has one face";
  const whole = withStationCreature(face);
  return { layout: "normal", faces: [whole], whole };
};

function twoFaces(assemble: (first: Characteristics, second: Characteristics) => Assembled): Layout {
  return ([first, second, ...more]) =>
    second && more.length === 0 ? assemble(first, second) : "a card of this layout has two faces";
}

// 712.8e: the back face has its front face's mana value.
const transform = twoFaces((front, back) => ({
  layout: "transform",
  faces: [front, { ...back, manaValue: front.manaValue }],
  whole: front,
}));

const modal = twoFaces((front, back) => ({ layout: "modal_dfc", faces: [front, back], whole: front }));

/** 712.4b: only the card that melds the pair is given their back face. That by itself has the mana value of both fronts (202.3c). */
const meld: Layout = ([front, back], { cmc }) =>
  back
    ? { layout: "meld", faces: [front, back], whole: front }
    : normal([{ ...front, manaValue: cmc ?? front.manaValue }]);

/** 709.4, and 709.5 for a Room, whose halves share a permanent's type line. */
const split = twoFaces((left, printed) => {
  // Fuse is printed on both halves, and is one way to cast the card.
  const right = {
    ...printed,
    abilities: printed.abilities.filter((each) => each.kind !== "keyword" || each.keyword !== "fuse"),
  };
  const whole = bothHalves(left, right);
  if (left.types.includes("Instant") || left.types.includes("Sorcery"))
    return { layout: "split", faces: [left, right], whole };
  const doors = doorsAbility([left, right]);
  const withDoors = (side: Characteristics): Characteristics => ({ ...side, abilities: [...side.abilities, doors] });
  return { layout: "room", faces: [withDoors(left), withDoors(right)], whole: withDoors(whole) };
});

function withCostOf(face: Characteristics, { manaCost, manaValue, colors }: Characteristics): Characteristics {
  return { ...face, manaCost, manaValue, colors };
}

/** 715.2b, 720.2b, 722.2b: the inset frame is part of the copiable values. */
function inset(layout: keyof Layouts): Layout {
  return twoFaces((first, second) => {
    // Some data gives the cost of a land's Adventure to the land, which has none (202.1b).
    const misplaced = first.types.includes("Land") && second.manaCost === null;
    const [main, spell] = misplaced ? [withCostOf(first, second), withCostOf(second, first)] : [first, second];
    const whole = withInset(main, spell);
    return { layout, faces: [whole, spell], whole };
  });
}

/** 710.1c: flipping changes neither colour nor mana cost. */
const flip = twoFaces((top, bottom) => {
  const flipped = { ...bottom, colors: top.colors, manaCost: top.manaCost, manaValue: top.manaValue };
  const whole = { ...top, abilities: [...top.abilities, flipAbility(top, flipped)] };
  return { layout: "flip", faces: [whole, flipped], whole };
});

/** By Scryfall's name for the frame. */
export const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ...["normal", "token", "saga", "class", "case", "leveler", "prototype", "mutate"].map(
    (name) => [name, normal] as const,
  ),
  ["transform", transform],
  ["modal_dfc", modal],
  ["split", split],
  ["adventure", inset("adventure")],
  ["prepare", inset("prepare")],
  ["flip", flip],
  ["meld", meld],
]);
