/**
 * Which files are the data. An import commits by renaming its folder of finished tables to a new name, `pending-…`.
 * That is one step, and replaces no file. From then on each of those tables stands in for the one in the data folder,
 * until it has been moved there. Windows refuses that move while a program has the old table open, and the table then
 * stays where it is.
 */
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, join } from "node:path";
import { errorCode, explainSystemError, ifPossible } from "../system-error.ts";
import { TABLE_KINDS, type TableKind, tablePath } from "./format.ts";
import { dataHome } from "./home.ts";
import { Table, type TableFile } from "./table.ts";

const PENDING = /^pending-(\d{15})-\w+$/;

/** The newest first. */
function pendingNames(home: string): string[] {
  const names = ifPossible(() => readdirSync(home)) ?? [];
  return names
    .filter((name) => PENDING.test(name))
    .sort()
    .reverse();
}

/** The folders in which a table is looked for, in that order. */
function foldersOf(home: string): string[] {
  return [...pendingNames(home).map((name) => join(home, name)), home];
}

/** Makes the tables in `staged`, a folder inside `home`, the data: all of them at once. */
export function commitTables(home: string, staged: string): void {
  const newest = Number(PENDING.exec(pendingNames(home)[0] ?? "")?.[1] ?? 0);
  const order = String(Math.max(Date.now(), newest + 1)).padStart(15, "0");
  renameSync(staged, join(home, `pending-${order}-${basename(staged).split("-").at(-1)}`));
  const pending = foldersOf(home).slice(0, -1);
  for (const kind of TABLE_KINDS) ifPossible(() => moveIntoPlace(home, pending, kind));
  for (const folder of pending) ifPossible(() => rmdirSync(folder));
}

/** The older ones go first, because one that stayed would stand in for the newest once that has moved. */
function moveIntoPlace(home: string, pending: readonly string[], kind: TableKind): void {
  const [newest, ...older] = pending.map((folder) => tablePath(folder, kind)).filter(statOrNothing);
  for (const path of older) rmSync(path, { force: true });
  if (newest) renameSync(newest, tablePath(home, kind));
}

const statOrNothing = (path: string): Stats | undefined => ifPossible(() => statSync(path, { throwIfNoEntry: false }));

const stampOf = (files: readonly (Stats | undefined)[]): string =>
  files.map((file) => `${file?.size} ${file?.mtimeMs}`).join();

/** Changes with each import, whoever makes it. */
export function storeStamp(home: string): string {
  const folders = foldersOf(home);
  const current = (kind: TableKind): Stats | undefined =>
    folders.map((folder) => statOrNothing(tablePath(folder, kind))).find((file) => file !== undefined);
  return stampOf(TABLE_KINDS.map(current));
}

/** A table that can't be opened is a fault only for those who ask for it. */
type Opened = TableFile | { readonly error: unknown } | undefined;

function openFirst(folders: readonly string[], kind: TableKind): Opened {
  for (const folder of folders) {
    const path = tablePath(folder, kind);
    try {
      return { file: openSync(path, "r"), path };
    } catch (error) {
      if (errorCode(error) !== "ENOENT") return { error: explainSystemError(error, `read ${path}`) };
    }
  }
  return undefined;
}

const descriptorOf = (opened: Opened): number | undefined => (opened && "file" in opened ? opened.file : undefined);

/** Only imports that follow one another without a pause could use these up. */
const MOST_TRIES = 5;

const openFiles = new FinalizationRegistry<number>((file) => closeSync(file));

/** An import that commits while the files are being opened shows in the stamp, and then they are opened again. */
function openTogether(home: string): readonly Opened[] {
  for (let tries = 1; ; tries++) {
    const folders = foldersOf(home);
    const opened = TABLE_KINDS.map((kind) => openFirst(folders, kind));
    const files = opened.map(descriptorOf);
    const stamp = stampOf(files.map((file) => (file === undefined ? undefined : fstatSync(file))));
    if (tries === MOST_TRIES || stamp === storeStamp(home)) {
      for (const each of opened) if (each && "file" in each) openFiles.register(each, each.file);
      return opened;
    }
    for (const file of files) if (file !== undefined) closeSync(file);
  }
}

/** The data as it is when a table is first asked for. A later import changes nothing that this gives. */
export class Store {
  #opened: readonly Opened[] | undefined;

  constructor(readonly home: string = dataHome()) {}

  /** Nothing, if this kind of data was never imported. */
  table<T>(kind: TableKind): Table<T> | undefined {
    this.#opened ??= openTogether(this.home);
    const opened = this.#opened[TABLE_KINDS.indexOf(kind)];
    if (opened && "error" in opened) throw opened.error;
    return opened && Table.open<T>(opened, kind);
  }
}

/** A store, or the folder of one. What is opened from one `Store` comes from the same imports. */
export type StoreOrHome = Store | string;

export function storeOf(from?: StoreOrHome): Store {
  return from instanceof Store ? from : new Store(from);
}
