import type { Filter } from "../../../ir/filter.ts";
import { LAND_TYPES } from "../../../ir/subtypes.ts";
import type { Arrival, Destination } from "../../../mechanics/actions/move/ir.ts";
import { contains } from "../../../oracle/tree.ts";
import { allows, descriptionOf, has } from "../described.ts";
import type { Site, Table } from "../site.ts";

export function citeArrival({ attacking, blocking, transformed, faceDown }: Arrival, at: Site): void {
  if (attacking) at.clause("508.4", /\b(?:and|that's|that are|battlefield|enters?) attacking\b/);
  if (blocking) at.clause("509.4", /\bblocking\b/);
  if (transformed) at.clause("712.14a", /\b(?:transformed|converted)\b/);
  if (faceDown) at.clause("406.3", /\bface[ -]down\b/);
}

const EXILE = /(?<!\b(?:from|in|into) )\bexil(?:es?|ing)\b/i;
const SHUFFLE = /\bshuffles?\b/i;
const REVEAL = /\breveal(?:s|ing)?\b/i;
const SEARCH = /\bsearch(?:es)?\b/i;

/** Not a "permanent", though its description lists lands too. */
const LAND = /\b(?:lands?|Plains|Island|Swamp|Mountain|Forest|Gate|Desert|Cave)\b/;

const isLand = (part: Filter): boolean =>
  part.kind === "type" ? part.type === "Land" : part.kind === "subtype" && LAND_TYPES.includes(part.subtype);

function destination(where: Destination, at: Site): void {
  const { to, position, order } = where;
  citeArrival(where, at);
  if (to === "exile") at.clause("701.13a", EXILE);
  if (position === "shuffled") at.clause("701.24a", SHUFFLE);
  else if (position !== undefined && position !== 0)
    at.clause("401.7", /\b(?:second|third|fourth|fifth|sixth|seventh) from the top\b/);
  if (order === "any") at.clause("401.4", /\bin any order\b/);
}

/** Moving cards, and looking through libraries. */
export const ZONES: Table = {
  move(node, at) {
    const { to, objects, untilLeaves, controller } = node;
    destination(node, at);
    if (untilLeaves)
      at.clause(["610.3", at.sort === "triggered" ? "610.3b" : "610.3a", "610.3c"], /\buntil\b[^.]*\bleaves\b/);
    if (to !== "battlefield") return;
    const onto = /\b(?:onto|to) the battlefield\b/;
    at.clause(
      "400.7",
      /\breturns? (?:it|them|that card|those cards|the exiled cards?|this card|him|her) to the battlefield/i,
    );
    if (controller === undefined) at.clause("110.2a", onto);
    if (allows(descriptionOf(objects, at), isLand) && at.says(LAND)) at.clause("305.4", onto);
  },
  moveElsewhere: destination,
  exiledWith(_, at) {
    const exiles = (tree: unknown, kind: string): boolean =>
      contains(tree, (node) => node.kind === kind && node.to === "exile");
    const { abilities } = at.face;
    const cue = /\bexiled\b/;
    at.clause("607.1", cue);
    if (abilities.some((each) => (each.kind === "activated" || each.kind === "triggered") && exiles(each, "move")))
      at.clause("607.2a", cue);
    if (abilities.some((each) => each.kind === "static" && exiles(each, "moveElsewhere"))) at.clause("607.2b", cue);
  },
  putWith: ["607.2c", /\b(?:battlefield|created) with\b/],
  dig({ verb }, at) {
    if (verb === "exile") at.clause("701.13a", EXILE);
    else at.clause("701.20a", REVEAL);
  },
  fromOpeningHand: ["103.6", /\bopening hand\b/],
  handSize: ["402.2", /\bhand size\b/],
  in({ zone }, at) {
    if (zone === "outside") at.clause("400.11b", /\boutside the game\b/);
  },
  look: ["701.20e", /\blooks? at\b/i],
  mill: ["701.17a", /\bmills?\b/i],
  putFaceDown: [["708.2", "708.3"], /\bface down\b/],
  reveal: ["701.20a", REVEAL],
  scry: ["701.22a", /\bscr(?:y|ies)\b/i],
  search({ zones, objects }, at) {
    at.clause("701.23a", SEARCH);
    const filter = descriptionOf(objects, at);
    if (!filter || !zones.includes("library")) return;
    const hasQuality = allows(filter, ({ kind }) => kind !== "card" && kind !== "in" && kind !== "ownedBy");
    if (hasQuality) at.clause("701.23b", SEARCH);
    else at.clause("701.23d", /\bfor \w+ cards?\b(?! with| named| that)/);
  },
  searchTop: ["701.23f", SEARCH],
  shuffle(_, at) {
    at.clause("701.24a", SHUFFLE);
    if (has(at.ability, "search")) at.clause("701.24b", /\bshuffles? and puts?\b/);
  },
  surveil: ["701.25a", /\bsurveils?\b/i],
  topOfGraveyard: ["404.2", /\btop\b[^.]*\bgraveyard\b/],
  visible({ cards }, at) {
    if (has(cards, "topOfLibrary")) at.clause("401.5", /\btop card\b/);
  },
};
