import "./mana.css";
import type { JSX } from "preact";

const COLOURS: Readonly<Record<string, string>> = { W: "white", U: "blue", B: "black", R: "red", G: "green" };
const OTHERS: Readonly<Record<string, readonly [glyph: string, words: string]>> = {
  T: ["tap", "tap"],
  Q: ["untap", "untap"],
  C: ["c", "colorless mana"],
  S: ["s", "snow mana"],
  E: ["e", "energy"],
  P: ["p", "pawprint"],
  TK: ["ticket", "ticket"],
  CHAOS: ["chaos", "chaos"],
};

/** One of mana-font's drawings, in the text's colour. The build copies them to `assets/mana`. */
export function Glyph({ name }: { readonly name: string }): JSX.Element {
  return <span class="glyph" style={{ maskImage: `url("assets/mana/${name}.svg")` }} />;
}

function partOf(part: string): { glyph: string; words: string } | undefined {
  const other = OTHERS[part];
  if (other) return { glyph: other[0], words: other[1] };
  if (COLOURS[part]) return { glyph: part.toLowerCase(), words: `${COLOURS[part]} mana` };
  return /^(1?\d|20|[XYZ])$/.test(part) ? { glyph: part.toLowerCase(), words: `${part} generic mana` } : undefined;
}

/** `symbol` is what stands between the braces: "G", "2/W", "G/U/P". One that has no drawing stays text. */
export function ManaSymbol({ symbol }: { readonly symbol: string }): JSX.Element {
  const upper = symbol.toUpperCase();
  const isPhyrexian = upper.endsWith("/P");
  const written = upper.replace(/\/P$/, "").split("/");
  const parts = written.flatMap((part) => partOf(part) ?? []);
  const [first, second = first] = parts;
  if (!first || !second || parts.length !== written.length || parts.length > 2 || upper === "P") {
    return <>{`{${symbol}}`}</>;
  }
  const label = [...parts.map(({ words }) => words), ...(isPhyrexian ? ["2 life"] : [])].join(" or ");
  const classes = `mana first-${first.glyph} second-${second.glyph}${parts.length > 1 ? " hybrid" : ""}`;
  return (
    <span class={classes} role="img" aria-label={label} title={`{${upper}}`}>
      {parts.map(({ glyph }) => (
        <Glyph key={glyph} name={isPhyrexian ? "p" : glyph} />
      ))}
    </span>
  );
}

/** Any text, with each `{G}` in it drawn. A line does not break between a symbol and its punctuation. */
export function Symbols({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {text.split(/([“(]?\{[^{}\s]{1,5}\}[.,:;”)]*)/).map((part, at) => {
        if (at % 2 === 0) return part;
        const [before, symbol = "", after] = part.split(/[{}]/);
        return (
          <span key={at} class="unbroken">
            {before}
            <ManaSymbol symbol={symbol} />
            {after}
          </span>
        );
      })}
    </>
  );
}
