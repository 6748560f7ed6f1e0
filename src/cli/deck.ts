import type { Command } from "commander";
import type { DeckFlags } from "./deck/show.ts";

export function register(program: Command): void {
  program
    .command("deck")
    .description("show a deck list, its curve, its mana, its legality, and its unknown and unsupported cards")
    .argument("<file>", "a list from Arena, MTGO, Moxfield, Archidekt, Forge or the like, or - for standard input")
    .option("--format <name>", "check that the deck is legal in standard, modern, pauper, commander, ...")
    .option("--no-mana", "do not play the deck to check its mana")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nExample:\n  judgecall deck burn.txt --format pauper\n\nThe exit code is 1 if the deck is not legal in --format, and 2 if it can't be read.",
    )
    .action(async (file: string, flags: DeckFlags) => (await import("./deck/show.ts")).showDeck(file, flags));
}
