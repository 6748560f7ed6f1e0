import type { Command } from "commander";
import { wholeNumber } from "./flags.ts";
import type { CardFlags } from "./pages/card.ts";
import type { RuleFlags } from "./pages/rule.ts";

export function register(program: Command): void {
  program
    .command("card")
    .description("show a card with the rules and rulings that apply to it")
    .argument("<name...>", "the card's name, one face's, or the start of either")
    .option("--brief", "list the rules without their text")
    .option("--json", "print JSON")
    .addHelpText("after", '\nExample:\n  judgecall card "Scourge of the Throne"')
    .action(async (name: string[], flags: CardFlags) =>
      (await import("./pages/card.ts")).showCard(name.join(" "), flags),
    );

  program
    .command("rule")
    .description("show a rule or a glossary entry and the cards that it applies to, or search the rules")
    .argument("<number-or-words...>", "a rule's number, a glossary term, or words to search for")
    .option("--search", "search the text of the rules, even for a glossary term")
    .option("--limit <count>", "how many matches or cards to show (default: 10)", wholeNumber(1, 10_000))
    .option("--no-cards", "leave out the cards that the rule applies to")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  judgecall rule 603.4\n  judgecall rule first strike\n  judgecall rule copy of a kicked spell\n\nThe exit code is 1 if a search finds nothing.",
    )
    .action(async (words: string[], flags: RuleFlags) =>
      (await import("./pages/rule.ts")).showRule(words.join(" "), flags),
    );
}
