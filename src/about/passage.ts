import type { Location } from "../oracle/located.ts";
import { plainText, REMINDER } from "../oracle/tokens.ts";

/** Where words stand in a face's printed text. */
export type Stretch = readonly [start: number, end: number];

/** The characters that `plainText` gives one spelling, by that spelling. */
const SPELLINGS = { "'": "‘’", '"': "“”", "-": "−–—", " ": "\n\r\t\u00a0" };
const plainCharacter = (character: string): string =>
  Object.entries(SPELLINGS).find(([, others]) => others.includes(character))?.[0] ?? character;

/** What ends a clause. The commas of a list or a number do not. */
const BREAK = /[.;:"\n—•|]|,(?!\d| (?:[\w'/+-]+(?: [\w-]+)?, )*(?:or|and|and\/or) )/g;

/** Some of a face's rules text as the compiler reads it, which knows where each character is printed. */
export class Passage {
  private constructor(
    readonly text: string,
    private readonly offsets: readonly number[],
    /** `text` without the punctuation inside the card's name. */
    private readonly unbroken: string,
  ) {}

  static of(printed: string, name: string): Passage {
    const plain = plainText(printed);
    // 702.148a
    const text = /^Cleave \{/m.test(plain) ? plain.replace(/[[\]]/g, "") : plain;
    const masked = printed.replace(REMINDER, (reminder) => "\0".repeat(reminder.length));
    const offsets: number[] = [];
    for (let at = 0, from = 0; at < text.length; at++) {
      const wanted = text.charAt(at);
      while (
        from < masked.length &&
        masked[from] !== wanted &&
        plainCharacter(masked.charAt(from)) !== plainCharacter(wanted)
      )
        from++;
      offsets.push(from++);
    }
    const own = plainText(name);
    return new Passage(text, offsets, own === "" ? text : text.replaceAll(own, () => own.replace(/[,.:;"—]/g, " ")));
  }

  slice(start: number, end: number): Passage {
    return new Passage(this.text.slice(start, end), this.offsets.slice(start, end), this.unbroken.slice(start, end));
  }

  /** The part that has these words. The paragraphs of a spell's ability need not be side by side. */
  part(words: string): Passage | undefined {
    const whole = this.#stretch(words);
    if (whole || !words.includes("\n")) return whole;
    const lines = words.split("\n").flatMap((line) => this.#stretch(line) ?? []);
    if (lines.length < words.split("\n").length) return undefined;
    return new Passage(
      lines.map((line) => line.text).join("\n"),
      lines.flatMap(({ offsets }) => [...offsets, (offsets.at(-1) ?? 0) + 1]).slice(0, -1),
      lines.map((line) => line.unbroken).join("\n"),
    );
  }

  /** Where the words occur twice, the place at which they stand by themselves. */
  #stretch(words: string): Passage | undefined {
    const { text } = this;
    const first = words.trim() === "" ? -1 : text.indexOf(words);
    for (let at = first; at >= 0; at = text.indexOf(words, at + 1)) {
      const end = at + words.length;
      if (/(?:^|\n|[,;] )$/.test(text.slice(Math.max(0, at - 2), at)) && /^[\n,;]?$/.test(text.charAt(end))) {
        return this.slice(at, end);
      }
    }
    return first < 0 ? undefined : this.slice(first, first + words.length);
  }

  /** For an ability whose opening the compiler has reworded. */
  lineEndingLike(words: string): Passage | undefined {
    const ending = words.slice(-16).toLowerCase();
    const line = this.text.split("\n").find((each) => each.toLowerCase().endsWith(ending));
    return line && ending.trim() !== "" ? this.part(line) : undefined;
  }

  whole(): Stretch | undefined {
    return this.#printed(0, this.text.length);
  }

  lines(): Passage[] {
    let start = 0;
    return this.text.split("\n").map((line) => {
      start += line.length + 1;
      return this.slice(start - line.length - 1, start - 1);
    });
  }

  lastSentence(): Stretch | undefined {
    return this.#printed(this.unbroken.trimEnd().lastIndexOf(". ") + 1, this.text.length);
  }

  /** The clauses at a location, up to the end of their sentence or the start of a quoted ability. */
  clausesAt({ at, end }: Location): Stretch | undefined {
    const stop = this.unbroken.slice(at, end).search(/[."\n]/);
    return this.#clauses(at, stop > 0 ? at + stop : end);
  }

  #clauses(from: number, to: number): Stretch | undefined {
    const breaks = Array.from(this.unbroken.matchAll(BREAK), ({ index }) => index);
    const start = (breaks.findLast((at) => at < from) ?? -1) + 1;
    return this.#printed(start, breaks.find((at) => at >= to) ?? this.text.length);
  }

  #printed(from: number, to: number): Stretch | undefined {
    const words = this.text.slice(from, to);
    const start = this.offsets[from + words.length - words.trimStart().length];
    const last = this.offsets[from + words.replace(/[\s.,]+$/, "").length - 1];
    return start !== undefined && last !== undefined && start <= last ? [start, last + 1] : undefined;
  }
}
