import type { Imported } from "../../node/import/import-data.ts";
import { openRules } from "../../node/open.ts";
import type { TableKind, TableSummary } from "../../node/store/format.ts";
import { type EditionDrift, editionDrift } from "../../rules/citation.ts";
import { PINNED_EDITION } from "../../rules/numbers.ts";
import { print, printWarning } from "../output.ts";

const DATE_LABELS: Readonly<Record<TableKind, string>> = {
  cards: "the newest released",
  rulings: "the newest dated",
  rules: "effective",
};

export function describeTable(kind: TableKind, { count, date }: TableSummary): string {
  const amount = `${count.toLocaleString("en-US")} ${count === 1 ? kind.slice(0, -1) : kind}`;
  return date ? `${amount}, ${DATE_LABELS[kind]} ${date}` : amount;
}

/** How the stored rules differ from the edition that citations follow, if they do. */
export function storedDrift(home: string): EditionDrift | undefined {
  const edition = openRules(home);
  const drift = edition && editionDrift(edition);
  return drift && drift.moved + drift.reworded + drift.missing > 0 ? drift : undefined;
}

export function describeDrift({ moved, reworded, missing }: EditionDrift): string {
  return (
    `Citations follow the edition of ${PINNED_EDITION}. In this one, ${moved} of its rules have moved, and are quoted ` +
    `from their new place; ${reworded} read differently and ${missing} are missing, and are not quoted.`
  );
}

export function reportImport(home: string, imported: readonly Imported[]): void {
  for (const { kind, summary, warning } of imported) {
    if (warning) printWarning(warning);
    print(`Imported ${describeTable(kind, summary)}.`);
    const drift = kind === "rules" && storedDrift(home);
    if (drift) print(describeDrift(drift));
  }
  print(`Stored in ${home}`);
}
