import { asFilter, CANDIDATE, chooseOne, each, IS_YOU, not } from "../../ir/build.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { type Selector, YOU } from "../../ir/selector.ts";
import { PLAYER } from "../binding/knowledge.ts";
import { eachOne } from "../build.ts";
import { anyones, aPlayer, count, its, objects, playerModifier, playerState, players, whose } from "../categories.ts";
import { list, phrase } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { category, rule, t } from "../rule.ts";
import { factsOf, pronoun, said, target } from "../said.ts";
import { other } from "./descriptions.ts";

export const OPPONENT: Filter = { kind: "opponent", of: YOU };

/** "Player", "opponent who lost life this turn". */
export const playerNoun = category<Filter>("player noun");
export const playersNoun = category<Filter>("players noun");
/** Whoever controls or owns something: any player phrase, where "an opponent" means any of them. */
export const holder = category<Selector>("holder");

const everyOne = (filter: Filter): Selector => eachOne(filter);
const all = (filter: Filter): Selector => said(each(filter), { plural: true });
const anyOne = (filter: Filter): Selector => said(each(filter), { indefinite: true });

/** The possessor of "its controller" is never the source: the text would say "you". */
function notSelf(possessor: Selector): Selector {
  const wanted = factsOf(possessor).pronoun;
  return wanted?.wants === "object" ? said(possessor, { pronoun: { ...wanted, notSelf: true } }) : possessor;
}

const inNumberOf = (possessor: Selector, holder: Selector): Selector =>
  said(holder, { plural: factsOf(possessor).plural ?? false });

const they = pronoun({ wants: "player", plural: true });

/** "Your opponents", "that player's opponents". */
const opponents = phrase(t`${whose} opponents`, (of): Filter | undefined =>
  of.kind === "you" ? OPPONENT : of.kind === "each" || of.kind === "choose" ? undefined : { kind: "opponent", of },
);

export const playerPhrases: Text = [
  rule(playerNoun, t`player`, () => PLAYER),
  rule(playerNoun, t`opponent`, () => OPPONENT),
  rule(playersNoun, t`players`, () => PLAYER),
  rule(playersNoun, t`opponents`, () => OPPONENT),
  [playerNoun, playersNoun].flatMap((noun) => [
    rule(noun, t`other ${noun}`, other),
    rule(noun, t`${noun} ${playerModifier}`, (filter, more) => allOf(filter, more)),
  ]),
  rule(playerModifier, t`who ${playerState}`, (state) => {
    const condition = state(CANDIDATE);
    return condition && { kind: "suchThat", condition };
  }),
  rule(playerModifier, t`other than ${players}`, (player) => not(asFilter(player))),

  rule(players, t`you`, () => YOU),
  rule(players, t`each ${playerNoun}`, everyOne),
  rule(players, t`each of ${opponents}`, everyOne),
  rule(players, t`[all] ${playersNoun}`, all),
  rule(players, t`your opponents`, () => all(OPPONENT)),
  rule(players, t`a ${playerNoun} [of your choice]`, (filter) => chooseOne(filter)),
  rule(players, t`one of your opponents`, () => chooseOne(OPPONENT)),
  rule(players, t`another ${playerNoun}`, (filter) => chooseOne(other(filter))),
  rule(players, t`a ${playerNoun} [chosen] at random`, (filter) => ({
    kind: "choose",
    filter,
    min: 1,
    max: 1,
    atRandom: true,
  })),
  rule(players, t`target ${playerNoun}`, (filter) => target({ filter, min: 1, max: 1 })),
  rule(players, t`another target ${playerNoun}`, (filter) => target({ filter: other(filter), min: 1, max: 1 })),
  rule(players, t`up to one target ${playerNoun}`, (filter) => target({ filter, min: 0, max: 1 })),
  rule(players, t`${count} target ${playersNoun}`, (n, filter) => target({ filter, min: n, max: n })),
  rule(players, t`up to ${count} target ${playersNoun}`, (max, filter) => target({ filter, min: 0, max })),
  rule(players, t`any number of target ${playersNoun}`, (filter) => target({ filter, min: 0, max: "any" })),
  rule(players, t`that|the player`, () => pronoun({ wants: "player", plural: false, noun: PLAYER })),
  rule(players, t`that opponent`, () => pronoun({ wants: "player", plural: false, noun: OPPONENT })),
  rule(players, t`(those players|each of those players)`, () =>
    pronoun({ wants: "player", plural: true, noun: PLAYER }),
  ),
  rule(players, t`(they|them|each of them)`, () => they),
  rule(players, t`enchanted player|opponent`, () =>
    said<Selector>({ kind: "attached" }, { known: PLAYER, cites: ["303.4m"] }),
  ),
  rule(players, t`target ${playerNoun} chosen at random`, (filter) =>
    target({ filter, min: 1, max: 1, atRandom: true }),
  ),
  rule(players, t`the active player`, () => ({ kind: "activePlayer" })),
  rule(players, t`${its} controller(s)`, (of) => inNumberOf(of, { kind: "controllerOf", of: notSelf(of) })),
  rule(players, t`${its} owner(s)`, (of) => inNumberOf(of, { kind: "ownerOf", of })),
  rule(players, t`${list(players, "and", 2)}`, (of) =>
    of.some(({ kind }) => kind === "union") ? undefined : said<Selector>({ kind: "union", of }, { plural: true }),
  ),

  rule(holder, t`${players}`, (who) =>
    who.kind === "choose" ? anyOne(who.filter) : who.kind === "union" ? undefined : who,
  ),

  rule(holder, t`one of ${opponents}`, anyOne),

  rule(whose, t`your`, () => YOU),
  rule(whose, t`their [own]`, () => pronoun({ wants: "player", plural: true, possessive: true })),
  rule(whose, t`${players}'s`, (who) => (who.kind === "you" || who.kind === "union" ? undefined : who)),

  rule(aPlayer, t`${holder}`, asFilter),
  rule(aPlayer, t`any player`, () => PLAYER),
  rule(anyones, t`${whose}`, (who) => (who.kind === "choose" ? who.filter : asFilter(who))),
  rule(players, t`the controller(s) of ${objects}`, (of) => inNumberOf(of, { kind: "controllerOf", of })),
  rule(players, t`the owner(s) of ${objects}`, (of) => inNumberOf(of, { kind: "ownerOf", of })),
  rule(players, t`(those opponents|each of those opponents)`, () =>
    pronoun({ wants: "player", plural: true, noun: OPPONENT }),
  ),
  rule(players, t`yourself`, () => YOU),

  rule(players, t`a ${playerNoun} at random ${playerModifier}`, (filter, more) => ({
    kind: "choose",
    filter: allOf(filter, more),
    min: 1,
    max: 1,
    atRandom: true,
  })),
  rule(playersNoun, t`players in the game`, () => PLAYER),
  rule(players, t`the player whose turn it is`, () => ({ kind: "activePlayer" })),
  rule(players, t`another one of your opponents chosen at random`, () => ({
    kind: "choose",
    filter: other(OPPONENT),
    min: 1,
    max: 1,
    atRandom: true,
  })),
  rule(players, t`each of your teammates`, () => everyOne(allOf(PLAYER, not(OPPONENT), not(IS_YOU)))),
  rule(playerModifier, t`whose turn it is`, () => ({
    kind: "suchThat",
    condition: { kind: "during", turnOf: CANDIDATE },
  })),
];
