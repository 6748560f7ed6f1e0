/** "Does it survive?", and "does Heroic Intervention save it from Wrath of God?". */

import { objectOf } from "../../engine/state/read.ts";
import { phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { Reason } from "../../scenario/result.ts";
import { factFinding } from "../answer/consequences.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, complement, sentence } from "../grammar/categories.ts";
import { happening } from "../grammar/frames.ts";
import {
  type Clause,
  type NamedCard,
  type Noun,
  type Referent,
  type Sentence,
  SUBJECT,
  type Thing,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind, isHarmful } from "../pairs/traits.ts";
import { denoted } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { EXILE } from "../verbs/card-actions.ts";
import { DIE } from "../verbs/dying.ts";
import { CONTROL } from "../verbs/states.ts";
import { LEAVE } from "../verbs/zones.ts";
import { keywords } from "./nouns.ts";
import { cardIn, deed, definite, I, otherSide, sideOf } from "./retell/nouns-in.ts";
import { castingAt } from "./spell-verbs.ts";

const RETURNS_LATER: Reason = {
  text: "What leaves the battlefield does so without dying, and returns later as a new object.",
  rules: ["603.7", "400.7"],
};

function endsOnBattlefield({ final: game, names, draft }: Trace, object: Referent): boolean {
  const zones = denoted({ game, names, draft }, object).map((id) => objectOf(game, id).zone);
  return zones.length > 0 && zones.every((zone) => zone === "battlefield");
}

/** Negated, it is to survive. What is exiled for good does not die (700.4), but nobody would say that it survived. */
const PERISH: EventVerb = {
  ...DIE,
  answers(stage, draft, clause, mood) {
    if (mood !== "whether" || clause.object?.kind !== "things") return undefined;
    const { object } = clause;
    return whether(stage, prepared(stage, draft, clause, clause.times), (trace) => {
      const finding = factFinding(stage, trace, { ...clause, verb: DIE });
      if (!finding.verdict) return finding;
      if (endsOnBattlefield(trace, object)) return finding;
      // 603.7: a delayed ability may bring it back after the story ends.
      const isAwaited = trace.final.state.delayed.length > 0;
      const far = isAwaited ? stage.trace({ ...trace.draft, departures: trace.departures }, "far") : undefined;
      if (far?.isWhole && endsOnBattlefield(far, object)) return { ...finding, reasons: [RETURNS_LATER] };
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
