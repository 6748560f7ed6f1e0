import { wordsOf } from "./tokens.ts";

/** What a template matches from some point on. Optional and alternative words fork it. */
export type Path<Slot> =
  | { readonly step: "word"; readonly word: string; readonly next: Path<Slot> }
  | { readonly step: "slot"; readonly slot: Slot; readonly next: Path<Slot> }
  | { readonly step: "fork"; readonly paths: readonly Path<Slot>[] }
  | { readonly step: "end" };

/** A group in brackets, or a run of other characters with perhaps an ending in brackets. */
const PIECE = /\[([^\]]*)\]|\(([^)]*)\)|([^\s[(]+)(?:\(([a-z]+)\))?/g;

function spellings(piece: RegExpMatchArray): string[] {
  const [, optional, group, word = "", ending] = piece;
  if (optional !== undefined) return [...optional.split("|"), ""];
  if (group !== undefined) return group.split("|");
  if (ending === undefined) return word === "|" ? [word] : word.split("|");
  const last = word.split("|").at(-1) ?? word;
  return [...word.split("|"), ending === "ies" ? `${last.slice(0, -1)}ies` : last + ending];
}

/** Each piece has its alternatives, and each of those its words. */
type Pieces = readonly (readonly (readonly string[])[])[];

const knownPieces = new Map<string, Pieces>();

function piecesOf(literal: string): Pieces {
  if (/\([^)]*[([]|\[[^\]]*[([]|[([][^)\]]*$/.test(literal))
    throw new Error(`In a template, at "${literal}", brackets nest or hold a slot. Use opt().`);
  const pieces: string[][] = [];
  for (const piece of literal.matchAll(PIECE)) {
    const forms = spellings(piece);
    const previous = pieces.at(-1);
    // Plain words are kept together, so that an old wording of several words is recognised.
    if (forms.length === 1 && previous?.length === 1) previous[0] += ` ${forms[0]}`;
    else pieces.push(forms);
  }
  return pieces.map((forms) => forms.map(wordsOf));
}

function literalPath<Slot>(literal: string, after: Path<Slot>): Path<Slot> {
  const before = (next: Path<Slot>, word: string): Path<Slot> => ({ step: "word", word, next });
  const pieces = knownPieces.get(literal) ?? piecesOf(literal);
  knownPieces.set(literal, pieces);
  return pieces.reduceRight((next, forms): Path<Slot> => {
    const paths = forms.map((words) => words.reduceRight(before, next));
    return paths.length === 1 && paths[0] ? paths[0] : { step: "fork", paths };
  }, after);
}

/** `draw(s)`, `copy(ies)`, `is|are`, `(this turn|this combat)` and `[optional|words]`, around the slots. */
export function pathOf<Slot>(literals: readonly string[], slots: readonly Slot[]): Path<Slot> {
  return literals.reduceRight<Path<Slot>>(
    (after, literal, index) => {
      const slot = slots[index];
      return literalPath(literal, slot === undefined ? after : { step: "slot", slot, next: after });
    },
    { step: "end" },
  );
}

/** The fewest words of its own that a template can match, not counting punctuation or its slots. */
export function literalWordsIn(literals: readonly string[]): number {
  const pieces = literals.flatMap((literal) => [...literal.matchAll(PIECE)]);
  const count = (form: string): number => wordsOf(form).filter((word) => /^[\p{L}~]/u.test(word)).length;
  return pieces.reduce((sum, piece) => sum + Math.min(...spellings(piece).map(count)), 0);
}
