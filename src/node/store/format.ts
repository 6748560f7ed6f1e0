/**
 * A table is one file of lines:
 *
 *     judgecall <kind> <version>
 *     records...
 *     records that are read only by their keys, attachments and index buckets...
 *     directory
 *     <the directory's offset, in 15 digits>
 *
 * Each line between the first and the last is a checksum in 8 hexadecimal digits, then JSON.
 */
import { join } from "node:path";
import { hash } from "../../text/hash.ts";

/** Goes up with any change that a reader of either version would misread. A new optional field or key is none. */
export const STORE_VERSION = 1;

export const TABLE_KINDS = ["cards", "rulings", "rules"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export type Span = readonly [offset: number, length: number];
export type Bucket = (readonly [key: string, ...Span])[];

/** What `data status` shows. */
export interface TableSummary {
  readonly count: number;
  /** Of cards whose printings are all stored, how many those are. */
  readonly printings?: number;
  /** The newest card's release, the newest ruling's date, or the day on which the rules took effect. */
  readonly date?: string;
  readonly source: string;
  readonly importedAt: string;
}

export interface Directory {
  readonly summary: TableSummary;
  readonly records: Span;
  readonly attachments: Readonly<Record<string, Span>>;
  readonly buckets: readonly Span[];
}

export const FOOTER_BYTES = 16;
const CHECKSUM_DIGITS = 8;

export function tablePath(home: string, kind: TableKind): string {
  return join(home, `${kind}.store`);
}

/** No name has a line break once it is normalized. */
export function printingsKey(cardKey: string): string {
  return `printings\n${cardKey}`;
}

export function header(kind: TableKind): string {
  return `judgecall ${kind} ${STORE_VERSION}\n`;
}

export function bucketOf(key: string, bucketCount: number): number {
  return hash(key) % bucketCount;
}

export function seal(json: string): string {
  return `${checksum(json)}${json}\n`;
}

/** The JSON of a line, unless it has changed since it was sealed. */
export function unseal(line: string): string | undefined {
  const json = line.slice(CHECKSUM_DIGITS, -1);
  return line.startsWith(checksum(json)) ? json : undefined;
}

function checksum(json: string): string {
  return hash(json).toString(16).padStart(CHECKSUM_DIGITS, "0");
}
