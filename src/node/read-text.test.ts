import { expect, it } from "vitest";
import { temporaryFile, temporaryFolder } from "../../test/support/temporary.ts";
import { readText } from "./read-text.ts";

it("decodes a file longer than one read", () => {
  expect(readText(temporaryFile("a.yaml", Buffer.from(`\ufeff${"é\r\n".repeat(50_000)}`, "utf16le")))).toBe(
    "é\n".repeat(50_000),
  );
});

it("says why a file cannot be read", () => {
  expect(() => readText(`${temporaryFolder()}/a.yaml`)).toThrow(/a.yaml: there is no such file/);
  expect(() => readText(temporaryFolder())).toThrow(/it is a folder/);
  expect(() => readText(temporaryFile("a.png", "PNG\0\0"))).toThrow(/a.png:1: this is not text in UTF-8/);
});
