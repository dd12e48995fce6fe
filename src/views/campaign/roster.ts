import {
  type Asset,
  assetsOf,
  type Band,
  type Company,
  type Person,
  postingOf,
  type RosterRecord,
} from '../../campaign/company.js';
import { type Money, mil } from '../../campaign/money.js';
import { isDamaged, repairCost } from '../../campaign/repairs.js';
import { COLOURS, type Message } from '../../game/message.js';
import { groupBy, sum } from '../../rules/lists.js';
import { pointsOf } from '../../rules/units/battleValue.js';
import { isWreck } from '../../rules/units/wrecks.js';
import { fieldsOf } from '../pages.js';
import { joined, plural, userText } from '../text.js';
import {
  bandName,
  controlWarnings,
  forceWords,
  fundsLine,
  lanceWords,
  machineName,
  memoryWords,
  modulesOf,
  personLines,
  personName,
  temperWords,
} from './lines.js';

function whereabouts(company: Company, record: RosterRecord): string | undefined {
  const posting = postingOf(company, record);
  return posting && `in battle in <#${posting.channelId}>`;
}

function assetLine(company: Company, asset: Asset): string {
  const { machine } = asset;
  const away = whereabouts(company, asset);
  const damage = `${isWreck(machine) ? 'wreck' : 'damaged'}, ${mil(repairCost(machine, company.prices))} to repair`;
  const points = plural(pointsOf(machine.design), 'point');
  return `▸ ${joined(' · ', machineName(asset), points, ...modulesOf(machine), away ?? (isDamaged(machine) && damage))}`;
}

/** A machine, or an auxiliary unit under its name. */
export function formationLines(company: Company, members: readonly Asset[]): string[] {
  const group = members[0]?.group;
  return [...(group ? [`*${userText(group)}*`] : []), ...members.map((asset) => assetLine(company, asset))];
}

export function personCard(company: Company, person: Person): string[] {
  const held = assetsOf(company, person);
  const vacancy = person.role === 'commander' ? '▸ No vehicles' : '▸ No mech';
  return [...personLines(person), ...(held.length > 0 ? formationLines(company, held) : [vacancy])];
}

export function bandCard(company: Company, band: Band): string[] {
  const { id, hired, temper } = band;
  const engagement = hired ? (whereabouts(company, band) ?? 'hired for the next battle') : 'not under contract';
  return [
    joined(' · ', `${bandName(band)} (${id})`, engagement, hired && lanceWords(hired.player)),
    forceWords(band),
    (hired ? null : memoryWords(band)) ?? temperWords(temper),
  ];
}

const loneFirst = ([a]: Asset[], [b]: Asset[]) => Number(Boolean(a?.group)) - Number(Boolean(b?.group));

const spaced = (cards: string[][]) => cards.flatMap((card, index) => (index > 0 ? ['', ...card] : card));

export function rosterMessage(company: Company, balance: Money): Message {
  const { people, assets, bands, battles } = company;
  const serving = people.filter(({ status }) => status === 'serving');
  const cards = (some: Person[]) => spaced(some.map((person) => personCard(company, person)));
  const formations = (some: Asset[]) => [...groupBy(some, ({ id, group }) => group ?? `\n${id}`).values()];
  const robots = [
    ...groupBy(
      assets.filter(({ robot }) => robot),
      ({ owner }) => owner,
    ),
  ].map(([owner, some]) => [
    lanceWords(owner) || 'No lance',
    ...formations(some)
      .toSorted(loneFirst)
      .flatMap((members) => formationLines(company, members)),
  ]);
  const idle = formations(assets.filter(({ robot, crew }) => !robot && crew === null));
  const gone = people.filter(({ status }) => status !== 'serving');
  const points = sum(assets.map(({ machine }) => pointsOf(machine.design)));
  const isEmpty = people.length + assets.length + bands.length === 0;
  const description = joined(
    '\n',
    fundsLine(balance),
    `${plural(assets.length, 'machine')}, ${plural(points, 'point')} · ${plural(battles.length, 'battle')} fought`,
    isEmpty && 'Nobody has signed on yet. The GM begins with `/company enlist`.',
    ...controlWarnings(company),
  );
  const fields = [
    ...fieldsOf('Player characters', cards(serving.filter(({ role }) => role === 'pc'))),
    ...fieldsOf('Retainers', cards(serving.filter(({ role }) => role !== 'pc'))),
    ...fieldsOf('Robots', spaced(robots)),
    ...fieldsOf(
      'Without a crew',
      // Lone machines go first, so that none seems to belong under a unit's name.
      idle.toSorted(loneFirst).flatMap((members) => formationLines(company, members)),
    ),
    ...fieldsOf('Mercenaries', spaced(bands.map((band) => bandCard(company, band)))),
    ...fieldsOf(
      'Dead and captured',
      gone.map((person) =>
        joined(
          ' · ',
          `${personName(person)} (${person.id})`,
          person.status,
          person.kills > 0 && plural(person.kills, 'kill'),
        ),
      ),
    ),
  ];
  return { embeds: [{ title: userText(company.name), description, color: COLOURS.players, fields }] };
}
