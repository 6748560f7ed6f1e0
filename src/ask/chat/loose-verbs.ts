/** What players ask of a permanent or a cost in a word or two: "does it stay?", "is it safe?", "does X tax Y?". */

import { keywordWith } from "../../compile/keywords.ts";
import { controllerOf } from "../../engine/characteristics/view.ts";
import { counterKind, keywordName } from "../../oracle/categories.ts";
import { many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import {
  active,
  adjunct,
  bareNoun,
  complement,
  noun,
  passive,
  predicate,
  qualities,
  question,
  sentence,
  someone,
  time,
  whose,
} from "../grammar/categories.ts";
import { infinitive, timed } from "../grammar/clauses.ts";
import { happening } from "../grammar/frames.ts";
import { whether } from "../grammar/linking.ts";
import { ability, head, thing } from "../grammar/nouns.ts";
import { asking } from "../grammar/questions.ts";
import { type Clause, type Mood, type Noun, type Question, SUBJECT, type Thing, type Time } from "../meaning.ts";
import { isOfArrival } from "../pairs/deeds.ts";
import { abilitiesIn, hasKind, isAttachment } from "../pairs/traits.ts";
import { faceOf } from "../stage/card-facts.ts";
import { isKnownAs } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { HAS_KEYWORD } from "../verbs/abilities.ts";
import { ATTACHED } from "../verbs/attached.ts";
import { DISCARD, DRAW, MILL } from "../verbs/card-actions.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { IS, on, RESOLVE, TARGET } from "../verbs/core.ts";
import { COUNTERS } from "../verbs/counters.ts";
import { DESTROY, DIE, SACRIFICE } from "../verbs/dying.ts";
import { DAMAGE, GAIN_LIFE, LOSE_LIFE } from "../verbs/life.ts";
import { LIFE } from "../verbs/life-totals.ts";
import { ADD_MANA, someMana } from "../verbs/mana.ts";
import { COST, PAY } from "../verbs/paying.ts";
import { REVEAL } from "../verbs/searching.ts";
import { IS_IN } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { ENTER, LEAVE, RETURN } from "../verbs/zones.ts";
import { attachment, onTheBattlefield, wearing } from "./having.ts";
import { triggerWord } from "./keywords.ts";
import { CREATURE, sizeOf } from "./nouns.ts";
import { mark } from "./questions.ts";
import { cardIn, I, IT, isIt, nounsIn, OPPONENT, sideOf, spellIn } from "./retell/nouns-in.ts";
import { FETCH_LAND } from "./sorts.ts";
import { SURVIVES } from "./surviving.ts";
import { cards } from "./verbs.ts";

const STAYS: Clause = { verb: IS_IN, object: SUBJECT, word: "battlefield" };
const count = oneOf<number | "asked">(number, words({ "how much|many": "asked" }));
const isThing = (said: Noun): said is Thing => said.kind === "thing";

/** The permanent is there, on the side that it is most likely asked about from. */
const given = (card: Noun): Time => ({ kind: "as", clause: onTheBattlefield(card) });
const permanent = phrase(t`${noun}`, (said) => (cardIn(said) && !spellIn(said) ? said : undefined));

/** "Does X let me …?" and "does X make it …?" ask what is so with X there. */
function beside(card: Noun, kind: Mood, subject: Noun, said: Clause): Question | undefined {
  // An "it" within what is asked is something else than the permanent.
  const isApart = nounsIn([said]).some(isIt) && !isIt(subject);
  return asking(kind, subject, timed(said, [{ ...given(card), ...(isApart && { looksBack: true }) }]));
}

/** Players say "sacrifice one" of the legend rule too, which is no sacrifice (704.5j). */
const GIVE_UP: EventVerb = {
  ...SACRIFICE,
  says: "{object} goes to the graveyard",
  ways: undefined,
  seenIn: (scene) => [
    ...SACRIFICE.seenIn(scene),
    ...on(
      "move",
      ({ object, because }, game) => because?.rule === "704.5j" && { object, player: controllerOf(game, object) },
    )(scene),
  ],
  effect: () => "Sacrifice a creature.",
};

const cheaper = words({ cheaper: "less", "more expensive": "more" });
const changesCost = words({
  "(reduce|lower|discount|reduce the cost of|lower the cost of)": "less",
  "(tax|increase the cost of|raise the cost of)": "more",
});

/** Only a card that changes costs is asked about so, of a spell. */
function costing(card: Noun, spell: Noun, word: string): Question | undefined {
  const changes = hasKind(abilitiesIn(cardIn(card)), "spellCostChange");
  const subject = isThing(spell) ? { ...spell, determiner: "a" as const, count: 1 } : undefined;
  return changes && subject ? beside(card, "whether", subject, { verb: COST, object: SUBJECT, word }) : undefined;
}

/** A keyword that the story has told of, and whose outcome is asked about. */
const byKeyword = oneOf(t`[the] ${keywordWith("changesDamage")}`, keywordWith("protects"));

export const looseVerbs: Text = [
  // Of a card alone: "does Council's Judgment target?"
  rule(question, t`do|will|would ${bareNoun} ${words({ target: TARGET, destroy: DESTROY })}`, (subject, verb) =>
    cardIn(subject) ? whether({ verb, subject, doer: SUBJECT }) : undefined,
  ),
  specific(
    rule(question, t`what do|will|would ${permanent} do ${many(time, 1)}`, (card, times) => ({
      kind: "outcome",
      times: [given(card), ...times],
    })),
  ),
  rule(active, t`show [the table|everyone|my opponent|them] ${opt(bareNoun)}`, (object) => ({
    verb: REVEAL,
    doer: SUBJECT,
    object: object ?? undefined,
  })),
  rule(complement, t`wasted`, () => ({ verb: RESOLVE, object: SUBJECT, negated: true })),
  rule(active, t`whiff`, () => ({ verb: RESOLVE, object: SUBJECT, negated: true })),
  rule(active, t`(come back|return) ${qualities}`, (said) =>
    hasKind(said, "tapped") ? { verb: ENTER, object: SUBJECT, qualities: said } : undefined,
  ),
  rule(active, t`bring ${bareNoun} back ${qualities}`, (object, said) =>
    hasKind(said, "tapped") ? { verb: ENTER, object, means: SUBJECT, qualities: said } : undefined,
  ),
  rule(active, t`get (the|my|its|all the) ${triggerWord}`, (word) => ({
    verb: TRIGGER,
    object: { kind: "ability", which: { word } },
  })),
  rule(active, t`(stay|remain|stick around|stay in play|stay out)`, () => STAYS),
  rule(active, t`(stay|remain) dead`, () => ({ verb: RETURN, object: SUBJECT, negated: true })),
  rule(active, t`(stay|remain) (on|attached|equipped)`, () => ({ verb: ATTACHED, object: SUBJECT })),
  rule(active, t`(fall off|come off|get knocked off)`, () => ({ verb: ATTACHED, object: SUBJECT, negated: true })),
  rule(active, t`(go away|get removed|be removed|disappear)`, () => ({ verb: LEAVE, object: SUBJECT })),
  rule(complement, t`gone`, () => ({ ...STAYS, negated: true })),
  rule(active, t`keep (its|their|his|her|the) ${opt(counterKind)} counter`, (word) => ({
    verb: COUNTERS,
    object: SUBJECT,
    word: word ?? undefined,
  })),
  rule(active, t`(go|drop|go down|fall) to ${number} [life]`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(active, t`ping`, () => ({ verb: DAMAGE, doer: SUBJECT })),
  rule(active, t`(hit|swing) for ${words<"asked">({ "how much": "asked" })}`, (amount) => ({
    verb: DAMAGE,
    doer: SUBJECT,
    amount,
  })),
  rule(active, t`tap for ${number}`, (amount) => ({ verb: ADD_MANA, doer: SUBJECT, amount })),
  rule(active, t`tap ${bareNoun} for ${number}`, (means, amount) => ({ verb: ADD_MANA, doer: SUBJECT, means, amount })),
  rule(active, t`tap for how much`, () => ({ verb: ADD_MANA, doer: SUBJECT, amount: "asked" })),
  rule(active, t`(give|get|make) ${someone} ${someMana}`, (doer, said) => ({
    verb: ADD_MANA,
    doer,
    means: SUBJECT,
    ...said,
  })),
  rule(active, t`get [the] ${someMana}`, (said) => ({ verb: ADD_MANA, doer: SUBJECT, ...said })),
  rule(active, t`(get|gain) the life`, () => ({ verb: GAIN_LIFE, doer: SUBJECT })),
  rule(active, t`get ${count} life`, (amount) => ({ verb: GAIN_LIFE, doer: SUBJECT, amount })),
  rule(active, t`(draw anything|get the draw|get to draw|get the card draw|cantrip)`, () => ({
    verb: DRAW,
    doer: SUBJECT,
  })),
  specific(rule(active, t`(sac|sacrifice) [one|something|anything]`, () => ({ verb: GIVE_UP, doer: SUBJECT }))),
  specific(
    rule(
      active,
      t`(bin one|put one in the graveyard|put one in my graveyard|put one into the graveyard|legend rule one)`,
      () => ({ verb: GIVE_UP, doer: SUBJECT }),
    ),
  ),
  rule(active, t`pay ${number} ${words({ "more|extra": "more", less: "less" })}`, (amount, word) => ({
    verb: COST,
    doer: SUBJECT,
    word,
    manner: { mana: [{ symbol: "generic", amount }] },
  })),
  rule(active, t`pay [the] ${number}`, (amount) => ({ verb: PAY, doer: SUBJECT, word: `{${amount}}` })),
  rule(passive, t`hit by ${bareNoun}`, (object) =>
    object.kind === "thing" && isKnownAs(object, CREATURE) ? { verb: ATTACK, object, other: SUBJECT } : undefined,
  ),
  rule(active, t`go face`, () => ({ verb: TARGET, doer: SUBJECT, object: OPPONENT })),
  rule(
    adjunct,
    t`(separately|each separately)`,
    () => (said) => (said.verb === TRIGGER && !said.repeats ? { ...said, repeats: "asked" } : undefined),
  ),
  rule(
    question,
    t`do|will|would (that|this|it) (stop|prevent) ${oneOf<Clause>(
      words({
        "the (damage|ping)": { verb: DAMAGE },
        "the draw": { verb: DRAW },
        "the (lifegain|life gain)": { verb: GAIN_LIFE },
        "the drain": { verb: LOSE_LIFE },
        "the (token|tokens)": { verb: CREATE },
      }),
      phrase(t`the ${ability}`, (which): Clause => ({ verb: RESOLVE, object: { kind: "ability", which } })),
    )}`,
    (said) => whether({ ...said, negated: true }),
  ),
  specific(
    rule(time, t`with ${permanent}`, (card) => {
      const abilities = abilitiesIn(cardIn(card));
      const onlyStands =
        abilities.every(({ kind }) => kind === "static") &&
        !hasKind(abilities, "mayPlay", "alternativeCost", "becomeCopy");
      const isWatcher =
        abilities.length > 0 &&
        !isAttachment(cardIn(card)) &&
        !faceOf({ card: cardIn(card) })?.types.includes("Creature");
      return onlyStands && (isWatcher || hasKind(abilities, "additionalLands", "spellCostChange"))
        ? given(card)
        : undefined;
    }),
  ),
  // "To" names what it is sacrificed to, even at the end of a condition.
  specific(
    rule(active, t`sac|sacrifice ${bareNoun} to ${permanent}`, (object, means) => ({
      verb: SACRIFICE,
      doer: SUBJECT,
      object,
      means,
    })),
  ),
  rule(question, t`do|will|would ${attachment} give|grant ${keywordName}`, (object, word) =>
    asking("whether", thing("a", { qualities: [CREATURE], number: "one" }, { relatives: [wearing(object)] }), {
      verb: HAS_KEYWORD,
      object: SUBJECT,
      word,
    }),
  ),
  rule(active, t`reveal`, () => ({ verb: REVEAL, doer: SUBJECT })),
  rule(active, t`discard`, () => ({ verb: DISCARD, doer: SUBJECT })),
  rule(active, t`mill ${opt(number)}`, (size) => ({
    verb: MILL,
    doer: SUBJECT,
    object: size === null ? undefined : cards(size),
  })),
  rule(active, t`get ${triggerWord}`, (word) => ({
    verb: TRIGGER,
    object: { kind: "ability", of: SUBJECT, which: { word } },
  })),
  rule(active, t`fetch`, () => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object: thing("a", { card: FETCH_LAND, qualities: [], number: "one" }),
  })),
  rule(active, t`(make a land drop|make my land drop|hit a land drop|hit my land drop)`, () => ({
    verb: CAST,
    doer: SUBJECT,
    object: thing("a", { qualities: [ofType("Land")], number: "one" }),
  })),
  rule(active, t`(connect with|get through to) ${bareNoun}`, (other) => ({
    verb: DAMAGE,
    doer: SUBJECT,
    other,
    word: "combat",
  })),
  rule(active, t`(get|be) (chumped|chump blocked)`, () => ({
    verb: BLOCK,
    other: SUBJECT,
    object: thing("a", { qualities: [sizeOf(1, 1), CREATURE], number: "one" }),
  })),
  happening(ENTER, "arrive"),

  specific(
    rule(question, t`do|will|would ${permanent} (let|allow) ${bareNoun} [to] ${predicate}`, (card, subject, said) =>
      beside(card, "can", subject, { ...said, isPermitted: true }),
    ),
  ),
  specific(
    rule(
      question,
      t`do|will|would (that|this) ${oneOf(t`(let|allow) ${bareNoun} [to]`, t`mean ${bareNoun} can`)} ${predicate}`,
      (subject, said) => asking("can", subject, { ...said, isPermitted: true }),
    ),
  ),
  specific(
    rule(
      sentence,
      t`[so] ${permanent} (let|allow) ${bareNoun} [to] ${predicate} ${mark}`,
      (card, subject, said, _mark) => {
        const asked = beside(card, "can", subject, { ...said, isPermitted: true });
        return asked && { statements: [], question: asked };
      },
    ),
  ),
  specific(
    rule(question, t`do|will|would ${permanent} make ${bareNoun} ${qualities} [too|as well]`, (card, subject, said) =>
      isThing(subject) && !hasKind(abilitiesIn(cardIn(card)), "replace")
        ? beside(card, "whether", subject, { verb: IS, object: SUBJECT, qualities: said })
        : undefined,
    ),
  ),
  rule(
    question,
    t`do|will|would ${permanent} (make|turn) ${bareNoun} [into] ${head} [too|as well]`,
    (card, subject, kind) =>
      isThing(subject) && !kind.card && kind.number !== "one" && !hasKind(abilitiesIn(cardIn(card)), "replace")
        ? beside(card, "whether", subject, { verb: IS, object: SUBJECT, qualities: kind.qualities })
        : undefined,
  ),
  specific(
    rule(
      question,
      t`do|will|would ${permanent} (give|grant) ${oneOf(
        phrase(t`${bareNoun} ${keywordName}`, (who, word) => ({ who, word })),
        phrase(t`${keywordName} to ${bareNoun}`, (word, who) => ({ who, word })),
      )} [too|as well]`,
      (card, { who, word }) =>
        isThing(who) &&
        abilitiesIn(cardIn(card)).some((each) => each.kind === "static" && hasKind(each, "gainAbilities")) &&
        !isAttachment(cardIn(card))
          ? beside(card, "whether", who, { verb: HAS_KEYWORD, object: SUBJECT, word })
          : undefined,
    ),
  ),
  rule(question, t`do|will|would ${permanent} ${changesCost} ${noun} [too|as well]`, (card, word, spell) =>
    costing(card, spell, word),
  ),
  rule(question, t`do|will|would ${permanent} make ${noun} ${cheaper}`, costing),
  rule(
    question,
    t`do|will|would ${permanent} (turn off|shut off|remove|take away|get rid of) ${whose} ${keywordName}`,
    (card, subject, word) =>
      isThing(subject) &&
      faceOf(subject)?.abilities.some((each) => each.kind === "keyword" && each.keyword === word) &&
      hasKind(abilitiesIn(cardIn(card)), "loseAllAbilities", "loseAbilities")
        ? isAttachment(cardIn(card))
          ? asking(
              "whether",
              { ...subject, relatives: [wearing(card)] },
              { verb: HAS_KEYWORD, object: SUBJECT, word, negated: true },
            )
          : beside(card, "whether", subject, { verb: HAS_KEYWORD, object: SUBJECT, word, negated: true })
        : undefined,
  ),
  specific(
    rule(question, t`do|will|would ${permanent} make ${noun} ${oneOf(infinitive, complement)}`, (card, spell, said) =>
      said.verb === COST ? beside(card, "whether", spell, said) : undefined,
    ),
  ),
  rule(active, t`cost ${number} ${words({ less: "less", "more|extra": "more" })}`, (amount, word) => ({
    verb: COST,
    object: SUBJECT,
    word,
    manner: { mana: [{ symbol: "generic", amount }] },
  })),
  rule(active, t`cost ${number}`, (amount) => ({ verb: COST, object: SUBJECT, amount })),
  rule(complement, t`free`, () => ({ verb: COST, object: SUBJECT, amount: 0 })),
  rule(time, t`(under|through) ${permanent}`, (said) =>
    isAttachment(cardIn(said)) ||
    !abilitiesIn(cardIn(said)).some(
      (each) => each.kind === "triggered" || (each.kind === "static" && !isOfArrival(each)),
    )
      ? undefined
      : given(said),
  ),
  rule(time, t`(if|when|even if) ${passive}`, (said) => ({
    kind: "as",
    clause: { ...said, subject: IT },
    looksBack: true,
  })),
  rule(question, t`do|will|would ${byKeyword} (kill|finish) ${bareNoun}`, (_keyword, subject) =>
    subject.kind === "pronoun" ? asking("whether", subject, { verb: DIE, object: SUBJECT }) : undefined,
  ),
  rule(
    question,
    t`do|will|would ${oneOf<unknown>(byKeyword, words({ "that|this": true }))} save ${bareNoun}`,
    (_keyword, subject) => asking("whether", subject, SURVIVES),
  ),
  rule(question, t`be ${bareNoun} (safe|fine)`, (subject) =>
    sideOf(subject) === I ? undefined : asking("whether", subject, STAYS),
  ),
];
