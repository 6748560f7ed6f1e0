/** Where the plain trials of two cards find nothing, each is made to do its own deeds with the other there. */

import type { CardSource } from "../../cards/printed.ts";
import { settledBy } from "../answer/finding.ts";
import { type Reply, replyTo } from "../answer/reply.ts";
import { type NamedCard, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { readingOf } from "../reading.ts";
import { emptyDraft } from "../stage/draft.ts";
import { Stage } from "../stage/stage.ts";
import { ME, OPPONENT } from "../story/players.ts";
import type { Read } from "../story/read.ts";
import { IS } from "../verbs/core.ts";
import { affectAnswer } from "./stopping.ts";

export function byDeeds(
  question: string,
  [one, other, third]: readonly NamedCard[],
  words: Read,
  cards: CardSource,
): Reply | undefined {
  if (!one || !other || third) return undefined;
  const [first, second] = [one, other].map((card, key) =>
    things({ key, card, qualities: [], count: 1, isGiven: false, relatives: [] }),
  );
  const stage = new Stage(cards);
  const orders = [
    { doer: first, object: second },
    { doer: second, object: first },
  ];
  for (const roles of orders) {
    try {
      const { finding } = affectAnswer(stage, emptyDraft([ME, OPPONENT]), { verb: IS, ...roles });
      if (!finding.verdict || !finding.trace.isWhole) continue;
      const conclusions = [settledBy({ ...finding, verdict: undefined })];
      return {
        ...replyTo(stage, { conclusions }, question, words),
        reading: readingOf(finding.trace, { players: [], asked: [] }),
      };
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
    }
  }
  return undefined;
}
