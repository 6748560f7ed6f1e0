import { once } from "node:events";
import { finished, startCli } from "./cli.ts";

export interface Served {
  /** With a slash at its end. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts `judgecall serve`  on a free port. Its download can reach nothing unless `args` say where. */
export async function startServer(home: string, args: readonly string[] = []): Promise<Served> {
  const env = { JUDGECALL_HOME: home, JUDGECALL_BULK_URL: "nowhere", JUDGECALL_RULES_URL: "nowhere" };
  const child = startCli(["serve", "--port", "0", ...args], env);
  const ended = finished(child);
  const first = await Promise.race([once(child.stdout, "data").then(String), ended.then(({ stderr }) => stderr)]);
  const url = /^judgecall is at (\S+)/.exec(first)?.[1];
  if (!url) throw new Error(`The server did not start: ${first}`);
  return {
    url,
    async stop(): Promise<void> {
      child.kill();
      await ended;
    },
  };
}
