/** The scenario's messages are for whoever writes its text. On the board they say the same without a line or a key. */
import type { Message } from "./scene.ts";

const REWORDED: readonly (readonly [RegExp, string])[] = [
  [/^Line \d+: /gm, ""],
  [/Check the spelling, or describe it under "cards"\./g, "Check the spelling."],
  [/For another, describe it under "cards"\./g, "For another, add it by its description, such as 2/2 white Knight."],
  [/Give another answer under "choices"\./g, "Change that choice in the explanation."],
  [/Put a list in brackets: .*/g, "Add one card at a time."],
  [/YAML does not take curly quotes.*/g, "Leave the quotes out."],
  [/"token" is for a card on the battlefield.*/g, "A token exists only on the battlefield. [111.7]"],
  [/A bestowed Aura needs "attachedTo".*/g, "Attach it to a creature first. [702.103f]"],
  [/^Under "\w+", e/gm, "E"],
  [/("[^"]*") is not a player, an id, a card or a token\./g, "There is no card named $1."],
  [/ Say which with "ability", by its first words\./g, ""],
  [/ \(JUDGECALL_DEBUG=1 shows where\.\)/g, ""],
];

export function plainly(message: string): string {
  return REWORDED.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

/** What can be put only in the text's own terms: its syntax, or a key in quotes. */
const OF_THE_TEXT = /YAML|brackets|quotes|indent|[{[]\w+:|"\w+:|"[a-z]\w*"/;
/** These quote a card or an answer, and no key. */
const OF_THE_GAME = / is not supported: |^There is no card named | was never used\./;

export function messageFor(inText: string): Message {
  const lines = plainly(inText)
    .split("\n")
    .map((line) =>
      OF_THE_TEXT.test(line) && !OF_THE_GAME.test(line) ? "The text of this board has a mistake." : line,
    );
  return { plain: [...new Set(lines)].join("\n"), inText };
}
