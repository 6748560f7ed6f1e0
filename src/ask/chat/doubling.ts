/** "Does Panharmonicon double Mulldrifter?" asks about triggers or damage, whichever the first card multiplies or stops. */
import { many, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { bareNoun, sentence, time } from "../grammar/categories.ts";
import { type Clause, type Noun, type Sentence, SUBJECT, type Time } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { CAST } from "../verbs/casting.ts";
import { IS } from "../verbs/core.ts";
import { DAMAGE } from "../verbs/life.ts";
import { CONTROL } from "../verbs/states.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { deed } from "./retell/implied.ts";
import { cardIn, definite, I, OPPONENT, otherSide, sideOf, spellIn } from "./retell/nouns-in.ts";
import { castingAt } from "./spell-verbs.ts";

/** Being on the battlefield is not all that such a card needs. */
const CONDITIONAL =
  /as long as|while|equipped|enchanted|level|choose|chosen|speed|solved|station|this turn|until|if you/i;

const isOwnCard = (noun: Noun | undefined): noun is Noun =>
  noun?.kind === "thing" && noun.card !== undefined && noun.count === 1 && (!noun.whose || sideOf(noun.whose) === I);

const given = (card: Noun): Time => ({ kind: "as", clause: { verb: IS, object: definite(card) } });
const isOwnArrival = (trigger: { readonly text: string } | undefined): boolean =>
  /^When [^,]* enters, (?!if )/.test(trigger?.text ?? "");

function doubling(doubler: Noun, factor: number, doubled: Noun, times: readonly Time[]): Sentence | undefined {
  const source = doubled.kind === "ability" ? doubled.of : doubled;
  if (!isOwnCard(doubler) || !isOwnCard(source) || cardIn(doubler)?.name === cardIn(source)?.name) return undefined;
  const asking = (told: Clause, clause: Clause): Sentence => ({
    statements: [deed(CONTROL, I, doubler), told],
    question: {
      kind: "whether",
      clause: { ...clause, factor, times: [given(doubler), ...times] },
    },
  });
  const text = cardIn(doubler)?.printed.oracle_text ?? "";
  if (spellIn(doubler) || CONDITIONAL.test(text)) return undefined;
  const spell = spellIn(doubled);
  if (spell) {
    const isBurn = /damage to (any target|target player|target opponent)/.test(spell.printed.oracle_text ?? "");
    return isBurn && times.length === 0 && /would deal[^.]*(double|triple|twice)/.test(text)
      ? asking(castingAt(I, spell, OPPONENT, OPPONENT), { verb: DAMAGE, doer: definite(doubled), amount: "asked" })
      : undefined;
  }
  const triggers = faceOf({ card: cardIn(source) })?.abilities.filter(({ kind }) => kind === "triggered") ?? [];
  const isOnEntering = doubled.kind === "ability" && doubled.which.word === "enters";
  if (!/triggers an additional time/.test(text) || (triggers.length !== 1 && !isOnEntering)) return undefined;
  // With no event told, only a card's own entering is sure to be what is meant.
  const isCast = times.length === 0;
  if (isCast && !triggers.some(isOwnArrival)) return undefined;
  const subject = doubled.kind === "ability" ? { ...doubled, of: definite(source) } : definite(doubled);
  return asking(deed(isCast ? CAST : CONTROL, I, source), {
    verb: TRIGGER,
    subject,
    object: SUBJECT,
    repeats: "asked",
  });
}

/** "Does Torpor Orb stop Mulldrifter?", of a card that keeps abilities from triggering. */
function silencing(obstacle: Noun, stopped: Noun): Sentence | undefined {
  const source = stopped.kind === "ability" ? stopped.of : stopped;
  if (obstacle.kind !== "thing" || source?.kind !== "thing" || source.count !== 1) return undefined;
  const text = obstacle.card?.printed.oracle_text ?? "";
  const [first, second] = faceOf(source)?.abilities.filter(({ kind }) => kind === "triggered") ?? [];
  const isMeant =
    stopped.kind === "ability"
      ? stopped.which.word === "enters" || (!second && !stopped.which.word && stopped.which.sort === "triggered")
      : !second;
  if (!/cause abilities[^.]* to trigger/.test(text) || !isMeant || !isOwnArrival(first)) return undefined;
  const side = sideOf(source.whose) ?? otherSide(sideOf(obstacle.whose) ?? OPPONENT);
  const subject: Noun = { kind: "ability", of: definite(source), which: { sort: "triggered", word: "enters" } };
  return {
    statements: [deed(CONTROL, sideOf(obstacle.whose) ?? otherSide(side), obstacle), deed(CAST, side, source)],
    question: {
      kind: "whether",
      clause: { verb: TRIGGER, subject, object: SUBJECT, negated: true, isHindered: true, times: [given(obstacle)] },
    },
  };
}

export const doublingWords: Text = [
  rule(sentence, t`[so] do|will|would ${bareNoun} (stop|prevent|shut off|shut down|turn off) ${bareNoun}`, silencing),
  rule(
    sentence,
    t`[so] do|will|would ${bareNoun} ${words({ double: 2, triple: 3 })} ${bareNoun} ${many(time)}`,
    doubling,
  ),
];
