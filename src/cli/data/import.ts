import { type Inputs, importData } from "../../node/import/import-data.ts";
import { TABLE_KINDS, type TableKind } from "../../node/store/format.ts";
import { dataHome } from "../../node/store/home.ts";
import { UserError } from "../../text/user-error.ts";
import { prepareSearch } from "../search/open.ts";
import { spareMemory } from "../spare-memory.ts";
import { reportImport } from "./describe.ts";

export async function importFiles(files: Partial<Record<TableKind, string>>): Promise<void> {
  const inputs: Inputs = {};
  for (const kind of TABLE_KINDS) {
    const path = files[kind];
    if (path === undefined) continue;
    if (path === "") throw new UserError(`--${kind} was given an empty name. Name a file.`);
    if (/^https?:\/\//i.test(path)) {
      throw new UserError(`--${kind} takes a file, not an address. Download it first, or run "judgecall data update".`);
    }
    inputs[kind] = { path, origin: path === "-" ? "standard input" : path };
  }
  const paths = Object.values(inputs).map(({ path }) => path);
  if (paths.length === 0) {
    throw new UserError(
      'Nothing to import. Give --cards FILE, --rulings FILE or --rules FILE, or run "judgecall data update" to download them.',
    );
  }
  if (paths.filter((path) => path === "-").length > 1) {
    throw new UserError("Only one of the files can come from standard input. Name the others.");
  }
  // An import makes garbage of nearly all that it reads.
  spareMemory(30);
  const home = dataHome();
  reportImport(home, await importData(home, inputs));
  if (inputs.cards || inputs.rulings) await prepareSearch();
}
