/** What a player may look at, and what they know of another's choice. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { deciderFor } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isObject, type PlayerId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { canSee, shownBy } from "../../game/hidden.ts";
import type { Zone } from "../../ir/terms.ts";
import { oneOf, opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import type { Reason } from "../../scenario/result.ts";
import { stoppedAt } from "../answer/consequences.ts";
import { isYesOrNo } from "../answer/facts.ts";
import type { Finding } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, someone, whose } from "../grammar/categories.ts";
import { cardName } from "../grammar/nouns.ts";
import { type Clause, entitiesIn, entitiesOf, type Noun, playersOf, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { type Chosen, type Scene, scenesIn, type Trace } from "../play/trace.ts";
import { hasPrinted } from "../stage/card-facts.ts";
import { placementOf, withSetUp } from "../stage/draft.ts";
import { recalling } from "../stage/past.ts";
import { supplied } from "../stage/stock.ts";
import type { EventVerb } from "../verb.ts";
import { RESOLVE } from "./core.ts";
import { seatsIn } from "./player-states.ts";
import { CHOOSE } from "./stack.ts";

type Bound = Clause<Referent>;
type Choice = Scene & { readonly notice: Chosen };

const UNCLEAR = "It is not clear what is to be seen, or when.";

const WHY_HIDDEN: Readonly<Partial<Record<Zone, Reason>>> = {
  hand: { text: "A player can't look at another player's hand, unless an effect allows it.", rules: ["402.3"] },
  library: { text: "Nobody can look at the cards in a library, unless an effect allows it.", rules: ["401.2"] },
  exile: { text: "A card that is exiled face down can't be looked at, unless an effect allows it.", rules: ["406.3"] },
};
const FACE_DOWN: Reason = { text: "Only its controller may look at a face-down spell or permanent.", rules: ["708.5"] };
const AS_CONTROLLER: Reason = {
  text: "A player who controls another player sees all in the game that that player could see.",
  rules: ["723.4"],
};

function found(trace: Trace, verdict: boolean, reasons: readonly Reason[], focus: readonly Id[] = []): Finding {
  return { trace, key: `${verdict}`, verdict, focus, scenes: [], reasons };
}

function seatOf({ final }: Trace, referent: Referent | undefined): PlayerId {
  const [name, second] = playersOf(referent);
  const seat = final.state.players.find((each) => each.name === name);
  if (!seat || second !== undefined) throw new NotUnderstood(UNCLEAR);
  return seat.id;
}

function requirePlain({ negated, details, purposes, sequels, means, repeats, timing }: Bound): void {
  if (negated ?? details ?? purposes ?? sequels ?? means ?? repeats ?? timing) throw new NotUnderstood(UNCLEAR);
}

/** "As it resolves" is any moment of that. Otherwise it is asked of the game as the story leaves it. */
function gamesMeant(trace: Trace, { times = [] }: Bound): Game[] {
  const [resolution] = times.flatMap((time) => (time.kind === "as" && time.clause.verb === RESOLVE ? time.clause : []));
  const spell = resolution && eventMatches(trace, { ...resolution, doer: undefined }, { from: 0 }).at(-1)?.object;
  if (spell === undefined) return [stoppedAt(trace, times).resolved];
  return trace.scenes.filter(({ cause }) => cause === spell).map(({ game }) => game);
}

function lookingIn(trace: Trace, clause: Bound): Finding {
  const { names, draft } = trace;
  const looker = seatOf(trace, clause.doer);
  const views = gamesMeant(trace, clause).flatMap((game) => {
    const ids = clause.object
      ? denoted({ game, names, draft }, clause.object).filter(isObject)
      : objectsIn(game, "hand", seatOf(trace, clause.other));
    const eyes = seatsIn(game).filter((seat) => seat === looker || deciderFor(game, seat) === looker);
    const viewer = eyes.find((seat) => ids.every((id) => canSee(game, seat, id)));
    return ids.length > 0 ? { game, ids, viewer } : [];
  });
  const view = views.find(({ viewer }) => viewer !== undefined) ?? views.at(-1);
  const [id] = view?.ids ?? [];
  if (!view || id === undefined) throw new NotUnderstood("Something that is spoken of is not in the game.");
  const { zone } = objectOf(view.game, id);
  if (view.viewer !== undefined) {
    const isControlled = view.viewer !== looker;
    const isOwn = objectOf(view.game, id).faceDown && zone !== "exile" && controllerOf(view.game, id) === looker;
    return found(trace, true, isControlled ? [AS_CONTROLLER] : isOwn ? [FACE_DOWN] : [], view.ids);
  }
  // Such a card shows them for a moment, and the game keeps no trace of that.
  const looks = draft.placed.some((card) => hasPrinted(card, "look", "reveal", "search"));
  if (looks && zone !== "battlefield") throw new NotUnderstood(UNCLEAR);
  return found(trace, false, [WHY_HIDDEN[zone] ?? FACE_DOWN], view.ids);
}

