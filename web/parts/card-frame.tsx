import "./card-frame.css";
import type { ComponentChildren, JSX } from "preact";
import type { PrintedFace } from "../../src/cards/printed.ts";
import type { PrintedField } from "../../src/search/applies/applied-rule.ts";
import { Glyph, Symbols } from "./mana.tsx";

/** Draws `face[field].slice(start, end)`. */
export type DrawWords = (field: PrintedField, start: number, end: number) => ComponentChildren;

export interface CardFrameProps {
  readonly face: PrintedFace;
  /** Leaves the picture's box out. */
  readonly compact?: boolean;
  /** For marking or linking some of the card's words. */
  readonly draw?: DrawWords;
}

const TYPE_GLYPHS = ["creature", "planeswalker", "land", "instant", "sorcery", "enchantment", "artifact"];

/** The class that sets `--frame` and `--frame-tint`, from colours such as `["R", "G"]`. */
export function frameClass(colours: readonly string[], typeLine = ""): string {
  const [only, ...more] = new Set(colours);
  if (only) return more.length > 0 ? "frame-gold" : `frame-${only.toLowerCase()}`;
  return /\bLand\b/.test(typeLine) ? "frame-land" : "frame-c";
}

/** A card's face, drawn from its text. It is as wide as what holds it. */
export function CardFrame({ face, compact, draw }: CardFrameProps): JSX.Element {
  const part: DrawWords = draw ?? ((field, start, end) => <Symbols text={face[field]?.slice(start, end) ?? ""} />);
  const whole = (field: PrintedField): ComponentChildren => part(field, 0, face[field]?.length ?? 0);
  const colours = face.colors ?? face.color_indicator ?? face.mana_cost?.toUpperCase().match(/[WUBRG]/g) ?? [];
  const glyph = TYPE_GLYPHS.find((type) => face.type_line?.toLowerCase().includes(type)) ?? "multiple";
  const corner = (["loyalty", "defense"] as const).find((field) => face[field]);
  return (
    <div class={`card-frame ${frameClass(colours, face.type_line)}${compact ? " compact" : ""}`}>
      <div class="frame-bar">
        <span class="frame-name">{whole("name")}</span>
        <span class="frame-cost">{whole("mana_cost")}</span>
      </div>
      {!compact && (
        <div class="frame-art">
          <Glyph name={glyph} />
        </div>
      )}
      <div class="frame-bar frame-type">
        <span>{whole("type_line")}</span>
      </div>
      <div class="frame-text">
        {[...(face.oracle_text ?? "").matchAll(/.+/g)].map((line) => (
          <p key={line.index}>
            {[...line[0].matchAll(/\([^)]*\)?|[^(]+/g)].map(({ 0: words, index }) => {
              const drawn = part("oracle_text", line.index + index, line.index + index + words.length);
              return words.startsWith("(") ? <i key={index}>{drawn}</i> : drawn;
            })}
          </p>
        ))}
      </div>
      {face.power || face.toughness ? (
        <div class="frame-corner">
          {whole("power")}/{whole("toughness")}
        </div>
      ) : (
        corner && (
          <div class="frame-corner counted">
            <span class="unseen">{corner} </span>
            {whole(corner)}
          </div>
        )
      )}
    </div>
  );
}
