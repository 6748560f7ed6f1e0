/** A scenario at some point in it, as the board draws it. */
import type { CardSource } from "../cards/printed.ts";
import type { Decision } from "../engine/decisions.ts";
import { forkGame, type Game } from "../engine/game.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import type { Asking, Question } from "../game/asked.ts";
import { shownBy } from "../game/hidden.ts";
import { askingOf } from "../game/prompt.ts";
import { playerView } from "../game/view.ts";
import { resultOf } from "../scenario/run.ts";
import { UserError } from "../text/user-error.ts";
import { prospectOf } from "./declarations.ts";
import { labelOf } from "./naming.ts";
import type { Place, Scene, Showing } from "./scene.ts";
import { Sitting } from "./sitting.ts";
import { chaptersOf, isMereCheck } from "./story.ts";

function sight(sitting: Sitting, game: Game, shown: readonly number[]): Pick<Scene, "view" | "origins"> {
  const library = objectsIn(game, "library").filter((id) => sitting.isWritten(objectOf(game, id).origin));
  const view = playerView(game, null, [...library, ...shown]);
  const order = objectsIn(game, "library").toReversed();
  const origins = Object.fromEntries(game.state.zones.flat().map((id) => [id, objectOf(game, id).origin]));
  const fromTop = view.shown
    .filter(({ id }) => order.includes(id))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  return { view: { ...view, shown: fromTop }, origins };
}

function described(sitting: Sitting, game: Game, decision: Decision): Asking {
  const knownNames = (): string[] => [...new Set(sitting.prepared.entries.map(({ card }) => card.faces[0].name))];
  const asking = askingOf(game, decision, { knownNames });
  if (!("candidates" in asking)) return asking;
  return { ...asking, candidates: asking.candidates.map(({ id }) => ({ id, label: labelOf(game, id) })) };
}

function asked(sitting: Sitting, number: number): Partial<Scene> {
  const heard = sitting.transcript.heard[number];
  if (!heard || heard.isForced) return {};
  let found: Partial<Scene> = {};
  sitting.listen({
    number,
    listen(game, _names, decision) {
      const { player, prompt, rule, answer } = heard;
      const question: Question = { ...described(sitting, game, decision), player, prompt, rule, assumed: answer };
      found = { question, ...sight(sitting, forkGame(game), shownBy(game, decision)) };
    },
  });
  return found;
}

export function sceneOf(sitting: Sitting, place: Omit<Place, "text">): Scene {
  const { heading, prepared, steps, playing } = sitting;
  const chapters = chaptersOf(sitting);
  const stops = chapters.flatMap((chapter) => chapter.at ?? []);
  const at = stops.find((stop) => stop >= sitting.clamp(place.at)) ?? 0;
  const table = sitting.tableAt(at);
  const { state } = table.game;
  const declarations = (["attackers", "blockers"] as const).flatMap((what) => {
    const prospect = prospectOf(sitting, at, table, what);
    return prospect?.creatures.length
      ? [{ kind: what, creatures: prospect.creatures, declared: prospect.declared }]
      : [];
  });
  return {
    title: heading.title || undefined,
    note: heading.note,
    format: prepared.scenario.format,
    customNames: prepared.scenario.cards.map(({ name }) => name),
    isOver: state.over,
    at,
    stops,
    later: steps.slice(at).filter((step) => !isMereCheck(step)).length,
    chapters,
    warnings: resultOf(heading, prepared, playing).warnings.map((warning) => warning.replace(/^:(\d+):/, "Line $1:")),
    upcoming: state.turn.upcoming,
    declarations,
    seats: prepared.scenario.players.map(({ life, counters = {} }) => ({ life, counters })),
    ...sight(sitting, table.game, []),
    ...(place.asking !== undefined && asked(sitting, place.asking)),
  };
}

export function show(place: Place, cards: CardSource): Showing {
  try {
    return { scene: sceneOf(Sitting.of(place.text, cards), place) };
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}
