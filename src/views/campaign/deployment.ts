import { asIfArrived, dueRound } from '../../battle/state/reinforcements.js';
import type { Company } from '../../campaign/company.js';
import type { Deployment } from '../../campaign/deployment.js';
import { type Money, mil } from '../../campaign/money.js';
import { isDamaged } from '../../campaign/repairs.js';
import { COLOURS, type Message } from '../../game/message.js';
import { hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { required } from '../../rules/result.js';
import { fullName } from '../names.js';
import { notPlayedLines } from '../notPlayed.js';
import { joined, mention, plural, userText } from '../text.js';
import { lanceWords } from './lines.js';

export const arrivalLines = ({ field, arrivals }: Deployment): string[] => [
  ...arrivals.map(({ label, marcher: { player, recruit } }) => {
    const unit = required(findUnit(asIfArrived(field.battle), label), `unit ${label}`);
    const due = dueRound(field.battle, label);
    const role = recruit.commander?.role;
    return joined(
      ' · ',
      `${fullName(unit)} in ${hexName(unit.at)}`,
      due !== undefined && `arrives in round ${due}`,
      role === 'mercenary' && 'mercenary',
      role === 'pc' ? player && mention(player) : lanceWords(player),
      isDamaged(recruit.machine) && 'damaged',
      unit.pilot.hits > 0 && plural(unit.pilot.hits, 'wound'),
    );
  }),
  ...notPlayedLines(arrivals.map(({ marcher }) => marcher.recruit.machine.design)),
];

export const bandsArriveMessage = (deployment: Deployment): Message => ({
  embeds: [
    { title: 'The mercenaries arrive', description: arrivalLines(deployment).join('\n'), color: COLOURS.players },
  ],
});

export const contractMessage = ({ name }: Company, pay: Money): Message => ({
  content: `This is a contract of **${userText(name)}**. A win pays **${mil(pay)}**, and damage carries over.`,
});
