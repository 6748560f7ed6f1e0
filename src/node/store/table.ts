import { fstatSync, readSync } from "node:fs";
import { UserError } from "../../text/user-error.ts";
import { explainSystemError } from "../system-error.ts";
import {
  type Bucket,
  bucketOf,
  type Directory,
  FOOTER_BYTES,
  header,
  type Span,
  STORE_VERSION,
  type TableKind,
  type TableSummary,
  unseal,
} from "./format.ts";

const SCAN_BYTES = 1 << 20;

/** An open file. It is closed once nothing holds this. */
export interface TableFile {
  readonly file: number;
  readonly path: string;
}

/** Reads records of type `T` on demand. Its file stays open, so a later import does not change what it sees. */
export class Table<T> {
  readonly #opened: TableFile;
  readonly #kind: TableKind;
  readonly #size: number;
  readonly #directory: Directory;
  readonly #buckets = new Map<number, Bucket>();

  static open<T>(opened: TableFile, kind: TableKind): Table<T> {
    try {
      return new Table<T>(opened, kind);
    } catch (error) {
      throw explainSystemError(error, `read ${opened.path}`);
    }
  }

  private constructor(opened: TableFile, kind: TableKind) {
    this.#opened = opened;
    this.#kind = kind;
    this.#size = fstatSync(opened.file).size;
    this.#checkVersion();
    const footer = this.#size - FOOTER_BYTES;
    const offset = Number(this.#bytes([footer, FOOTER_BYTES]).toString());
    this.#directory = this.read<Directory>([offset, footer - offset]);
  }

  get summary(): TableSummary {
    return this.#directory.summary;
  }

  /** Where the record with this key is. */
  locate(key: string): Span | undefined {
    const { buckets } = this.#directory;
    const place = bucketOf(key, buckets.length);
    const bucket = this.#buckets.get(place) ?? this.read<Bucket>(buckets[place] ?? this.#damaged());
    this.#buckets.set(place, bucket);
    const entry = bucket.find(([candidate]) => candidate === key);
    return entry && [entry[1], entry[2]];
  }

  read<Value = T>(span: Span): Value {
    return this.#parse(this.#bytes(span).toString());
  }

  hasAttachment(name: string): boolean {
    return name in this.#directory.attachments;
  }

  attachment<Value>(name: string): Value {
    return this.read<Value>(this.#directory.attachments[name] ?? this.#damaged());
  }

  *all(): Generator<T> {
    for (const line of this.#lines(this.#directory.records)) yield this.#parse<T>(line);
  }

  /** Reads the whole file, and throws if any of it is damaged. */
  verify(): void {
    const [start] = this.#directory.records;
    for (const line of this.#lines([start, this.#size - FOOTER_BYTES - start])) {
      if (unseal(line) === undefined) this.#damaged();
    }
  }

  *#lines([start, length]: Span): Generator<string> {
    let rest: Buffer = Buffer.alloc(0);
    for (let done = 0; done < length; done += SCAN_BYTES) {
      rest = Buffer.concat([rest, this.#bytes([start + done, Math.min(SCAN_BYTES, length - done)])]);
      for (let end = rest.indexOf(0x0a); end >= 0; end = rest.indexOf(0x0a)) {
        yield rest.toString("utf8", 0, end + 1);
        rest = rest.subarray(end + 1);
      }
    }
    if (rest.length > 0) this.#damaged();
  }

  /** The version and the checksum vouch for the type: these are the bytes that the import wrote. */
  #parse<Value>(line: string): Value {
    return JSON.parse(unseal(line) ?? this.#damaged());
  }

  #bytes([offset, length]: Span): Buffer {
    if (!(Number.isInteger(offset) && offset >= 0 && length > 0 && offset + length <= this.#size)) this.#damaged();
    const bytes = Buffer.allocUnsafe(length);
    if (readSync(this.#opened.file, bytes, 0, length, offset) < length) this.#damaged();
    return bytes;
  }

  #checkVersion(): void {
    const start = this.#bytes([0, Math.min(32, this.#size)]).toString();
    if (start.startsWith(header(this.#kind))) return;
    const version = new RegExp(`^judgecall ${this.#kind} (\\d+)\n`).exec(start)?.[1] ?? this.#damaged();
    const age = Number(version) > STORE_VERSION ? "a newer" : "an older";
    this.#fail(`was written by ${age} judgecall (format ${version}; this one reads format ${STORE_VERSION})`);
  }

  #damaged(): never {
    return this.#fail("is damaged");
  }

  #fail(problem: string): never {
    throw new UserError(
      `${this.#opened.path} ${problem}. To replace it, run "judgecall data update" or "judgecall data import --${this.#kind} FILE".`,
    );
  }
}
