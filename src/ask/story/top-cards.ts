/** In a question of what happens, "the top card of their library" is whichever is there at that time. */

import { objectsIn } from "../../engine/state/read.ts";
import { isIt, withNouns } from "../chat/retell/nouns-in.ts";
import type { Noun, Sentence } from "../meaning.ts";
import type { Match } from "../play/match.ts";
import { isState } from "../verb.ts";
import { narrowed } from "../verbs/core.ts";
import { seatsIn } from "../verbs/player-states.ts";

function isOnTop({ object, scene }: Match): boolean {
  const games = [scene?.game, scene?.earlier?.game].flatMap((game) => game ?? []);
  return games.some((game) => seatsIn(game).some((seat) => objectsIn(game, "library", seat).at(-1) === object));
}

export function withTopCardOpen(sentence: Sentence): Sentence {
  const { question } = sentence;
  if (question?.kind !== "whether") return sentence;
  const { verb, object } = question.clause;
  if (isState(verb) || verb.answers || "stacks" in verb || object?.kind !== "thing" || object.card) return sentence;
  const [lying, more] = object.relatives;
  if (lying?.verb.name !== "be on top" || lying.word !== "library" || more) return sentence;
  const same: Noun = { ...object, determiner: "the", relatives: [] };
  const sequels = question.clause.sequels?.map((each) => withNouns(each, (noun) => (isIt(noun) ? same : noun)));
  const clause = {
    ...question.clause,
    verb: narrowed(verb, "from the top", isOnTop),
    object: { ...object, relatives: [] },
    sequels,
  };
  return { ...sentence, question: { ...question, clause } };
}
