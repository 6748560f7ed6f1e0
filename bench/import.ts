import { openCards } from "../src/node/open.ts";
import { SHARED_FILES } from "../test/support/shared-data.ts";
import { CLI, report, timeAndPeak } from "./measure.ts";

export function benchImport(home: string): void {
  const files = Object.entries(SHARED_FILES).flatMap(([kind, path]) => [`--${kind}`, path]);
  const { seconds, megabytes } = timeAndPeak([CLI, "data", "import", ...files], home);
  report("Import cards, rulings and rules", seconds, "s", 30);
  report("  peak memory", megabytes, "MB", 500);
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
