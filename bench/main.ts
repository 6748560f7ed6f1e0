/** `npm run bench` measures everything but the long parts. `npm run bench -- NAME...` measures those parts. */

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { SHARED } from "../test/support/shared-data.ts";
import { benchAsk } from "./ask.ts";
import { benchBoard } from "./board.ts";
import { benchBot, benchMatchups } from "./bot.ts";
import { benchCompile } from "./compile.ts";
import { benchGames, benchManyGames } from "./games.ts";
import { benchImport, benchLookup } from "./import.ts";
import { benchLibrary } from "./library.ts";
import { benchPages } from "./pages.ts";
import { benchAgainstRelease } from "./release.ts";
import { benchRoutes, benchTools } from "./requests.ts";
import { benchSearch } from "./search.ts";
import { benchStartUp } from "./start-up.ts";
import { benchBigBoards, benchLimits } from "./strain.ts";
import { benchUpdate } from "./update.ts";
import { benchExport, benchFirstPages } from "./web.ts";
import { benchAnswers } from "./web-answers.ts";

const PARTS: Readonly<Record<string, (home: string) => void | Promise<void>>> = {
  lookup: benchLookup,
  update: benchUpdate,
  compile: benchCompile,
  // Before anything else makes the index, so that its first query is the one that waits.
  search: benchSearch,
  pages: benchPages,
  limits: benchLimits,
  "big-boards": benchBigBoards,
  export: benchExport,
  web: (home) => benchFirstPages(home).then(() => benchAnswers(home)),
  "start-up": benchStartUp,
  ask: benchAsk,
  routes: benchRoutes,
  tools: benchTools,
  library: benchLibrary,
  board: benchBoard,
  games: benchGames,
  "games-long": benchManyGames,
  release: benchAgainstRelease,
  bot: benchBot,
  matchups: benchMatchups,
};
const LONG = ["games-long", "release", "bot", "matchups"];
const ON_THE_STARTER_SET = ["start-up", "library", "board"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`);
const home = mkdtempSync(join(tmpdir(), "judgecall-bench-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

const hasShared = existsSync(SHARED);
if (hasShared) benchImport(home);
else console.log("SKIPPED: most parts need the real data in ../shared. The others run on the starter set.");
for (const [name, bench] of Object.entries(PARTS)) {
  const isWanted = asked.length > 0 ? asked.includes(name) : !LONG.includes(name);
  if (isWanted && (hasShared || ON_THE_STARTER_SET.includes(name))) await bench(home);
}
