import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../shell/failure.ts";
import { Engine, Stopped } from "../../worker/engine.ts";
import type { LabApi } from "./lab.worker.ts";

/** A worker of its own, so that stopping it leaves all else alone. It ends with the component. */
export function useLab(): Engine<LabApi> {
  const lab = useMemo(() => new Engine<LabApi>("lab"), []);
  useEffect(() => () => lab.stop(), []);
  return lab;
}

/** Games that are played until they are all in or are stopped. */
export interface Running {
  readonly isRunning: boolean;
  readonly error?: string;
  start(play: (lab: Engine<LabApi>) => Promise<void>): Promise<void>;
  stop(): void;
}

export function useTrial(): Running {
  const lab = useLab();
  const [state, setState] = useState<Pick<Running, "isRunning" | "error">>({ isRunning: false });
  return {
    ...state,
    async start(play) {
      setState({ isRunning: true });
      const error = await play(lab).then(
        () => undefined,
        (thrown: unknown) =>
          thrown instanceof Stopped && thrown.message === "Stopped." ? undefined : messageOf(thrown),
      );
      // An engine on each core is much memory to hold for nothing.
      lab.stop();
      setState({ isRunning: false, error });
    },
    stop: () => lab.stop(),
  };
}
