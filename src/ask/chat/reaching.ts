/** What a card can be used on: "does Negate hit Ornithopter?", "can Farseek grab a Plains?". */
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, gapped, question } from "../grammar/categories.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { FIND } from "../verbs/searching.ts";
import { LEAVE } from "../verbs/zones.ts";
import { cardIn, I, otherSide, sideOf, spellIn } from "./retell/nouns-in.ts";
import { castingOf } from "./spell-verbs.ts";

const can = (subject: Noun, said: Clause): Question => ({ kind: "can", clause: { ...said, subject, doer: SUBJECT } });
const textOf = (noun: Noun): string => cardIn(noun)?.printed.oracle_text ?? "";

function finding(subject: Noun, { verb }: Clause, object: Noun, means: Noun): Question | undefined {
  const searches = means.kind === "pronoun" || /search your library/i.test(textOf(means));
  return verb.name === "find" && searches && object.kind === "thing"
    ? can(subject, { verb, object, means })
    : undefined;
}

/** Only a named card is asked about, since "does it hit creatures?" is not settled by one of them. */
function hitting(spell: Noun, target: Noun): Question | undefined {
  const card = spellIn(spell);
  if (card && cardIn(target) && /^(Destroy|Exile|Return) (all|each) /.test(textOf(spell)))
    return { kind: "whether", clause: { verb: LEAVE, subject: target, object: SUBJECT, means: spell } };
  const hasOneTarget =
    textOf(spell).match(/\btarget\b/gi)?.length === 1 &&
    !/\bif\b|overload|target (player|opponent)/i.test(textOf(spell));
  if (!card || !hasOneTarget || spell.kind !== "thing" || target.kind !== "thing" || !target.card) return undefined;
  const holder = sideOf(target.whose) ?? otherSide(sideOf(spell.whose) ?? I);
  const aim: Noun = { ...target, determiner: "the", whose: holder };
  return can(sideOf(spell.whose) ?? otherSide(holder), castingOf(card, aim));
}

const getting = words({ "(get|grab|snag|hit|pull|go get|tutor|tutor up|search up)": true });

/** "Get" means "find" only of a card that has no other way to get at anything. */
function searching(means: Noun, object: Noun): Question | undefined {
  const onlySearches = !/target|graveyard|exile|each|all /i.test(textOf(means));
  const isOwn = [means, object].every((each) => each.kind === "thing" && (!each.whose || sideOf(each.whose) === I));
  const isOne = object.kind === "thing" && object.count === 1 && (object.card ?? object.isName);
  return onlySearches && isOwn && isOne ? finding(I, { verb: FIND }, object, means) : undefined;
}

export const reachingWords: Text = [
  specific(
    rule(question, t`can|do|will ${bareNoun} ${getting} ${bareNoun}`, (means, _get, object) =>
      searching(means, object),
    ),
  ),
  specific(
    rule(question, t`can i ${getting} ${bareNoun} (with|off|off of) ${bareNoun}`, (_get, object, means) =>
      searching(means, object),
    ),
  ),
  specific(
    rule(question, t`can i use ${bareNoun} to ${getting} ${bareNoun}`, (means, _get, object) =>
      searching(means, object),
    ),
  ),
  specific(
    rule(
      question,
      t`[if] i (cast|play|crack) ${bareNoun} can i|it ${getting} ${bareNoun} [with it]`,
      (means, _get, object) => searching(means, object),
    ),
  ),
  specific(
    rule(question, t`can|do|will ${bareNoun} ${gapped} ${bareNoun}`, (means, said, object) =>
      means.kind === "thing" ? finding(sideOf(means.whose) ?? I, said, object, means) : undefined,
    ),
  ),
  specific(rule(question, t`can|do|will ${bareNoun} hit ${bareNoun}`, hitting)),
];
