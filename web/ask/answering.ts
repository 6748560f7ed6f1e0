/** Answers questions inside the worker. */
import { ask } from "../../src/ask/ask.ts";
import { type AskResult, isPlayedOut } from "../../src/ask/result.ts";
import { packScenario } from "../../src/board/link.ts";
import { pieceToComplete } from "../../src/site/complete.ts";
import type { NamesPiece } from "../../src/site/pieces.ts";
import { isBorneOut, type Rewording, rewordingsOf, wordsGuessedIn } from "../../src/site/rewordings.ts";
import { fetchPieces, piece } from "../worker/data.ts";
import type { Answered, Asked } from "./ask.worker.ts";
import { withWhatIsHere } from "./fetched-cards.ts";

/** A phone is several times slower than the machine that the usual limit is for. */
const SECONDS = 12;
/** Nobody waits for a draft or a rewording, and a real question must not wait long behind one. */
const SECONDS_ASIDE = 1;
/** It names no card, so it takes no data, and yet it builds both grammars and plays a game. */
const REHEARSAL = "Ada attacks with a 3/3 with flying. Noor has a 2/2 creature. Does Noor lose life?";

/** Counts the page's calls. Work for an earlier one stops at its next pause. */
let calls = 0;
let isRehearsed = false;

/** `onEarly` gets the result while only its rulings are still to come. */
async function resultOf(
  { question, skipUnsupported }: Asked,
  seconds: number,
  onEarly?: (result: AskResult) => Promise<void>,
): Promise<AskResult> {
  for (;;) {
    const { value, missed } = withWhatIsHere((cards, references) =>
      ask(question, cards, { references, skipUnsupported, seconds }),
    );
    // Without its cards a question is not read, and then asks for rules that it will have no use for.
    const needed = missed.cards.size > 0 ? [...missed.cards] : [...missed.rules];
    if (needed.length === 0 && (missed.rulings.size === 0 || !onEarly)) return value;
    if (needed.length === 0) await onEarly?.(value);
    await fetchPieces([...needed, ...(onEarly ? missed.rulings : [])]);
  }
}

/** Fetches what a question that is still being typed will need, and runs the code that will answer it. */
export async function prepare(draft: string): Promise<void> {
  calls += 1;
  const call = calls;
  // A question that was asked while the engine was on its way goes first.
  await pause();
  for (let isWhole = false; !isWhole && call === calls; ) {
    const { missed } = withWhatIsHere((cards, references) => {
      // Most drafts are not read whole, and finding the rules that match one is slow and of no use.
      const options = { references: { ...references, rules: (): undefined => undefined }, seconds: SECONDS_ASIDE };
      return ask(draft, cards, options);
    });
    const arrival = fetchPieces([...missed.cards, ...missed.rulings]);
    if (!isRehearsed) withWhatIsHere((cards) => ask(REHEARSAL, cards, { seconds: SECONDS_ASIDE }));
    isRehearsed = true;
    isWhole = missed.cards.size === 0;
    await arrival;
  }
}

/** Lets the page's next call in. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function rewordingsFor(asked: Asked, result: AskResult, isWanted: () => boolean): Promise<Rewording[]> {
  const guessed = result.assumed.flatMap((line) => pieceToComplete(wordsGuessedIn(line) ?? "") ?? []);
  await fetchPieces(guessed);
  const namesLike = (words: string): NamesPiece => {
    const path = pieceToComplete(words);
    return path ? piece<NamesPiece>(path) : [];
  };
  const sound: Rewording[] = [];
  for (const rewording of rewordingsOf(result, namesLike)) {
    await pause();
    if (!isWanted()) break;
    const other = await resultOf({ ...asked, question: rewording.question }, SECONDS_ASIDE);
    if (isBorneOut(rewording, other)) sound.push(rewording);
  }
  return sound;
}

/** Reports the answer as soon as there is one. Its rulings and rewordings follow. */
export async function answer(asked: Asked, report: (sofar: Answered) => void): Promise<Answered> {
  calls += 1;
  const call = calls;
  const tell = async (result: AskResult): Promise<Answered> => {
    const answered = {
      result,
      link: result.scenario ? await packScenario(result.scenario) : undefined,
      rewordings: [],
    };
    report(answered);
    return answered;
  };
  const result = await resultOf(asked, SECONDS, async (early) => void (await tell(early)));
  const answered = await tell(result);
  const rewordings = isPlayedOut(result) ? await rewordingsFor(asked, result, () => call === calls) : [];
  return { ...answered, rewordings };
}
