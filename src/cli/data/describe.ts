import type { Imported } from "../../node/import/import-data.ts";
import { openRules } from "../../node/open.ts";
import type { TableKind, TableSummary } from "../../node/store/format.ts";
import { Store } from "../../node/store/store.ts";
import { storedRenumbering } from "../../node/stored-renumbering.ts";
import { type EditionDrift, editionDrift } from "../../rules/citation.ts";
import { PINNED_EDITION } from "../../rules/numbers.ts";
import { print, printWarning } from "../output.ts";

const DATE_LABELS: Readonly<Record<TableKind, string>> = {
  cards: "the newest released",
  rulings: "the newest dated",
  rules: "effective",
};

export function describeTable(kind: TableKind, { count, printings, date }: TableSummary): string {
  const amount = `${count.toLocaleString("en-US")} ${count === 1 ? kind.slice(0, -1) : kind}`;
  const whole = printings ? `${amount} in ${printings.toLocaleString("en-US")} printings` : amount;
  return date ? `${whole}, ${DATE_LABELS[kind]} ${date}` : whole;
}

/** How the stored rules differ from the edition that citations follow, if they do. */
export function storedDrift(store: Store): EditionDrift | undefined {
  const edition = openRules(store);
  const drift = edition && editionDrift(edition);
  return drift && drift.moved + drift.reworded + drift.missing > 0 ? drift : undefined;
}

export function describeDrift({ moved, reworded, missing }: EditionDrift): string {
  return (
    `Rules are cited by this edition's numbers. Against the edition of ${PINNED_EDITION}, which the engine follows, ` +
    `${moved} have moved, ${reworded} read differently and ${missing} are missing.`
  );
}

export function reportImport(home: string, imported: readonly Imported[]): void {
  for (const { kind, summary, warning } of imported) {
    if (warning) printWarning(warning);
    print(`Imported ${describeTable(kind, summary)}.`);
    if (kind !== "rules") continue;
    const store = new Store(home);
    // Kept now, so that no answer has to wait for it.
    storedRenumbering(store);
    const drift = storedDrift(store);
    if (drift) print(describeDrift(drift));
  }
  print(`Stored in ${home}`);
}
