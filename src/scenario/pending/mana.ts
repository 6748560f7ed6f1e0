import type { Game } from "../../engine/game.ts";
import type { ManaType } from "../../ir/terms.ts";

declare module "../../engine/decisions.ts" {
  interface DecisionKinds {
    payment: { question: { has: (index: number) => boolean }; answer: number };
  }
}

export function poolOf(_game: Game, _player: number): readonly { type: ManaType }[] {
  return [];
}

export function couldProduce(_game: Game, _id: number): readonly ManaType[] {
  throw new Error("Mana is not built yet.");
}
