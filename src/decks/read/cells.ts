import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { refuse } from "./draft.ts";

export const DELIMITERS = ["\t", ";", ",", "|"] as const;

export interface CellRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The rows of a table whose first line is line `firstLine` of its file. */
export function readRows(text: string, delimiter: string, firstLine: number): CellRow[] {
  const rows: CellRow[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells: string[], { lines }) => {
        rows.push({ line: firstLine + lines - 1, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(
      (rows.at(-1)?.line ?? firstLine - 1) + 1,
      "a quotation mark is not closed. Close it, or export the list again.",
    );
  }
  return rows;
}

/** The cells of one line, or none if its quotation marks do not pair up. */
export function cellsOf(line: string, delimiter: string): readonly string[] {
  if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
  try {
    return readRows(line, delimiter, 1)[0]?.cells ?? [];
  } catch {
    return [];
  }
}
