/** Players' words for what is done at the table. */

import { isPlayer } from "../../engine/state/ids.ts";
import type { Filter } from "../../ir/filter.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";
import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  complement,
  noun,
  predicate,
  relative,
  someone,
  zone,
} from "../grammar/categories.ts";
import { happening, transitive } from "../grammar/frames.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { abilityName } from "../grammar/references.ts";
import { actorOf, type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind, isAttachment } from "../pairs/traits.ts";
import { usesOf } from "../pairs/uses.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { opponentIn, withSteps } from "../stage/draft.ts";
import { inGeneralWays } from "../stage/tell.ts";
import { ME } from "../story/players.ts";
import type { EventVerb } from "../verb.ts";
import { DRAW, EXILE, MILL } from "../verbs/card-actions.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { RESOLVE } from "../verbs/core.ts";
import { DESTROY, DIE, SACRIFICE } from "../verbs/dying.ts";
import { counters, DAMAGE, GAIN_LIFE, LOSE_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { ADD_MANA } from "../verbs/mana.ts";
import { PAY } from "../verbs/paying.ts";
import { FIND } from "../verbs/searching.ts";
import { CONTROL } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER, triggeredBy } from "../verbs/triggers.ts";
import { ENTER, MOVE, RETURN } from "../verbs/zones.ts";
import { wayToCast } from "./keywords.ts";
import { CREATURE, creatureWithPower, sizeOf } from "./nouns.ts";
import { cardIn, IT, OPPONENT, spellIn } from "./retell/nouns-in.ts";

/** In combat, only the damage that is dealt to a player. */
const GET_THROUGH: EventVerb = {
  ...DAMAGE,
  name: "get through",
  seenIn: (scene) =>
    DAMAGE.seenIn(scene).filter(({ other, words: kinds }) =>
      COMBAT_STEPS.includes(scene.game.state.turn.step)
        ? other !== undefined && isPlayer(other) && kinds?.includes("combat")
        : true,
    ),
};
export const gettingThrough = (amount: Clause["amount"]): Clause => ({ verb: GET_THROUGH, amount });

/** Whoever "drains" may gain that life too. Where no card says which, the story is played both ways. */
export const DRAIN: EventVerb = {
  ...LOSE_LIFE,
  *ways(stage, draft, clause): Generator<Draft> {
    for (const lost of inGeneralWays(stage, draft, { ...clause, verb: LOSE_LIFE })) {
      const isByCard = lost.steps.at(-1)?.effect === undefined;
      const [gains] = stage.either(
        isByCard ? [false] : [false, true],
        "It is not clear whether life is gained too. Say who loses and who gains it.",
      );
      const gain = { effect: GAIN_LIFE.effect?.(clause), by: opponentIn(lost, actorOf(clause) ?? ME) };
      yield gains ? withSteps(lost, gain) : lost;
    }
  },
};

export const cards = (count: number): Noun => thing("a", { qualities: [{ kind: "card" }], number: "many" }, { count });
const count = oneOf<number | "asked">(number, words({ "how much|many": "asked" }));

/** "For 5" gives the power of a creature that is not named. */
function attackFor(power: number, object: Noun | null, other: Noun | null): Clause | undefined {
  const attacker = object ?? thing("a", { qualities: [], number: "one" });
  if (attacker.kind !== "thing" || attacker.count !== 1) return undefined;
  const qualities = [...attacker.qualities, ...creatureWithPower(power)];
  return { verb: ATTACK, doer: SUBJECT, object: { ...attacker, qualities }, other: other ?? undefined };
}

/** It comes to that player's hand, or onto the battlefield under their control. */
const GET: EventVerb = {
  name: "get",
  roles: { object: { wants: "object" } },
  says: "{player} gets {object}",
  seenIn: (scene) =>
    MOVE.seenIn(scene).flatMap((seen) =>
      /^(hand|battlefield)$/.test(seen.words?.[0] ?? "") && seen.from !== "battlefield"
        ? { ...seen, player: seen.other }
        : [],
    ),
};

