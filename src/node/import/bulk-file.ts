import { RecordSplitter } from "../../cards/scryfall/records.ts";
import { type Reading, unwrap } from "../../cards/scryfall/shapes.ts";
import { UserError } from "../../text/user-error.ts";
import { type Input, readChunks } from "./input.ts";

/**
 * Streams the usable records of a Scryfall bulk file to `take`, and returns a warning if any were left out.
 * A few strange records do not stop an import, but a file that is mostly such records is the wrong file.
 */
export async function readBulkFile<T>(
  input: Input,
  kind: "cards" | "rulings",
  read: (record: unknown) => Reading<T>,
  take: (value: T) => void,
): Promise<string | undefined> {
  const splitter = new RecordSplitter(input.origin);
  let taken = 0;
  let skipped = 0;
  let first: string | undefined;
  for await (const chunk of readChunks(input)) {
    for (const { value, line } of splitter.push(chunk)) {
      for (const reading of unwrap(value).map(read)) {
        if ("value" in reading) {
          take(reading.value);
          taken++;
        } else {
          first ??= `${input.origin}:${line}: this record cannot be used, because ${reading.problem}.`;
          skipped++;
        }
      }
    }
  }
  splitter.end();
  if (taken === 0 || skipped > taken) {
    const file = kind === "cards" ? "Default Cards" : "Rulings";
    throw new UserError(
      `${first ?? `${input.origin} holds no ${kind}.`} --${kind} takes the "${file}" file from https://scryfall.com/docs/api/bulk-data.`,
    );
  }
  return first && `${first} ${skipped === 1 ? "It was" : `It and ${skipped - 1} more were`} left out.`;
}
