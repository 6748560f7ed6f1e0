/**
 * The index on disk: `search/<group>-<key>/<column>`, each file one sealed line. The key names all that the columns
 * were made from, so a folder is never out of date, only unused. Any of it may be deleted at any time.
 */
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Column, ColumnName, Columns, Group, Values } from "../../search/index/columns.ts";
import { UserError } from "../../text/user-error.ts";
import { seal, unseal } from "../store/format.ts";
import { withScratch } from "../store/scratch.ts";
import { ifPossible } from "../system-error.ts";

/** Two versions of the program may share a data folder without undoing each other's work. */
const FOLDERS_KEPT = 3;

const JOURNAL = "journal";

export class ColumnFiles {
  readonly #home: string;
  readonly #group: Group;
  readonly #folder: string;

  constructor(home: string, group: Group, key: string) {
    this.#home = home;
    this.#group = group;
    this.#folder = join(home, "search", `${group}-${key}`);
  }

  has(name: ColumnName): boolean {
    return existsSync(join(this.#folder, name));
  }

  /** Nothing, if the file is missing, damaged or unreadable. The key and the checksum vouch for the type. */
  read<Name extends ColumnName>(name: Name): Column<Values[Name]> | undefined {
    const json = unseal(this.#text(name));
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** What has been worked out towards columns that are not written yet. A line that was cut short is passed over. */
  journal<Entry>(): Entry[] {
    const lines = this.#text(JOURNAL).split(/(?<=\n)/);
    return lines.flatMap((line) => unseal(line) ?? []).map((json) => JSON.parse(json));
  }

  addToJournal(entry: unknown): void {
    ifPossible(() => {
      if (mkdirSync(this.#folder, { recursive: true })) this.#clearOld();
      appendFileSync(join(this.#folder, JOURNAL), seal(JSON.stringify(entry)));
    });
  }

  /** Each file appears whole, by a rename. Says why, if the columns could not be saved. */
  async write(columns: Partial<Columns<Values>>): Promise<string | undefined> {
    try {
      await withScratch(this.#home, async (scratch) => {
        mkdirSync(this.#folder, { recursive: true });
        for (const [name, column] of Object.entries(columns)) {
          writeFileSync(join(scratch, name), seal(JSON.stringify(column)));
          renameSync(join(scratch, name), join(this.#folder, name));
        }
        rmSync(join(this.#folder, JOURNAL), { force: true });
        this.#clearOld();
      });
      return undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return error.message;
    }
  }

  #text(name: string): string {
    return ifPossible(() => readFileSync(join(this.#folder, name), "utf8")) ?? "";
  }

  #clearOld(): void {
    const parent = join(this.#home, "search");
    const age = (path: string): number => -(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    const others = readdirSync(parent)
      .filter((name) => new RegExp(`^${this.#group}-[0-9a-f]{16}$`).test(name))
      .map((name) => join(parent, name))
      .filter((path) => path !== this.#folder)
      .sort((a, b) => age(a) - age(b));
    for (const path of others.slice(FOLDERS_KEPT - 1)) rmSync(path, { recursive: true, force: true });
  }
}
