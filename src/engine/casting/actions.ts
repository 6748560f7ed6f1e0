import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { isSorceryTime, SORCERY_TIME, whyNotSorceryTime } from "../characteristics/sorcery-timing.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { whereIn } from "../characteristics/words/zones.ts";
import type { Context } from "../context.ts";
import { activatable, activatedAbilitiesOf } from "../costs/activation.ts";
import { keywordsOf } from "../costs/described-abilities.ts";
import { refuseIfAny } from "../costs/refuse.ts";
import type { Change } from "../costs/total.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ActionHandler, Mechanic } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { activate, canActivate } from "./activate.ts";
import { canCast, whyNotBegin } from "./can-cast.ts";
import { candidateActivations, candidateCasts, candidateLandPlays } from "./candidates.ts";
import { castSpell } from "./cast.ts";
import { choosePermission, chooseWay } from "./choose-way.ts";
import { hasLandPlay, landFaces, landPlays, playLand, whyLandProhibited, whyNoLandPlay } from "./lands.ts";
import { type Offer, permissionsFor, waysOnCard } from "./permissions.ts";
import { faceOf } from "./proposal.ts";
import { type Way, waysToCast } from "./ways.ts";

declare module "../turn/actions.ts" {
  /** `face` is an index into the card's faces. Without it, which face is a decision. */
  interface ActionKinds {
    cast: { object: ObjectId; face?: number };
    play: { object: ObjectId; face?: number };
    /** `index` is among the object's activated abilities. */
    activate: { object: ObjectId; index: number };
  }
}

/** The instructions that were chosen for a spell or ability, and what choosing them adds to its cost. */
export interface Chosen {
  readonly instructions: readonly Instructions[];
  readonly cost: Cost;
}

declare module "../rulebook.ts" {
  interface Hooks {
    /**
     * Permissions that the rules themselves give. It is asked only of a card in the command zone, or one that is marked.
     * If it reads more than that card's marks and the board, it says so with `candidatesDependOn`.
     */
    permissions(game: Game, player: PlayerId, card: ObjectId, what: "spells" | "lands"): readonly Offer[];
    /** Changes to the cost of the spell `ctx.source` that the rules themselves make, as commander tax does. */
    costChanges(ctx: Context): readonly Change[];
    /** The spell `ctx.source` has just been put on the stack (601.2a). */
    spellProposed(ctx: Context, way: Way): void;
    /** The ability `ctx.stackObject` has just been put on the stack to be activated (602.2a). */
    abilityProposed(ctx: Context, ability: ActivatedAbility): void;
    /** Whether a face that the card's layout offers can't be cast from where the card is. */
    withholdsFace(game: Game, card: ObjectId, face: number): boolean;
    /** What must be announced for a spell, given that so far and the costs that will be paid (601.2b). */
    spellBody(game: Game, spell: ObjectId, body: Instructions | Modal): Instructions | Modal;
    /** What the spell will do, given what was chosen so far (601.2b). */
    spellInstructions(ctx: Context, chosen: Chosen): Chosen;
  }
}

function noPermission(game: Game, player: PlayerId, card: ObjectId, verb: "cast" | "play"): Refusal {
  const { zone } = objectOf(game, card);
  const unmet = waysOnCard(game, card).filter(({ node }) => node.from?.includes(zone));
  const reason = `Nothing lets ${nameOf(game, player)} ${verb} ${nameOf(game, card)} that way while it is ${whereIn(zone)}.`;
  return refusal(reason, verb === "cast" ? "601.3" : "305.1", ...unmet.map(({ ability }) => ability.rule));
}

const cast: ActionHandler<"cast"> = {
  candidates: candidateCasts,
  isLegal: (game, player, { object, face }) => canCast(game, player, object, face),
  take: (game, player, { object, face }) => {
    const ways = waysToCast(game, player, object, permissionsFor(game, player, object, "spells")).filter(
      (way) => face === undefined || way.face === face,
    );
    if (ways.length === 0 && faceOf(game, object, face ?? 0).types.includes("Land"))
      refuse(refusal(`${nameOf(game, object)} is a land, which is played and never cast.`, "305.9", "305.1"));
    const [first, ...more] = ways.filter((way) => whyNotBegin(game, way).length === 0);
    if (!first) refuseIfAny(flatMap(ways, (way) => whyNotBegin(game, way)));
    if (!first) refuse(noPermission(game, player, object, "cast"));
    castSpell(game, chooseWay(game, [first, ...more]));
  },
};

const play: ActionHandler<"play"> = {
  candidates: candidateLandPlays,
  isLegal: (game, player, { object, face }) =>
    isSorceryTime(game, player) &&
    hasLandPlay(game, player) &&
    landPlays(game, player, object, permissionsFor(game, player, object, "lands")).some(
      (each) => (face ?? each.face) === each.face && whyLandProhibited(game, each).length === 0,
    ),
  take: (game, player, { object, face }) => {
    const name = nameOf(game, object);
    const chosen = landFaces(game, object).find((each) => face === undefined || each === face);
    if (chosen === undefined) refuse(refusal(`${name} is not a land that can be played.`, "305.1"));
    const permissions = permissionsFor(game, player, object, "lands");
    const plays = landPlays(game, player, object, permissions).filter((each) => each.face === chosen);
    const cause = whyNotSorceryTime(game, player);
    refuseIfAny([
      ...(plays[0] ? whyLandProhibited(game, plays[0]) : [noPermission(game, player, object, "play")]),
      ...(cause ? [refusal(`${name} can be played ${SORCERY_TIME}, but ${cause}.`, "305.1", "116.2a")] : []),
      ...whyNoLandPlay(game, player),
    ]);
    playLand(game, choosePermission(game, object, plays));
  },
};

const activation: ActionHandler<"activate"> = {
  candidates: candidateActivations,
  isLegal: (game, player, { object, index }) => {
    const ability = abilitiesOf(game, object).activated[index];
    return ability !== undefined && canActivate(activatable(game, object, player, ability, index));
  },
  take: (game, player, { object, index }) => {
    const chosen = activatedAbilitiesOf(game, object, player)[index];
    activate(chosen ?? refuse(refusal(`${nameOf(game, object)} has no such ability.`, "602.1")));
  },
  of: (game, object) =>
    abilitiesOf(game, object).activated.map((ability, index) => ({
      action: { kind: "activate", object, index },
      ability,
      labels: [...keywordsOf(game, object, ability), ability.text],
    })),
};

const NOTHING = (): undefined => undefined;

export const casting = {
  actions: { cast, play, activate: activation },
  events: {
    cast: { subject: (event) => event.spell, commit: NOTHING, would: null },
    activate: { isRoutine: true, subject: (event) => event.source, commit: NOTHING, would: null },
    playLand: { subject: (event) => event.land, commit: NOTHING, would: null },
  },
} satisfies Mechanic;
