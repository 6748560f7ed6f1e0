import { NOT_UTF8 } from "../../text/decode.ts";
import { UserError } from "../../text/user-error.ts";

/** A JSON object of a bulk file, and the line on which it starts. */
export interface JsonRecord {
  readonly value: unknown;
  readonly line: number;
}

const [TAB, LF, CR, SPACE, QUOTE, COMMA] = [0x09, 0x0a, 0x0d, 0x20, 0x22, 0x2c];
const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN, CLOSE] = [0x5b, 0x5c, 0x5d, 0x7b, 0x7d];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const UTF8 = new TextDecoder("utf-8", { fatal: true });
const END_OF_FILE_MARK = 0x1a;
/** Far above any card. Without a limit, one missing brace would pull the whole file into memory. */
const MAX_RECORD_BYTES = 8 * 2 ** 20;
const EXPECTED = "Use a bulk file from https://scryfall.com/docs/api/bulk-data (a JSON array or JSON Lines).";

/**
 * Cuts a JSON array or JSON Lines into its objects as the bytes arrive. It only finds where each object ends and
 * leaves the rest to `JSON.parse`, so memory is bounded by the largest object.
 */
export class RecordSplitter {
  readonly #origin: string;
  #pending: Uint8Array[] = [];
  #depth = 0;
  #inString = false;
  #escaped = false;
  #inList = false;
  #line = 1;
  #recordLine = 1;

  constructor(origin: string) {
    this.#origin = origin;
  }

  /** The objects that this chunk completes. */
  *push(chunk: Uint8Array): Generator<JsonRecord> {
    for (let at = 0; at < chunk.length; ) {
      if (this.#depth === 0 && chunk[at] !== OPEN) {
        this.#between(chunk[at++] ?? 0);
        continue;
      }
      if (this.#depth === 0) this.#recordLine = this.#line;
      const end = this.#scan(chunk, at);
      this.#pending.push(chunk.subarray(at, end));
      at = end;
      if (this.#depth === 0) yield this.#parsePending();
      else if (byteCount(this.#pending) > MAX_RECORD_BYTES) {
        this.#fail(this.#recordLine, `the object that starts here is too large to be a card or a ruling. ${EXPECTED}`);
      }
    }
  }

  end(): void {
    if (this.#depth > 0 || this.#inList) {
      const open = this.#depth > 0 ? "the object that starts here" : "its list";
      this.#fail(this.#recordLine, `the file ends before ${open} does. It was cut short: download it again.`);
    }
  }

  #between(byte: number): void {
    if (byte === LF) this.#line++;
    else if (byte === OPEN_LIST && !this.#inList) this.#inList = true;
    else if (byte === CLOSE_LIST && this.#inList) this.#inList = false;
    else if (![SPACE, TAB, CR, COMMA, END_OF_FILE_MARK, ...BYTE_ORDER_MARK].includes(byte)) {
      if (byte === 0) this.#fail(this.#line, NOT_UTF8);
      const found = byte > SPACE && byte < 0x7f ? `"${String.fromCharCode(byte)}"` : "binary data";
      this.#fail(this.#line, `expected a JSON object, but found ${found}. ${EXPECTED}`);
    }
  }

  /** Advances to just past the end of the current object, or to the end of the chunk. */
  #scan(chunk: Uint8Array, from: number): number {
    let at = from;
    while (at < chunk.length) {
      const byte = chunk[at++];
      if (byte === LF) {
        if (this.#inString)
          this.#fail(this.#line, "the line ends inside a quoted text. Mend it, or download the file again.");
        this.#line++;
      } else if (this.#escaped) this.#escaped = false;
      else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = byte === BACKSLASH;
      else if (byte === OPEN) this.#depth++;
      else if (byte === CLOSE && --this.#depth === 0) break;
    }
    return at;
  }

  #parsePending(): JsonRecord {
    const bytes = join(this.#pending);
    this.#pending = [];
    try {
      return { value: JSON.parse(UTF8.decode(bytes)), line: this.#recordLine };
    } catch (error) {
      if (error instanceof TypeError) this.#fail(this.#recordLine, NOT_UTF8);
      const cause = error instanceof Error ? error.message.replace(/\s+/g, " ") : String(error);
      return this.#fail(this.#recordLine, `this is not valid JSON (${cause}). Mend it, or download the file again.`);
    }
  }

  #fail(line: number, problem: string): never {
    throw new UserError(`${this.#origin}:${line}: ${problem}`);
  }
}

function byteCount(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1 && parts[0]) return parts[0];
  const whole = new Uint8Array(byteCount(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
