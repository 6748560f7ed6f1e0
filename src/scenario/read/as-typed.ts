/** Undoes what chats, web pages and word processors do to YAML. Every line keeps its number. */

/** A value in straight quotes, which stays as it is, or one in curly quotes. */
const QUOTED_VALUE =
  /(?<=^|[\s:,;[{])(?:"(?:[^"\\\n]|\\.)*"|[“”„]((?:[^"“”„\\\n]|\\.)*)[“”]|‘([^'‘\n]*?)’)(?=[ \t]*(?:[:,;\]}#]|$))/gm;

function straightened(text: string): string {
  return text.replace(QUOTED_VALUE, (whole, double?: string, single?: string) => {
    if (double !== undefined) return `"${double.replace(/\\[“”]/g, '\\"')}"`;
    return single === undefined ? whole : `'${single}'`;
  });
}

export function tidied(written: string): string {
  return (
    written
      // YAML would take no-break spaces for letters.
      .replace(/[\u00a0\u2007\u202f]/g, " ")
      .replace(/^(%YAML |%TAG |```|\/\/).*$/gm, "")
      .replace(/^( *)[–—](?= (?:\{|\w+:))/gm, "$1-")
  );
}

/** What the text may mean, the likeliest first. The first that is valid YAML is taken. */
export function spellingsOf(text: string): string[] {
  const straight = straightened(text);
  return [...new Set([straight, withCommas(straight), text])];
}

/** `{cast: Shock; targets: [B]}` */
function withCommas(text: string): string {
  return text.replace(/^ *(?:- )*(?:[\w"]+: *)?(?:\[|\{[\w"]+ *:|\{ ).*/gm, (line) =>
    line.replace(/"(?:[^"\\]|\\.)*"?|;/g, (found) => (found === ";" ? "," : found)),
  );
}

/** A line of prose, and then a line that starts a map. */
const HEADING = /^((?:---[ \t]*\n)?(?:[ \t]*(?:#.*)?\n)*)([\p{L}\p{N}*=](?:[^:\n]|:(?=\S))*:?)\n(?=\s*(?:\w+:|[{[]))/u;

/** Takes out a title that stands above the scenario. A line that starts with one of `keys` has only lost its colon. */
export function withoutHeading(text: string, keys: readonly string[]): { text: string; heading?: string } {
  const [whole, above, line = ""] = HEADING.exec(text) ?? [];
  const first = /^\w*/.exec(line)?.[0].toLowerCase();
  if (!whole || /^\S+:$/.test(line) || keys.some((key) => key.toLowerCase() === first)) return { text };
  return { text: `${above}\n${text.slice(whole.length)}`, heading: line.replace(/^[*= ]+|[*=: ]+$/g, "") };
}
