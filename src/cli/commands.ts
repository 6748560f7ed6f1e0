import type { Command } from "commander";
import { register as ask } from "./ask.ts";
import { register as compile } from "./compile.ts";
import { register as data } from "./data.ts";
import { register as deck } from "./deck.ts";
import { register as mcp } from "./mcp.ts";
import { register as pages } from "./pages.ts";
import { register as run } from "./run.ts";
import { register as search } from "./search.ts";
import { register as serve } from "./serve.ts";
import { register as sim } from "./sim.ts";

/**
 * The commands, in the order of the help. Every start loads each of these files, so a command imports what it works
 * with inside its action, by `await import(...)`.
 */
// biome-ignore format: one command a line, so that additions merge
export const commands: readonly ((program: Command) => void)[] = [
  ask,
  run,
  pages,
  search,
  compile,
  deck,
  sim,
  serve,
  mcp,
  data,
];
