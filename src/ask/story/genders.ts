/** What a first name suggests of which player "he" or "she" is. It only ranks the readings, and the answer shows the one taken. */

import type { Gender } from "../meaning.ts";

const namesIn = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** Common names that their endings would mislead about, or tell nothing of. The lists are model-written. */
const SHE =
  namesIn(`Abby Abigail Abril Adele Aditi Agnes Aileen Aimee Aisling Alexis Alice Alison Allison Alys Amber Amelie Amy Ann Anne
  Annabel Annette Annie Anouk Aoife April Arwen Ashley Astrid Audrey Autumn Beatrice Beth Bridget Carmen Carol Caroline
  Catherine Charlotte Chloe Claire Dawn Eleanor Elizabeth Ellen Emily Erin Esther Eve Grace Hannah Heather Helen Holly
  Ingrid Iris Isabel Jane Janet Jennifer Jill Julie Karen Kate Kim Lauren Leah Lily Liz Lucy Margaret Marie Mary Megan
  Molly Nadine Nan Nancy Naomi Nasrin Natalie Nell Nellie Nelly Nerys Nettie Neve Niamh Nicole Nicolette Noelle Noemi
  Nomi Noor Norah Rachel Rose Ruth Sally Sarah Sophie Susan Vivian Wendy Zoe`);
const HE =
  namesIn(`Abe Ajay Alfie Ali Ambrose Andre Andy Anthony Archie Arne Asa Augie Billy Bruce Charlie Dave Elijah Ezra George Henry Ike
  Jake Jeremy Joe Jonah Joshua Kyle Lee Luca Luke Micah Mike Nate Neville Nikolai Noah Pete Ray Steve Timothy Tony`);

/** How unlikely it is that the player is called that: 0 where the name says nothing against it. */
export function oddsAgainst(name: string, gender: Gender): number {
  const listed = SHE.has(name) ? "she" : HE.has(name) ? "he" : undefined;
  if (listed ?? name.endsWith("a")) return (listed ?? "she") === gender ? 0 : 2.6;
  return gender === "she" && /[^aeihy]$/.test(name) ? 1.1 : 0;
}
