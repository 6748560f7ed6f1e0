import { starterCards } from "../../cards/starter.ts";
import { STORE_VERSION, TABLE_KINDS, type TableKind, type TableSummary } from "../../node/store/format.ts";
import { Store } from "../../node/store/store.ts";
import { UserError } from "../../text/user-error.ts";
import { print } from "../output.ts";
import { describeDrift, describeTable, storedDrift } from "./describe.ts";

type Status =
  | ({ readonly state: "imported" } & TableSummary)
  | { readonly state: "absent" }
  | { readonly state: "unusable"; readonly problem: string };

export function showStatus(asJson: boolean): void {
  const store = new Store();
  const { home } = store;
  const tables = { cards: inspect(store, "cards"), rulings: inspect(store, "rulings"), rules: inspect(store, "rules") };
  const states = Object.values(tables).map(({ state }) => state);
  const drift = tables.rules.state === "imported" ? storedDrift(store) : undefined;
  if (states.includes("unusable")) process.exitCode = 1;
  if (asJson) {
    print(JSON.stringify({ home, version: STORE_VERSION, ...tables, drift }, undefined, 2));
    return;
  }
  print(`Folder:  ${home}`);
  for (const kind of TABLE_KINDS) {
    print(`${`${kind.charAt(0).toUpperCase()}${kind.slice(1)}:`.padEnd(9)}${describe(kind, tables[kind])}`);
  }
  if (drift) print(describeDrift(drift));
  if (states.includes("absent"))
    print('To get what is missing, run "judgecall data update" or "judgecall data import".');
}

function inspect(store: Store, kind: TableKind): Status {
  try {
    const table = store.table(kind);
    table?.verify();
    return table ? { state: "imported", ...table.summary } : { state: "absent" };
  } catch (error) {
    if (error instanceof UserError) return { state: "unusable", problem: error.message };
    throw error;
  }
}

function describe(kind: TableKind, status: Status): string {
  switch (status.state) {
    case "imported":
      return `${describeTable(kind, status)} (imported ${status.importedAt.slice(0, 10)} from ${status.source})`;
    case "absent":
      return kind === "cards" ? `not imported; using the starter set of ${starterCards.length} cards` : "not imported";
    case "unusable":
      return status.problem;
  }
}
