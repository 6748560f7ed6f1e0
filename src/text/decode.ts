/** Bytes 0x80 to 0x9f of Windows-1252. Some releases of Node 20 decode that encoding as Latin-1, which lacks them. */
const WINDOWS_1252_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** A text file's content, from UTF-8, UTF-16 or Windows-1252, without a byte order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytes(bytes);
  return text.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}

/** By the byte order mark, or else by the zero half of a first character that is ASCII. */
export function detectUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const [first, second] = bytes;
  if (first === undefined || second === undefined) return undefined;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** As UTF-8 where the bytes are valid UTF-8, which other encodings' accents almost never are; else as Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return new TextDecoder("latin1")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
  }
}

/** Undoes the reading of UTF-8 as Windows-1252, which turns ’ into â€™. Other text comes back unchanged. */
export function repairMojibake(text: string): string {
  if (!text.includes("â€")) return text;
  return text.replace(/[^\p{ASCII}]{2,}/gu, (run) => {
    const codes = Array.from(run, (char) => {
      const extra = WINDOWS_1252_EXTRAS.indexOf(char);
      return extra < 0 ? char.charCodeAt(0) : 0x80 + extra;
    });
    return codes.every((code) => code <= 0xff) ? decodeBytes(Uint8Array.from(codes)) : run;
  });
}
