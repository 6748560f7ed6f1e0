/** Merged permanents. */
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { bareNoun, relative } from "../grammar/categories.ts";
import { type Clause, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { type Draft, placementOf, withEntry } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import { provide } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { labelsOf } from "./from-the-past.ts";

/** 730.2: the object is the card on top. */
const IS_MERGED: StateVerb = {
  name: "be merged",
  roles: { object: { wants: "permanent" }, other: { wants: "permanent" } },
  says: "{object} is merged",
  rule: "730.2",
  answers: onlyTold(),
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      (objectOf(game, object).marks.components ?? []).map(({ origin }) => ({ object, other: origin })),
    ),
  *ways(stage, draft, clause): Generator<Draft> {
    const both = [...entitiesOf(clause.object), ...entitiesOf(clause.other)];
    const [holder] = both.flatMap((each) => placementOf(draft, each)?.player ?? []);
    const doer: Referent | undefined =
      holder === undefined ? undefined : { kind: "players", names: [holder], join: "and" };
    const merging = setting((_stage, ready) => {
      const [under] = labelsOf(ready, entitiesOf(clause.object));
      return entitiesOf(clause.other).reduce((sofar, each) => withEntry(sofar, each, { under }), ready);
    });
    for (const ready of provide(stage, draft, { ...clause, doer })) yield* merging(stage, ready, clause);
  },
};

export const merged = (object: Noun, other: Noun): Clause => ({ verb: IS_MERGED, object, other });

export const mergedWords: Text = [
  rule(relative, t`[that be|which be] mutated|merged (on top of|over|above|atop) ${bareNoun}`, (other) =>
    merged(SUBJECT, other),
  ),
  rule(relative, t`[that be|which be] mutated|merged (under|beneath|underneath|below) ${bareNoun}`, (top) =>
    merged(top, SUBJECT),
  ),
  rule(relative, t`with ${bareNoun} mutated|merged (under|beneath|underneath|below) [it]`, (other) =>
    merged(SUBJECT, other),
  ),
  rule(relative, t`with ${bareNoun} mutated|merged (on top|on top of it|over it|above it)`, (top) =>
    merged(top, SUBJECT),
  ),
];
