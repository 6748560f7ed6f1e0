import { NameIndex, nameClaims } from "../../cards/name-index.ts";
import type { PrintedCard, Ruling } from "../../cards/printed.ts";
import { Printings, withOtherNames } from "../../cards/printings.ts";
import { readCard, readRuling } from "../../cards/scryfall/shapes.ts";
import { NewWordsOnCards, newWordsInRules } from "../../compile/new-words.ts";
import { parseRules } from "../../rules/parse.ts";
import { UserError } from "../../text/user-error.ts";
import { printingsKey, type TableKind } from "../store/format.ts";
import { decodeRecord, encodeRecord, type TableContent } from "../store/table-writer.ts";
import { readBulkFile } from "./bulk-file.ts";
import { type Input, readChunks } from "./input.ts";

interface BuiltTable extends Omit<TableContent, "summary"> {
  readonly count: number;
  readonly printings?: number;
  readonly date?: string;
  readonly warning?: string;
}

/** The rules are about 1 MB. */
const MAX_RULES_BYTES = 16 * 2 ** 20;

export const buildTable: Readonly<Record<TableKind, (input: Input) => Promise<BuiltTable>>> = {
  cards: buildCards,
  rulings: buildRulings,
  rules: buildRules,
};

/** Memory follows the number of cards and printings, and not the size of the file. */
async function buildCards(input: Input): Promise<BuiltTable> {
  const gathering = new Printings(encodeRecord);
  let date: string | undefined;
  const warning = await readBulkFile(input, "cards", readCard, (card) => {
    gathering.add(card);
    date = later(date, card.released_at);
  });
  const cards = gathering.cards();
  const index = new NameIndex<number>();
  const words = new NewWordsOnCards();
  const records = cards.map(({ kept, otherNames }, position) => {
    const card = withOtherNames(decodeRecord<PrintedCard>(kept), otherNames);
    index.add(nameClaims(card), position);
    words.add(card);
    return otherNames.length > 0 ? encodeRecord(card) : kept;
  });
  const printed = input.hasAllPrintings || gathering.hasReprints() ? cards : [];
  return {
    records,
    keys: [...index.entries()],
    asides: printed.map(({ key, printings }) => [printingsKey(key), printings]),
    attachments: { names: index.names(), newWords: words.found },
    count: cards.length,
    printings: printed.reduce((sum, { printings }) => sum + printings.length, 0) || undefined,
    date,
    warning,
  };
}

async function buildRulings(input: Input): Promise<BuiltTable> {
  const byCard = new Map<string, Ruling[]>();
  let count = 0;
  let date: string | undefined;
  const warning = await readBulkFile(input, "rulings", readRuling, ({ oracle_id, ...ruling }) => {
    const rulings = byCard.get(oracle_id) ?? [];
    if (rulings.some((other) => other.comment === ruling.comment && other.published_at === ruling.published_at)) return;
    rulings.push(ruling);
    byCard.set(oracle_id, rulings);
    count++;
    date = later(date, ruling.published_at);
  });
  const byDate = (a: Ruling, b: Ruling): number => (a.published_at ?? "").localeCompare(b.published_at ?? "");
  return {
    records: Array.from(byCard.values(), (rulings) => encodeRecord(rulings.sort(byDate))),
    keys: Array.from(byCard.keys(), (id, position) => [id, position]),
    count,
    date,
    warning,
  };
}

async function buildRules(input: Input): Promise<BuiltTable> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readChunks(input)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_RULES_BYTES) {
      throw new UserError(
        `${input.origin} is far too large to be the rules. --rules takes their .txt file, of about 1 MB.`,
      );
    }
  }
  const edition = parseRules(Buffer.concat(chunks), input.origin);
  const count = edition.rules.filter((rule) => rule.number.includes(".")).length;
  return {
    records: [encodeRecord(edition)],
    keys: [],
    attachments: { newWords: newWordsInRules(edition) },
    count,
    date: edition.effective,
  };
}

function later(a: string | undefined, b: string | undefined): string | undefined {
  return (b ?? "") > (a ?? "") ? b : a;
}
