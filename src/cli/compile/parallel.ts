import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import type { PrintedCard } from "../../cards/printed.ts";
import { type Verdict, verdictsOn } from "../../compile/coverage.ts";

/** With fewer, a process spends longer warming up than it saves. */
const LEAST_CARDS_EACH = 5000;
/** Parsing makes a great deal of short-lived garbage, and only a new process can be given more room for it. */
const ROOMY_HEAP = ["--min-semi-space-size=64", "--max-semi-space-size=64"];

/** Undefined if the process could not be started or did not finish. */
async function verdictsOfWorker(cards: readonly PrintedCard[]): Promise<Verdict[] | undefined> {
  const command = [...process.execArgv, ...ROOMY_HEAP, ...process.argv.slice(1, 2), "coverage", "--worker"];
  const worker = spawn(process.execPath, command, { stdio: ["pipe", "pipe", "ignore"] });
  const succeeded = new Promise<boolean>((resolve) => {
    worker.on("error", () => resolve(false));
    worker.stdin.on("error", () => resolve(false));
    worker.on("close", (code) => resolve(code === 0));
  });
  worker.stdin.end(JSON.stringify(cards));
  const output = await text(worker.stdout);
  return (await succeeded) ? JSON.parse(output) : undefined;
}

/** Shares the cards among the machine's cores. A share whose process fails is compiled here instead. */
export async function verdictsInParallel(cards: readonly PrintedCard[]): Promise<Verdict[]> {
  const workers = Math.min(availableParallelism(), Math.floor(cards.length / LEAST_CARDS_EACH));
  if (workers === 0) return verdictsOn(cards);
  const size = Math.ceil(cards.length / workers);
  const shares = Array.from({ length: workers }, (_, at) => cards.slice(at * size, (at + 1) * size));
  return (await Promise.all(shares.map(async (share) => (await verdictsOfWorker(share)) ?? verdictsOn(share)))).flat();
}

/** Reads cards on standard input, and writes their verdicts. */
export async function answerAsWorker(): Promise<void> {
  const cards: PrintedCard[] = JSON.parse(await text(process.stdin));
  process.stdout.write(JSON.stringify(verdictsOn(cards)));
}
