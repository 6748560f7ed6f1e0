/** "Does it survive?", and "does Heroic Intervention save it from Wrath of God?". */
import { objectOf } from "../../engine/state/read.ts";
import { oneOf, opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { factFinding } from "../answer/consequences.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, sentence } from "../grammar/categories.ts";
import { happening } from "../grammar/frames.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, type Sentence, SUBJECT, type Thing } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { isPermanentCard, typeLineOf } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { CONTROL } from "../verbs/states.ts";
import { DIE, EXILE } from "../verbs/zones.ts";
import { CREATURE, keywords } from "./nouns.ts";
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

/** An instant is cast in response, and a keyword is the creature's own. */
function saving(guard: Guard, saved: Noun | null, threat: NamedCard): Sentence | undefined {
  const plain = saved ?? thing("a", { qualities: [CREATURE], number: "one" });
  if (plain.kind !== "thing" || isPermanentCard(threat)) return undefined;
  const side = sideOf(plain.whose) ?? I;
  const victim = "name" in guard ? plain : { ...plain, qualities: [...plain.qualities, ...guard] };
  const question = { kind: "whether", clause: { ...SURVIVES, subject: definite(victim) } } as const;
  const told = [deed(CONTROL, side, victim), castingAt(otherSide(side), threat, definite(victim))];
  if (!("name" in guard)) return { statements: told, question };
  if (/Aura|Equipment|Sorcery/.test(typeLineOf(guard))) return undefined;
  const statements: Clause[] = isPermanentCard(guard)
    ? [deed(CONTROL, side, thing("a", { card: guard, qualities: [], number: "one" })), ...told]
    : [...told, { ...castingAt(side, guard, definite(victim)), times: [{ kind: "response" }] }];
  return { statements, question };
}

const guard = oneOf<Guard>(keywords, cardName);

export const survivingWords: Text = [
  happening(PERISH, "(survive|live|stay alive|make it)", { negated: true }),
  rule(active, t`(survive|live through) ${bareNoun}`, (means) =>
    means.kind === "thing" ? { ...SURVIVES, means } : undefined,
  ),
  rule(
    sentence,
    t`[so] (do|will|would) ${guard} (save|protect) ${opt(bareNoun)} (from|against) [a] ${cardName}`,
    saving,
  ),
];
