/** "Does it survive?", and "does Heroic Intervention save it from Wrath of God?". */
import { objectOf } from "../../engine/state/read.ts";
import { oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { factFinding } from "../answer/consequences.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, complement, sentence } from "../grammar/categories.ts";
import { happening } from "../grammar/frames.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, type Sentence, SUBJECT, type Thing } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { isPermanentCard, typeLineOf } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { EXILE } from "../verbs/card-actions.ts";
import { DIE } from "../verbs/dying.ts";
import { CONTROL } from "../verbs/states.ts";
import { LEAVE } from "../verbs/zones.ts";
import { wearing } from "./having.ts";
import { CREATURE, keywords, sizeOf } from "./nouns.ts";
import { deed } from "./retell/implied.ts";
import { definite, I, otherSide, sideOf } from "./retell/nouns-in.ts";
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
const SURVIVES: Clause = { verb: PERISH, object: SUBJECT, negated: true };

type Guard = NamedCard | Thing["qualities"];

/** What does something else to a creature leaves it alive whether or not it is stopped. */
const isRemoval = ({ printed }: NamedCard): boolean =>
  /\b(destroy|exile|damage|gets? -|sacrifices?|return)/i.test(printed.oracle_text ?? "");

/** An instant is cast in response, and a keyword is the creature's own. */
function saving(guard: Guard, saved: Noun | null, threat: NamedCard, asked = SURVIVES): Sentence | undefined {
  const plain = saved ?? thing("a", { qualities: [], number: "one" });
  if (plain.kind !== "thing" || isPermanentCard(threat) || !isRemoval(threat)) return undefined;
  const side = sideOf(plain.whose) ?? I;
  // The smallest creature, which the spell is sure to kill if nothing stops it.
  const isSized = plain.card !== undefined || plain.qualities.length > 1;
  const qualities = [
    ...plain.qualities,
    ...(isSized ? [] : [sizeOf(1, 1), CREATURE]),
    ...("name" in guard ? [] : guard),
  ];
  const own = "name" in guard ? thing("a", { card: guard, qualities: [], number: "one" }) : undefined;
  const isWorn = "name" in guard && /Aura|Equipment/.test(typeLineOf(guard));
  const victim = { ...plain, qualities, relatives: [...plain.relatives, ...(own && isWorn ? [wearing(own)] : [])] };
  const question = { kind: "whether", clause: { ...asked, subject: definite(victim) } } as const;
  const told = [deed(CONTROL, side, victim), castingAt(otherSide(side), threat, definite(victim), side)];
  if (!("name" in guard) || !own || isWorn) return { statements: told, question };
  if (typeLineOf(guard).includes("Sorcery")) return undefined;
  const statements: Clause[] = isPermanentCard(guard)
    ? [deed(CONTROL, side, own), ...told]
    : [...told, { ...castingAt(side, guard, definite(victim), side), times: [{ kind: "response" }] }];
  return { statements, question };
}

const guard = oneOf<Guard>(keywords, cardName);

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
    t`[so] (do|will|would) ${guard} (save|protect) ${opt(bareNoun)} (from|against) [a] ${cardName}`,
    (by, saved, threat) => saving(by, saved, threat),
  ),
  rule(sentence, t`[so] (do|will|would) ${keywords} (stop|prevent|block|work against) [a] ${cardName}`, (by, threat) =>
    saving(by, null, threat),
  ),
  rule(
    sentence,
    t`[so] (do|will|would) ${cardName} (get around|go around|get through|go through|get past|bypass|ignore|beat) ${keywords}`,
    (threat, by) => saving(by, null, threat, { verb: LEAVE, object: SUBJECT }),
  ),
];
