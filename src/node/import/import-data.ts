import { TABLE_KINDS, type TableKind, type TableSummary, tablePath } from "../store/format.ts";
import { withScratch } from "../store/scratch.ts";
import { commitTables } from "../store/store.ts";
import { writeTable } from "../store/table-writer.ts";
import type { Input } from "./input.ts";
import { buildTable } from "./tables.ts";

export type Inputs = Partial<Record<TableKind, Input>>;

export interface Imported {
  readonly kind: TableKind;
  readonly summary: TableSummary;
  readonly warning?: string;
}

/**
 * Replaces the given kinds of data in `home`. Nothing is replaced until every input has been read and written out,
 * and then all at once. So there is no lock: of two imports at once, the one that ends later wins.
 */
export function importData(home: string, inputs: Inputs): Promise<Imported[]> {
  return withScratch(home, async (scratch) => {
    const imported: Imported[] = [];
    for (const kind of TABLE_KINDS) {
      const input = inputs[kind];
      if (input) imported.push(await stage(scratch, kind, input));
    }
    commitTables(home, scratch);
    return imported;
  });
}

async function stage(scratch: string, kind: TableKind, input: Input): Promise<Imported> {
  const { count, printings, date, warning, ...content } = await buildTable[kind](input);
  const summary = { count, printings, date, source: input.origin, importedAt: new Date().toISOString() };
  writeTable(tablePath(scratch, kind), kind, { ...content, summary });
  return { kind, summary, warning };
}
