import { recalling } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { eitherOf, isOfHostsController, type Pattern } from "../../../ir/pattern.ts";
import {
  adjective,
  alternatives,
  aPlayer,
  condition,
  counted,
  during,
  event,
  eventKind,
  eventsFor,
  factsOf,
  objectVerbPhrase,
  playerVerbPhrase,
  REPLACED_ONLY,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  someObjects,
  type Text,
  t,
} from "../../../oracle/index.ts";

/** After "and whenever", a condition belongs to the second event alone. */
const onlyWhile = (of: Pattern, condition: Condition): Pattern | undefined =>
  factsOf(of).closed ? undefined : { kind: "while", of, condition };

const joined = (first: Pattern, second: Pattern): Pattern =>
  eitherOf([first, second].flatMap((part) => (part.kind === "anyOf" ? part.of : [part])));

/** Whether a card's being cast would fit it. Nothing can take the place of that move to the stack (601.2a). */
const takesInCasting = ({ from, to, verb }: Pattern<"moves">): boolean =>
  !to && !verb && (from?.some((zone) => zone !== "battlefield" && zone !== "stack") ?? true);

/** The rules must be able to go on without the move, as they can't if a spell stays on the stack or a dead creature lives. */
const canBeLeftOut = ({ to, verb, cause }: Pattern<"moves">): boolean =>
  verb
    ? (verb === "exile" && cause !== undefined) || ["sacrifice", "destroy", "discard", "mill", "counter"].includes(verb)
    : to?.join() === "battlefield";

/** "Draws a card", in a trigger event. */
export const playerDoes = eventsFor("trigger", playerVerbPhrase, "present");

export const events: Text = [
  rule(event, t`${someObjects} ${alternatives(eventsFor("trigger", objectVerbPhrase, "present"))}`, (some, happens) => {
    const pattern = happens(some.filter);
    return pattern && counted(some, pattern);
  }),
  rule(event, t`${aPlayer} ${alternatives(playerDoes)}`, (player, happens) => happens(player)),
  rule(event, t`${event} while ${condition}`, (of, test) => onlyWhile(of, test)),
  rule(event, t`${event} while ${adjective}`, (of, filter) =>
    "object" in of || of.kind === "anyOf"
      ? onlyWhile(of, { kind: "fits", subject: recalling("object"), filter })
      : undefined,
  ),
  rule(event, t`${event} ${during}`, (of, test) => onlyWhile(of, test)),
  rule(event, t`${event} or ${event}`, joined),
  rule(event, t`${event} (and when|and whenever|or when|or whenever|and at) ${event}`, (first, second) =>
    said(joined(first, second), { closed: true }),
  ),

  eventKind("enters", REPLACED_OR_FORBIDDEN, ({ object }) => ({ object })),
  eventKind(
    "moves",
    { canBeReplaced: (pattern) => !takesInCasting(pattern), canBeForbidden: canBeLeftOut },
    ({ object, player, cause }) => ({ object, player, other: cause }),
  ),
  // After "the upkeep of enchanted land's controller", "that land" is the one that was enchanted then.
  eventKind("stepBegins", REPLACED_ONLY, ({ player }) => ({
    player,
    ...(isOfHostsController(player) ? { object: { kind: "is", of: { kind: "attached" } } } : {}),
  })),
];
