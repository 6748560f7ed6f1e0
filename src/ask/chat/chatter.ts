/** Parts of a message that tell nothing of the game: apologies, how the question came up, and what somebody thinks the answer is. */

import type { Token } from "../../oracle/tokens.ts";
import { IDLE, REPORTING } from "../words/idle.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** One of these shows that a remark is about the asking. */
const OF_ASKING =
  setOf(`answer anyone apologies appreciated argue argued arguing argument ask asked asking beginner check checking
  confirm confused confusing debate disagree disagreed disagreement dumb explain folks google guys happened help honest idea
  know learning lgs newbie noob obvious ruling scenario settle silly situation stupid sure unsure wondering wording`);
/** These bear on no game, unless other words go with them. */
const PLAIN =
  setOf(`a about advance again all am an and any are at be been big bit brother but by came can cannot could did do does
  everyone few find for friend friends game got group had has have hello here how huge i if in is it just kind little long
  lot magic maybe me might month months much my need never new night no nobody not of on one online opponent our over
  pretty probably really recently rules so some somebody someone something super table thanks that the there thing this to
  today tonight totally up us very want was we week weekend were what whole with works would yesterday you pod player
  question first post time started playing commander edh draft ago weird`);
const NEWCOMER = /\bnew (player|to)\b|\bfight (about|over)\b|\bcame up\b|\bstarted playing\b/;

function isSmallTalk(written: string): boolean {
  const words = written.replace(/'(m|s|re|ve|t)\b|n't\b/g, "").match(/[\p{L}\d]+/gu) ?? [];
  const rest = words.filter((word) => !PLAIN.has(word) && !IDLE.some(([first, second]) => first === word && !second));
  const others = rest.filter((word) => !OF_ASKING.has(word) && !/^(im|ive|dont|cant|fight)$/.test(word));
  return (
    others.length === 0 &&
    (rest.some((word) => OF_ASKING.has(word)) || NEWCOMER.test(written)) &&
    (!rest.includes("fight") || NEWCOMER.test(written))
  );
}

const SPEAKERS = /^((my |a |the )?(\S+ )?(opponent|table|pod|group|judge)|he|she|they|i|we|everyone)( all| both)?$/;
/** How an opinion starts. "He says he will block" and "they said no blocks" tell what is done. */
const OPINION =
  /^(that )?((it|that|this|§name) (?!is (tapped|untapped|attacking|blocking|a \d))|(i|you|they|he|she) (can|could|should)|i do not get|\d+( \w+)?$|(no|yes|otherwise|so)$)/;

/** "He says it dies", "the table said 6", "it says that it can't be regenerated". */
function isReport(words: readonly string[]): boolean {
  const at = words.findIndex((word) => [...REPORTING, "think", "thought", "argued"].includes(word));
  const [speaker, said] = [words.slice(0, at).join(" "), words.slice(at + 1).join(" ")];
  const isQuoted = /^(it|the card|§name)$/.test(speaker) && words[at] === "says";
  return at > 0 && (isQuoted || (SPEAKERS.test(speaker) && OPINION.test(said)));
}

/** No game that we set up has any of these, unless it is told. */
const NOTHING_MORE =
  /^no (buffs|anthems|pumps|tricks|other effects|other abilities)( (out|in play|on board|around|involved))?$/;

const UNSAID = /^(it|the card) (doesn'?t|does not|never) says? \S+$/;

/** `others` are the message's other words. A card that only this part names would go missing with it. */
export function isChatter(tokens: readonly Token[], others: readonly Token[], text: string): boolean {
  const isNew = ({ mention }: Token): boolean =>
    mention?.card !== undefined &&
    !mention.isDoubtful &&
    !others.some((each) => each.mention?.card?.printed === mention.card?.printed);
  const written = text.slice(tokens[0]?.at, tokens.at(-1)?.end).toLowerCase();
  return (
    isSmallTalk(written) ||
    NOTHING_MORE.test(written) ||
    UNSAID.test(written) ||
    (!tokens.some(isNew) && isReport(tokens.map(({ word }) => word)))
  );
}
