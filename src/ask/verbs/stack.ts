/** Targeting, triggering, resolving and choosing. */
import { isObject } from "../../engine/state/ids.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { color, subtype } from "../../oracle/terminals.ts";
import { active, relative } from "../grammar/categories.ts";
import { happening, transitive } from "../grammar/frames.ts";
import { cardName } from "../grammar/nouns.ts";
import { entitiesOf, SUBJECT } from "../meaning.ts";
import { casting } from "../stage/actions.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import { byItself, byWaiting } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "./casting.ts";
import { IS_NEXT, on, RESOLVE, TARGET } from "./core.ts";

export const TRIGGER: EventVerb = {
  name: "trigger",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{object} triggers",
  rule: "603.2",
  stacks: "ability",
  seenIn: ({ notice }) => {
    if (notice.kind !== "triggered") return [];
    const { frame, ability } = notice.triggered;
    return [{ object: frame.source, player: frame.controller, ability }];
  },
};

// "X resolves" may be all that is said of its being cast.
RESOLVE.ways = function* (stage, draft, clause): Generator<Draft> {
  const [entity] = entitiesOf(clause.object);
  const comesUp = { ...clause, verb: stage.maySupplyCause ? IS_NEXT : RESOLVE, doer: undefined };
  if (clause.object?.kind === "things" && entity?.card && !placementOf(draft, entity))
    return yield* casting(stage, draft, { ...clause, verb: CAST });
  yield* byItself(stage, draft, comesUp);
  yield* byWaiting(stage, draft, comesUp);
};

const CHOOSE: EventVerb = {
  name: "choose",
  roles: { object: { zones: ["battlefield", "hand", "graveyard", "library"], holder: "either" } },
  says: "{player} chooses {object}",
  rule: "608.2d",
  seenIn: ({ notice }) => {
    if (notice.kind !== "chose") return [];
    const { decision, answer } = notice;
    const { player } = decision;
    if (decision.kind === "entities" && Array.isArray(answer)) return answer.map((object) => ({ player, object }));
    if (decision.kind === "cardName") return [{ player, words: [String(answer)] }];
    return decision.kind === "option" ? [{ player, words: [decision.options[Number(answer)]?.label ?? ""] }] : [];
  },
};

const COPY: EventVerb = {
  ...CHOOSE,
  name: "copy",
  roles: { object: { wants: "object", zones: ["battlefield"], holder: "either", keepsFocus: true } },
  says: "{object} is copied",
  rule: "707.2",
  seenIn: (scene) => [
    ...(scene.notice.kind === "chose" && /copy/.test(scene.notice.decision.about())
      ? CHOOSE.seenIn(scene).filter(({ object }) => object !== undefined && isObject(object))
      : []),
    ...on("copied", ({ copy, player }) => ({ object: copy, player }))(scene),
  ],
};

const chosenWord = oneOf(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  subtype,
);
const named = oneOf(
  chosenWord,
  phrase(t`${cardName}`, ({ name }) => name),
);

export const stackVerbs: Text = [
  transitive(TARGET, "target"),
  happening(TRIGGER, "(trigger|go off)"),
  rule(active, t`trigger ${phrase(t`${cardName}`, (card) => card)}`, (card) => ({
    verb: TRIGGER,
    object: { kind: "thing", determiner: "the", card, qualities: [], count: 1, relatives: [] },
  })),
  happening(RESOLVE, "resolve"),
  transitive(RESOLVE, "resolve"),
  transitive(CHOOSE, "choose|pick|select"),
  transitive(COPY, "copy"),
  rule(active, t`name ${named}`, (word) => ({ verb: CHOOSE, word })),
  rule(active, t`choose ${chosenWord}`, (word) => ({ verb: CHOOSE, doer: SUBJECT, word })),
  rule(relative, t`naming ${named}`, (word) => ({ verb: CHOOSE, word })),
];