/** "A Treasure", "the cards". "The creature" would be one of which control is gained, and tokens have their own verb. */
function getting(object: Noun): Clause | undefined {
  if (object.kind !== "thing" || object.card || object.qualities.length === 0) return undefined;
  const isOther = (each: Filter): boolean =>
    each.kind === "token" || (each.kind === "type" && each.type !== "Land") || each.kind === "ability";
  const isSize = object.qualities.some(({ kind }) => kind === "and");
  if (!isSize && object.qualities.some(isOther)) return undefined;
  const isCard = object.qualities.every(({ kind }) => kind === "card");
  if (object.whose && !isCard) return undefined;
  return {
    verb: isCard ? GET_CARD : GET,
    doer: SUBJECT,
    object: { ...object, determiner: object.determiner === "the" ? "a" : object.determiner, whose: undefined },
  };
}

const GET_CARD: EventVerb = {
  ...GET,
  seenIn: (scene) => GET.seenIn(scene).filter(({ words: zones }) => zones?.[0] === "hand"),
};

/** Only of a card that puts cards from a hand onto the battlefield: "I Vial in Thalia". */
function puttingIn(object: Noun, means: Noun): Clause | undefined {
  const puts = usesOf(cardIn(means)).some(
    ({ zone, deed }) => zone === "hand" && contains(deed.body, ({ to }) => to === "battlefield"),
  );
  return puts ? { verb: MOVE, doer: SUBJECT, object, word: "battlefield", means } : undefined;
}

/** "It" goes on meaning what it did, which is what the ability is aimed at. */
export const ACTIVATE_AT: EventVerb = {
  ...ACTIVATE,
  roles: { object: { ...ACTIVATE.roles.object, keepsFocus: true } },
};

const modeWord = located(
  words(
    Object.fromEntries(
      "artifacts enchantments creatures graveyards planeswalkers lands".split(" ").map((word) => [word, word]),
    ),
  ),
  (word, { first }) => (first === word || first === word.slice(0, -1) ? word : undefined),
);
export const TURNS_DRAW: Clause = {
  verb: DRAW,
  doer: SUBJECT,
  times: [{ kind: "step", step: "draw", whose: SUBJECT }],
};
const NOT_PAYING: Clause = { verb: PAY, doer: SUBJECT, negated: true };
const triggerWord = words({ cascade: "cascade", extort: "extort" });

