import type { Game } from "../../engine/game.ts";

declare module "../../engine/decisions.ts" {
  interface DecisionKinds {
    attackers: {
      question: { candidates: readonly number[]; defenders: readonly number[] };
      answer: { attacks: readonly { attacker: number; defender: number }[]; orLegalPart?: boolean };
    };
    blockers: {
      question: {
        candidates: readonly number[];
        attackers: readonly number[];
        canBlock(blocker: number, attacker: number): boolean;
      };
      answer: { blocks: readonly { blocker: number; attacker: number }[]; orLegalPart?: boolean };
    };
  }
}

export const isAttacking = (_game: Game, _id: number): boolean => false;
export const isBlocking = (_game: Game, _id: number): boolean => false;
