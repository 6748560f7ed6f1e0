import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import {
  aPlayer,
  type Category,
  condition,
  counted,
  during,
  event,
  fills,
  happening,
  list,
  phrase,
  playerHappening,
  rule,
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

export const events: Text = [
  rule(event, t`${someObjects} ${alternatives(happening)}`, (some, happens) => {
    const pattern = happens(some.filter);
    return pattern && counted(some, pattern);
  }),
  rule(event, t`${aPlayer} ${alternatives(playerHappening)}`, (player, happens) => happens(player)),
  rule(event, t`${event} while ${condition}`, (of, test) => ({ kind: "while", of, condition: test })),
  rule(event, t`${event} ${during}`, (of, test) => ({ kind: "while", of, condition: test })),
  rule(event, t`${event} (or|and when|and whenever|or when|or whenever|and at) ${event}`, (first, second) =>
    anyOf([first, second].flatMap((part) => (part.kind === "anyOf" ? part.of : [part]))),
  ),

  fills("enters", ({ object }) => ({ object })),
  fills("moves", ({ object, player }) => ({ object, player })),
  fills("stepBegins", ({ player }) => ({ player })),
];
