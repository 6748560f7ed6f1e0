export { answerWords, otherAnswers, sayAssumed } from "../../engine/other-answers.ts";
