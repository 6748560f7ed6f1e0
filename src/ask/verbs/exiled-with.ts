/** Cards that are exiled with a permanent. */

import { objectOf, objectsIn } from "../../engine/state/read.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, noun, relative } from "../grammar/categories.ts";
import { type Clause, entitiesOf, type Noun, SUBJECT } from "../meaning.ts";
import { faceOf, zonesIn } from "../stage/card-facts.ts";
import { holdersFrom, opponentIn, placementOf } from "../stage/draft.ts";
import { recalling, withCause } from "../stage/past.ts";
import { stocked } from "../stage/stock.ts";
import type { StateVerb } from "../verb.ts";
import { fromThePast, labelsOf, listedIn } from "./from-the-past.ts";

const EXILED_FROM: readonly Zone[] = ["battlefield", "hand", "graveyard", "library"];

/** 607.2a: `other` is what exiled it. */
export const IS_EXILED_WITH: StateVerb = {
  name: "be exiled with",
  roles: { object: { wants: "object" }, other: { wants: "permanent" } },
  says: "{object} is exiled with {other}",
  rule: "607.2a",
  holdsIn: (game) =>
    objectsIn(game, "exile").map((object) => ({ object, other: objectOf(game, object).marks.exiledWith })),
  ways: fromThePast(function* (stage, draft, { object, other }) {
    const [cards, [exiler]] = [entitiesOf(object), entitiesOf(other)];
    const owner = cards[0] && placementOf(draft, cards[0])?.player;
    const holders = holdersFrom(draft, opponentIn(draft, owner ?? draft.players[0] ?? ""));
    for (const [ready, source] of exiler ? withCause(stage, draft, exiler, holders) : []) {
      const spoken = zonesIn(faceOf(source.entity)?.abilities);
      for (const zone of EXILED_FROM.toSorted((a, b) => Number(spoken.includes(b)) - Number(spoken.includes(a)))) {
        const likeliest = zone === "battlefield" ? opponentIn(ready, source.player) : source.player;
        for (const player of owner === undefined ? new Set([...holdersFrom(ready, likeliest), source.player]) : [owner])
          for (const next of listedIn(stage, ready, cards, { zone, player }, { zone: "exile" })) {
            const chose = labelsOf(next, cards);
            for (const keys of [{ chose }, { chose: [...chose, player] }, {}])
              for (const { draft: then } of recalling(next, source, keys)) {
                yield then;
                // It may have had to come before what else has happened to its source.
                if (next.earlier.length > 0) yield { ...then, earlier: [...then.earlier.slice(-1), ...next.earlier] };
              }
            // It may have taken a sacrifice or a discard to do it.
            const [paid] = stocked(stage, next, {
              source: faceOf(source.entity)?.abilities,
              actor: source.player,
              isSlow: false,
            });
            for (const recalled of paid ? recalling({ ...paid, expected: next.expected }, source, { chose }) : [])
              yield recalled.draft;
          }
      }
    }
  }),
};

const exiling = (object: Noun): Clause => ({ verb: IS_EXILED_WITH, object, other: SUBJECT });

export const exiledWith: Text = [
  rule(
    relative,
    t`with ${noun} (imprinted|exiled) [on it|with it|under it|underneath it|beneath it|by it|to it|onto it]`,
    exiling,
  ),
  rule(relative, t`with a (imprinted|exiled) ${bareNoun}`, exiling),
  rule(relative, t`with ${noun} (under it|underneath it|beneath it)`, exiling),
  rule(relative, t`(imprinted with|imprinting|exiling) ${noun}`, exiling),
  rule(relative, t`(that|which) have (exiled|imprinted) ${noun}`, exiling),
  rule(relative, t`[that be|which be] (exiled under|imprinted on) ${bareNoun}`, (other) => ({
    verb: IS_EXILED_WITH,
    object: SUBJECT,
    other,
  })),
  rule(active, t`have ${noun} (imprinted on|exiled under|exiled with) ${bareNoun}`, (object, other) => ({
    verb: IS_EXILED_WITH,
    object,
    // Whoever has another player's card exiled has what exiled it.
    other:
      object.kind === "thing" && object.whose?.kind === "player" && other.kind === "thing" && !other.whose
        ? { ...other, whose: SUBJECT }
        : other,
  })),
];