/** The object is what is looked at. Without one, it is the hand of `other`. */
const LOOK_AT: EventVerb = {
  name: "look at",
  roles: { doer: { wants: "player" }, object: { wants: "object", zones: ["battlefield"] } },
  says: "{player} looks at that",
  rule: "400.2",
  seenIn: () => {
    throw new NotUnderstood("What a player may look at is understood only as a question by itself.");
  },
  answers(stage, draft, clause, mood) {
    requirePlain(clause);
    if (mood === "must" || !isYesOrNo(clause)) throw new NotUnderstood(UNCLEAR);
    const [holder] = playersOf(clause.other);
    const isEmpty = holder !== undefined && draft.setUps[holder]?.hand === undefined;
    const ready = prepared(
      stage,
      isEmpty ? withSetUp(draft, holder, { hand: ["3 Wastes"] }) : draft,
      clause,
      clause.times,
    );
    return whether(stage, ready, (trace) => lookingIn(trace, clause));
  },
};

const isChoice = (scene: Scene): scene is Choice => scene.notice.kind === "chose" && scene.cause !== undefined;

function isOfHiddenCards({ notice: { decision }, game }: Choice): boolean {
  return decision.kind === "entities" && shownBy(game, decision).length > 0;
}

/** Of the choices of one resolution, the one that `own` tells of, and the other player's. */
function knowingIn(trace: Trace, clause: Bound, own: Bound | undefined): Finding {
  const [knower, chooser] = [seatOf(trace, clause.doer), seatOf(trace, clause.other)];
  const choices = scenesIn(trace, trace.draft.episode)
    .filter(isChoice)
    .filter(({ notice }) => notice.decision.kind !== "yesNo");
  const by = (seat: PlayerId): Choice[] => choices.filter(({ notice }) => notice.decision.player === seat);
  const [theirs, further] = by(chooser);
  const sources = own ? entitiesIn(own).flatMap(({ card }) => card?.name ?? []) : [];
  const [mine, second] = by(knower).filter(({ notice }) =>
    sources.every((name) => notice.decision.about().includes(name)),
  );
  if (!theirs || !mine || further || second || theirs.cause !== mine.cause) throw new NotUnderstood(UNCLEAR);
  const name = nameOf(trace.final, chooser);
  if (choices.indexOf(mine) < choices.indexOf(theirs))
    return found(trace, false, [{ text: `${name} chooses only afterwards, in turn order.`, rules: ["101.4"] }]);
  const picked = [theirs.notice.answer].flat();
  const isArriving = mine.game.state.objects.some(
    ({ presence, zone, origin }) =>
      presence === "arriving" &&
      zone === "battlefield" &&
      picked.some((id) => typeof id === "number" && isObject(id) && objectOf(mine.game, id).origin === origin),
  );
  if (isOfHiddenCards(theirs) && isArriving)
    return found(trace, true, [
      {
        text: "The cards are chosen face down, but all are shown before they enter together, and a choice that is made as a permanent enters comes after that.",
        rules: ["101.4a", "614.12a"],
      },
    ]);
  if (theirs.game.state.marks.choosingSecretly)
    return found(trace, false, [{ text: `${name} chooses in secret.`, rules: ["608.2d"] }]);
  if (!isOfHiddenCards(theirs))
    return found(trace, true, [
      { text: `${name} chooses first, and a player knows the choices that came before.`, rules: ["101.4b"] },
    ]);
  if (!isOfHiddenCards(mine)) throw new NotUnderstood(UNCLEAR);
  return found(trace, false, [
    { text: "A card that is chosen in a hidden zone may stay face down until all have chosen.", rules: ["101.4a"] },
  ]);
}

