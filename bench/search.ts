import { openSearch } from "../src/node/search/open-search.ts";
import { QueryError } from "../src/search/query/query-error.ts";
import { CLI, median, report, timeNode } from "./measure.ts";

const PLAIN = [
  "bolt",
  '!"Scourge of the Throne"',
  "t:dragon c:r mv<=4",
  "t:elf or t:goblin c:r",
  "o:draw -t:creature",
  'o:"~ enters tapped" t:land',
  "o:/^{T}: add \\sm\\sm/",
  "m:GG pow>tou",
  "kw:flying id:esper f:commander order:edhrec",
  "is:commander c:m",
  'ruling:"two-headed giant"',
];
const FROM_THE_IR = [
  "rule:106.7",
  "rule:603.4 order:edhrec",
  "is:supported c:g mv=3",
  "does:draw",
  "does:destroy t:instant",
  "trigger:dies id:bg",
  "cost:sacrifice does:mana",
  "replaces:mana",
];
const COLD = [
  "t:dragon c:r mv<=4",
  "o:draw -t:creature",
  "does:draw trigger:dies",
  "rule:106.7",
  'ruling:"two-headed giant"',
];
/** The first would keep a backtracking engine busy for years. The second is the worst for ours, and is cut off. */
const HOSTILE = ["o:/(.*)*(.*)*#/", "o:/[a-m].{200}#/"];
const RUNS = 9;

/** Every match is returned, as `--json` does. */
async function benchWarm(home: string): Promise<void> {
  const search = openSearch(home);
  const time = async (query: string): Promise<number> => {
    const start = performance.now();
    await search.search(query);
    return performance.now() - start;
  };
  const medians = async (queries: readonly string[]): Promise<number[]> => {
    const all: number[] = [];
    for (const query of queries) {
      await time(query);
      const runs: number[] = [];
      while (runs.length < RUNS) runs.push(await time(query));
      all.push(median(runs));
    }
    return all;
  };
  const [plain, fromIr] = [await medians(PLAIN), await medians(FROM_THE_IR)];
  report(`Warm query (median of ${plain.length + fromIr.length} queries)`, median([...plain, ...fromIr]), "ms", 20);
  report("  those with IR operators", median(fromIr), "ms", 20);
  report("  the slowest", Math.max(...plain, ...fromIr), "ms");
  for (const query of HOSTILE) {
    const start = performance.now();
    await search.search(query).catch((error: unknown) => {
      if (!(error instanceof QueryError)) throw error;
    });
    report(`Answer or cut off ${query}`, (performance.now() - start) / 1000, "s", 2);
  }
}

export async function benchSearch(home: string): Promise<void> {
  report("First IR query, which compiles every card", timeNode([CLI, "search", "rule:106.7"], home).seconds, "s");
  await benchWarm(home);
  console.log(`Cold search, over node -e 0 (medians of ${RUNS})`);
  for (const query of COLD) {
    const runs = Array.from({ length: RUNS }, () => ({
      bare: timeNode(["-e", "0"], home).seconds,
      search: timeNode([CLI, "search", query], home).seconds,
    }));
    report(`  ${query}`, median(runs.map((run) => run.search)) - median(runs.map((run) => run.bare)), "s", 0.5);
  }
}
