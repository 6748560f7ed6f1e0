import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { CLI, median, milliseconds, report, timeNode } from "./measure.ts";

const RUNS = 5;

export async function benchLibrary(home: string): Promise<void> {
  const loads = Array.from({ length: RUNS }, () => timeNode(["-e", 'import("judgecall")'], home).seconds);
  report("node, importing the library", median(loads), "s");

  const client = new Client({ name: "bench", version: "1" });
  const server = { command: process.execPath, args: [CLI, "mcp"], env: { JUDGECALL_HOME: home } };
  const scenario = readFileSync("examples/scourge-of-the-throne.yaml", "utf8");
  const play = async (): Promise<void> => {
    const { isError, content } = await client.callTool({ name: "run_scenario", arguments: { scenario } });
    if (isError) throw new Error(JSON.stringify(content));
  };
  report("MCP, start and connect", await milliseconds(() => client.connect(new StdioClientTransport(server))), "ms");
  report("MCP, first run_scenario", await milliseconds(play), "ms");
  const later: number[] = [];
  while (later.length < RUNS) later.push(await milliseconds(play));
  report(`MCP, later ones (median of ${RUNS})`, median(later), "ms");
  await client.close();
}
