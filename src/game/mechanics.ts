// The behaviour of every mechanic, one line each.
export * from "../engine/kernel.ts";
