import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openCards } from "../src/node/open.ts";
import { SHARED_FILES, sharedPath } from "../test/support/shared-data.ts";
import { CLI, report, timeAndPeak } from "./measure.ts";

export function benchImport(home: string): void {
  const files = Object.entries(SHARED_FILES).flatMap(([kind, path]) => [`--${kind}`, path]);
  const { seconds, megabytes } = timeAndPeak([CLI, "data", "import", ...files], home);
  report("Import cards, rulings and rules", seconds, "s", 30);
  report("  peak memory", megabytes, "MB", 500);
}

/** Scryfall's own files are several times as large as the test data, from prices and links, and repeat cards. */
export function benchLargeArray(home: string): void {
  const path = join(home, "large.json");
  const [raw]: object[] = JSON.parse(readFileSync(sharedPath("data/samples/scryfall-cards.json"), "utf8"));
  let separator = "[";
  for (let printing = 0; printing < 2; printing++) {
    for (const card of openCards(home).all()) {
      appendFileSync(path, `${separator}\n${JSON.stringify({ ...raw, ...card })}`);
      separator = ",";
    }
  }
  appendFileSync(path, "\n]\n");
  const { seconds, megabytes } = timeAndPeak([CLI, "data", "import", "--cards", path], join(home, "large"));
  report(`Import a JSON array of ${Math.round(statSync(path).size / 1e6)} MB`, seconds, "s");
  report("  peak memory", megabytes, "MB");
}

export function benchLookup(home: string): void {
  const cards = openCards(home);
  const time = (label: string, work: () => unknown): void => {
    const start = performance.now();
    work();
    report(label, performance.now() - start, "ms");
  };
  time("Open the store and load one card", () => cards.find("Scourge of the Throne"));
  time("Suggest names for a misspelt one", () => cards.suggest("Scurge of the Throne"));
  time("Load every card", () => [...cards.all()]);
}
