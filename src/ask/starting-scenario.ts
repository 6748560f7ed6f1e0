/** For a question that was not played: its cards, laid out for the user to add the steps. */
import type { PrintedCard } from "../cards/printed.ts";
import { compileCard } from "../compile/compile.ts";
import { PERMANENT_TYPES } from "../ir/terms.ts";
import { type Written, writeAnew } from "../scenario/write/written.ts";
import { ME, OPPONENT, seated } from "./story/players.ts";
import type { Read } from "./story/read.ts";

const MOST_CARDS = 40;

function zoneFor(card: PrintedCard): string | undefined {
  const compiled = compileCard(card);
  const [face] = compiled.ok ? compiled.card.faces : [];
  if (!face) return undefined;
  const staysByItself = face.types.some((type) => PERMANENT_TYPES.includes(type)) && !face.subtypes.includes("Aura");
  return staysByItself && card.toughness !== "0" ? "battlefield" : "hand";
}

/** Each card goes to the player who was last spoken of before it. Those that are not supported are left out. */
export function startingScenario(question: string, { mentions, cards }: Read): string | null {
  const names = [...new Set(mentions.flatMap(({ player }) => player ?? []))].slice(0, 4);
  const players = seated(new Set(names));
  const lists = new Map(players.map((player) => [player, new Map<string, string[]>()]));
  const holderAt = (at: number): string | undefined => {
    if (names.length > 0) return mentions.findLast((each) => each.at < at && names.includes(each.player ?? ""))?.player;
    const said = question
      .slice(0, at)
      .match(/\b(?:i|my(?! opp)|opp\w*|they|their)\b/gi)
      ?.at(-1);
    return /^(?:i|my)$/i.test(said ?? "i") ? ME : OPPONENT;
  };
  for (const { printed, name } of cards.slice(0, MOST_CARDS)) {
    const zone = zoneFor(printed);
    const at = mentions.find(({ card }) => card?.printed === printed)?.at ?? 0;
    const own = lists.get(holderAt(at) ?? players[0] ?? ME);
    if (zone) own?.set(zone, [...(own.get(zone) ?? []), zone === "hand" ? printed.name : name]);
  }
  if ([...lists.values()].every((own) => own.size === 0)) return null;
  const setUps: Written = Object.fromEntries([...lists].map(([player, own]) => [player, Object.fromEntries(own)]));
  return writeAnew(
    { title: question.replace(/\s+/g, " ").trim(), mana: "enough", players: setUps, steps: [] },
    players,
  );
}
