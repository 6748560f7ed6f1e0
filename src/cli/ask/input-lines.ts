import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { LONGEST_QUESTION } from "../../ask/ask.ts";

/** The lines of standard input, each as soon as it is whole. Of one that is too long, only enough is kept to show that. */
export async function* inputLines(): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  let endedInReturn = false;
  for await (const bytes of process.stdin) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const text: string = decoder.decode(bytes, { stream: true }).replace(endedInReturn ? /^\n/ : /^/, "");
    endedInReturn = text.endsWith("\r");
    const whole = (rest + text).split(/\r\n?|\n/);
    rest = whole.pop()?.slice(0, LONGEST_QUESTION + 1) ?? "";
    yield* whole;
  }
  if (rest !== "") yield rest;
}
