import { Document, isCollection, visit } from "yaml";
import type { PrintedCard } from "../../cards/printed.ts";
import { compileCard, type Refusal } from "../../compile/compile.ts";
import { warningsFor } from "../../compile/warnings.ts";
import { cardWithText } from "../../compile/wording.ts";
import { openCards } from "../../node/open.ts";
import { renumbered } from "../../rules/renumber.ts";
import { UserError } from "../../text/user-error.ts";
import { paint, print, printable, printWarning } from "../output.ts";

export interface CompileFlags {
  readonly text?: string;
  readonly type?: string;
  readonly cost?: string;
  readonly json?: boolean;
}

const SHORT = 90;
const MAX_RIVALS = 4;

/** YAML, with each short node on one line. */
function outline(tree: unknown): string {
  const document = new Document(tree, { aliasDuplicateObjects: false });
  visit(document, (_, node) => {
    if (isCollection(node) && JSON.stringify(node).length < SHORT) node.flow = true;
  });
  return document.toString({ lineWidth: 0 }).trimEnd();
}

function findCard(name: string): PrintedCard {
  const cards = openCards();
  const card = cards.find(name);
  if (card) return card;
  const [likeliest] = cards.suggest(name);
  const hints = [likeliest && `Did you mean "${likeliest}"?`, cards.howToGetMore].filter(Boolean);
  throw new UserError([`There is no card named "${name}".`, ...hints].join(" "));
}

function showRefusal({ face, line, words, column, reason, suggestion, readings = [] }: Refusal): void {
  const start = line.lastIndexOf("\n", column - 1) + 1;
  const [faulty = ""] = line.slice(start).split("\n");
  const marks = "^".repeat(Math.max(1, Math.min(words.length, faulty.length - column + start)));
  print(`\n${face}: ${reason}\n  ${faulty}`);
  process.stdout.write(`  ${" ".repeat(column - start)}${paint("red", printable(marks))}\n`);
  if (suggestion) print(`Did you mean: ${suggestion}`);
  for (const [index, reading] of readings.slice(0, MAX_RIVALS).entries())
    print(`\nReading ${index + 1}:\n${outline(reading)}`);
}

export function show(name: string, flags: CompileFlags): void {
  if ((name === "") === (flags.text === undefined)) {
    throw new UserError('Give either a card\'s name or --text, as in: judgecall compile "Llanowar Elves"');
  }
  const { text, type, cost } = flags;
  const card =
    text === undefined
      ? findCard(name)
      : cardWithText(text, { type_line: type, mana_cost: cost, new_words: openCards().newWords?.() });
  const compiled = compileCard(card);
  const warnings = renumbered(warningsFor(card, text !== undefined && !type), openCards());
  const result = compiled.ok ? compiled : renumbered(compiled, openCards());
  if (!result.ok) process.exitCode = 1;
  if (flags.json) print(JSON.stringify({ ...result, warnings }, null, 2));
  else if (result.ok) {
    const known = (face: object): object =>
      Object.fromEntries(Object.entries(face).filter(([, value]) => value !== null));
    print(outline({ layout: result.card.layout, faces: result.card.faces.map(known) }));
    for (const { face, message } of warnings) printWarning(`${face}: ${message}`);
  } else {
    print("This card is not supported.");
    for (const refusal of result.refusals) showRefusal(refusal);
  }
}
