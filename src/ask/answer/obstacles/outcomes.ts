/** Why something does not come about, although nothing was refused and every choice was tried. */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Decision } from "../../../engine/decisions/ask.ts";
import type { Game } from "../../../engine/game.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { forceOf } from "../../../scenario/force.ts";
import { entitiesOf } from "../../meaning.ts";
import { denoted, denotes } from "../../play/denote.ts";
import { eventMatches, totalOf } from "../../play/match.ts";
import { entriesIn, scenesIn, type Trace } from "../../play/trace.ts";
import type { Failure } from "../../stage/stage.ts";
import { TARGET } from "../../verbs/core.ts";
import { focusOf } from "../facts.ts";
import { type Explanation, isTold, wasTaken } from "./attempt.ts";

const CHOOSING = /^(choose|copy|find|target|attach)$/;

/** What the engine said against it. Unless something was done for the purpose, that must speak of the same deed. */
export const thwarted: Explanation = (failure, { draft }) => {
  const { trace, unmet, isCertain } = failure;
  if (!unmet || !isCertain || unmet.clause.negated || draft.expected.includes(unmet)) return [];
  const focus = focusOf(trace, unmet.clause);
  const { name } = unmet.clause.verb;
  const stem = (name.split(" ").at(-1) ?? name).replace(/(e|s)$/, "");
  const isOfDeed = (text: string): boolean =>
    CHOOSING.test(name) ? text.includes(stem) : wasTaken(failure, draft) || text.replace(/“.*?”/g, "").includes(stem);
  return entriesIn(trace, unmet.span)
    .filter(
      (entry) =>
        entry.tone === "did-not" &&
        forceOf(entry) !== "story" &&
        isOfDeed(entry.text) &&
        !entry.text.endsWith("does not have the legal targets that it needs.") &&
        entry.about.some((id) => isObject(id) && focus.includes(id)),
    )
    .map(({ text, rules }) => ({ text, rules }));
};

/** A spell that is cast for the purpose resolves, and that is not what it does. */
export const ineffective: Explanation = (failure, { draft, failures }) => {
  const { trace, unmet } = failure;
  if (!unmet || unmet.clause.negated || !wasTaken(failure, draft) || failures.some(({ isCertain }) => !isCertain))
    return [];
  const { verb, object, other } = unmet.clause;
  const spell = trace.draft.placed.find(({ label }) => label === trace.draft.steps.at(-1)?.cast);
  const text = spell?.printed.oracle_text;
  if (text === undefined || CHOOSING.test(verb.name) || verb.advice || trace.draft.steps.some(({ attack }) => attack))
    return [];
  const restsOnMore = /\bX\b/.test(text) || /\b(if|for each|equal to|number of|as long as|unless)\b/i.test(text);
  const isNamed = entitiesOf(object ?? other).length > 0 && entitiesOf(object ?? other).every(({ card }) => card);
  const targeted = eventMatches(trace, { verb: TARGET, object: object ?? other }, unmet.span).length > 0;
  if (restsOnMore || !isNamed || !/^(kill|die|destroy)$/.test(verb.name) || (/\btarget\b/.test(text) && !targeted))
    return [];
  const done = entriesIn(trace, unmet.span).filter(
    ({ about, rules }) =>
      rules.some((rule) => /^(120|613|611)/.test(rule)) &&
      about.some((id) => focusOf(trace, { verb, object }).includes(id)),
  );
  return done.slice(-1).map(({ text: said, rules }) => ({
    text: `${said} That does not destroy it or put it into a graveyard.`,
    rules: [...rules, "704.5g"],
  }));
};

/** "Without losing": it happens whatever is chosen. */
export const unavoidable: Explanation = ({ trace, unmet, isCertain }, { draft, clause, failures }) => {
  if (!unmet?.clause.negated || !isCertain || draft.expected.includes(unmet) || failures.some(({ refusal }) => refusal))
    return [];
  if (clause.means || clause.purposes) return [];
  const [{ scene } = {}] = eventMatches(trace, unmet.clause, unmet.span);
  const earlier = trace.scenes.findLast(({ said }) => said < (scene?.said ?? 0));
  return trace.entries
    .slice(earlier?.said, scene?.said ?? 0)
    .slice(0, 2)
    .map(({ text, rules }) => ({ text, rules }));
};

