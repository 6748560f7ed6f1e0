/** The public ways to get cards, and to ask what the engine makes of one. */

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { withMeldedFace } from "../cards/meld.ts";
import { cardList } from "../cards/names.ts";
import type { CardSource, PrintedCard } from "../cards/printed.ts";
import { cardKey, Printings, withOtherNames } from "../cards/printings.ts";
import { RecordSplitter } from "../cards/scryfall/records.ts";
import { readCard, unwrap } from "../cards/scryfall/shapes.ts";
import { starterCards as STARTER } from "../cards/starter.ts";
import { compileCard as compile, describeRefusal } from "../compile/compile.ts";
import { NewWordsOnCards, withNewWords } from "../compile/new-words.ts";
import { warningsFor } from "../compile/warnings.ts";
import { decodeText } from "../text/decode.ts";
import { UserError } from "../text/user-error.ts";

export interface CardSupport {
  /** Whether every word is understood. Only then is the card played. */
  readonly supported: boolean;
  /** What is not understood: the face, its paragraph, and the words at fault with their place in it. */
  readonly refusals: readonly {
    readonly face: string;
    readonly line: string;
    readonly words: string;
    readonly column: number;
    readonly message: string;
  }[];
  /** What a supported card's designer is unlikely to have meant, as an Aura with no enchant ability. */
  readonly warnings: readonly { readonly face: string; readonly message: string }[];
  /** A copy of what a supported card compiles to, to look at. Its shape may change in any release. */
  readonly ir: unknown;
}

/** The few dozen cards that are built in. */
export function starterCards(): CardSource {
  return {
    ...cardList(STARTER),
    howToGetMore: "These are only the starter cards. Use openCards or readCards for more.",
  };
}

function checkedCard(record: unknown, place: string): PrintedCard {
  const reading = readCard(record);
  if ("value" in reading) return reading.value;
  const isMap = typeof record === "object" && record !== null;
  throw new UserError(
    `${place} can't be used, because ${isMap ? reading.problem : "it is not an object with Scryfall's fields"}.`,
  );
}

/** Bytes in UTF-8 stay as they are, because a file of all printings is longer than a string can be. */
function inUtf8(json: string | Uint8Array): Uint8Array {
  if (typeof json === "string") return new TextEncoder().encode(json);
  return getBOMEncoding(json)?.startsWith("utf-16") ? inUtf8(decodeText(json, "The cards' JSON")) : json;
}

function* cardsInJson(json: string | Uint8Array): Generator<PrintedCard> {
  const splitter = new RecordSplitter("The cards' JSON");
  if (json.length === 0) throw new UserError("The cards' JSON is empty. Download it again.");
  for (const { value, line } of splitter.push(inUtf8(json)))
    for (const record of unwrap(value)) yield checkedCard(record, `The card on line ${line}`);
  splitter.end();
}

/** Cards in Scryfall's shape: objects, or the text of a JSON array or JSON Lines. */
export function readCards(cards: string | Uint8Array | Iterable<PrintedCard>): CardSource {
  if (typeof cards === "string" || cards instanceof Uint8Array) return sourceOf(cardsInJson(cards));
  if (typeof cards?.[Symbol.iterator] !== "function")
    throw new UserError("readCards takes a list of cards, or its JSON.");
  return sourceOf(Array.from(cards, (card, at) => checkedCard(card, `Card ${at + 1}`)));
}

function sourceOf(printings: Iterable<PrintedCard>): CardSource {
  const gathering = new Printings((card) => card);
  for (const card of printings) gathering.add(card);
  const gathered = gathering.cards();
  const cards = gathered.map(({ kept, otherNames }) => withOtherNames(kept, otherNames));
  const byKey = new Map(gathering.hasReprints() ? gathered.map(({ key, printings }) => [key, printings]) : []);
  const melds = cardList(cards.filter(({ layout }) => layout === "meld"));
  const source = cardList(cards.map((card) => withMeldedFace(card, melds.find)));
  return {
    ...source,
    ...withNewWords(source, () => new NewWordsOnCards(cards).found),
    printings: (card) => byKey.get(cardKey(card)) ?? [],
  };
}

/** Takes a real card, or one of your own with Scryfall's fields. */
export function compileCard(card: PrintedCard): CardSupport {
  const checked = checkedCard(card, "The card");
  const result = compile(checked);
  const warnings = warningsFor(checked).map(({ face, message }) => ({ face, message }));
  if (result.ok) return { supported: true, refusals: [], warnings, ir: structuredClone(result.card) };
  const refusals = result.refusals.map((refusal) => {
    const { face, line, words, column } = refusal;
    return { face, line, words, column, message: describeRefusal(refusal) };
  });
  return { supported: false, refusals, warnings, ir: null };
}
