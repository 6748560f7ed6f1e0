import { expect, it } from "vitest";
import { decodeText } from "./decode.ts";
import { printable } from "./printable.ts";

const TEXT = "Dûl’s — Æther\nnext";

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["CRLF", Buffer.from(TEXT.replace("\n", "\r\n"))],
  ["bare CR", Buffer.from(TEXT.replace("\n", "\r"))],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes, "a.txt")).toBe(TEXT);
});

it.each([
  ["Windows-1252", Buffer.from("first\r\nD\xfbl", "latin1"), 2],
  ["UTF-16 without a mark", Buffer.from("first\nnext", "utf16le"), 1],
  ["UTF-16 that is cut short", Buffer.from(`\ufeff${TEXT}`, "utf16le").subarray(0, -1), 2],
])("refuses %s, and says where", (_, bytes, line) => {
  expect(() => decodeText(bytes, "a.txt")).toThrow(`a.txt:${line}: this is not text in UTF-8. Save the file`);
});

it("strips control characters but keeps the layout", () => {
  expect(printable("a\u001b[2J\u009b\r\u202eb\t—\n")).toBe("a[2Jb\t—\n");
});
