/** Permanents that another player has gained control of. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, relative, someone } from "../grammar/categories.ts";
import { actorOf, entitiesOf, SUBJECT } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { opponentIn, placementOf, withEntry } from "../stage/draft.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import type { StateVerb } from "../verb.ts";
import { fromThePast, labelsOf, listedIn } from "./from-the-past.ts";
import { CONTROL } from "./states.ts";

/** Its `doer` is the player who had it. */
export const IS_STOLEN: StateVerb = {
  name: "be stolen",
  roles: { object: { wants: "permanent" } },
  says: "{object} is taken from {player}",
  rule: "613.1b",
  holdsIn: (game) =>
    permanents(game)
      .map((object) => ({ object, player: objectOf(game, object).defaultController }))
      .filter(({ object, player }) => player !== controllerOf(game, object)),
  ways: fromThePast(function* (stage, draft, clause) {
    const [[stolen], [cause]] = [entitiesOf(clause.object), entitiesOf(clause.means)];
    if (!stolen) return;
    const [told, held] = [actorOf(clause) ?? stolen.whose, placementOf(draft, stolen)?.player];
    const unless = held === undefined || held === told ? opponentIn(draft, told ?? "") : held;
    const thief = (cause && (placementOf(draft, cause)?.player ?? cause.whose)) ?? unless;
    const victim = { zone: "battlefield", player: told ?? opponentIn(draft, thief) } as const;
    for (const ready of listedIn(stage, draft, [stolen], victim, { zone: "battlefield", player: thief })) {
      const chose = labelsOf(ready, [stolen]);
      if (!cause) yield* byEarlierEffect(stage, ready, "Gain control of target permanent.", thief, chose);
      for (const [next, source] of cause ? withCause(stage, ready, cause, [thief]) : []) {
        if (faceOf(source.entity)?.subtypes.includes("Aura"))
          yield withEntry(next, source.entity, { attachedTo: chose[0] });
        // 302.6
        for (const { draft: then, isOfThisTurn } of recalling(next, source, { chose }))
          yield isOfThisTurn ? withEntry(then, stolen, { new: true }) : then;
      }
    }
  }),
};

export const stolenWords: Text = [
  rule(
    relative,
    t`[that|which] (they|i) [have] (stole|stolen|took|gained control of|took control of) ${opt(t`from ${someone}`)} ${opt(t`with|using|via ${bareNoun}`)}`,
    (doer, means) => ({ verb: IS_STOLEN, object: SUBJECT, doer: doer ?? undefined, means: means ?? undefined }),
  ),
  rule(active, t`control it (due to|because of|thanks to|via|through) ${bareNoun}`, (means) => ({
    verb: IS_STOLEN,
    object: { kind: "pronoun", word: "it" },
    means: means.kind === "thing" ? { ...means, whose: SUBJECT } : means,
  })),
  rule(active, t`control ${bareNoun} (due to|because of|thanks to|with|via|through) ${bareNoun}`, (object, means) =>
    object.kind === "thing" && object.whose && means.kind === "thing" && means.card
      ? {
          verb: CONTROL,
          doer: SUBJECT,
          object: { ...object, relatives: [{ verb: IS_STOLEN, object: SUBJECT, means }] },
        }
      : undefined,
  ),
];
