import { useRef, useState } from "preact/hooks";
import type { DuelScene } from "../../src/board/duel.ts";
import type { Duel } from "../../src/board/moves.ts";
import { positionKey } from "../../src/board/position-key.ts";
import { ignoreSecondTap } from "../board/second-tap.ts";
import { messageOf } from "../shell/failure.ts";
import { engine, keep, kept, useOtherTabs } from "./kept.ts";

/** A whole round of three bots that search, on a slow phone. */
const PATIENCE = { seconds: 300 } as const;

export interface Duelling {
  readonly duel?: Duel;
  readonly scene?: DuelScene;
  readonly refusal?: string;
  /** A move is being played. */
  readonly isBusy: boolean;
  /** Goes to that game, if its moves are legal. */
  go(next: Duel): void;
  dismiss(): void;
}

const keptText = (): string | undefined => JSON.stringify(kept("duel"));

/** The game is kept as its moves, and is played again from them after a reload, or after a move in another tab. */
export function useDuel(): Duelling {
  const [shown, setShown] = useState<Pick<Duelling, "duel" | "scene" | "refusal">>(() => ({ duel: kept("duel") }));
  const [isBusy, setBusy] = useState(false);
  /** `seen` is the kept game that the board stands for. */
  const now = useRef<{ isBusy: boolean; seen?: string }>({ isBusy: false }).current;
  const alone = async (work: () => Promise<void>): Promise<void> => {
    // A second click was meant for the board that is still showing, and not for the one to come.
    if (now.isBusy) return;
    now.isBusy = true;
    setBusy(true);
    await work().catch((error: unknown) => setShown((before) => ({ ...before, refusal: messageOf(error) })));
    now.isBusy = false;
    setBusy(false);
    catchUp();
  };
  const showKept = async (notice?: string): Promise<void> => {
    const whole = kept("duel");
    now.seen = keptText();
    if (!whole) return setShown({});
    const { duel, notice: changed } = await engine.call("reopen", whole, PATIENCE).catch((error: unknown) => {
      setShown({ duel: whole });
      throw error;
    });
    const scene = await engine.call("play", duel, PATIENCE);
    setShown({ duel: scene.duel, scene, refusal: changed ?? notice });
  };
  const catchUp = (): void => {
    if (keptText() !== now.seen) void alone(showKept);
  };
  const go = (duel: Duel): void => {
    ignoreSecondTap();
    void alone(async () => {
      const scene = await engine.call("play", duel, PATIENCE);
      if (keptText() !== now.seen) return showKept("The game has gone on in another tab, so that move was not made.");
      keep("duel", { ...scene.duel, isOver: scene.result !== null, reached: positionKey(scene.view) });
      now.seen = keptText();
      setShown({ duel: scene.duel, scene });
    });
  };
  useOtherTabs(catchUp);
  return { ...shown, isBusy, go, dismiss: () => setShown(({ duel, scene }) => ({ duel, scene })) };
}
