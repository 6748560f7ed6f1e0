/** "Does X stop Y?", "does Y get around X?", "does X save it from Y?" */

import { located, oneOf, opt, phrase } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, specific, t } from "../../../oracle/rule.ts";
import { bareNoun, predicate, question } from "../../grammar/categories.ts";
import { withSubject } from "../../grammar/clauses.ts";
import type { Clause, Noun } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import { CAST } from "../../verbs/casting.ts";
import { IS_IN } from "../../verbs/states.ts";
import { TRIGGER } from "../../verbs/triggers.ts";
import { isPresentParticiple } from "../../words/inflection.ts";
import { withAttacker, withBlocker } from "../retell/meant/combat.ts";
import { withSamples } from "../retell/meant/kinds.ts";
import { cardIn, definite, I, IT, OPPONENT, spellIn } from "../retell/nouns-in.ts";
import { guard } from "../sorts.ts";
import { castingAt } from "../spell-verbs.ts";
import type { Patient } from "./parties.ts";
import { agent, anyTimes, asWell, does, oneCard, patient, trial } from "./parties.ts";
import { FORBID, STOP } from "./trials.ts";

const obstacle = oneOf<Noun>(
  agent,
  phrase(t`${guard}`, (card) => oneCard(card, null)),
);

const stopping =
  "(stop|prevent|shut off|shut down|turn off|switch off|disable|hose|blank|nullify|beat|work against|protect against|do anything against)";
const beating =
  "(get around|go around|get through|go through|get past|bypass|ignore|dodge|work through|work under|work against)";
const possibility = located(predicate, (said) =>
  ("stacks" in said.verb && said.verb !== TRIGGER) || /^(attack|block|target|add mana)$/.test(said.verb.name)
    ? said
    : undefined,
);
const hindered = oneOf<Clause>(
  phrase(
    t`${bareNoun} [from] ${located(possibility, (said, { first }) => (isPresentParticiple(first) ? said : undefined))}`,
    withSubject,
  ),
  phrase(t`${bareNoun} from being cast|played`, (object) => ({ verb: CAST, object })),
);

/** A spell or ability that is countered is stopped. */
const isOnStack = ({ object }: Patient): boolean => object?.kind === "ability" || isStandIn(cardIn(object));

export const stoppingWords: Text = [
  rule(question, t`can|could (i|you|a creature) ${guard} (from|through) ${patient}`, (card, what) =>
    trial(STOP, oneCard(card, null), { ...what }, []),
  ),
  rule(
    question,
    t([does, "(stop|prevent|keep)", "from (working|doing anything|doing its thing|going off)"], agent, patient),
    (by, what) => trial(STOP, by, what, []),
  ),
  specific(
    rule(question, t([does, "(counter|hit|target|work on)", "", ""], agent, patient, anyTimes), (by, what, times) =>
      isOnStack(what) && hasKind(abilitiesIn(cardIn(by)), "counter") ? trial(STOP, by, what, times) : undefined,
    ),
  ),
  specific(
    rule(
      question,
      t`can|could (i|you|they|a opponent|my opponent) ${agent} ${patient} ${anyTimes}`,
      (by, what, times) =>
        isOnStack(what) && spellIn(by) && hasKind(abilitiesIn(cardIn(by)), "counter") && times.length === 0
          ? trial(STOP, by, what, times)
          : undefined,
    ),
  ),
  rule(
    question,
    t([does, "(save|protect)", "(from|against)", ""], guard, opt(bareNoun), patient),
    (card, saved, what) =>
      saved && (saved.kind !== "thing" || saved.card)
        ? undefined
        : trial(STOP, oneCard(card, saved?.whose ?? null), what, []),
  ),
  rule(question, t`be ${bareNoun} safe from ${patient}`, (other, what) => {
    const spell = spellIn(what.object);
    const isCreature =
      other.kind === "thing" || (other.kind === "pronoun" && (other.isSingular ?? other.word === "it"));
    if (!isCreature) return trial(STOP, IT, { ...what, other }, []);
    const subject = other.kind === "thing" ? other : IT;
    const cast = spell && castingAt(OPPONENT, spell, subject, I);
    return (
      cast && {
        kind: "whether",
        clause: {
          verb: IS_IN,
          word: "battlefield",
          subject: definite(subject),
          object: SUBJECT,
          times: [{ kind: "as", clause: cast }],
        },
      }
    );
  }),
  rule(question, t`be ${bareNoun} safe from ${patient} with ${agent} [out]`, (other, what, by) =>
    trial(STOP, by, { ...what, other }, []),
  ),
  rule(question, t([does, stopping, asWell, ""], obstacle, patient, anyTimes), (by, what, times) =>
    trial(STOP, by, what, times),
  ),
  rule(question, t([does, beating, asWell, ""], patient, obstacle, anyTimes), (what, by, times) =>
    trial(STOP, by, { ...what, negated: true }, times),
  ),
  rule(
    question,
    t([does, "work (with|if i have|if they have)", "out", ""], patient, agent, anyTimes),
    (what, by, times) => trial(STOP, by, { ...what, negated: true }, times),
  ),
  rule(
    question,
    t([does, "(save|protect)", "(from|against)", "", ""], agent, opt(bareNoun), patient, anyTimes),
    (by, saved, what, times) =>
      trial(
        STOP,
        by,
        { ...what, other: saved?.kind === "pronoun" && saved.word !== "it" ? by : (saved ?? undefined) },
        times,
      ),
  ),
  specific(
    rule(question, t([does, "(stop|prevent|keep)", asWell, ""], agent, hindered, anyTimes), (by, deed, times) =>
      trial(FORBID, by, { sequels: [withSamples(withBlocker(withAttacker(deed, [])))] }, times),
    ),
  ),
];
