import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Duel, DuelScene } from "../../src/board/duel.ts";
import { messageOf } from "../shell/failure.ts";
import { engine, useKept } from "./kept.ts";

export interface Duelling {
  readonly duel?: Duel;
  readonly scene?: DuelScene;
  readonly refusal?: string;
  /** Goes to that game, if its moves are legal. */
  go(next: Duel): void;
  dismiss(): void;
}

/** The game is kept as its moves, and is played again from them after a reload. */
export function useDuel(): Duelling {
  const [duel, setDuel] = useKept("duel");
  const [shown, setShown] = useState<Pick<Duelling, "scene" | "refusal">>({});
  const isBusy = useRef(false);
  const go = async (next: Duel): Promise<void> => {
    // A second click was meant for the board that is still showing, and not for the one to come.
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      const scene = await engine.call("play", next, { seconds: 60 });
      setDuel(next);
      setShown({ scene });
    } catch (error) {
      setShown(({ scene }) => ({ scene, refusal: messageOf(error) }));
    }
    isBusy.current = false;
  };
  useLayoutEffect(() => {
    if (duel) void go(duel);
  }, []);
  return { duel, ...shown, go, dismiss: () => setShown(({ scene }) => ({ scene })) };
}
