import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "./user-error.ts";

export const NOT_UTF8 = "this is not text in UTF-8. Save the file as plain text with that encoding.";

/**
 * A text file's content with `\n` line ends, from UTF-8, or from UTF-16 with a byte order mark. `origin` names the
 * file in errors.
 */
export function decodeText(bytes: Uint8Array, origin: string): string {
  const text = legacyHookDecode(bytes).replace(/\r\r\n|\r\n?/g, "\n");
  // The decoder puts U+FFFD for bytes that it can't read, and no text holds a zero.
  const fault = text.search(/[\0\ufffd]/);
  if (fault < 0) return text;
  throw new UserError(`${origin}:${text.slice(0, fault).split("\n").length}: ${NOT_UTF8}`);
}
