import { GOODWILL, hasGoodwill, isBurned } from '../../campaign/bands.js';
import type { Debrief } from '../../campaign/careers/debrief.js';
import type { Asset, Band, Campaign } from '../../campaign/company.js';
import type { MachineFate } from '../../campaign/fates.js';
import { type Money, mil } from '../../campaign/money.js';
import { type Prices, priceOf } from '../../campaign/prices.js';
import { repairCost, saleValue } from '../../campaign/repairs.js';
import type { Settlement } from '../../campaign/settlement.js';
import { COLOURS, type Message } from '../../game/message.js';
import { unitName } from '../names.js';
import { fieldsOf } from '../pages.js';
import { joined, listOf, plural, userText } from '../text.js';
import { debriefFields } from './debrief.js';
import { entryLine, noticeMessage } from './ledger.js';
import { bandName, fundsLine, machineName, personName } from './lines.js';
import { estimateFields, repairButtons } from './repairs.js';

const VERDICTS = {
  players: 'wins, and holds the field.',
  enemy: 'loses the field, and the pay for a win.',
  draw: 'fights to a draw, which does not earn the pay for a win.',
};

const FATES: Record<Exclude<MachineFate, 'home'>, string> = {
  recovered: 'recovered from the field',
  captured: 'lost to the enemy',
  'written off': 'a write-off',
};

function crewLine({ person, kills, fled }: Settlement['crews'][number]): string {
  const { status, pilot } = person;
  const news = joined(
    ', ',
    status === 'dead' && 'killed in action',
    status === 'captured' && 'captured (`/company ransom`)',
    status === 'serving' && fled && 'broke and fled',
    status !== 'dead' && pilot.hits > 0 && `wounded (${plural(pilot.hits, 'hit')})`,
  );
  return `${personName(person)}: ${joined(', ', news || 'unhurt', kills > 0 && plural(kills, 'kill'))}`;
}

/** A wreck that no buyer wants is still a machine for less than its price. */
function salvageLine(asset: Asset, prices: Prices): string {
  const { machine } = asset;
  const [repair, sale] = [repairCost(machine, prices), saleValue(machine, prices)];
  const worth = `${mil(priceOf(machine.design, prices))} new, ${repair > 0 ? `${mil(repair)} to repair` : 'undamaged'}`;
  return `${machineName(asset)}: ${worth}; ${sale > 0 ? `sells as it is for ${mil(sale)}` : 'too damaged to fetch a price'}`;
}

function verdictLine(campaign: Campaign, band: Band): string {
  const { fee = 0, losses = 0 } = band.lastJob ?? {};
  const verdict = isBurned(band)
    ? 'They are out of pocket, and unlikely to sign again.'
    : `They leave content${hasGoodwill(band, campaign) ? `, and will ask ${GOODWILL}% less next time` : ''}.`;
  return `${bandName(band)}: ${losses > 0 ? `${mil(losses)} in` : 'no'} losses, on a fee of ${mil(fee)}. ${verdict}`;
}

export function afterActionMessage(
  campaign: Campaign,
  battle: string,
  settlement: Settlement,
  debrief: Debrief,
  balance: Money,
): Message {
  const { winner, crews, healed, machines, salvage, forfeited, ruined, abandoned, bands } = settlement;
  const entries = [...settlement.entries, ...(debrief.entry?.amount ? [debrief.entry] : [])];
  const fields = [
    ...fieldsOf('Personnel', [
      ...crews.map(crewLine),
      ...healed.map((person) => `${personName(person)}: rested, and fit again`),
    ]),
    ...fieldsOf(
      'Machines down',
      machines.flatMap(({ asset, fate }) => (fate === 'home' ? [] : `${machineName(asset)}: ${FATES[fate]}`)),
    ),
    ...fieldsOf('Salvage', [
      ...salvage.map((asset) => salvageLine(asset, campaign.prices)),
      ...(forfeited.length > 0 ? [`The employer's share: ${listOf(forfeited.map(unitName))}`] : []),
      ...(ruined.length > 0 ? [`Beyond repair: ${listOf(ruined.map(unitName))}`] : []),
      ...(abandoned > 0 ? [`${abandoned} more left behind, as the roster is full`] : []),
    ]),
    ...fieldsOf(
      'Mercenaries',
      bands.map((band) => verdictLine(campaign, band)),
    ),
    ...debriefFields(debrief),
    ...fieldsOf('Accounts', [...entries.map(entryLine), fundsLine(balance)]),
    ...estimateFields(campaign),
  ];
  return {
    embeds: [
      {
        title: `After action: ${userText(battle)}`,
        description: `${userText(campaign.name)} ${VERDICTS[winner ?? 'draw']}`,
        color: winner === 'players' ? COLOURS.good : COLOURS.plain,
        fields,
      },
    ],
    components: repairButtons(campaign, salvage),
  };
}

export const calledOffMessage = ({ name }: Campaign): Message => ({
  content: `The units of ${userText(name)} stand down. Nothing is paid or owed, and any hired band waits for the next battle.`,
});

export const unsettledMessage = (campaign: Campaign, balance: Money): Message =>
  noticeMessage(
    campaign,
    ['The battle is open again, so its pay, upkeep, losses, salvage and experience are taken back.'],
    balance,
  );
