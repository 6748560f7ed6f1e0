/** A whole scenario as a word that fits in a link: the format's version, a dot, and the text in zlib and base64url. */
import { LIMITS } from "../scenario/limits.ts";
import { UserError } from "../text/user-error.ts";

const VERSION = 1;
/** UTF-8 takes at most three bytes for one UTF-16 unit. */
const MOST_BYTES = 3 * LIMITS.length;

export async function packScenario(text: string): Promise<string> {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const digits = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(digits: string): Promise<string> {
  const bytes = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array>(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let [text, size] = ["", 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new UserError(`This link holds more than a scenario's ${LIMITS.length} characters.`);
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

/** zlib's checksum keeps a damaged link from being read as another scenario. */
export async function unpackScenario(word: string): Promise<string> {
  // Chat programs take the punctuation after a link for a part of it.
  const [, version, digits = ""] = /^(\d{1,6})\.([\w-]*)[.,;:!?)\]>'"\s]*$/.exec(word) ?? [];
  if (Number(version) > VERSION)
    throw new UserError(
      `This link has format ${version}, and this judgecall reads format ${VERSION}. Update judgecall.`,
    );
  const damaged = new UserError("This link is cut short or damaged. Ask for it again, and copy all of it.");
  if (Number(version) !== VERSION || digits === "") throw damaged;
  return inflate(digits).catch((error: unknown) => Promise.reject(error instanceof UserError ? error : damaged));
}
