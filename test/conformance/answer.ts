// Answers the conformance questions, one JSON object a line, with the functions that the bot calls. It holds no rules.

import { createInterface } from 'node:readline';
import { z } from 'zod';
import { required } from '../../src/rules/result.js';
import { ATTACK_QUESTIONS } from './attackAnswers.js';
import { DAMAGE_QUESTIONS } from './damageAnswers.js';
import { MOVE_QUESTIONS } from './moveAnswers.js';
import { answerOrder, answerTurn } from './orderAnswers.js';
import { design, type Questions, question } from './questions.js';
import { answerUnit, answerValue } from './unitAnswers.js';
import { answerWords } from './wordAnswers.js';

const QUESTIONS: Questions = {
  unit: question(z.object({ unit: design }), (ask) => answerUnit(ask.unit)),
  value: question(z.object({ unit: design }), (ask) => answerValue(ask.unit)),
  order: question(z.object({ text: z.string() }), (ask) => answerOrder(ask.text)),
  turn: question(z.object({ text: z.string() }), (ask) => answerTurn(ask.text)),
  words: question(z.object({ text: z.string(), foes: z.record(z.string(), z.string()) }), (ask) =>
    answerWords(ask.text, ask.foes),
  ),
  ...MOVE_QUESTIONS,
  ...ATTACK_QUESTIONS,
  ...DAMAGE_QUESTIONS,
};

for await (const line of createInterface({ input: process.stdin })) {
  try {
    const ask = z.looseObject({ q: z.string() }).parse(JSON.parse(line));
    console.log(JSON.stringify(required(QUESTIONS[ask.q], `an answer to ${ask.q}`)(ask)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
