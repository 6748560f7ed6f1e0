/** 613.7d: what is put on the board later has the later timestamp, wherever in the text its player stands. */
import type { Entry } from "../scenario/prepare/prepare.ts";
import type { Moves } from "./places.ts";
import { withTimestamps } from "./set-up-edits.ts";
import type { Sitting } from "./sitting.ts";

/** Only static abilities, counters and the world rule (704.5k) go by a card's timestamp, and others get none written. */
function mindsTimestamp({ card, entry, list }: Entry): boolean {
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
export function inOrder(sitting: Sitting): number[] {
  const stampOf = (origin: number): number => sitting.entryOf(origin)?.entry.entry.timestamp ?? Number.MIN_SAFE_INTEGER;
  const origins = [...sitting.cardsOfSetUp].flatMap(([origin, { entry }]) => (mindsTimestamp(entry) ? origin : []));
  return origins.sort((a, b) => stampOf(a) - stampOf(b));
}

/** The cards that have stayed in their zone keep their order, and the others follow them. */
export function withOrderKept(before: Sitting, after: Sitting, moves: Moves): Sitting {
  const actual = inOrder(after);
  const stayed = inOrder(before).flatMap((origin) => {
    const now = moves.get(origin) ?? -1;
    return actual.includes(now) && after.entryOf(now)?.entry.list === before.entryOf(origin)?.entry.list ? now : [];
  });
  const wanted = [...new Set([...stayed, ...actual])];
  return withOrder(after, wanted);
}

export function withPlaceInOrder(sitting: Sitting, origin: number, place: number): Sitting {
  const order = inOrder(sitting);
  if (!order.includes(origin)) return sitting;
  return withOrder(sitting, order.filter((each) => each !== origin).toSpliced(place, 0, origin));
}

function withOrder(sitting: Sitting, wanted: readonly number[]): Sitting {
  if (wanted.join() === inOrder(sitting).join()) return sitting;
  const firstStamped = wanted.findIndex((origin, at) => origin < (wanted[at - 1] ?? 0));
  const stamps = wanted.map(
    (origin, at) => [origin, firstStamped < 0 || at < firstStamped ? undefined : at - firstStamped + 1] as const,
  );
  return sitting.rewritten(withTimestamps(sitting, new Map(stamps)));
}