export const playersVerbs: Text = [
  rule(active, t`draw ${someone} ${number}`, (doer, size) => ({
    verb: DRAW,
    doer,
    object: cards(size),
    means: SUBJECT,
  })),
  rule(active, t`take all ${number}`, (amount) => ({ verb: DAMAGE, other: SUBJECT, amount })),
  rule(
    active,
    t`draw [a|their|my|the] [normal|regular|usual] [card] (for|in) [the|their|my] (turn|draw step)`,
    () => TURNS_DRAW,
  ),
  rule(active, t`pitch cast it`, () => ({ verb: CAST, doer: SUBJECT, object: IT, manner: { using: "alternative" } })),
  rule(active, t`(hit|connect) with ${bareNoun}`, (object) =>
    spellIn(object) ? undefined : { verb: ATTACK, doer: SUBJECT, object },
  ),
  // "Farewell on artifacts" names a mode by a word of it.
  rule(
    adjunct,
    t`(on|choosing|picking|for) [the] ${modeWord} [mode]`,
    (word) => (said) =>
      said.verb === CAST &&
      !said.manner &&
      !said.details &&
      contains(abilitiesIn(cardIn(said.object)), (node) => "modes" in node)
        ? { ...said, manner: { modes: [word] } }
        : undefined,
  ),
  rule(active, t`proc ${noun}`, (object) => triggeredBy({ verb: TRIGGER, object }, SUBJECT)),
  rule(active, t`give ${bareNoun}`, (object) => {
    const said = getting(object);
    return said?.verb === GET ? { ...said, doer: undefined, means: SUBJECT } : undefined;
  }),
  transitive(CAST, "(drop|slam|jam|flash in|play out|put out|summon)"),
  transitive(ACTIVATE, "crack|pop"),
  rule(active, t`flash ${bareNoun} in`, (object) => ({ verb: CAST, doer: SUBJECT, object })),
  rule(active, t`equip ${bareNoun}`, (of) => ({
    verb: ACTIVATE_AT,
    doer: SUBJECT,
    object: { kind: "ability", of, which: { word: "equip" } },
  })),
  rule(active, t`drain ${opt(someone)} ${opt(t`[for] ${count} [life]`)}`, (doer, amount) => ({
    verb: DRAIN,
    doer: doer ?? OPPONENT,
    means: SUBJECT,
    amount: amount ?? undefined,
  })),
  rule(
    active,
    t`attack|swing [in] [at] ${opt(someone)} for ${number} ${opt(t`with ${bareNoun}`)}`,
    (other, power, object) => attackFor(power, object, other),
  ),
  rule(active, t`(swing in|attack in|come in|go in) with ${noun}`, (object) => ({
    verb: ATTACK,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`(swing at|attack into|swing into) ${someone}`, (other) => ({ verb: ATTACK, object: SUBJECT, other })),
  rule(active, t`(chump|chump block|double block|triple block) with ${noun}`, (object) => ({
    verb: BLOCK,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`(chump|chump block) ${opt(bareNoun)}`, (other) => ({
    verb: BLOCK,
    doer: SUBJECT,
    object: thing("a", { qualities: [sizeOf(1, 1), CREATURE], number: "one" }),
    other: other ?? undefined,
  })),
  rule(active, t`(connect|get through|trample over|trample through)`, () => ({ verb: GET_THROUGH, doer: SUBJECT })),

  rule(active, t`${words<EventVerb>({ gain: GAIN_LIFE, lose: LOSE_LIFE })} [the] ${count}`, (verb, amount) => ({
    verb,
    doer: SUBJECT,
    amount,
  })),
  rule(active, t`take [the] ${count}`, (amount) => ({ verb: DAMAGE, other: SUBJECT, amount })),
  rule(active, t`deal|do [the] ${count}`, (amount) => ({ verb: DAMAGE, doer: SUBJECT, amount })),
  rule(active, t`hit|ping ${bareNoun} for ${count} [damage]`, (other, amount) => ({
    verb: DAMAGE,
    doer: SUBJECT,
    other,
    amount,
  })),
  rule(active, t`(hurt|shoot) ${someone}`, (other) => ({ verb: DAMAGE, doer: SUBJECT, other })),
  transitive(DESTROY, "(blow up|nuke)"),
  rule(active, t`blow ${bareNoun} up`, (object) => ({ verb: DESTROY, doer: SUBJECT, object })),
  rule(active, t`tap for what`, () => ({ verb: ADD_MANA, doer: SUBJECT, wordIsAsked: true })),
  rule(active, t`(get|take) [any] poison`, () => ({ verb: PUT_COUNTERS, object: SUBJECT, word: "poison" })),
  rule(active, t`pay for (none|none of them|nothing|neither)`, () => NOT_PAYING),
  rule(zone, t`the (yard|grave|bin)`, () => ({ zone: "graveyard" })),
  rule(zone, t`(the zone|command zone|my command zone|the cz)`, () => ({ zone: "command" })),
  rule(active, t`ping [down] ${bareNoun}`, (other) => ({ verb: DAMAGE, doer: SUBJECT, other })),
  rule(active, t`draw ${number}`, (size) => ({ verb: DRAW, doer: SUBJECT, object: cards(size) })),
  rule(active, t`put|cheat|sneak ${bareNoun} (in|out) with ${bareNoun}`, puttingIn),
  rule(active, t`put|cheat|sneak in ${bareNoun} with ${bareNoun}`, puttingIn),
  rule(
    active,
    t`${oneOf(
      phrase(t`${bareNoun} in ${bareNoun}`, (means, object) => puttingIn(object, means)),
      phrase(t`${bareNoun} ${bareNoun} in`, (means, object) => puttingIn(object, means)),
    )}`,
    (said) => said,
  ),
  rule(active, t`(enter|come in|come down) with ${number}`, (amount) => ({
    verb: PUT_COUNTERS,
    object: SUBJECT,
    amount,
  })),
  rule(active, t`get ${bareNoun}`, getting),
  rule(active, t`(get|give|make|find) ${someone} ${bareNoun}`, (doer, object) => {
    const said =
      getting(object) ??
      (object.kind === "thing" && object.qualities.some(({ kind }) => kind === "token")
        ? { verb: CREATE, object }
        : undefined);
    return said && { ...said, doer, means: SUBJECT };
  }),
  rule(active, t`draw ${someone} ${bareNoun}`, (doer, object) => ({ verb: DRAW, doer, object, means: SUBJECT })),
  rule(active, t`gain ${someone} ${opt(count)} life`, (doer, amount) => ({
    verb: GAIN_LIFE,
    doer,
    amount: amount ?? undefined,
    means: SUBJECT,
  })),
  rule(active, t`get ${bareNoun} back`, (object) => ({ verb: RETURN, object, other: SUBJECT })),
  rule(active, t`(enter|come in|start|come down) with ${count} loyalty`, (amount) => ({
    verb: PUT_COUNTERS,
    object: SUBJECT,
    word: "loyalty",
    amount,
  })),
  specific(
    rule(
      active,
      t`${words<EventVerb>({ "play|cast|recast": CAST, "sac|sacrifice": SACRIFICE, exile: EXILE, destroy: DESTROY })} (him|her)`,
      (verb) => ({ verb, doer: SUBJECT, object: { kind: "pronoun", word: "it" } }),
    ),
  ),
  rule(active, t`get ${count} ${abilityName} trigger`, (repeats, word) => ({
    verb: TRIGGER,
    doer: SUBJECT,
    object: { kind: "ability", which: { word } },
    repeats,
  })),
  rule(
    clause,
    t`${bareNoun} die ${located(relative, (said, { first }) => (first === "with" ? said : undefined))}`,
    (subject, said) =>
      subject.kind === "thing" ? { verb: DIE, object: SUBJECT, subject: { ...subject, relatives: [said] } } : undefined,
  ),
  rule(active, t`get ${count} trigger`, (repeats) => ({ verb: TRIGGER, doer: SUBJECT, repeats })),
  rule(adjunct, t`for ${number}`, (x) => (said) => {
    const card = cardIn(said.object);
    const own = faceOf({ card })?.manaCost?.filter(({ symbol }) => symbol === "x").length ?? 0;
    const isInOtherCost = abilitiesIn(card).some((each) => hasKind(each, "ownAdditionalCost") && hasKind(each, "x"));
    // With {X}{X}, it may as well be the mana that is meant.
    return said.verb === CAST && !said.manner && own + Number(isInOtherCost) === 1
      ? { ...said, manner: { x } }
      : undefined;
  }),

  rule(active, t`${triggerWord}`, (word) => ({
    verb: TRIGGER,
    doer: SUBJECT,
    object: { kind: "ability", which: { word } },
  })),
  specific(
    rule(active, t`give ${counters}`, (said) =>
      said.word && said.amount ? { verb: PUT_COUNTERS, means: SUBJECT, ...said } : undefined,
    ),
  ),
  rule(active, t`(give|make|get) ${bareNoun}`, (object) => {
    const isToken =
      object.kind === "thing" &&
      !object.card &&
      object.determiner !== "the" &&
      object.qualities.length > 0 &&
      object.qualities.every(({ kind }) => kind === "subtype" || kind === "token");
    return isToken && object.wanted ? { verb: CREATE, means: SUBJECT, object } : undefined;
  }),
  rule(
    active,
    t`get the ${cardName} ${words<Clause>({ "(draw|card)": { verb: DRAW, doer: SUBJECT }, "(life|lifegain|life gain)": { verb: GAIN_LIFE, doer: SUBJECT }, "token|treasure": { verb: CREATE, doer: SUBJECT } })}`,
    (card, said) => ({
      ...said,
      means: thing("the", { card, qualities: [], number: "one" }),
    }),
  ),
  rule(active, t`mill ${someone} ${opt(t`for ${number}`)}`, (doer, size) => ({
    verb: MILL,
    doer,
    means: SUBJECT,
    object: size === null ? undefined : cards(size),
  })),
  rule(active, t`(pitch|pitch cast|pitch-cast) ${bareNoun}`, (object) =>
    spellIn(object) && hasKind(abilitiesIn(cardIn(object)), "alternativeCost")
      ? { verb: CAST, doer: SUBJECT, object, manner: { using: "alternative" } }
      : undefined,
  ),
  rule(active, t`pitch ${bareNoun} (for|to|to cast) ${bareNoun}`, (card, object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    manner: { using: wayToCast(cardIn(object)) ?? "alternative" },
    details: [{ verb: EXILE, doer: SUBJECT, object: card }],
  })),
  rule(active, t`put ${bareNoun} (under|on) ${bareNoun}`, (object, means) =>
    hasKind(abilitiesIn(cardIn(means)), "exiledWith") && cardIn(object) && !isAttachment(cardIn(object))
      ? { verb: EXILE, doer: SUBJECT, object, means }
      : undefined,
  ),
  rule(active, t`(get|enter with|come in with) [its|their] counters`, () => ({ verb: PUT_COUNTERS, object: SUBJECT })),
  specific(
    rule(active, t`end up with ${bareNoun}`, (object) =>
      object.kind === "thing" && object.wanted === "how many" && hasKind(object.qualities, "token", "subtype")
        ? { verb: CONTROL, doer: SUBJECT, object }
        : undefined,
    ),
  ),
  specific(
    rule(clause, t`(nobody|no one|none of them) pay [for it|for any|the tax]`, () => ({ verb: PAY, negated: true })),
  ),
  rule(active, t`(double block|double-block)`, () => ({
    verb: BLOCK,
    doer: SUBJECT,
    object: thing("a", { qualities: [CREATURE], number: "many" }, { count: 2 }),
  })),
  rule(active, t`(take|get) damage back`, () => ({ verb: DAMAGE, other: SUBJECT })),
  rule(active, t`${words({ persist: "persist", undying: "undying" })} back`, (word) => ({
    verb: TRIGGER,
    object: { kind: "ability", of: SUBJECT, which: { word } },
  })),
  rule(adjunct, t`[for] the first time`, () => (said) => (said.verb === DIE ? said : undefined)),
  // "Farseek for a Plains", "crack it for a basic".
  rule(adjunct, t`for ${bareNoun}`, (object) => (said) => {
    const source = said.object?.kind === "ability" ? said.object.of : said.object;
    const searches =
      source?.kind === "pronoun" ? said.verb === ACTIVATE : hasKind(abilitiesIn(cardIn(source)), "search");
    return searches && (said.verb === CAST || said.verb === ACTIVATE) && object.kind === "thing" && !said.purposes
      ? { ...said, purposes: [{ verb: FIND, doer: SUBJECT, object }] }
      : undefined;
  }),
  rule(active, t`persist`, () => ({
    verb: TRIGGER,
    object: { kind: "ability", of: SUBJECT, which: { word: "persist" } },
  })),
  happening(ENTER, "(come out|come down|hit the board|hit the field|etb)"),
  rule(
    predicate,
    t`(can not|can't) pay [for it|the tax|the ward|the ward cost|ward|for ward|for the ward]`,
    () => NOT_PAYING,
  ),
  rule(predicate, t`have no mana [left] (for|to pay|to pay for) [the] ward`, () => NOT_PAYING),
  rule(predicate, t`${predicate} without paying [for it|the tax|the ward|the ward cost]`, (said) =>
    said.verb === CAST ? { ...said, purposes: [...(said.purposes ?? []), NOT_PAYING] } : undefined,
  ),
  happening(RESOLVE, "go through"),
  happening(TRIGGER, "proc"),
  rule(complement, t`dead`, () => ({ verb: DIE, object: SUBJECT })),
];
