import { closeSync, openSync, readSync } from "node:fs";
import { decodeText } from "../text/decode.ts";
import { UserError } from "../text/user-error.ts";
import { errorCode, explainSystemError } from "./system-error.ts";

const MAX_MEGABYTES = 64;

/** A text file, or standard input for `-`, with `\n` line ends. Throws a `UserError`. */
export function readText(path: string): string {
  const name = path === "-" ? "standard input" : path;
  try {
    const file = path === "-" ? 0 : openSync(path, "r");
    try {
      return decodeText(readToEnd(file, name), name);
    } finally {
      if (path !== "-") closeSync(file);
    }
  } catch (error) {
    throw explainSystemError(error, `read ${name}`);
  }
}

function readToEnd(file: number, name: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  const buffer = Buffer.allocUnsafe(1 << 16);
  let total = 0;
  for (let size = readWhenReady(file, buffer); size > 0; size = readWhenReady(file, buffer)) {
    chunks.push(Buffer.from(buffer.subarray(0, size)));
    total += size;
    if (total > MAX_MEGABYTES * 2 ** 20) {
      throw new UserError(`${name} is larger than ${MAX_MEGABYTES} MB. Check that it is the file that you meant.`);
    }
  }
  return Buffer.concat(chunks);
}

function readWhenReady(file: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      // Windows reports a closed pipe as an error, and a pipe that does not block may just have nothing yet.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
