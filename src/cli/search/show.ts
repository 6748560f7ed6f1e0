import { closest } from "../../cards/closest.ts";
import type { CardSource } from "../../cards/printed.ts";
import { openCards } from "../../node/open.ts";
import type { FoundCard } from "../../search/query/found.ts";
import { columns } from "../../text/columns.ts";
import { UserError } from "../../text/user-error.ts";
import { jsonLine, paint, printable, printWarning, write } from "../output.ts";
import { commandSearch } from "./open.ts";

export interface SearchFlags {
  readonly deck?: string;
  readonly limit?: number;
  readonly json?: boolean;
  readonly syntax?: boolean;
}

const FLAGS = ["--deck", "--limit", "--json", "--syntax", "--help"];

/** The shell takes the quotes off `o:"draw a card"`. Among other arguments, one such term gets them back. */
function queryOf(words: readonly string[]): string {
  const flag = words.find((word) => /^--[a-z][\w-]*(=|$)/i.test(word));
  if (flag) {
    const [likeliest] = closest(flag, FLAGS);
    throw new UserError(
      `There is no option ${flag}. ${likeliest ? `Did you mean ${likeliest}?` : `The options are ${FLAGS.join(", ")}.`}`,
    );
  }
  if (words.length === 1) return words.join();
  const query = words
    .map((word) => word.replace(/^(-?(?:[a-z]+[:=]|!))([^\s"/:=<>()]+ [^":=<>()]*)$/i, '$1"$2"'))
    .join(" ");
  if (query !== words.join(" ")) printWarning(`The query is read as: ${query}`);
  return query;
}

async function namesInDeck(file: string, cards: CardSource): Promise<string[]> {
  const { main, commander, sideboard } = (await import("../../node/read-deck.ts")).readDeckFile(file, cards);
  const names = [...commander, ...main, ...sideboard].map(({ name }) => name);
  const unknown = names.filter((name) => !cards.find(name));
  if (unknown.length > 0)
    printWarning(`These cards of the deck are unknown, and were not searched: ${unknown.join("; ")}.`);
  return names;
}

/** A few long lines would otherwise push every row past the terminal's edge. */
function cut(text: string, width: number): string {
  const line = printable(text).replace(/\s/g, " ");
  return process.stdout.isTTY && line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

function table(cards: readonly FoundCard[]): string[] {
  const room = Math.max(20, Math.floor(((process.stdout.columns || 80) - 30) / 2));
  const [heading = "", ...rows] = columns([
    ["Name", "Cost", "Type", "P/T"],
    ...cards.map(({ name, mana_cost, type_line, power, toughness, loyalty, defense, printing }) => [
      cut(printing ? `${name} (${printing})` : name, room),
      cut(mana_cost, 18),
      cut(type_line, room),
      cut(power === undefined ? (loyalty ?? defense ?? "") : `${power}/${toughness}`, 7),
    ]),
  ]);
  return [paint("bold", heading), ...rows];
}

function tally(shown: number, total: number): string {
  if (total === 0) return "No card matches.";
  const count = `${total.toLocaleString("en")} ${total === 1 ? "card" : "cards"}`;
  return shown < total ? `The first ${shown.toLocaleString("en")} of ${count}.` : `${count}.`;
}

export async function showSearch(words: readonly string[], { deck, limit, json, syntax }: SearchFlags): Promise<void> {
  if (syntax) return write((await import("./syntax.ts")).syntaxLines().join("\n"));
  const source = openCards();
  const query = queryOf(words);
  const within = deck === undefined ? undefined : await namesInDeck(deck, source);
  const { total, cards, notes } = await commandSearch().search(query, { within, limit, details: json });
  const lines = json ? cards.map(jsonLine) : [...(total > 0 ? [...table(cards), ""] : []), tally(cards.length, total)];
  if (lines.length > 0) await write(lines.join("\n"));
  for (const note of notes) printWarning(note);
  if (source.howToGetMore) printWarning(source.howToGetMore);
}
