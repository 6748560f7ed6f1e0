import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { PrintedCard } from "../../cards/printed.ts";
import type { CardFacts } from "../../search/meaning/facts.ts";
import { type Job, valueIn } from "../threads/job.ts";

export const BATCH = 100;
/** With fewer, a thread spends longer warming up than it saves. */
const LEAST_BATCHES_EACH = 15;
/** Each takes about 250 MB. */
const MOST_THREADS = 6;

/** Compiles batches of cards, and reports each as it is done. On this thread, it lets other work in between them. */
export async function compileFacts(
  batches: readonly (() => readonly PrintedCard[])[],
  useThreads: boolean,
  onBatch: (facts: readonly CardFacts[], batch: number) => void,
): Promise<void> {
  if (useThreads && batches.length > 2) {
    const threads = Math.min(availableParallelism(), MOST_THREADS, Math.ceil(batches.length / LEAST_BATCHES_EACH));
    const pool = (await import("../threads/pool.ts")).startThreads(threads);
    const run = async (cards: () => readonly PrintedCard[], batch: number): Promise<void> =>
      onBatch(valueIn(await pool.run({ group: "search", name: "factsOfAll", input: cards() } satisfies Job)), batch);
    await Promise.all(batches.map(run)).finally(() => pool.destroy());
    return;
  }
  const { factsOfAll } = await import("../../search/meaning/facts.ts");
  for (const [batch, cards] of batches.entries()) onBatch(factsOfAll(await setImmediate(cards())), batch);
}
