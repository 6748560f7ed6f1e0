// One mechanic a line. Their order does not matter.
export { flow } from "../mechanics/flow/text.ts";
