/** Words that people use for their own sake, though some card's name is one, or starts or ends with one. */

import { plainFormOf } from "../inflection.ts";

const WORDS: ReadonlySet<string> = new Set(
  `abandon above access act action advantage advice afraid again against age agree ahead alive allow alone along always
   amount angry annoy another answer anyone apart appeal apply approach argue argument around ask assume attempt avoid
   aware away back bad base basic beat begin behind believe best better between beyond big bit body bonus borrow both
   bother bottom box break bring build burn buy call care careful carry case catch cause certain chain chance change
   charge cheap cheat check choice claim clear clock close combo come common complete confuse confusion consider
   continue contradict convert correct count course cover crash curious cut day dead death debate decide decision deck
   deep defeat defense delay demand deny depend difference different disagree double doubt down drain due early easy edge
   effort either else empty end engine enough entire error even event ever everybody example excess expect explain extra
   fact fail failure fair fall false far fast fault feel few field figure final fine finish first follow force forever
   forget form forward four free friend full fun future game garden general give good great group grow guess half hard head
   hear help hide high history hit hold home hope hour house huge idea ignore imagine impact impossible infinite insist
   interact interaction interrupt issue join judge keep key kind know large last late law lead learn least let level
   like limit line link list little long look loop loss lost lot luck magic main major manage mark mass match matter maybe
   mean mind miss mistake mode moment money need never new next night nobody none normal note nothing notice number odd
   offer old open opinion opportunity option order origin part party pass past permission person pick piece pile plan
   plenty pod point pool position possible post potential presence pretty prevent price priority problem process promise
   protect pull push question quick quite raise react reaction read ready real reason recall recover reduce refuse
   reject release remember removal repeat replace require reset response rest restore result reverse right risk round
   rule ruling run safe same save say scenario scene score second see seem sense sequence serve set settle share shift
   short show shut side sign simple single situation size skip slow small solve soon sort source space split stand
   start state status stay step stick stop store story strategy strong stuff sudden suffer supply support sure surprise
   swap switch table talk target tax team tell test text thing think thought threat three through time timing today
   together tomorrow top total touch tournament trade trick trouble true truth try understand unless until upon value
   victory wait walk want warning waste watch way weird well whole will wish wonder word work world worry wrong
   yesterday`.split(/\s+/),
);

export function isEveryday(word: string): boolean {
  const lower = word.toLowerCase();
  return WORDS.has(lower) || WORDS.has(plainFormOf(lower, (form) => WORDS.has(form)) ?? "");
}

/** Whatever follows "cast" is a card. */
export const followsCasting = (text: string, at: number): boolean =>
  /\b(cast|casts|casting|play|plays|played|playing|responds? with) $/i.test(text.slice(Math.max(0, at - 16), at));
