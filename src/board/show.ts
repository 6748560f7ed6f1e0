/** A scenario at some point in it, as the board draws it. */
import type { CardSource } from "../cards/printed.ts";
import type { Decision } from "../engine/decisions/ask.ts";
import { forkGame, type Game } from "../engine/game.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import type { Asking, Question } from "../game/asked.ts";
import { shownBy } from "../game/hidden.ts";
import { askingOf } from "../game/prompt.ts";
import { playerView } from "../game/view.ts";
import { whyNotCandidate } from "../game/why-not.ts";
import { resultOf } from "../scenario/run.ts";
import { labelOf } from "../scenario/write/naming.ts";
import { UserError } from "../text/user-error.ts";
import { prospectOf } from "./declarations.ts";
import { gistOf, lifeChangesOf } from "./gist.ts";
import { objectsOf } from "./objects.ts";
import { messageFor } from "./plain-words.ts";
import { PlayedScenario } from "./played-scenario.ts";
import type { Place, Scene, Showing } from "./scene.ts";
import { gameSetUpOf, seatsOf } from "./set-up/shown.ts";
import { chaptersOf, isMereCheck } from "./story.ts";
import { wayPast } from "./ways-out.ts";

function sight(
  played: PlayedScenario,
  game: Game,
  shown: readonly number[],
): Pick<Scene, "view" | "origins" | "outside"> {
  const library = objectsIn(game, "library").filter((id) => played.isWritten(objectOf(game, id).origin));
  const view = playerView(game, null, [...library, ...shown]);
  const order = objectsIn(game, "library").toReversed();
  const origins = Object.fromEntries(game.state.zones.flat().map((id) => [id, objectOf(game, id).origin]));
  const fromTop = view.shown
    .filter(({ id }) => order.includes(id))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const outside = view.shown.filter(({ id }) => !order.includes(id));
  return { view: { ...view, shown: [...fromTop, ...outside] }, origins, outside: outside.map(({ id }) => id) };
}

function described(played: PlayedScenario, game: Game, decision: Decision): Asking {
  const knownNames = (): string[] => [...new Set(played.prepared.entries.map(({ card }) => card.faces[0].name))];
  const asking = askingOf(game, decision, { knownNames });
  if (!("candidates" in asking)) return asking;
  return { ...asking, candidates: asking.candidates.map(({ id }) => ({ id, label: labelOf(game, id) })) };
}

type Moment = Pick<
  Scene,
  "view" | "origins" | "outside" | "objections" | "isOver" | "upcoming" | "declarations" | "question"
>;

/** The game as it was when that question was put. */
function whileAsked(played: PlayedScenario, number: number): Moment | undefined {
  const heard = played.transcript.heard[number];
  if (!heard || heard.isForced) return undefined;
  let found: Moment | undefined;
  played.listen({
    number,
    listen(game, _names, decision) {
      const { player, prompt, rule, answer } = heard;
      const question: Question = { ...described(played, game, decision), player, prompt, rule, assumed: answer };
      const seen = sight(played, forkGame(game), shownBy(game, decision));
      const everything = [...game.state.players.map(({ id }) => id), ...objectsOf(seen.view).map(({ id }) => id)];
      const objections = Object.fromEntries(
        everything.flatMap((id) => {
          const why = whyNotCandidate(game, decision, id);
          return why ? [[id, why]] : [];
        }),
      );
      found = { ...seen, question, objections, isOver: false, upcoming: [], declarations: [] };
    },
  });
  return found;
}

/** Finding what could be declared takes a playing each, so it is done only where the scenario ends. */
function betweenSteps(played: PlayedScenario, at: number, isEnd: boolean): Moment {
  const table = played.tableAt(at);
  const { over, turn } = table.game.state;
  const declarations = (isEnd ? (["attackers", "blockers"] as const) : []).flatMap((kind) => {
    const prospect = prospectOf(played, at, table, kind);
    return prospect?.creatures.length ? [{ kind, creatures: prospect.creatures, declared: prospect.declared }] : [];
  });
  return { ...sight(played, table.game, []), isOver: over, upcoming: turn.upcoming, declarations };
}

function sceneOf(played: PlayedScenario, place: Place): Scene {
  const { heading, prepared, steps, playing } = played;
  const chapters = chaptersOf(played);
  const stops = chapters.flatMap((chapter) => chapter.at ?? []);
  const at = stops.find((stop) => stop >= played.clamp(place.at)) ?? 0;
  const later = steps.slice(at).filter((step) => !isMereCheck(step)).length;
  const sofar = stops.filter((stop) => stop <= at);
  const failure = at === stops.at(-1) ? chapters.at(-1)?.failure : undefined;
  return {
    title: heading.title || undefined,
    note: heading.note,
    setUp: gameSetUpOf(played),
    customNames: prepared.scenario.cards.map(({ name }) => name),
    at,
    stops,
    later,
    chapters,
    gist: gistOf(played, sofar),
    lifeChanges: lifeChangesOf(played, sofar),
    failure: failure === undefined ? undefined : { message: failure, wayOut: wayPast(played) },
    warnings: resultOf(heading, prepared, playing).warnings.map((warning) =>
      messageFor(warning.replace(/^:(\d+):/, "Line $1:")),
    ),
    seats: seatsOf(played),
    ...(whileAsked(played, place.asking ?? -1) ?? betweenSteps(played, at, later === 0)),
  };
}

export function show(place: Place, cards: CardSource): Showing {
  try {
    return { scene: sceneOf(PlayedScenario.of(place.text, cards), place) };
  } catch (error) {
    if (error instanceof UserError) return { problem: messageFor(error.message) };
    throw error;
  }
}
