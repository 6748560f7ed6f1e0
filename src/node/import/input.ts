import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "../../text/user-error.ts";
import { errorCode, explainSystemError } from "../system-error.ts";

/** A file to import, or `-` for standard input. */
export interface Input {
  readonly path: string;
  /** What to call it: for a download, its address. */
  readonly origin: string;
  /** Of cards: that every printing is known to be there. Otherwise it shows by a card that has several. */
  readonly hasAllPrintings?: boolean;
}

type Chunks = AsyncIterable<Uint8Array>;

/** The content in chunks: unpacked if it is gzipped, whatever its name, and as UTF-8 if it is marked as UTF-16. */
export async function* readChunks({ path, origin }: Input): Chunks {
  try {
    let [head, chunks] = await peek(path === "-" ? process.stdin : createReadStream(path));
    // Twice at most: a web server may pack a packed file again.
    for (let layer = 0; layer < 2 && head[0] === 0x1f && head[1] === 0x8b; layer++) {
      // A failure reaches the reader of the last stream, so the callback has nothing to do.
      [head, chunks] = await peek(pipeline(Readable.from(chunks), createGunzip({ chunkSize: 1 << 16 }), () => {}));
    }
    if (head.length === 0) throw new UserError(`${origin} is empty. Download it again.`);
    if (head[0] === 0x50 && head[1] === 0x4b) {
      throw new UserError(`${origin} is a ZIP archive or a Word document. Unpack it, or use the plain file.`);
    }
    const encoding = getBOMEncoding(head) ?? "utf-8";
    yield* encoding === "utf-8" ? chunks : toUtf8(chunks, encoding);
  } catch (error) {
    if (!errorCode(error)?.startsWith("Z_")) throw explainSystemError(error, `read ${origin}`);
    const fault = errorCode(error) === "Z_BUF_ERROR" ? "was cut short" : "is damaged";
    throw new UserError(`${origin}: the gzip file ${fault}. Download it again.`, { cause: error });
  }
}

/** The first bytes, enough to tell the format by, and the whole stream with them put back. */
async function peek(source: Chunks): Promise<[Uint8Array, Chunks]> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Chunks {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

async function* toUtf8(chunks: Chunks, encoding: string): Chunks {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
