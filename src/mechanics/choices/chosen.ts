import type { Context } from "../../engine/context.ts";
import { chosenWords } from "../../engine/effects/chosen.ts";
import { COLOR_NAMES, COLORS, type Color } from "../../ir/terms.ts";

export function chosenColors(ctx: Context): Color[] {
  const words = chosenWords(ctx, "color");
  return COLORS.filter((color) => words.includes(COLOR_NAMES[color]));
}

export function chosenColor(ctx: Context): Color | undefined {
  return chosenColors(ctx)[0];
}
