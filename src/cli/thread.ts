/** The entry of a worker thread: the groups of tasks that it can be given. */
import { taskRunner } from "../node/threads/job.ts";

// biome-ignore format: one group a line, so that additions merge
export default taskRunner({
  games: async () => ({ playWithModules: (await import("../node/bot-module.ts")).playWithModules }),
  search: async () => ({ factsOfAll: (await import("../search/meaning/facts.ts")).factsOfAll }),
  server: async () => (await import("../server/tasks.ts")).serverTasks,
  mcp: async () => (await import("../mcp/tasks.ts")).mcpTasks,
});
