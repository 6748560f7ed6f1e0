import { UserError } from "../../src/text/user-error.ts";
import type { Call, Methods, Reply } from "./messages.ts";

/** Answers the page's calls. The build makes a worker of each file `web/FOLDER/NAME.worker.ts`. */
export function expose(methods: Methods): void {
  const reply = (message: Reply): void => postMessage(message);
  addEventListener("message", async ({ data: { id, method, input } }: MessageEvent<Call>) => {
    try {
      const run = methods[method];
      if (!run) throw new Error(`The worker has no method "${method}"`);
      // `Engine.call` checks the input's type on the other side.
      const value = await run(input as never, (progress) => reply({ id, kind: "progress", value: progress }));
      reply({ id, kind: "result", value });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      reply({ id, kind: "error", message, isUsers: error instanceof UserError });
    }
  });
}
