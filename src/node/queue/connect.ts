/** The connection to Redis. BullMQ and ioredis are optional packages, loaded only here. */
import { setTimeout as pause } from "node:timers/promises";
import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import type { BatchResult } from "../../simulation/batch.ts";
import { UserError } from "../../text/user-error.ts";
import { errorCode } from "../system-error.ts";
import { VERSION } from "../version.ts";

/** Another version may play a seed differently, so each has a queue of its own. */
export const QUEUE = `judgecall-${VERSION}`;

export interface JobResult extends BatchResult {
  readonly cpuSeconds: number;
}

export interface Connected {
  readonly bullmq: typeof BullMq;
  readonly connection: Redis;
}

const CONNECT_MILLISECONDS = 5000;

async function loadPackages(): Promise<[typeof BullMq, typeof Redis]> {
  try {
    return [await import("bullmq"), (await import("ioredis")).Redis];
  } catch (error) {
    if (!errorCode(error)?.includes("MODULE_NOT_FOUND")) throw error;
    throw new UserError(
      '--redis needs two more packages. Run "npm install bullmq ioredis" where judgecall is installed.',
    );
  }
}

/** The address without its password, for messages. */
export function hostOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol)) return parsed.host;
  throw new UserError("--redis takes an address such as redis://localhost:6379.");
}

/** The first connection must succeed. One that is lost later is tried again until it is back. */
export async function connect(url: string, warn: (message: string) => void): Promise<Connected> {
  const host = hostOf(url);
  const [bullmq, Client] = await loadPackages();
  const connection = new Client(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_MILLISECONDS);
      connection.on("error", reject);
      connection.connect().then(resolve, reject);
    });
  } catch (error) {
    connection.disconnect();
    const cause = error instanceof Error ? error.message || errorCode(error) : error;
    throw new UserError(`Can't reach Redis at ${host} (${cause}). Check the address, and that the server runs.`);
  } finally {
    clearTimeout(timer);
  }
  let isLost = false;
  connection.on("ready", () => {
    isLost = false;
  });
  connection.on("reconnecting", () => {
    if (!isLost) warn(`The connection to Redis at ${host} is lost. Trying again.`);
    isLost = true;
  });
  return { bullmq, connection };
}

/** Waits for last work on the server, but not for one that is down or has stopped answering. */
export async function whileReachable(connection: Redis, seconds: number, work: () => Promise<unknown>): Promise<void> {
  if (connection.status !== "ready") return;
  const lost = new Promise((resolve) => connection.once("close", resolve));
  await Promise.race([work(), lost, pause(seconds * 1000, undefined, { ref: false })]);
}
