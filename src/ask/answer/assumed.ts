/** What was supplied because the question left it out, where that could matter to the answer. */
import type { Trace } from "../play/trace.ts";
import type { Read } from "../story/read.ts";
import { choiceText, type Finding } from "./finding.ts";
import { wordingFor } from "./wording.ts";

export function assumedIn(trace: Trace, findings: readonly Finding[], question: string, { mentions }: Read): string[] {
  const { draft, forks, scenes } = trace;
  const guesses = mentions.flatMap(({ card, isGuess, at, end }) =>
    card && isGuess ? `“${question.slice(at, end)}” is ${card.name}.` : [],
  );
  // Any other choice was tried each way, and so it either makes no difference or is among the outcomes.
  const chosen = forks
    .filter(
      ({ isTold, isObvious, answer }) => !isTold && (isObvious || findings.some(({ text }) => text?.includes(answer))),
    )
    .map((fork) => `${choiceText(fork, true)}.`);
  const pays = scenes.some(({ notice }) => notice.kind === "paying");
  const mana = draft.game.mana === "enough" && pays ? ["Each player has the mana that they need."] : [];
  const supplied = draft.assumed.map((text) =>
    text.replace(/^(Plain (\d+\/\d+) .*) has no other abilities\.$/, "$1 is a $2 with no other abilities."),
  );
  return [...new Set([...guesses, ...[...supplied, ...chosen, ...mana].map(wordingFor(trace).full)])];
}
