import { useRef, useState } from "preact/hooks";
import type { BotGame } from "../../../src/board/game/moves.ts";
import { positionKey } from "../../../src/board/game/position-key.ts";
import type { GameScene } from "../../../src/board/game/table.ts";
import { ignoreSecondTap } from "../../board/second-tap.ts";
import { messageOf } from "../../shell/failure.ts";
import { engine, keep, kept, useOtherTabs } from "../kept.ts";

/** A whole round of three bots that search, on a slow phone. */
const PATIENCE = { seconds: 300 } as const;

export interface Playing {
  readonly botGame?: BotGame;
  readonly scene?: GameScene;
  readonly refusal?: string;
  /** A move is being played. */
  readonly isBusy: boolean;
  /** Goes to that game, if its moves are legal. */
  go(next: BotGame): void;
  dismiss(): void;
}

const keptText = (): string | undefined => JSON.stringify(kept("duel"));

/** The game is kept as its moves, and is played again from them after a reload, or after a move in another tab. */
export function useBotGame(): Playing {
  const [shown, setShown] = useState<Pick<Playing, "botGame" | "scene" | "refusal">>(() => ({ botGame: kept("duel") }));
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
    const { botGame, notice: changed } = await engine.call("reopen", whole, PATIENCE).catch((error: unknown) => {
      setShown({ botGame: whole });
      throw error;
    });
    const scene = await engine.call("play", botGame, PATIENCE);
    setShown({ botGame: scene.botGame, scene, refusal: changed ?? notice });
  };
  const catchUp = (): void => {
    if (keptText() !== now.seen) void alone(showKept);
  };
  const go = (botGame: BotGame): void => {
    ignoreSecondTap();
    void alone(async () => {
      const scene = await engine.call("play", botGame, PATIENCE);
      if (keptText() !== now.seen) return showKept("The game has gone on in another tab, so that move was not made.");
      keep("duel", { ...scene.botGame, isOver: scene.result !== null, reached: positionKey(scene.view) });
      now.seen = keptText();
      setShown({ botGame: scene.botGame, scene });
    });
  };
  useOtherTabs(catchUp);
  return { ...shown, isBusy, go, dismiss: () => setShown(({ botGame, scene }) => ({ botGame, scene })) };
}
