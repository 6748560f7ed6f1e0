/** The legend rule (704.5j): whether it applies, what is kept, and what goes. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, adjunct, bareNoun, clause, question, someone } from "../grammar/categories.ts";
import { SUBJECT } from "../meaning.ts";
import type { Scene } from "../play/trace.ts";
import { type EventVerb, isState, type Sighting } from "../verb.ts";
import { on } from "./core.ts";
import { DIE } from "./dying.ts";

const keptIn = ({ notice }: Scene): Sighting[] =>
  notice.kind === "chose" && notice.decision.rule === "704.5j" && Array.isArray(notice.answer)
    ? notice.answer.map((object) => ({ object, player: notice.decision.player }))
    : [];

const KEEP: EventVerb = {
  name: "keep under the legend rule",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} keeps {object}",
  rule: "704.5j",
  seenIn: keptIn,
  isPresumed: true,
};

const APPLY: EventVerb = { ...KEEP, name: "apply the legend rule", says: "the legend rule applies", isPresumed: false };

const GO: EventVerb = {
  name: "go by the legend rule",
  roles: KEEP.roles,
  says: "{object} is put into a graveyard by the legend rule",
  rule: "704.5j",
  seenIn: on(
    "move",
    ({ object, because, to }, game) =>
      because?.rule === "704.5j" && to === "graveyard" && { object, player: controllerOf(game, object) },
  ),
};

const RULE = "(the legend rule|the legendary rule)";
const by = words({ [`(to|due to|because of|by|for|under|from|as a result of) ${RULE}`]: true });

export const legendRuleVerbs: Text = [
  rule(question, t([`do|will|would ${RULE} (apply|kick in|come into effect)`]), () => ({
    kind: "whether",
    clause: { verb: APPLY },
  })),
  rule(clause, t([`${RULE} apply`]), () => ({ verb: APPLY })),
  // Without the rule's name, "keeps it" is only this where a choice is spoken of.
  rule(active, t`keep ${bareNoun} ${by}`, (object, _by) => ({ verb: KEEP, doer: SUBJECT, object })),
  rule(active, t`choose|decide|elect|opt to keep ${bareNoun}`, (object) => ({ verb: KEEP, doer: SUBJECT, object })),
  rule(active, t`keeping ${bareNoun}`, (object) => ({ verb: KEEP, doer: SUBJECT, object })),
  rule(adjunct, t`${by}`, (_by) => (said) => {
    const isToGraveyard = said.verb === DIE || (said.word === "graveyard" && !isState(said.verb));
    return isToGraveyard && !said.means ? { ...said, verb: GO, word: undefined, other: undefined } : undefined;
  }),
  rule(
    question,
    t(
      [
        `do|will|would ${RULE} (make|force|cause)`,
        "[to] (put|sacrifice) (anything|one|one of them|either) [into the graveyard|into their graveyard]",
      ],
      someone,
    ),
    (_who) => ({ kind: "whether", clause: { verb: APPLY } }),
  ),
];
