import { type Command, InvalidArgumentError, Option } from "commander";
import type { UpdateFlags } from "./data/update.ts";

export function register(program: Command): void {
  const data = program
    .command("data")
    .description("get and inspect the cards, rulings and Comprehensive Rules")
    .addHelpText("after", "\nExample:\n  judgecall data update");

  withDownloadFlags(data.command("update"))
    .option("--no-compile", "leave compiling the cards to the first search by rule or meaning")
    .description("download the current cards, rulings and rules")
    .addHelpText("after", "\nExample:\n  judgecall data update --timeout 120")
    .action(async (flags: UpdateFlags) => (await import("./data/update.ts")).update(flags));

  data
    .command("import")
    .description("store files that you already have; each may be gzipped, or - for standard input")
    .option("--cards <file>", "Scryfall's cards, as a JSON array or JSON Lines")
    .option("--rulings <file>", "Scryfall's rulings, likewise")
    .option("--rules <file>", "the Comprehensive Rules, as text")
    .addHelpText(
      "after",
      "\nExample:\n  judgecall data import --cards oracle-cards.jsonl.gz --rules MagicCompRules.txt",
    )
    .action(async (files: Record<string, string>) => (await import("./data/import.ts")).importFiles(files));

  data
    .command("status")
    .description("show what is stored, and check it for damage")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  judgecall data status --json")
    .action(async (flags: { json?: boolean }) => (await import("./data/status.ts")).showStatus(flags.json === true));
}

export function withDownloadFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--bulk-url <url>", "the list of Scryfall's bulk files")
        .env("JUDGECALL_BULK_URL")
        .default("https://api.scryfall.com/bulk-data"),
    )
    .addOption(
      new Option("--rules-url <url>", "the rules' text file, or a page that links to it")
        .env("JUDGECALL_RULES_URL")
        .default("https://magic.wizards.com/en/rules"),
    )
    .option("--timeout <seconds>", "how long a server may stay silent", numberBetween(0.01, 3600), 30)
    .option("--retries <count>", "how often to try a failed download again", numberBetween(0, 20), 3);
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}
