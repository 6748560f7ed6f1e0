import type { Characteristics, CompiledCard } from "../ir/card.ts";

type Faces = CompiledCard["faces"];

/** Puts a card's compiled faces together, or says what is wrong with them. */
export type Layout = (faces: Faces) => Omit<CompiledCard, "name"> | string;

const normal: Layout = (faces) =>
  faces.length === 1 ? { layout: "normal", faces, whole: faces[0] } : "a card of this layout has one face";

const transform: Layout = ([front, back, ...more]) => {
  if (!back || more.length > 0) return "a card of this layout has two faces";
  // 712.8e: the back face has its front face's mana value.
  const reverse: Characteristics = { ...back, manaValue: front.manaValue };
  return { layout: "transform", faces: [front, reverse], whole: front };
};

/** By Scryfall's name for the frame. */
export const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ["normal", normal],
  ["token", normal],
  ["transform", transform],
]);
