/** 613.7d: what is put on the board later has the later timestamp, wherever in the text its player stands. */
import type { SetUpEntry } from "../../scenario/prepare/prepare.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import { withTimestamps } from "./edits.ts";
import type { Moves } from "./places.ts";

/** Only static abilities, counters and the world rule (704.5k) go by a card's timestamp, and others get none written. */
function mindsTimestamp({ card, entry, list }: SetUpEntry): boolean {
  const isPermanent = list === "battlefield";
  return (
    (isPermanent && entry.counters !== undefined) ||
    card.faces.some(
      ({ abilities, supertypes }) =>
        (isPermanent && supertypes.includes("World")) ||
        abilities.some(
          (ability) => ability.kind === "static" && (isPermanent || ability.zones?.some((zone) => zone === list)),
        ),
    )
  );
}

/** Those without a `timestamp` come first, in the order of the text. */
export function inOrder(played: PlayedScenario): number[] {
  const stampOf = (origin: number): number => played.entryOf(origin)?.entry.entry.timestamp ?? Number.MIN_SAFE_INTEGER;
  const origins = [...played.cardsOfSetUp].flatMap(([origin, { entry }]) => (mindsTimestamp(entry) ? origin : []));
  return origins.sort((a, b) => stampOf(a) - stampOf(b));
}

/** The cards that have stayed in their zone keep their order, and the others follow them. */
export function withOrderKept(before: PlayedScenario, after: PlayedScenario, moves: Moves): PlayedScenario {
  const actual = inOrder(after);
  const stayed = inOrder(before).flatMap((origin) => {
    const now = moves.get(origin) ?? -1;
    return actual.includes(now) && after.entryOf(now)?.entry.list === before.entryOf(origin)?.entry.list ? now : [];
  });
  const wanted = [...new Set([...stayed, ...actual])];
  return withOrder(after, wanted);
}

export function withPlaceInOrder(played: PlayedScenario, origin: number, place: number): PlayedScenario {
  const order = inOrder(played);
  if (!order.includes(origin)) return played;
  return withOrder(played, order.filter((each) => each !== origin).toSpliced(place, 0, origin));
}

function withOrder(played: PlayedScenario, wanted: readonly number[]): PlayedScenario {
  if (wanted.join() === inOrder(played).join()) return played;
  const firstStamped = wanted.findIndex((origin, at) => origin < (wanted[at - 1] ?? 0));
  const stamps = wanted.map(
    (origin, at) => [origin, firstStamped < 0 || at < firstStamped ? undefined : at - firstStamped + 1] as const,
  );
  return played.rewritten(withTimestamps(played, new Map(stamps)));
}
