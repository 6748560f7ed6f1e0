/** "Does it survive?", and "does Heroic Intervention save it from Wrath of God?". */

import { objectOf } from "../../engine/state/read.ts";
import { phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { factFinding } from "../answer/consequences.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, complement, sentence } from "../grammar/categories.ts";
import { happening } from "../grammar/frames.ts";
import { type Clause, type NamedCard, type Noun, type Sentence, SUBJECT, type Thing } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind, isHarmful } from "../pairs/traits.ts";
import { denoted } from "../play/denote.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { EXILE } from "../verbs/card-actions.ts";
import { DIE } from "../verbs/dying.ts";
import { CONTROL } from "../verbs/states.ts";
import { LEAVE } from "../verbs/zones.ts";
import { keywords } from "./nouns.ts";
import { deed } from "./retell/implied.ts";
import { cardIn, definite, I, otherSide, sideOf } from "./retell/nouns-in.ts";
import { castingAt } from "./spell-verbs.ts";

/** Negated, it is to survive. What is exiled for good does not die (700.4), but nobody would say that it survived. */
const PERISH: EventVerb = {
  ...DIE,
  answers(stage, draft, clause, mood) {
    if (mood !== "whether" || clause.object?.kind !== "things") return undefined;
    const { object } = clause;
    return whether(stage, prepared(stage, draft, clause, clause.times), (trace) => {
      const finding = factFinding(stage, trace, { ...clause, verb: DIE });
      if (!finding.verdict) return finding;
      const position = { game: trace.final, names: trace.names, draft: trace.draft };
      const zones = denoted(position, object).map((id) => objectOf(trace.final, id).zone);
      if (zones.length > 0 && zones.every((zone) => zone === "battlefield")) return finding;
      const exiled = factFinding(stage, trace, { ...clause, verb: EXILE });
      if (exiled.verdict)
        throw new NotUnderstood("It leaves the battlefield without dying, and “survive” may mean either.");
      return exiled;
    });
  },
};
export const SURVIVES: Clause = { verb: PERISH, object: SUBJECT, negated: true };

/** The creature has the keywords, and the other player casts the spell at it. */
function saving(guard: Thing["qualities"], plain: Noun, threat: NamedCard): Sentence | undefined {
  // What does something else to a creature leaves it alive whether or not it is stopped.
  const isRemoval = hasKind(abilitiesIn(threat), "destroy", "dealDamage", "move", "sacrifice", "boost");
  if (plain.kind !== "thing" || isPermanentCard(threat) || !isRemoval || !isHarmful(abilitiesIn(threat)))
    return undefined;
  const side = sideOf(plain.whose) ?? I;
  const victim = { ...plain, qualities: [...plain.qualities, ...guard] };
  return {
    statements: [deed(CONTROL, side, victim), castingAt(otherSide(side), threat, definite(victim), side)],
    question: { kind: "whether", clause: { ...SURVIVES, subject: definite(victim) } },
  };
}

const threat = phrase(t`${bareNoun}`, cardIn);

export const survivingWords: Text = [
  happening(PERISH, "(survive|survive combat|survive the combat|survive the damage|live|stay alive|make it)", {
    negated: true,
  }),
  rule(complement, t`(alive|saved)`, () => SURVIVES),
  rule(active, t`${words({ keep: true, lose: false })} ${bareNoun}`, (negated, object) =>
    object.kind === "thing" && object.whose && object.qualities.some(({ kind }) => kind === "type")
      ? { verb: negated ? PERISH : LEAVE, object, negated }
      : undefined,
  ),
  rule(active, t`(survive|live through) ${bareNoun}`, (means) =>
    means.kind === "thing" ? { ...SURVIVES, means } : undefined,
  ),
  rule(
    sentence,
    t`[so] (do|will|would) ${keywords} (save|protect) ${bareNoun} (from|against) ${threat}`,
    (by, saved, spell) => (cardIn(saved) ? saving(by, saved, spell) : undefined),
  ),
];
