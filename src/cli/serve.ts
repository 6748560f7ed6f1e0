import { type Command, Option } from "commander";
import { numberBetween, withDownloadFlags } from "./data.ts";
import { wholeNumber } from "./flags.ts";
import type { ServeFlags } from "./serve/start.ts";

const EXAMPLES = `
Examples:
  judgecall serve --open
  judgecall serve --host 0.0.0.0    # for the phones on your network
  judgecall serve --export site     # for any static host`;

export function register(program: Command): void {
  const serve = program
    .command("serve")
    .description("serve the web app and its JSON API, or write the app as a static site")
    .option(
      "--port <number>",
      "0 for any free one (default: 4404, or a free one if that is taken)",
      wholeNumber(0, 65535),
    )
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--open", "open the app in the browser")
    .option(
      "--time-limit <seconds>",
      "how long a request may take to arrive, and its scenario to run",
      numberBetween(0.01, 3600),
      10,
    )
    .addOption(
      new Option("--export <folder>", "write the app and the imported data there").conflicts(["port", "host", "open"]),
    );
  withDownloadFlags(serve.optionsGroup("Options of the download that the app offers:"))
    .addHelpText("after", EXAMPLES)
    .action(async (flags: ServeFlags) => (await import("./serve/start.ts")).serve(flags));
}
