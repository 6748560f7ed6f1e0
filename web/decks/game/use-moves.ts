/** The person's moves in a game, with the two that take more than one tap: confirming a lone target, and choosing lands. */
import { useState } from "preact/hooks";
import type { Move, Pace } from "../../../src/board/game/moves.ts";
import type { Deed, GameScene } from "../../../src/board/game/table.ts";
import type { Answer } from "../../../src/game/asked.ts";
import { ignoreSecondTap } from "../../board/second-tap.ts";
import { engine } from "../kept.ts";
import type { Playing } from "./use-bot-game.ts";

export interface Moves {
  /** A move that would target these without asking. */
  readonly unconfirmed?: { readonly move: Move; readonly targets: readonly number[] };
  /** What the person is tapping lands for. */
  readonly payingFor?: Deed;
  readonly isAlways: boolean;
  setAlways(isAlways: boolean): void;
  make(move: Move): void;
  answer(answer: Answer, pace?: Pace): void;
  makeMana(deed: Deed): void;
  payFor(deed: Deed): void;
  /** Gives up the move that is not confirmed, or the payment, whose lands untap. */
  cancel(): void;
  undo(): void;
}

export function useMoves(scene: GameScene, go: Playing["go"]): Moves {
  const { botGame, question } = scene;
  const last = botGame.moves.at(-1);
  const lastPace = last && "pace" in last ? last.pace : undefined;
  const [isAlways, setAlways] = useState(lastPace === "always");
  const [doubt, setDoubt] = useState<{ scene: GameScene; move: Move; targets: readonly number[] }>();
  /** `from` is the number of moves before the first land was tapped. */
  const [payment, setPayment] = useState<{ deed: Deed; from: number }>();
  const unconfirmed = doubt?.scene === scene ? doubt : undefined;
  const isTapping = (move: Move): boolean => "pace" in move && move.pace === "hold";
  const isPaying =
    payment && botGame.moves.length >= payment.from && botGame.moves.slice(payment.from).every(isTapping);
  const make = (move: Move): void => {
    if (!isTapping(move)) setPayment(undefined);
    go({ ...botGame, moves: [...botGame.moves, move] });
  };
  const back = (to: number): void => go({ ...botGame, moves: botGame.moves.slice(0, to) });
  return {
    ...{ unconfirmed, isAlways, setAlways, make },
    payingFor: isPaying ? payment.deed : undefined,
    async answer(answer, given) {
      // A question of a mana ability, such as its colour, is part of that move.
      const isHeld = lastPace === "hold" && question?.kind !== "priority";
      const move = { answer, pace: given ?? (isHeld ? "hold" : isAlways ? "always" : "usual") };
      ignoreSecondTap();
      // If it is refused, making the move says why.
      const targets = await engine.call("loneTargets", { botGame, answer }).catch(() => []);
      if (targets.length > 0) setDoubt({ scene, move, targets });
      else make(move);
    },
    makeMana: ({ answer }) => make({ answer, pace: "hold" }),
    payFor: (deed) => setPayment({ deed, from: botGame.moves.length }),
    cancel() {
      if (unconfirmed) return setDoubt(undefined);
      if (isPaying) back(payment.from);
      setPayment(undefined);
    },
    undo: () => back(botGame.moves.length - 1),
  };
}
