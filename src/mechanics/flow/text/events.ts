import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import {
  aPlayer,
  type Category,
  condition,
  counted,
  during,
  event,
  eventKind,
  factsOf,
  happening,
  list,
  phrase,
  playerHappening,
  REPLACED_ONLY,
  REPLACED_OR_FORBIDDEN,
  rule,
  said,
  someObjects,
  type Text,
  t,
} from "../../../oracle/index.ts";

type Happening = (subject: Filter) => Pattern | undefined;

const anyOf = (of: readonly Pattern[]): Pattern => (of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of });

const alternatives = (part: Category<Happening>): Category<Happening> =>
  phrase(
    t`${list(part, "or")}`,
    (all): Happening =>
      (subject) => {
        const patterns = all.map((each) => each(subject));
        return patterns.every((each) => each !== undefined) ? anyOf(patterns) : undefined;
      },
  );

/** After "and whenever", a condition belongs to the second event alone. */
const onlyWhile = (of: Pattern, condition: Condition): Pattern | undefined =>
  factsOf(of).closed ? undefined : { kind: "while", of, condition };

const joined = (first: Pattern, second: Pattern): Pattern =>
  anyOf([first, second].flatMap((part) => (part.kind === "anyOf" ? part.of : [part])));

/** Whether a card's being cast would fit it. Nothing can take the place of that move to the stack (601.2a). */
const takesInCasting = ({ from, to, verb }: Pattern<"moves">): boolean =>
  !to && !verb && (from?.some((zone) => zone !== "battlefield" && zone !== "stack") ?? true);

export const events: Text = [
  rule(event, t`${someObjects} ${alternatives(happening)}`, (some, happens) => {
    const pattern = happens(some.filter);
    return pattern && counted(some, pattern);
  }),
  rule(event, t`${aPlayer} ${alternatives(playerHappening)}`, (player, happens) => happens(player)),
  rule(event, t`${event} while ${condition}`, (of, test) => onlyWhile(of, test)),
  rule(event, t`${event} ${during}`, (of, test) => onlyWhile(of, test)),
  rule(event, t`${event} or ${event}`, joined),
  rule(event, t`${event} (and when|and whenever|or when|or whenever|and at) ${event}`, (first, second) =>
    said(joined(first, second), { closed: true }),
  ),

  eventKind("enters", REPLACED_OR_FORBIDDEN, ({ object }) => ({ object })),
  eventKind(
    "moves",
    { canBeReplaced: (pattern) => !takesInCasting(pattern), canBeForbidden: true },
    ({ object, player }) => ({ object, player }),
  ),
  eventKind("stepBegins", REPLACED_ONLY, ({ player }) => ({ player })),
];
