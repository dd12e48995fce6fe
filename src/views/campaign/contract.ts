import type { Campaign } from '../../campaign/company.js';
import type { Prepared } from '../../campaign/contracts/balance.js';
import {
  BOSS_PLACE,
  type Boss,
  type Contract,
  type MissionResult,
  ODDS,
  winsIn,
} from '../../campaign/contracts/contract.js';
import { lineUpOf } from '../../campaign/contracts/lineUp.js';
import { mil } from '../../campaign/money.js';
import { COLOURS, type Embed, type Message } from '../../game/message.js';
import { designName } from '../../rules/units/design.js';
import { newMachine, pointsLeft } from '../../rules/units/machine.js';
import { fieldsOf } from '../pages.js';
import { joined, listOf, percent, plural, userText } from '../text.js';
import { bossLine, contractTitle, helpLine, roughly, termsLine } from './offers.js';

/** A mission whose odds are this far under its contract's is one to hire for. */
const SHORT_HANDED = 0.1;

export const WINNER_WORDS = { players: '✅ won', enemy: '❌ lost', draw: '➖ drawn' };

/** Only Discord's own ids make a link. */
export function battleLink(
  guildId: string,
  { channelId, messageId }: Pick<MissionResult, 'channelId' | 'messageId'>,
): string {
  const path = [guildId, channelId, messageId].join('/');
  return /^\d+\/\d+\/\d+$/.test(path) ? `[read it](https://discord.com/channels/${path})` : `<#${channelId}>`;
}

export const resultLines = ({ guildId }: Campaign, { results }: Contract) =>
  results.map((result, place) =>
    joined(
      ' · ',
      `${place + 1}. ${userText(result.name)}: ${WINNER_WORDS[result.winner ?? 'draw']}`,
      result.enemyLost > 0 && `the enemy lost ${result.enemyLost}`,
      result.fallen.length > 0 && `† ${listOf(result.fallen.map(userText))}`,
      battleLink(guildId, result),
    ),
  );

export const BOSS_FATES: Record<Boss['fate'], string> = {
  unmet: 'has not been met',
  'at large': 'got away',
  killed: 'was killed',
  captured: 'was taken prisoner',
};

/** Only those that have been met are known by name. */
export function enemyLines({ force, forceSize, boss, foe }: Contract): string[] {
  const seen = force.filter((fighter) => fighter.seen);
  const unseen = force.length - seen.length;
  return [
    `${force.length} of ${plural(forceSize, 'machine')} left to ${foe}${unseen > 0 && seen.length > 0 ? `, ${unseen} not yet seen` : ''}.`,
    ...seen.map(({ machine, pilot, place }) => {
      const left = pointsLeft(machine) / pointsLeft(newMachine(machine.design));
      return `▸ ${place === BOSS_PLACE ? '👑 ' : ''}${designName(machine.design)} (${pilot.name}): ${left < 1 ? `${percent(left)} intact` : 'unhurt'}`;
    }),
    ...(boss.fate === 'killed' || boss.fate === 'captured' ? [`${boss.pilot.name} ${BOSS_FATES[boss.fate]}.`] : []),
  ];
}

export const contractEmbed = (campaign: Campaign, contract: Contract, next: string): Embed => ({
  title: `${contractTitle(contract)} · ${contract.difficulty}`,
  color: COLOURS.players,
  description: [
    `${userText(campaign.name)} fights for ${contract.employer}, against ${contract.foe} under ${bossLine(contract.boss)}.`,
    termsLine(contract),
    '',
    `${contract.results.length} of ${plural(contract.missions, 'mission')} fought, ${winsIn(contract)} won. ${next}`,
  ].join('\n'),
  fields: [...fieldsOf('Missions', resultLines(campaign, contract)), ...fieldsOf('The enemy', enemyLines(contract))],
});

/** What the company should know before a mission starts. `campaign` is as it was before it deployed. */
export function missionMessage(campaign: Campaign, contract: Contract, { mission, strength }: Prepared): Message {
  const { odds } = mission;
  const isShort = odds < ODDS[contract.difficulty] - SHORT_HANDED;
  const hired = campaign.bands.filter((band) => band.hired).map(({ name }) => userText(name));
  const description = joined(
    '\n',
    `A win pays **${mil(contract.pay)}**. ${isShort ? '⚠️ The company is short-handed: with' : 'With'} the computer playing both sides, it wins **${roughly(odds)}** of the time.`,
    hired.length > 0
      ? `That is without ${listOf(hired)}, who arrive when it starts.`
      : joined(' ', helpLine(campaign, odds, strength), 'See `/hire mercenary`.'),
    'Anyone whom a fight cripples withdraws, unless their player gives other orders. `/deploy` picks your starting hex.',
  );
  return {
    embeds: [
      {
        title: `Mission ${contract.results.length + 1} of ${contract.missions}: ${contractTitle(contract)}`,
        color: COLOURS.plain,
        description,
        fields: fieldsOf('Not deployed', lineUpOf(campaign).absences.map(userText)),
      },
    ],
  };
}
