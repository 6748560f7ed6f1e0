import type { Command } from "commander";
import { wholeNumber } from "./flags.ts";
import { printWarning } from "./output.ts";

export function register(program: Command): void {
  program
    .command("mcp")
    .description("serve the engine to an assistant, by the Model Context Protocol on standard input and output")
    .option("--time-limit <seconds>", "how long one call may take", wholeNumber(1, 3600), 20)
    .addHelpText(
      "after",
      '\nExample:\n  judgecall mcp\n\nA client starts it, given: {"mcpServers": {"judgecall": {"command": "judgecall", "args": ["mcp"]}}}',
    )
    .action(async ({ timeLimit }: { timeLimit: number }) =>
      (await import("../mcp/server.ts")).serveStdio({ seconds: timeLimit, warn: printWarning }),
    );
}
