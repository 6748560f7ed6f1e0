import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { SHARED } from "../test/support/shared-data.ts";
import { benchBoard } from "./board.ts";
import { benchCompile } from "./compile.ts";
import { benchImport, benchLargeArray, benchLookup } from "./import.ts";
import { benchLibrary } from "./library.ts";
import { benchPages } from "./pages.ts";
import { benchSearch } from "./search.ts";
import { benchStartUp } from "./start-up.ts";
import { benchBigBoards, benchLimits } from "./strain.ts";
import { benchExport, benchFirstPages } from "./web.ts";

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`);
const home = mkdtempSync(join(tmpdir(), "judgecall-bench-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

if (existsSync(SHARED)) {
  benchImport(home);
  benchLookup(home);
  benchLargeArray(home);
  benchCompile(home);
  // Before anything else makes the index, so that its first query is the one that waits.
  await benchSearch(home);
  benchPages(home);
  benchLimits(home);
  benchBigBoards(home);
  benchExport(home);
  await benchFirstPages(home);
} else console.log("SKIPPED: the imports need the real data in ../shared. The scenario runs on the starter set.");
benchStartUp(home);
await benchLibrary(home);
await benchBoard(home);