/** `other` is the player whose choice it is. The one purpose is the choice that the doer is making meanwhile. */
const KNOW_CHOICE: EventVerb = {
  ...LOOK_AT,
  name: "know a choice",
  roles: { doer: { wants: "player" } },
  says: "{player} knows what {other} chooses",
  answers(stage, draft, { purposes: [own] = [], ...clause }, mood) {
    requirePlain(clause);
    if (mood === "must" || clause.times?.length) throw new NotUnderstood(UNCLEAR);
    const [name = ""] = playersOf(clause.other);
    const hasCard = draft.placed.some(
      ({ player: holder, label }) => holder === name && !draft.steps.some(({ cast }) => cast === label),
    );
    const ready = hasCard ? draft : supplied(stage, draft, { kind: "type", type: "Creature" }, 1, "hand", name);
    return whether(stage, ready, (trace) => knowingIn(trace, clause, own));
  },
};

/** The object is the permanent that it was made for. */
const KNOW_SECRET: EventVerb = {
  ...LOOK_AT,
  name: "know what was chosen",
  says: "{player} knows what was chosen for {object}",
  answers(stage, draft, clause) {
    requirePlain(clause);
    const [card] = entitiesOf(clause.object);
    const own = card && placementOf(draft, card);
    // What it chooses by a triggered ability is no part of the set-up.
    const [chosen = { draft }] =
      own?.zone === "battlefield" && hasPrinted(own, "secretly") ? recalling(draft, own) : [];
    return whether(stage, prepared(stage, chosen.draft, clause, clause.times), (trace) => {
      const game = trace.resolved;
      const [id] = clause.object
        ? denoted({ game, names: trace.names, draft: trace.draft }, clause.object).filter(isObject)
        : [];
      const { secret, chosen: open } = id === undefined ? {} : objectOf(game, id).marks;
      if (id === undefined || !(secret ?? open)) throw new NotUnderstood(UNCLEAR);
      if (!secret || secret.isRevealed || secret.by === seatOf(trace, clause.doer)) return found(trace, true, [], [id]);
      const text = `${nameOf(game, secret.by)} made that choice in secret, and it stays so until it is revealed.`;
      const isControlled = deciderFor(game, secret.by) !== secret.by;
      const unshown = {
        text: "It is nothing that the controlled player could be shown in the game.",
        rules: ["723.4"],
      };
      return found(trace, false, [{ text, rules: ["607.2d"] }, ...(isControlled ? [unshown] : [])], [id]);
    });
  },
};

const KNOW = "(know|see|find out|learn)";
const chooser = oneOf(
  t`(what|which card|which permanent|which creature|which cards) ${someone} (choose|have chosen|be choosing|pick|be putting onto the battlefield|will put onto the battlefield|be going to put onto the battlefield|sacrifice|be sacrificing|discard|be discarding)`,
  t`${whose} choice`,
  phrase(t`that ${someone} (have chosen|chose|picked) ${cardName}`, (who, _card) => who),
);
const choosingFor = (source: Noun | null): Clause[] => (source ? [{ verb: CHOOSE, object: source }] : []);
const meanwhile = oneOf(
  t`(while|when|before) (making|they make) (the|their|a|that) [own] choice ${opt(t`for ${bareNoun}`)}`,
  t`(while|when|before) (choosing|naming|they choose|they name) [a card|a card name|a color|a creature type|a name|their own] ${opt(t`for|with ${bareNoun}`)}`,
);

export const seeingVerbs: Text = [
  rule(active, t`(look at|peek at) ${bareNoun}`, (object) => ({ verb: LOOK_AT, doer: SUBJECT, object })),
  specific(
    rule(active, t`(look at|see) [the cards in] ${whose} hand`, (other) => ({ verb: LOOK_AT, doer: SUBJECT, other })),
  ),
  rule(active, t([KNOW, "", ""], chooser, meanwhile), (other, source) => ({
    verb: KNOW_CHOICE,
    doer: SUBJECT,
    other,
    purposes: choosingFor(source),
  })),
  rule(
    active,
    t(
      [
        `${KNOW} (what|who|which player|which opponent|which color|which number|which name) (be|have been) chosen (for|with)`,
        "",
      ],
      bareNoun,
    ),
    (object) => ({ verb: KNOW_SECRET, doer: SUBJECT, object }),
  ),
];
