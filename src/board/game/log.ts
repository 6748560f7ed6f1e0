/** The explanation of a game, turn by turn, and each turn in a sentence. */
import type { CardSource } from "../../cards/printed.ts";
import type { ExplainedEvent } from "../../game/told.ts";
import { importedNumbers } from "../../rules/renumber.ts";
import { withoutQuotes } from "../../scenario/force.ts";
import type { Line } from "../scene.ts";
import { withoutRepeats } from "../story.ts";

export interface TurnTold {
  readonly turn: number;
  readonly active: string;
  /** "Bot plays Plains, casts Serra Angel." Empty if nothing has been played in the present turn. */
  readonly summary: string;
  readonly lines: readonly Line[];
  /** Some of it has happened since the person's last move. */
  readonly isNew: boolean;
}

/** Playing a land, casting, activating and attacking. */
const DEEDS = ["305.1", "601.2", "602.2", "508.1"] as const;

function summaryOf(active: string, events: readonly ExplainedEvent[], deeds: readonly string[]): string {
  const done = events
    .filter(({ rules, assumed }) => deeds.includes(rules[0] ?? "") && !assumed)
    .map(({ text }) =>
      withoutQuotes(text).replace(/\.$/, "").replace(", tapped", " tapped").replace(`s ${active}'s `, "s "),
    );
  const counted = [...new Set(done)].map((text) => {
    const times = done.filter((other) => other === text).length;
    return times > 1 ? `${text} (${times} times)` : text;
  });
  const isOwn = (text = ""): boolean => text.startsWith(`${active} `);
  const sentences = counted.map((text, at) =>
    at === 0 ? text : isOwn(text) && isOwn(counted[at - 1]) ? `, ${text.slice(active.length + 1)}` : `. ${text}`,
  );
  return done.length > 0 ? `${sentences.join("")}.` : "";
}

/** `seen` is how many of the events came before the person's last move. */
export function turnsTold(events: readonly ExplainedEvent[], seen: number, cards: CardSource): TurnTold[] {
  const deeds = importedNumbers(DEEDS, cards);
  const turns: { readonly first: ExplainedEvent; readonly told: ExplainedEvent[]; end: number }[] = [];
  for (const [at, event] of events.entries()) {
    if (turns.at(-1)?.first.turn !== event.turn) turns.push({ first: event, told: [], end: at });
    const turn = turns.at(-1);
    if (!turn || event.routine) continue;
    turn.told.push(event);
    turn.end = at;
  }
  return turns.map(({ first: { turn, active }, told, end }, at) => ({
    turn,
    active,
    summary: summaryOf(active, told, deeds) || (at < turns.length - 1 ? `${active} plays nothing.` : ""),
    lines: withoutRepeats(told.map((event): Line => ({ kind: "event", event, times: 1 }))),
    isNew: end >= seen,
  }));
}
