/** Reads a sentence that the grammar does not have as a whole by taking it apart, again and again if need be. */

import type { Sentence } from "../../meaning.ts";
import { checkTime } from "../../time-limit.ts";
import { paraphrased } from "../paraphrases/reword.ts";
import { parseSentence, questionLanguage } from "../parse.ts";
import { withoutGloss } from "./glosses.ts";
import { withOracleWords } from "./oracle-words.ts";
import { REORDERINGS } from "./reorderings.ts";
import { RESTORINGS } from "./restorings.ts";
import { joined, type Run, startsQuestion, type Version } from "./runs.ts";
import { SHAPES } from "./shapes.ts";
import { withoutSlip } from "./slips.ts";

type Reading = readonly Sentence[];

/** How many runs of words are parsed for one sentence. */
const MOST_PARSED = 400;
const MOST_DEPTH = 2;
const MOST_READINGS = 4;

const asks = (reading: Reading): boolean => reading.some(({ question }) => question !== undefined);

/** The likeliest reading of each part, and then those that differ from it in one. */
function inTurn(parts: readonly (readonly Reading[])[]): Reading[] {
  const withChoice = (changed: number): Sentence[] => parts.flatMap((each, at) => each[at === changed ? 1 : 0] ?? []);
  return [-1, ...[...parts.keys()].filter((at) => (parts[at]?.length ?? 0) > 1)].map(withChoice);
}

class Recaster {
  readonly #text: string;
  readonly #known = new Map<string, readonly Reading[]>();
  #parsed = 0;

  constructor(text: string) {
    this.#text = text;
  }

  #parse(run: Run): readonly Reading[] {
    const { hasIdiom, versions } = paraphrased(run, this.#text, questionLanguage().vocabulary);
    for (const version of [...(hasIdiom ? [] : [[run]]), ...versions]) {
      const parts = version.map((each) => parseSentence(joined(each), this.#text, 0).readings);
      if (parts.every(({ length }) => length > 0)) return inTurn(parts);
    }
    return [];
  }

  #asItStands(run: Run, isAsked: boolean): readonly Reading[] {
    const key = run
      .map(
        ({ word, name, at, end, followsComma, predicate }) =>
          `${followsComma ? "," : ""}${word}${name?.word}${at}-${end}${predicate?.verb.name}`,
      )
      .join(" ");
    const all = this.#known.get(key) ?? (this.#parsed++ < MOST_PARSED && run.length > 1 ? this.#parse(run) : []);
    this.#known.set(key, all);
    return all.filter((reading) => asks(reading) === isAsked);
  }

  /** One part at most is taken apart further, which keeps the search small. */
  #version(version: Version, isAsked: boolean, depth: number): Reading[] {
    const isQuestion = (run: Run): boolean => isAsked && (run === version.at(-1) || startsQuestion(run));
    const parts: (readonly Reading[])[] = [];
    for (const run of version) {
      parts.push(this.#asItStands(run, isQuestion(run)));
      if (parts.filter(({ length }) => length === 0).length > Number(depth > 0 && version.length > 1)) return [];
    }
    const whole = version.map((run, at) =>
      parts[at]?.length ? parts[at] : this.apart(run, isQuestion(run), depth - 1),
    );
    return whole.every(({ length }) => length > 0) ? inTurn(whole) : [];
  }

  mended(run: Run, stop: number, isAsked: boolean): readonly Reading[] {
    for (const guess of [withOracleWords, withoutGloss, withoutSlip].flatMap((mend) => [
      ...mend(run, stop, this.#text),
    ])) {
      checkTime();
      const readings = this.#asItStands(guess, isAsked);
      if (readings.length > 0) return readings.slice(0, MOST_READINGS);
    }
    return [];
  }

  apart(run: Run, isAsked: boolean, depth: number): Reading[] {
    for (const shape of [...REORDERINGS, ...SHAPES, ...RESTORINGS])
      for (const version of shape(run, isAsked)) {
        checkTime();
        const readings = this.#version(version, isAsked, depth);
        if (readings.length > 0) return readings.slice(0, MOST_READINGS);
      }
    return [];
  }
}

/** The readings with the fewest cuts. */
export function takenApart(run: Run, text: string, isAsked: boolean): readonly Reading[] {
  const recaster = new Recaster(text);
  for (let depth = 0; depth <= MOST_DEPTH; depth++) {
    const readings = recaster.apart(run, isAsked, depth);
    if (readings.length > 0) return readings;
  }
  return [];
}

/** The readings with a card's own words, or without a slip, near `stop`, the index at which reading stopped. */
export const mended = (run: Run, stop: number, text: string, isAsked: boolean): readonly Reading[] =>
  new Recaster(text).mended(run, stop, isAsked);
