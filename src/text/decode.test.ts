import { expect, it } from "vitest";
import { decodeText, repairMojibake } from "./decode.ts";
import { printable } from "./printable.ts";

const TEXT = "Dûl’s — Æther\nnext";

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16LE without a mark", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("D\xfbl\x92s \x97 \xc6ther\nnext", "latin1")],
  ["CRLF", Buffer.from(TEXT.replace("\n", "\r\n"))],
  ["bare CR", Buffer.from(TEXT.replace("\n", "\r"))],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

it("repairs UTF-8 that was read as Windows-1252, and nothing else", () => {
  expect(repairMojibake("canâ€™t â€œgoâ€\u009d")).toBe("can’t “go”");
  expect(repairMojibake(TEXT)).toBe(TEXT);
});

it("strips control characters but keeps the layout", () => {
  expect(printable("a\u001b[2J\u009b\r\u202eb\t—\n")).toBe("a[2Jb\t—\n");
});
