/** The color, type or name that was chosen for a permanent. */

import { objectOf, permanents } from "../../engine/state/read.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { color, subtype } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { active, bareNoun, clause, relative, someone } from "../grammar/categories.ts";
import { cardName } from "../grammar/nouns.ts";
import type { Clause } from "../meaning.ts";
import { type Noun, SUBJECT } from "../meaning.ts";
import { faceOf, printedNodes } from "../stage/card-facts.ts";
import { type Draft, type Placement, placementOf, withEntry } from "../stage/draft.ts";
import { confirmed, mayBeSet } from "../stage/facts.ts";
import { recalling } from "../stage/past.ts";
import { asItStands } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { IS } from "./core.ts";
import { CONTROL } from "./states.ts";

/** The choice is of the permanent that is being described, or else of the last one that has a choice to make. */
export const HAS_CHOSEN: StateVerb = {
  name: "have chosen",
  roles: IS.roles,
  says: "{word} is chosen for {object}",
  rule: "607.2d",
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      Object.values(objectOf(game, object).marks.chosen ?? {}).map(({ words }) => ({
        object,
        words,
      })),
    ),
  *ways(stage, draft, said): Generator<Draft> {
    const { word = "" } = said;
    const chooses = (card: Placement): boolean =>
      card.zone === "battlefield" &&
      contains(faceOf({ card })?.abilities, ({ kind }) => `${kind}`.startsWith("choose"));
    const chooser = draft.describing ? placementOf(draft, draft.describing) : draft.placed.findLast(chooses);
    if (draft.steps.length > 0) yield* asItStands(stage, draft, said);
    if (chooser?.zone !== "battlefield" || !mayBeSet(stage, said)) return;
    // Some choose as they enter, and others as an ability resolves. A set-up with a choice that is not made does not play.
    const guesses = [
      withEntry(draft, chooser.entity, { chose: [chooser.entry.chose ?? [], word].flat() }),
      ...[...recalling(draft, chooser, { chose: [word] })].map((each) => each.draft),
    ];
    const found = guesses.find((guess) => stage.trace({ ...guess, steps: [] })?.isWhole);
    if (found) yield* confirmed(stage, found);
  },
};

const choice = oneOf(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  subtype,
  phrase(t`${cardName}`, ({ name }) => name),
);
const chosen = "chosen|named [creature|land|card|basic land] (color|type|name|card)";
const choosing = (word: string): Clause => ({ verb: HAS_CHOSEN, word });

/** "Named it with X", of a permanent that makes its choice as it enters. */
function chosenFor(word: string, object: Noun): Clause | undefined {
  const chooses = printedNodes(cardIn(object), "static").some((each) =>
    contains(each, ({ kind }) => `${kind}`.startsWith("choose")),
  );
  return object.kind === "thing" && chooses
    ? { verb: CONTROL, doer: SUBJECT, object: { ...object, relatives: [...object.relatives, choosing(word)] } }
    : undefined;
}

export const chosenWords: Text = [
  specific(
    rule(
      active,
      t`(chose|named|picked|have chosen|have named|have picked) ${choice} ${oneOf(t`(for|with|on) ${bareNoun}`, t`(when|as) ${bareNoun} entered [the battlefield]`)}`,
      chosenFor,
    ),
  ),
  rule(relative, t([`with`, `(as|for) the|its ${chosen}`], choice), choosing),
  rule(relative, t`with ${choice} (chosen|named)`, choosing),
  rule(relative, t`(set to|that named|which named|that has named|which has named) ${choice}`, choosing),
  rule(clause, t([`the|its ${chosen} be`, ""], choice), choosing),
  rule(clause, t`the|its chosen (player|opponent) be ${someone}`, (who) =>
    who.kind === "player" ? choosing(who.name) : undefined,
  ),
  rule(relative, t`(for which|with) (they|i) (chose|have chosen|named) ${choice}`, choosing),
  rule(relative, t`${oneOf(t`naming ${someone}`, t`with ${someone} (chosen|named|as the chosen player)`)}`, (who) =>
    who.kind === "player" ? choosing(who.name) : undefined,
  ),
];
