/** The circumstances of an event: which damage step it is in, and what it comes of. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import { attackingCreatures, blockingCreatures } from "../../engine/combat/state.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Step } from "../../ir/terms.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";
import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { cardIn, definite } from "../chat/retell/nouns-in.ts";
import { active, adjunct, bareNoun, clause, noun, passive, someone, statements } from "../grammar/categories.ts";
import { doing } from "../grammar/frames.ts";
import { thing } from "../grammar/nouns.ts";
import type { Clause, Noun } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import type { Match } from "../play/match.ts";
import type { EventVerb } from "../verb.ts";
import { isState } from "../verb.ts";
import { DISCARD } from "./card-actions.ts";
import { ACTIVATE } from "./casting.ts";
import { ATTACK, BLOCK, FIGHT } from "./combat.ts";
import { narrowed, PERMANENT } from "./core.ts";
import { DIE } from "./dying.ts";
import { DAMAGE } from "./life.ts";
import { FIND } from "./searching.ts";

type Addition = (said: Clause) => Clause | undefined;

const only =
  (words: string, test: (match: Match) => boolean, applies: (said: Clause) => boolean = () => true): Addition =>
  (said) =>
    isState(said.verb) || said.verb.ways || said.verb.answers || !applies(said)
      ? undefined
      : { ...said, verb: narrowed(said.verb, words, test) };

const inStep = (step: Step, words: string): Addition =>
  only(words, ({ position }) => position.game.state.turn.step === step);
const inFirstStep = inStep("first-strike", "in the first combat damage step");
const inRegularStep = inStep("damage", "in the regular combat damage step");

const isDeath = ({ verb }: Clause): boolean => /^(die|destroy)$/.test(verb.name);

const isInCombat = (game: Game, id: ObjectId): boolean =>
  [...attackingCreatures(game), ...blockingCreatures(game)].includes(id);

const REMOVE_FROM_COMBAT: EventVerb = {
  name: "remove from combat",
  roles: { object: { ...PERMANENT, wants: "creature" } },
  says: "{object} is removed from combat",
  rule: "506.4",
  seenIn: ({ game, earlier, cause = earlier?.cause }) =>
    earlier && COMBAT_STEPS.includes(game.state.turn.step) && earlier.game.state.turn.step !== "end-combat"
      ? permanents(earlier.game)
          .filter((object) => isInCombat(earlier.game, object) && !isInCombat(game, object))
          .map((object) => ({
            object,
            source: cause,
            player: cause === undefined ? undefined : controllerOf(game, cause),
          }))
      : [],
  effect: () => "Remove target creature from combat.",
};

/** 120.4a, without regard to deathtouch: at least its toughness, with the damage that is marked already. */
const LETHAL_DAMAGE: EventVerb = {
  ...narrowed(
    DAMAGE,
    "and is lethal",
    ({ other, position: { game } }) =>
      other !== undefined &&
      isObject(other) &&
      objectOf(game, other).damage >= (characteristicsOf(game, other).toughness ?? Infinity),
  ),
  effect: () => "This spell deals damage to target creature equal to that creature's toughness.",
};

const eachOther = (verb: Clause["verb"], first: Noun, second: Noun): Clause => ({
  verb,
  subject: first,
  object: SUBJECT,
  other: second,
});

const strike = words<Addition>({ "(first strike|first-strike)": inFirstStep, "(regular|normal)": inRegularStep });

export const circumstances: Text = [
  rule(adjunct, t`(in|during) the (second|regular|normal) (combat damage step|damage step)`, () => inRegularStep),
  rule(
    adjunct,
    t`(in|during) the (first|first strike|first-strike) (combat damage step|damage step)`,
    () => (said) => (isDeath(said) ? inFirstStep(said) : undefined),
  ),
  rule(active, t`deal [any|its] ${strike} [combat] damage ${opt(t`to ${noun}`)}`, (add, other) =>
    add({ verb: DAMAGE, doer: SUBJECT, other: other ?? undefined, word: "combat" }),
  ),
  rule(
    adjunct,
    t`at random`,
    () => (said) => (/^(discard|choose|exile|reveal)$/.test(said.verb.name) ? said : undefined),
  ),
  rule(active, t`remove ${noun} from combat`, (object) => ({ verb: REMOVE_FROM_COMBAT, doer: SUBJECT, object })),
  rule(passive, t`attack by ${noun}`, (object) => ({ verb: ATTACK, object, other: SUBJECT })),
  rule(passive, t`(double block|double-block) by ${noun}`, (object) => ({ verb: BLOCK, object, other: SUBJECT })),
  rule(
    active,
    t`(block neither|block nothing|block none of them|block neither of them|let it through|let them through)`,
    () => ({
      verb: BLOCK,
      doer: SUBJECT,
      negated: true,
    }),
  ),
  rule(active, t`attack ${opt(someone)} with everything`, (other) => ({
    verb: ATTACK,
    doer: SUBJECT,
    other: other ?? undefined,
    object: thing("the", { qualities: [{ kind: "type", type: "Creature" }], number: "many" }, { whose: SUBJECT }),
  })),
  rule(passive, t`deal lethal damage`, () => ({ verb: LETHAL_DAMAGE, other: SUBJECT })),
  rule(active, t`(take|receive) lethal damage`, () => ({ verb: LETHAL_DAMAGE, other: SUBJECT })),
  rule(active, t`deal lethal damage to ${bareNoun}`, (other) => ({ verb: LETHAL_DAMAGE, doer: SUBJECT, other })),
  rule(statements, t`${bareNoun} and ${bareNoun} (kill each other in combat|trade in combat)`, (first, second) => [
    { verb: ATTACK, subject: first, object: SUBJECT },
    eachOther(BLOCK, second, definite(first)),
    { verb: DIE, object: { kind: "list", join: "and", of: [first, second].map(definite) } },
  ]),
  rule(clause, t`${bareNoun} and ${bareNoun} fight [each other]`, (first, second) => eachOther(FIGHT, first, second)),
  doing(DISCARD, "discard"),
  doing(FIND, "(find|find anything|find something)"),
  doing({ ...DISCARD, effect: () => "Discard your hand." }, "discard their [entire|whole] hand"),

  rule(active, t`(crack|sacrifice) ${bareNoun} for ${bareNoun}`, (object, found) =>
    found.kind === "thing" && /Land/.test(cardIn(object)?.printed.type_line ?? "")
      ? { verb: ACTIVATE, doer: SUBJECT, object, purposes: [{ verb: FIND, doer: SUBJECT, object: found }] }
      : undefined,
  ),
];
