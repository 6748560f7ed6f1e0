export { answerWords, otherAnswers, sayAssumed } from "../../engine/decisions/other-answers.ts";
