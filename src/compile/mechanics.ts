// One mechanic a line. Their order does not matter.
export { flow } from "../mechanics/flow/text.ts";
export { devotion } from "../mechanics/nouns/devotion/text.ts";
export { party } from "../mechanics/nouns/party/text.ts";
export { traits } from "../mechanics/nouns/traits/text.ts";
export { replacementFrames } from "../mechanics/replacement/text.ts";
