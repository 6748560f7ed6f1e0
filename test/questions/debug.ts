/** How a question was read and staged, for whoever works on the grammar. */
import type { Clause, Referent } from "../../src/ask/meaning.ts";
import { NotUnderstood } from "../../src/ask/not-understood.ts";
import { playStory } from "../../src/ask/play-story.ts";
import { Stage } from "../../src/ask/stage/stage.ts";
import { writtenOf } from "../../src/ask/stage/write.ts";
import { bindings } from "../../src/ask/story/bindings.ts";
import { read } from "../../src/ask/story/read.ts";
import type { CardSource } from "../../src/cards/printed.ts";

const MOST_FAILURES = 6;

/** What is said of a thing in passing speaks of that thing again, so the relatives `around` are not shown twice. */
function brief(value: unknown, around: readonly unknown[] = []): string {
  const shortened = (key: string, part: unknown): unknown => {
    if (key === "relatives" && Array.isArray(part) && part.length > 0)
      return around.includes(part) ? undefined : brief(part, [...around, part]);
    if (Array.isArray(part)) return part.length === 0 ? undefined : part;
    if ((key === "verb" || key === "card") && typeof part === "object" && part && "name" in part) return part.name;
    return part === false ||
      (key === "join" && part === "and") ||
      (key === "kind" && /^(things|players)$/.test(`${part}`))
      ? undefined
      : part;
  };
  return JSON.stringify(value, shortened).replaceAll('"', "");
}

export function debugLines(question: string, cards: CardSource): string[] {
  const words = read(question, cards);
  const [sentences] = words.readings;
  const stage = new Stage(cards);
  const lines = [`${words.readings.length} readings. The first:`];
  try {
    const [{ story } = { story: undefined }] = sentences ? bindings(sentences, words.players()) : [];
    const told = (clause: Clause<Referent>): string => `  ${brief(clause)}`;
    lines.push(
      ...(story?.asked.flatMap(({ statements, question }) => [...statements.map(told), `? ${brief(question)}`]) ?? []),
    );
    if (story) playStory(stage, story);
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
  }
  const failures = stage.failures.slice(-MOST_FAILURES).map(({ trace, unmet }) => {
    const why = unmet ? `not seen: ${brief(unmet.clause)}` : trace.playing.stop?.message;
    return `Failed draft: ${brief(writtenOf(trace.draft))}\n  ${why}`;
  });
  return [...lines, ...failures, ...[...stage.invalid].map((message) => `Invalid draft: ${message}`)];
}
