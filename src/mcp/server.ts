/** The MCP server. It only passes messages: all work is done in threads, which can be stopped. */
import { setTimeout } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type CallToolResult, ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { LimitReached, TaskThreads } from "../node/threads/tasks.ts";
import { VERSION } from "../node/version.ts";
import { printable } from "../text/printable.ts";
import { UserError } from "../text/user-error.ts";
import { withoutLongLines } from "./long-lines.ts";
import { type Reply, shortened } from "./reply.ts";
import type { McpTasks } from "./tasks.ts";
import { type Arguments, INSTRUCTIONS, SIMULATION_SECONDS, TOOLS, type ToolName } from "./tools.ts";

const MESSAGE_MEGABYTES = 8;
const THREAD_MEGABYTES = 1024;
const INDEX_SECONDS = 900;
const STILL_INDEXING: Reply = {
  text: "The cards are being indexed, which happens once after an import or upgrade. Send the same search again.",
  isError: true,
};

export interface McpOptions {
  /** The time limit of a call. A simulation has this on top of its own time. */
  readonly seconds: number;
  /** For what the client can't be told. Standard output is the protocol's. */
  warn(message: string): void;
}

function failure(error: unknown): Reply {
  const cause = error instanceof Error ? error.message : String(error);
  const advice =
    error instanceof LimitReached
      ? error.limit !== "queue" && "Try a smaller case."
      : !(error instanceof UserError) && "This is a bug in judgecall, and no answer to the question.";
  return { text: shortened(advice ? `${cause}\n${advice}` : cause), isError: true };
}

type Runner = (name: ToolName, input: Arguments<ToolName>, signal: AbortSignal) => Promise<Reply>;

function runner(seconds: number): Runner {
  // Two, so that a simulation does not hold up a look-up.
  const threads = new TaskThreads<McpTasks>("mcp", { threads: 2, megabytes: THREAD_MEGABYTES });
  const searcher = new TaskThreads<McpTasks>("mcp", { threads: 1, megabytes: THREAD_MEGABYTES });
  return (name, input, signal) => {
    if (name !== "search_cards")
      return threads.run(name, input, { seconds: seconds + (name === "simulate" ? SIMULATION_SECONDS : 0), signal });
    // The first search by meaning compiles every card. If it were stopped with its call, no search would get further.
    const found = searcher.run<ToolName>(name, input, { seconds: INDEX_SECONDS });
    return Promise.race([found, setTimeout(seconds * 1000, STILL_INDEXING, { ref: false })]);
  };
}

function createServer(seconds: number): McpServer {
  const server = new McpServer({ name: "judgecall", version: VERSION }, { instructions: INSTRUCTIONS });
  const run = runner(seconds);
  const annotations = { readOnlyHint: true, openWorldHint: false };
  for (const name of Object.keys(TOOLS) as ToolName[]) {
    const { description, input: inputSchema } = TOOLS[name];
    const call = async (input: Arguments<ToolName>, { signal }: { signal: AbortSignal }): Promise<CallToolResult> => {
      const { text, isError } = await run(name, input, signal).catch(failure);
      return { content: [{ type: "text", text: printable(text) }], ...(isError && { isError }) };
    };
    server.registerTool(name, { description, inputSchema, annotations }, call);
  }
  return server;
}

/** Serves until standard input ends and the calls under way are answered. */
export async function serveStdio({ seconds, warn }: McpOptions): Promise<void> {
  const message = `A message may have ${MESSAGE_MEGABYTES} MB.`;
  const input = withoutLongLines(MESSAGE_MEGABYTES * 2 ** 20, (id) => {
    if (id === undefined) warn(message);
    else void transport.send({ jsonrpc: "2.0", id, error: { code: ErrorCode.InvalidRequest, message } });
  });
  const transport = new StdioServerTransport(process.stdin.pipe(input), process.stdout);
  const server = createServer(seconds);
  server.server.onerror = (error) => warn(`A message was ignored: ${error.message.replace(/\s+/g, " ").slice(0, 200)}`);
  await server.connect(transport);
}
