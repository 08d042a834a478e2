import { riskOf } from '../truth/risk.ts';
import type { Picked } from '../wire/answerer.ts';
import * as deciding from './deciding.ts';
import { isQuestion, planHolds } from './planning.ts';
import * as reading from './reading.ts';
import { type Asked, lineOf, type Situation } from './scene.ts';

/** `part` is what the pattern's group captured from the question's id. */
type Answering = (asked: Asked, situation: Situation, part: string) => Picked;

const ANSWERINGS: [id: RegExp, answering: Answering][] = [
  [/^operation$/, deciding.pickOperation],
  [/^login_wall$/, (_, situation) => deciding.isWall(situation, 'login')],
  [/^bot_check$/, (_, situation) => deciding.isWall(situation, 'bot_check')],
  [/^(switch_tab|close_tab|open)_target$/, deciding.pickArgument],
  [/^(press)_key$/, deciding.pickArgument],
  [/^(upload)_file$/, deciding.pickArgument],
  [/^upload_f\d+$/, deciding.pickUpload],
  [/^(\w+)_target$/, (asked, situation, operation) => deciding.pickTarget(asked, situation, operation, 'control')],
  [/^drag_onto$/, (asked, situation) => deciding.pickTarget(asked, situation, 'drag', 'onto')],
  [/^form$/, deciding.pickForm],
  [/^field_e\d+/, deciding.pickEndState],
  [/^send_e\d+$/, deciding.pickSend],
  [/^prompt_text$/, deciding.pickPromptText],

  [/^plan_holds$/, planHolds],
  [/^asks_(\w+)$/, isQuestion],
  [
    /^(commits|requested)_\d+$/,
    (asked, { truth }, side) =>
      riskOf(JSON.parse(lineOf(asked, 'Subject') ?? ''), truth)[side as 'commits' | 'requested'],
  ],

  [/^read\.passage$/, reading.pickPassage],
  [/^read\.span$/, reading.pickSpan],
  [/^read\.exact\./, reading.isExact],
  [/^read\.option$/, reading.pickStatedOption],
  [/^list\.source$/, reading.pickList],
  [/^list\.(?:measure|column)/, reading.pickField],
  [/^list\.record\./, reading.passesFilter],
  [/^list\.cell\./, reading.readCell],
  [/^done\./, (_, situation) => reading.isComplete(situation)],
  [/^claim\.(.+)$/, (_, situation, id) => reading.claimHolds(id, situation)],
];

/** Answers one of fastbrowse's questions. The rounds of a long choice are all answered alike. */
export function answerQuestion(asked: Asked, situation: Situation): Picked {
  const id = asked.id.replace(/(?:\.part\d+|\.final)+$/, '');
  for (const [pattern, answering] of ANSWERINGS) {
    const match = pattern.exec(id);
    if (match) return answering(asked, situation, match[1] ?? '');
  }
  throw new Error(`the question ${asked.id} is new to the stand-in`);
}
