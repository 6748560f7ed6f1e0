import { ask } from "../../src/ask/ask.ts";
import { type AskResult, isPlayedOut } from "../../src/ask/result.ts";
import { packScenario } from "../../src/board/link.ts";
import { BASIC_LAND_TYPES } from "../../src/ir/subtypes.ts";
import { pieceToComplete } from "../../src/site/complete.ts";
import type { NamesPiece } from "../../src/site/pieces.ts";
import { isBorneOut, type Rewording, rewordingsOf, wordsGuessedIn } from "../../src/site/rewordings.ts";
import { fetchPieces, piece, preload, receivePieces } from "../worker/data.ts";
import { expose } from "../worker/expose.ts";
import { withWhatIsHere } from "./fetched-cards.ts";

export interface Asked {
  readonly question: string;
  readonly skipUnsupported: boolean;
}

export interface Answered {
  readonly result: AskResult;
  /** Its scenario, as it stands in a link to the board. */
  readonly link?: string;
  readonly rewordings: readonly Rewording[];
}

/** A phone is several times slower than the machine that the usual limit is for. */
const SECONDS = 12;
/** Nobody waits for a draft, and a real question must not wait long behind one. */
const DRAFT_SECONDS = 1.5;
const MOST_REMEMBERED = 20;

/** The latest results that lack nothing but perhaps their rulings. A draft or a rewording is likely to be asked next. */
const remembered = new Map<string, { readonly result: AskResult; readonly rulings: readonly string[] }>();
const keyOf = ({ question, skipUnsupported }: Asked): string => `${skipUnsupported} ${question}`;
/** Counts the page's calls. */
let calls = 0;

/** Lets the page's next call in, and then tells whether this one is still the latest. */
function takeTurn(): () => Promise<boolean> {
  calls += 1;
  const call = calls;
  return () => new Promise((resolve) => setTimeout(() => resolve(call === calls)));
}

/** One try with the pieces that are here. Either the result, with the rulings that it lacks, or what to fetch first. */
function attempt(asked: Asked, seconds: number): { readonly result?: AskResult; readonly lacking: readonly string[] } {
  const { question, skipUnsupported } = asked;
  const key = keyOf(asked);
  const known = remembered.get(key);
  if (known) return { result: known.result, lacking: known.rulings };
  const start = performance.now();
  const { value: result, missed } = withWhatIsHere((cards, references) =>
    ask(question, cards, { references, skipUnsupported, seconds }),
  );
  const rulings = [...missed.rulings];
  const needed = [...missed.cards, ...missed.rules];
  if (needed.length > 0) return { lacking: needed };
  // What ran out of time might go further with more.
  if (performance.now() - start < seconds * 1000) remembered.set(key, { result, rulings });
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return { result, lacking: rulings };
}

/** Undefined once the page has asked for something else. */
async function resultAside(
  asked: Asked,
  seconds: number,
  isWanted: () => Promise<boolean>,
): Promise<AskResult | undefined> {
  while (await isWanted()) {
    const { result, lacking } = attempt(asked, seconds);
    if (result) return result;
    await fetchPieces(lacking);
  }
  return undefined;
}

async function rewordingsFor(asked: Asked, result: AskResult, isWanted: () => Promise<boolean>): Promise<Rewording[]> {
  await fetchPieces(result.assumed.flatMap((line) => pieceToComplete(wordsGuessedIn(line) ?? "") ?? []));
  const namesLike = (words: string): NamesPiece => {
    const path = pieceToComplete(words);
    return path ? piece<NamesPiece>(path) : [];
  };
  const sound: Rewording[] = [];
  for (const rewording of rewordingsOf(result, namesLike)) {
    const other = await resultAside({ ...asked, question: rewording.question }, SECONDS, isWanted);
    if (other && isBorneOut(rewording, other)) sound.push(rewording);
  }
  return sound;
}

/** Reports the answer as soon as there is one. Its rulings and rewordings follow. */
async function answer(asked: Asked, report: (sofar: Answered) => void): Promise<Answered> {
  const isWanted = takeTurn();
  for (;;) {
    const { result, lacking } = attempt(asked, SECONDS);
    if (result) {
      const answered = {
        result,
        link: result.scenario ? await packScenario(result.scenario) : undefined,
        rewordings: [],
      };
      report(answered);
      if (lacking.length === 0) {
        return { ...answered, rewordings: isPlayedOut(result) ? await rewordingsFor(asked, result, isWanted) : [] };
      }
    }
    await fetchPieces(lacking);
    remembered.delete(keyOf(asked));
  }
}

const api = {
  start(pieces: Readonly<Record<string, unknown>>): void {
    receivePieces(pieces);
    // Any game may be given these, which would be found out only after a round trip for the question's own cards.
    void preload(BASIC_LAND_TYPES.keys());
  },
  /** Answers a question that is still being typed, which fetches its cards and warms the engine. */
  prepare: async (question: string) =>
    void (await resultAside({ question, skipUnsupported: false }, DRAFT_SECONDS, takeTurn())),
  answer,
};

export type AskApi = typeof api;
expose(api);
