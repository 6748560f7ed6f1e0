import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/** Writes a file whole, or throws and leaves what was there. */
export function replaceFile(file: string, text: string): void {
  const earlier = statSync(file, { throwIfNoEntry: false });
  // A rename would replace a device or a pipe, such as /dev/stdout, and a file that is read-only.
  if (earlier && !earlier.isFile()) {
    writeFileSync(file, text);
    return;
  }
  if (earlier) accessSync(file, constants.W_OK);
  // The package takes a short write for a whole one, and a short write is how a disk first says that it is full.
  writeFileAtomic.sync(file, "", { tmpfileCreated: (scratch) => writeFileSync(scratch, text) });
}
