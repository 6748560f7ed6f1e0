import { controllerOf, indexOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { askOne } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { applicableReplacements } from "./applicable.ts";
import type { GameEvent } from "./event.ts";

type Damage = GameEvent<"damage">;

function meetsShield(game: Game, event: Damage): boolean {
  return applicableReplacements(game, event, game.replacing).some(
    ({ effect }) => game.rules.replacements[effect.node.with.kind].isShield,
  );
}

function chosenOrder(game: Game, to: Id, events: readonly Damage[]): Damage[] {
  const sources = [...new Set(events.map((event) => event.source))];
  if (sources.length < 2) return [...events];
  const about = (): string => `whose damage to ${nameOf(game, to)} a shield meets first`;
  const first = askOne(game, controllerOf(game, to), about, sources);
  const rest = events.filter((event) => event.source !== first);
  return [...events.filter((event) => event.source === first), ...chosenOrder(game, to, rest)];
}

/** 615.7: whoever is shielded from several sources at once chooses which damage the shield is spent on. */
export function inShieldOrder(game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  if (events.length < 2 || !events.some((event) => event.kind === "damage")) return events;
  if (!indexOf(game).replacements.has("damage")) return events;
  const shielded = events.filter((event): event is Damage => event.kind === "damage" && meetsShield(game, event));
  const ordered = flatMap([...new Set(shielded.map((event) => event.to))], (to) =>
    chosenOrder(
      game,
      to,
      shielded.filter((event) => event.to === to),
    ),
  );
  return [...ordered, ...events.filter((event) => event.kind !== "damage" || !shielded.includes(event))];
}
