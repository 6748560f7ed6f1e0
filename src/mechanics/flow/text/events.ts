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
  factsOf,
  fills,
  happening,
  list,
  phrase,
  playerHappening,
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

  fills("enters", ({ object }) => ({ object })),
  fills("moves", ({ object, player }) => ({ object, player })),
  fills("stepBegins", ({ player }) => ({ player })),
];