/** The choice does come up, and however the game goes that card is not among what can be chosen. */
export const notOffered: Explanation = ({ trace, unmet }, { draft, failures }, stage) => {
  if (
    !unmet?.clause.object ||
    unmet.clause.negated ||
    draft.expected.includes(unmet) ||
    failures.some(({ isCertain }) => !isCertain)
  )
    return [];
  const { verb, from, other } = unmet.clause;
  // What is chosen for an Aura is its host (303.4f).
  const object = (verb.name === "attach" && other) || unmet.clause.object;
  const [entity, second] = entitiesOf(object);
  if (
    !entity?.card ||
    second ||
    !(isTold(draft, object) || verb.name === "find" || from || (verb.name === "attach" && entity.whose))
  )
    return [];
  const word = verb.name === "attach" ? /attach|enchant/ : new RegExp(verb.name);
  const choicesIn = (each: Trace): { decision: Decision<"entities">; game: Game }[] =>
    scenesIn(each, unmet.span).flatMap(({ notice, game }) =>
      notice.kind === "chose" && notice.decision.kind === "entities" && notice.decision.purpose !== "order"
        ? { decision: notice.decision, game }
        : [],
    );
  const searches = scenesIn(trace, unmet.span).some(
    ({ notice }) => notice.kind === "events" && notice.moment.events.some(({ kind }) => kind === "search"),
  );
  const isOfDeed = ({ decision: { purpose, about } }: { decision: Decision<"entities"> }): boolean =>
    verb.name === "target"
      ? purpose === "target"
      : purpose === "choose" &&
        (verb.name === "choose" || (/^(find|move|get)$/.test(verb.name) && searches) || word.test(about()));
  const choice = choicesIn(trace).findLast(isOfDeed);
  const offers = (each: Trace): boolean =>
    choicesIn(each).some(({ decision, game }) =>
      decision.candidates.some((id) => denotes({ game, names: each.names, draft: each.draft }, object, id)),
    );
  const isEverOffered = (): boolean =>
    failures.some(
      (each) =>
        each.unmet &&
        stage.variations({ ...each.trace.draft, expected: draft.expected }, { all: true }).traces.some(offers),
    );
  if (!choice || isEverOffered()) return [];
  const { decision, game } = choice;
  const position = { game, names: trace.names, draft: trace.draft };
  const isEntering = game.state.objects.some(({ presence, zone }) => presence === "arriving" && zone === "battlefield");
  const rules = [...(isEntering && verb.name === "copy" ? ["614.12a"] : []), decision.rule ?? verb.rule ?? "608.2d"];
  const [why] = denoted(position, object).flatMap((id) => decision.whyNot?.(id) ?? []);
  if (why) return [{ text: why.reason, rules: [...why.rules, ...rules] }];
  const text = `${nameOf(game, decision.player)} chooses ${decision.about()}, and ${entity.card.name} is not among what can be chosen then.`;
  return [{ text, rules }];
};

/** 106.6: the mana was made, and is left over because of its terms. */
export const restrictedMana: Explanation = ({ trace, unmet, isCertain }) => {
  if (unmet?.clause.verb.name !== "pay with" || !isCertain) return [];
  return scenesIn(trace, unmet.span).flatMap(({ notice, game }) =>
    (notice.kind === "events" ? notice.moment.events : []).flatMap((event) =>
      event.kind === "addMana" && event.provenance.terms?.only
        ? {
            text: `The mana from ${nameOf(game, event.source)} can't be spent on that${event.ability ? `: “${event.ability.text}”` : "."}`,
            rules: ["106.6"],
          }
        : [],
    ),
  );
};

/** 119.4, 107.3b: the player is left no such choice as the cost is announced or paid. */
export const notOpen: Explanation = ({ trace, unmet, isCertain }) => {
  if (!unmet || !isCertain || unmet.clause.negated) return [];
  const { verb, amount } = unmet.clause;
  if (verb.name === "choose X") {
    const [cast, second] = eventMatches(trace, { ...unmet.clause, amount: undefined }, unmet.span);
    const isFree =
      cast?.object !== undefined && isObject(cast.object) && objectOf(cast.position.game, cast.object).cast?.paid?.free;
    return isFree && !second && amount !== 0
      ? [{ text: "It is cast without paying its mana cost, so X can only be 0.", rules: ["107.3b"] }]
      : [];
  }
  return scenesIn(trace, verb.name === "pay life" ? unmet.span : { from: Infinity }).flatMap(({ notice, game }) => {
    const decision = notice.kind === "chose" && notice.decision.kind === "yesNo" ? notice.decision : undefined;
    if (!decision?.forced || decision.assumed || !decision.about().includes("life")) return [];
    return {
      text: `${nameOf(game, decision.player)} can't pay that life, and so has no choice of ${decision.about()}.`,
      rules: ["119.4", "118.3"],
    };
  });
};

/** The source can be tapped for mana, but not for that mana. */
export const otherMana: Explanation = (failure, { draft, failures }) => {
  const { trace, unmet } = failure;
  if (
    unmet?.clause.verb.name !== "add mana" ||
    !wasTaken(failure, draft) ||
    failures.some((each) => !each.isCertain || each.refusal)
  )
    return [];
  const said = entriesIn(trace, unmet.span).filter(({ rules }) => rules.some((rule) => rule.startsWith("106.")));
  return said
    .map(({ text, rules }) => ({ text: `${text} No choice makes it the mana that is asked for.`, rules }))
    .slice(-1);
};

/** 601.2f: it can be cast, but an effect makes it cost more than the mana that is asked about. */
export const costsMore: Explanation = ({ trace, unmet }, { draft, failures }) => {
  const { verb, object, amount, negated } = unmet?.clause ?? {};
  if (!unmet || verb?.name !== "spend" || typeof amount !== "number" || negated || draft.expected.includes(unmet))
    return [];
  const isDearer = (each: Failure): boolean =>
    each.isCertain && totalOf(eventMatches(each.trace, { verb, object }, unmet.span)) > amount;
  return entriesIn(trace, failures.every(isDearer) ? unmet.span : { from: Infinity })
    .filter(({ sort }) => sort === "change of cost")
    .map(({ text, rules }) => ({ text, rules }));
};
