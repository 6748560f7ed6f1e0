/** All that is put in Redis expires unless it is renewed, so a process leaves nothing behind, however it dies. */
import type { QueueBase } from "bullmq";
import type { Redis } from "ioredis";

const EXPIRY_SECONDS = 20;
const RENEWAL_MILLISECONDS = 2000;

/** Renews the queue's own lists and counters, and these batches. */
export async function renew(connection: Redis, queue: QueueBase, jobIds: readonly string[] = []): Promise<void> {
  // The look for the batches of dead workers waits for this one key to expire.
  const shared = Object.values(queue.keys).filter((key) => key !== queue.keys["stalled-check"]);
  const keys = [...shared, ...jobIds.map((id) => queue.toKey(id))];
  await connection.pipeline(keys.map((key) => ["expire", key, EXPIRY_SECONDS])).exec();
}

/** Does the work every so often for as long as the process lives. The connection reports its own troubles. */
export function regularly(connection: Redis, work: () => Promise<unknown>): void {
  setInterval(() => connection.status === "ready" && work().catch(() => {}), RENEWAL_MILLISECONDS).unref();
}
