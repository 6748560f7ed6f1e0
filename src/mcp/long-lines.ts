import { Transform, type TransformCallback } from "node:stream";

const LINE_FEED = 0x0a;
/** How much of each end of a dropped line is searched for its id. */
const ENDS = 200;
const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w.:-]*")`;
const [ID_FIRST, ID_LAST] = [new RegExp(`^\\s*\\{[^{]*?${ID}`), new RegExp(`${ID}[^{}]*\\}\\s*$`)];

/**
 * Passes on lines of up to `most` bytes. The SDK's transport closes for good on a message that is too long, so such a
 * one is dropped here, and `onDropped` is given its request's id if it can be found.
 */
export function withoutLongLines(most: number, onDropped: (id: string | number | undefined) => void): Transform {
  let [parts, length, head]: [Buffer[], number, string | undefined] = [[], 0, undefined];
  return new Transform({
    transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
        parts.push(chunk.subarray(start, end));
        length += end - start;
        start = end;
        if (length > most) {
          const line = Buffer.concat(parts);
          head ??= line.toString("utf8", 0, ENDS);
          parts = [line.subarray(-ENDS)];
        }
        if (chunk[end - 1] !== LINE_FEED) continue;
        if (head === undefined) this.push(Buffer.concat(parts));
        else {
          const id = (ID_FIRST.exec(head) ?? ID_LAST.exec(Buffer.concat(parts).toString()))?.[1];
          onDropped(id?.startsWith('"') ? id.slice(1, -1) : id === undefined ? id : Number(id));
        }
        [parts, length, head] = [[], 0, undefined];
      }
      done();
    },
  });
}
