/** How many positions the default bot may look at for one decision, unless it is told otherwise. */
export const DEFAULT_THINK = 200;
