/** What an Aura or an Equipment is attached to. */

import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, complement, noun, relative } from "../grammar/categories.ts";
import { type Entity, entitiesOf, type Referent, SUBJECT } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf, withEntry } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import { namesFor } from "../stage/naming.ts";
import { provide } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";

export const ATTACHED: StateVerb = {
  name: "be attached",
  roles: {
    object: { wants: "permanent", zones: ["battlefield"], introduces: true },
    other: { zones: ["battlefield"] },
  },
  says: "{object} is attached to {other}",
  holdsIn: (game) =>
    permanents(game).flatMap((object) => {
      const other = objectOf(game, object).attachedTo;
      return other === null ? [] : { object, other };
    }),
  *ways(stage, draft, clause): Generator<Draft> {
    // An Aura is its host's controller's, unless it is said to be another's.
    const [host] = entitiesOf(clause.other);
    const holder = host && (placementOf(draft, host)?.player ?? host.whose ?? entitiesOf(clause.object)[0]?.whose);
    const holders = holder === undefined ? [undefined] : [holder, ...draft.players.filter((name) => name !== holder)];
    const attach = setting((_stage, ready, { object, other }) => {
      const [attachedTo] = namesFor(stage, ready, other) ?? [];
      // 702.103b: a creature card enchants something only if it was bestowed.
      const isBestowed = (entity: Entity): boolean =>
        faceOf(entity)?.abilities.some((each) => each.kind === "keyword" && each.keyword === "bestow") ?? false;
      return entitiesOf(object).reduce(
        (sofar, entity) => withEntry(sofar, entity, { attachedTo, ...(isBestowed(entity) ? { bestowed: true } : {}) }),
        ready,
      );
    });
    for (const name of holders) {
      const doer: Referent | undefined =
        name === undefined ? undefined : { kind: "players", names: [name], join: "and" };
      // 704.5m: what is said of an Aura in passing can't be so until it is attached.
      for (const ready of provide(stage, { ...draft, awaitsFacts: true }, { ...clause, doer }))
        yield* attach(stage, { ...ready, awaitsFacts: draft.awaitsFacts }, clause);
    }
  },
};

const attachedWord = "enchant|equip";

export const attachedWords: Text = [
  rule(relative, t`(bestowed on|bestowed onto|bestowed upon|equipped to) ${bareNoun}`, (other) => ({
    verb: ATTACHED,
    object: SUBJECT,
    other,
  })),
  rule(
    relative,
    t`with ${noun} (attached|attached to it|equipped|equipped to it|on it|bestowed on it|enchanting it)`,
    (object) => ({ verb: ATTACHED, object, other: SUBJECT }),
  ),
  rule(complement, t`(equipped to|enchanting) ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`(unattached|unequipped|not attached to anything)`, () => ({
    verb: ATTACHED,
    object: SUBJECT,
    negated: true,
  })),
  rule(complement, t`attached`, () => ({ verb: ATTACHED, object: SUBJECT })),
  rule(complement, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t`(enchanting|attached to) ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`attached to ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`on ${bareNoun}`, (other) =>
    (other.kind === "thing" && other.card) || other.kind === "pronoun"
      ? { verb: ATTACHED, object: SUBJECT, other }
      : undefined,
  ),
  rule(active, t`have ${noun} (attached|attached to it|equipped|equipped to it|enchanting it)`, (object) => ({
    verb: ATTACHED,
    object,
    other: SUBJECT,
  })),
];

export const alsoAttached: Text = [
  rule(relative, t([`and [that|which] [be] ${attachedWord} with|by`, ""], noun), (object) => ({
    verb: ATTACHED,
    object,
    other: SUBJECT,
  })),
];
