import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { PrintedCard } from "../../cards/printed.ts";
import type { CardFacts } from "../../search/meaning/facts.ts";
import { type Job, valueIn } from "../threads/job.ts";

const BATCH = 100;
/** With fewer, a thread spends longer warming up than it saves. */
const LEAST_CARDS_EACH = 2000;
/** Each takes about 250 MB. */
const MOST_THREADS = 6;

/** Compiles every card. On this thread, it lets other work in between batches. */
export async function compileFacts(
  cards: readonly PrintedCard[],
  useThreads: boolean,
  onProgress?: (done: number, total: number) => void,
): Promise<CardFacts[]> {
  const batches = Array.from({ length: Math.ceil(cards.length / BATCH) }, (_, at) =>
    cards.slice(at * BATCH, (at + 1) * BATCH),
  );
  let done = 0;
  const counted = (facts: CardFacts[]): CardFacts[] => {
    done += facts.length;
    onProgress?.(done, cards.length);
    return facts;
  };
  counted([]);
  const threads = Math.min(availableParallelism(), MOST_THREADS, Math.floor(cards.length / LEAST_CARDS_EACH));
  if (useThreads && threads > 0) {
    const pool = (await import("../threads/pool.ts")).startThreads(threads);
    const run = async (input: PrintedCard[]): Promise<CardFacts[]> =>
      counted(valueIn(await pool.run({ group: "search", name: "factsOfAll", input } satisfies Job)));
    return (await Promise.all(batches.map(run)).finally(() => pool.destroy())).flat();
  }
  const { factsOfAll } = await import("../../search/meaning/facts.ts");
  const facts: CardFacts[] = [];
  for (const batch of batches) facts.push(...counted(factsOfAll(await setImmediate(batch))));
  return facts;
}
