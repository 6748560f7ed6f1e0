import fc from "fast-check";
import { expect, it } from "vitest";
import { RecordSplitter } from "./records.ts";

function split(text: string, chunkSize = 7) {
  const bytes = Buffer.from(text);
  const splitter = new RecordSplitter("f.json");
  const records = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    records.push(...splitter.push(bytes.subarray(at, at + chunkSize)));
  splitter.end();
  return records;
}

it("finds the same objects as JSON.parse, wherever the chunks end", () => {
  const tricky = fc.string({ unit: fc.constantFrom("{", "}", "[", "]", '"', "\\", "\n", "—", "🦎") });
  const objects = fc.array(fc.dictionary(tricky, fc.oneof(tricky, fc.jsonValue())));
  fc.assert(
    fc.property(objects, fc.integer({ min: 1, max: 50 }), (values, size) => {
      const lines = values.map((value) => JSON.stringify(value)).join("\r\n");
      for (const text of [lines, JSON.stringify(values), `\ufeff${JSON.stringify(values, undefined, 2)}`]) {
        expect(split(text, size).map(({ value }) => value)).toEqual(JSON.parse(JSON.stringify(values)));
      }
    }),
  );
});

it.each([
  ['{"a":1}\n{"a":', /^f.json:2: the file ends before the object/],
  ['[{"a":1},\n{"a":2}', /^f.json:2: the file ends before its list/],
  ['{"a":1}\n\n{"a":oops}', /^f.json:3: this is not valid JSON/],
  ['{"a":"b\n{"a":2}', /^f.json:1: the line ends inside a quoted text/],
  ["<html>", /^f.json:1: expected a JSON object, but found "<"/],
])("refuses %j", (text, message) => {
  expect(() => split(text)).toThrow(message);
});

it("gives up on an object without an end before it fills the memory", () => {
  expect(() => split(`{"a":"${"x".repeat(9e6)}`, 1 << 16)).toThrow(/too large/);
});
