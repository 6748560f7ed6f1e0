/** A transitive verb with its object, as a verb phrase like any other. */

import { eitherOf } from "../../ir/pattern.ts";
import { anObject, plural, singular, someObjects } from "../categories.ts";
import type { Text } from "../declarations.ts";
import { rule, t } from "../rule.ts";
import { ordinal } from "../terminals.ts";
import {
  afterObject,
  type EventOf,
  type EventOfBoth,
  playerVerbPhrase,
  transitiveVerb,
  type Use,
  type VerbPhrase,
} from "../verbs.ts";

type Transitive = VerbPhrase<EventOfBoth>;

/** In the past tense an object is counted, and so that frame reads it by itself. */
const withObject = ({ verb, forms }: Transitive, without: readonly Use[], event: EventOf): VerbPhrase => ({
  verb: { ...verb, done: undefined, without: [...(verb.without ?? []), "past", ...without] },
  forms,
  event,
});

export const endsWith = ({ verb }: Transitive, after: string): boolean => (verb.after ?? "") === after;

export const verbObjects: Text = [
  rule(afterObject, t``, () => ""),
  rule(playerVerbPhrase, t`${transitiveVerb} ${someObjects} ${afterObject}`, (read, { filter, oneOrMore }, after) => {
    if (!endsWith(read, after) || (oneOrMore && read.verb.without?.includes("one or more"))) return undefined;
    return withObject(read, ["can't"], (player) => {
      const of = read.event(player, filter);
      return of && oneOrMore ? { kind: "oneOrMore", of, per: "player" } : of;
    });
  }),
  rule(playerVerbPhrase, t`${transitiveVerb} ${plural} ${afterObject}`, (read, object, after) =>
    endsWith(read, after) && read.forms.includes("plain")
      ? withObject({ ...read, forms: ["plain"] }, ["would"], (player) => read.event(player, object))
      : undefined,
  ),
  rule(playerVerbPhrase, t`${transitiveVerb} or ${transitiveVerb} ${anObject}`, (first, second, object) => {
    if (!endsWith(first, "") || !endsWith(second, "")) return undefined;
    const forms = first.forms.filter((form) => second.forms.includes(form));
    return withObject({ ...second, forms }, ["can't"], (player) => {
      const [one, other] = [first.event(player, object), second.event(player, object)];
      return one && other && eitherOf([one, other]);
    });
  }),
  // Casting and drawing have words of their own for this.
  rule(
    playerVerbPhrase,
    t`${transitiveVerb} your|their ${ordinal} ${singular} (each turn|in a turn)`,
    (read, nth, object) =>
      withObject(read, ["can't", "would"], (player) => {
        const of = endsWith(read, "") ? read.event(player, object) : undefined;
        return of?.kind === "moves" ? { kind: "nthThisTurn", of, nth, per: "player" } : undefined;
      }),
  ),
];
