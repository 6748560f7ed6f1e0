/** Players of whom the text has spoken without a noun phrase for them. */
import { contains, isBranch } from "../../tree.ts";
import type { Antecedent } from "../antecedents.ts";
import { PLAYER, sortOf } from "../knowledge.ts";
import { isWithin, nearest } from "../sites.ts";
import { referenceTo } from "../written.ts";
import { childAt, impliedBy, isInNumber, type Question } from "./question.ts";

const isPlayer = ({ wanted }: Question): boolean => wanted.wants === "player" && !wanted.done;
const isObject = ({ known, via }: Antecedent): boolean => !via && known !== undefined && sortOf(known) === "object";

function holderOf(held: Antecedent, kind: "ownerOf" | "controllerOf", plural: boolean): Antecedent {
  const written = { kind, of: referenceTo(held) };
  return { ...impliedBy(held.site, { written, known: PLAYER, plural }), identity: `${kind} ${held.identity}` };
}

/** "On top of their owners' libraries, then those players shuffle". The verb has no field for whose zone it is. */
export function whosePlaceItIs(question: Question): Antecedent | undefined {
  const { site, wanted, visible, all } = question;
  for (const held of isPlayer(question) ? visible.filter(isObject) : []) {
    const words = /^ (?:[\w']+ ){1,5}(its|their) (owner|controller)(?:'s|s') /.exec(all.text.slice(held.end, site.at));
    const plural = words?.[1] === "their";
    if (words && isInNumber(wanted, plural))
      return holderOf(held, words[2] === "owner" ? "ownerOf" : "controllerOf", plural);
  }
  return undefined;
}

/** "Two target creatures controlled by the same player. That player", and the players that targets were chosen for. */
export function whoHasTheTargets(question: Question): Antecedent | undefined {
  const { wanted, visible, all } = question;
  const targets = isPlayer(question) ? visible.find((each) => isObject(each) && each.site.facts.slot) : undefined;
  const forEach = targets?.site.facts.slot?.forEach;
  if (!targets) return undefined;
  if (forEach) return wanted.plural && wanted.noun ? holderOf(targets, `${forEach}Of`, true) : undefined;
  const isOfOne = /\bcontrolled by the same \w+$/.test(all.text.slice(targets.site.at, targets.site.end));
  return isOfOne && isInNumber(wanted, false) ? holderOf(targets, "controllerOf", false) : undefined;
}

/** "Whenever you cast a spell during an opponent's turn, that player". */
export function whoseTurnItIs(question: Question): Antecedent | undefined {
  const { site, wanted, all } = question;
  const isCastThen = all.selfIsSpell && /\bonly during an opponent's turn\b/.test(all.text.slice(0, site.at));
  if (isCastThen && isPlayer(question) && !wanted.plural)
    return impliedBy(site, { written: { kind: "activePlayer" }, known: PLAYER, plural: false });
  const event = childAt(
    nearest(site, ({ parent }) => !parent),
    "event",
  );
  const turn = event && all.sites.find((each) => each.key === "turnOf" && isWithin(each, event));
  if (!turn || !isPlayer(question) || !isInNumber(wanted, false) || turn.node.kind !== "each") return undefined;
  if (isWithin(site, event) || nearest(site, ({ node }) => node.kind === "delayed")) return undefined;
  if (contains(event.node, ({ kind }) => kind === "anyOf" || kind === "not")) return undefined;
  return impliedBy(turn, { written: { kind: "activePlayer" }, known: PLAYER, plural: false });
}

/** 607.1: "When ~ enters, target player loses 6 life. When ~ leaves the battlefield, that player gains 6 life". */
export function whoWasTargeted(question: Question): Antecedent | undefined {
  const { site, wanted, all } = question;
  const [own = "", ability = ""] = all.text.slice(0, site.at).split("\n").reverse();
  const isPair =
    /^When [^,]* leaves the battlefield, $/.test(own) && /^When [^,]* enters, target (player|opponent) /.test(ability);
  if (!isPair || !isPlayer(question) || wanted.plural || ability.match(/\btarget\b/g)?.length !== 1) return undefined;
  return impliedBy(site, { written: { kind: "targetedBy", ability }, known: PLAYER, plural: false });
}

/** "Each creature attacking a player gets +1/+0 for each creature that player controls". */
export function whoIsAttacked(question: Question): Antecedent | undefined {
  const { site, wanted } = question;
  const changes = nearest(site, ({ key, node }) => key === "changes" || node.kind === "suchThat");
  const affected = changes?.key === "changes" ? childAt(changes.parent, "affected") : undefined;
  const attacksPlayer = contains(
    affected?.node,
    (node) =>
      node.kind === "attacking" &&
      isBranch(node.defender) &&
      (node.defender.kind === "player" || node.defender.kind === "opponent"),
  );
  if (!isPlayer(question) || wanted.plural || !affected?.facts.distributive || !attacksPlayer) return undefined;
  return impliedBy(affected, {
    written: { kind: "attackedBy", attacker: { kind: "candidate" } },
    known: PLAYER,
    plural: false,
  });
}
