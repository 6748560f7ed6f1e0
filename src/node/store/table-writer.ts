import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs";
import {
  type Bucket,
  bucketOf,
  type Directory,
  FOOTER_BYTES,
  header,
  type Span,
  seal,
  type TableKind,
  type TableSummary,
  unseal,
} from "./format.ts";

export interface TableContent {
  /** Each from `encodeRecord`. */
  readonly records: readonly Uint8Array[];
  /** Each key, with the position of its record in `records`. */
  readonly keys: readonly (readonly [string, number])[];
  /** Further records with their keys, which a scan of the table passes over. */
  readonly asides?: readonly (readonly [string, unknown])[];
  /** Values that are read on their own, by name. */
  readonly attachments?: Readonly<Record<string, unknown>>;
  readonly summary: TableSummary;
}

const KEYS_PER_BUCKET = 64;
const FLUSH_BYTES = 1 << 20;

/** Bytes take half the memory of the same JSON as a string, which one dash in a type line makes UTF-16. */
export function encodeRecord(value: unknown): Uint8Array {
  // A small Buffer would keep alive the whole pool that it is cut from.
  return new TextEncoder().encode(seal(JSON.stringify(value)));
}

/** Gives back the value of a record that `encodeRecord` has just made. */
export function decodeRecord<T>(record: Uint8Array): T {
  return JSON.parse(unseal(new TextDecoder().decode(record)) ?? "");
}

/** Writes a new file, and returns only when it is on the disk. */
export function writeTable(path: string, kind: TableKind, content: TableContent): void {
  const file = openSync(path, "wx");
  try {
    const output = new Output(file);
    const [, start] = output.append(Buffer.from(header(kind)));
    const spans = content.records.map((record) => output.append(record));
    const records: Span = [start, output.offset - start];
    const appendValue = (value: unknown): Span => output.append(encodeRecord(value));
    const keys = [...content.keys];
    for (const [key, value] of content.asides ?? []) keys.push([key, spans.push(appendValue(value)) - 1]);
    const directory: Directory = {
      summary: content.summary,
      records,
      attachments: Object.fromEntries(
        Object.entries(content.attachments ?? {}).map(([name, value]) => [name, appendValue(value)]),
      ),
      buckets: fillBuckets(keys, spans).map(appendValue),
    };
    const [directoryOffset] = appendValue(directory);
    output.append(Buffer.from(`${String(directoryOffset).padStart(FOOTER_BYTES - 1, "0")}\n`));
    output.flush();
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function fillBuckets(keys: TableContent["keys"], spans: readonly Span[]): Bucket[] {
  const buckets = Array.from({ length: Math.floor(keys.length / KEYS_PER_BUCKET) + 1 }, (): Bucket => []);
  for (const [key, position] of keys) {
    const span = spans[position];
    if (!span) throw new RangeError(`The key "${key}" points past the records`);
    buckets[bucketOf(key, buckets.length)]?.push([key, ...span]);
  }
  return buckets;
}

class Output {
  offset = 0;
  readonly #file: number;
  #flushed = 0;
  #lines: Uint8Array[] = [];

  constructor(file: number) {
    this.#file = file;
  }

  append(line: Uint8Array): Span {
    const span: Span = [this.offset, line.length];
    this.offset += span[1];
    this.#lines.push(line);
    if (this.offset - this.#flushed > FLUSH_BYTES) this.flush();
    return span;
  }

  flush(): void {
    writeFileSync(this.#file, Buffer.concat(this.#lines));
    this.#lines = [];
    this.#flushed = this.offset;
  }
}
