import { type Command, Option } from "commander";
import type { CoverageFlags } from "./compile/coverage.ts";
import type { CompileFlags } from "./compile/show.ts";

export function register(program: Command): void {
  program
    .command("compile")
    .description("show what a card's text compiles to, or the words that are not understood")
    .argument("[name...]", "the card's name")
    .option("--text <text>", "compile this wording instead of a card's; ~ is the card itself, and \\n starts a line")
    .option("--type <line>", "the type line for --text (default: a creature, or else a sorcery)")
    .option("--cost <mana>", "the mana cost for --text, if it has an X")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      '\nExamples:\n  judgecall compile "Llanowar Elves"\n  judgecall compile --text "When ~ enters, draw a card."',
    )
    .action(async (name: string[], flags: CompileFlags) =>
      (await import("./compile/show.ts")).show(name.join(" "), flags),
    );

  program
    .command("coverage")
    .description("show how many cards are supported, and which phrases block the most")
    .option("--list", "print the name of each supported card")
    .option("--refused", "print each refused line as TSV: card, rank, refusals on the card, reason, line")
    .option("--match <regex>", "only cards whose name, type line or text matches")
    .option("--json", "print JSON")
    .addOption(new Option("--worker").hideHelp())
    .addHelpText("after", "\nExample:\n  judgecall coverage --match Planeswalker")
    .action(async (flags: CoverageFlags) => (await import("./compile/coverage.ts")).coverage(flags));
}
