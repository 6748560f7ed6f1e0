/** The MCP server. It only passes messages: all work is done in threads, which can be stopped. */

import { setTimeout } from "node:timers/promises";
import { type CallToolResult, INVALID_REQUEST, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio as serve } from "@modelcontextprotocol/server/stdio";
import { LimitReached, MOST_AT_ONCE, TaskThreads } from "../node/threads/tasks.ts";
import { VERSION } from "../node/version.ts";
import { printable } from "../text/printable.ts";
import { UserError } from "../text/user-error.ts";
import type { KeptGame } from "./games.ts";
import { KeptGames } from "./kept-games.ts";
import { withoutLongLines } from "./long-lines.ts";
import { OUTPUTS } from "./outputs.ts";
import { type Reply, shortened } from "./reply.ts";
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

/** The SDK has checked that the arguments are the named tool's. */
type Tasks = Record<ToolName, (input: Arguments<ToolName> & { id?: string; kept?: KeptGame }) => Reply>;
type Runner = (name: ToolName, input: Arguments<ToolName>, signal: AbortSignal) => Promise<Reply>;

function runner(seconds: number): Runner {
  // Two, so that a simulation does not hold up a look-up.
  const threads = new TaskThreads<Tasks>("mcp", { threads: MOST_AT_ONCE, megabytes: THREAD_MEGABYTES });
  const searcher = new TaskThreads<Tasks>("mcp", { threads: 1, megabytes: THREAD_MEGABYTES });
  const games = new KeptGames();
  return (name, input, signal) => {
    const limits = {
      seconds: seconds + (name === "simulate" || name === "compare_decks" ? SIMULATION_SECONDS : 0),
      signal,
    };
    if (name === "start_game") return games.start((id) => threads.run(name, { ...input, id }, limits));
    if ("game" in input) return games.use(input.game, (kept) => threads.run(name, { ...input, kept }, limits));
    if (name !== "search_cards") return threads.run(name, input, limits);
    // The first search by meaning compiles every card. If it were stopped with its call, no search would get further.
    const found = searcher.run(name, input, { seconds: INDEX_SECONDS });
    return Promise.race([found, setTimeout(seconds * 1000, STILL_INDEXING, { ref: false })]);
  };
}

function createServer(run: Runner): McpServer {
  const server = new McpServer({ name: "judgecall", version: VERSION }, { instructions: INSTRUCTIONS });
  for (const name of Object.keys(TOOLS) as ToolName[]) {
    const { description, input: inputSchema } = TOOLS[name];
    const call = async (input: Arguments<ToolName>, { mcpReq }: ServerContext): Promise<CallToolResult> => {
      const reply = await run(name, input, mcpReq.signal).catch(failure);
      const [text, { isError, data }] = [printable(reply.text), reply];
      return {
        content: [{ type: "text", text }],
        ...(isError ? { isError } : { structuredContent: { ...data, text } }),
      };
    };
    const annotations = {
      readOnlyHint: name !== "start_game" && name !== "play_game",
      destructiveHint: false,
      openWorldHint: false,
    };
    server.registerTool(name, { description, inputSchema, outputSchema: OUTPUTS[name], annotations }, call);
  }
  return server;
}

/** Serves until standard input ends and the calls under way are answered. */
export function serveStdio({ seconds, warn }: McpOptions): void {
  const message = `A message may have ${MESSAGE_MEGABYTES} MB.`;
  const input = withoutLongLines(MESSAGE_MEGABYTES * 2 ** 20, (id) => {
    if (id === undefined) warn(message);
    else void transport.send({ jsonrpc: "2.0", id, error: { code: INVALID_REQUEST, message } });
  });
  // The transport would drop the calls under way if it saw the end.
  const transport = new StdioServerTransport(process.stdin.pipe(input, { end: false }), process.stdout);
  const run = runner(seconds);
  const onerror = (error: Error): void =>
    warn(`A message was ignored: ${error.message.replace(/\s+/g, " ").slice(0, 200)}`);
  serve(() => createServer(run), { transport, onerror });
}
