import { bandPoints, isBurned } from '../../campaign/bands.js';
import type { Asset, Band, Company, Person } from '../../campaign/company.js';
import { MODULE_NAMES } from '../../campaign/hardware.js';
import { type Money, mil } from '../../campaign/money.js';
import type { Temper } from '../../campaign/temper.js';
import { groupBy } from '../../rules/lists.js';
import { designName } from '../../rules/units/design.js';
import type { Machine } from '../../rules/units/machine.js';
import { working } from '../../rules/units/mounts.js';
import type { Pilot } from '../../rules/units/unit.js';
import { abilityNames } from '../abilities.js';
import { capitalised, joined, mention, plural, userText } from '../text.js';

export const signedMil = (amount: Money) => (amount > 0 ? `+${mil(amount)}` : mil(amount));

export const fundsLine = (balance: Money) => `Funds: **${mil(balance)}**${balance < 0 ? ' (in debt)' : ''}`;

export const machineName = ({ id, machine }: Asset) => `${id} ${userText(designName(machine.design))}`;

export const personName = ({ pilot }: Person) => `**${userText(pilot.name)}**`;

export const bandName = ({ name }: Band) => `**${userText(name)}**`;

const skillsOf = ({ gunnery, piloting }: Pilot) => `${gunnery}/${piloting}`;

export const temperWords = ({ nature, discipline, morale }: Temper) =>
  `${capitalised(nature)}, Discipline ${discipline}, Morale ${morale}`;

export const lanceWords = (player: string | null) => player !== null && `${mention(player)}'s lance`;

export const modulesOf = (machine: Machine) =>
  (['controller', 'jammer'] as const).flatMap((module) =>
    machine.kind === 'mech' && working(machine, module) > 0 ? MODULE_NAMES[module] : [],
  );

/** Two short lines, so that neither wraps much on a phone. */
export function personLines(person: Person): string[] {
  const { id, role, player, pilot, temper, kills } = person;
  return [
    joined(' · ', `${personName(person)} (${id})`, role === 'pc' ? player && mention(player) : lanceWords(player)),
    joined(
      ' · ',
      `Gunnery ${pilot.gunnery}, Piloting ${pilot.piloting}${role === 'pc' || pilot.tactics > 0 ? `, Tactics ${pilot.tactics}` : ''}`,
      abilityNames(pilot),
      temper && temperWords(temper),
      pilot.hits > 0 && plural(pilot.hits, 'wound'),
      kills > 0 && plural(kills, 'kill'),
    ),
  ];
}

export function forceWords(band: Band): string {
  const alike = groupBy(band.force, ({ design, pilot }) => `${userText(designName(design))} ${skillsOf(pilot)}`);
  const list = [...alike].map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name));
  return `${list.join(', ')} (${plural(bandPoints(band), 'point')})`;
}

/** How their last battle went for them. */
export function memoryWords(band: Band): string | null {
  if (!band.lastJob) return null;
  const { battle, fee, losses } = band.lastJob;
  const account = `${userText(battle)} cost them ${losses > 0 ? mil(losses) : 'nothing'} on a fee of ${mil(fee)}`;
  return isBurned(band) ? `Unlikely to return: ${account}.` : `Would sign again: ${account}.`;
}

/** Robots that would enter a battle already on their back-up orders. */
export function controlWarnings({ assets, people }: Company): string[] {
  const controllers = assets.filter(({ machine }) => modulesOf(machine).includes(MODULE_NAMES.controller));
  const players = controllers.flatMap(({ crew }) => people.filter(({ id, role }) => id === crew && role === 'pc'));
  const unheard = assets.filter(
    ({ robot, owner }) => robot && !players.some(({ player }) => (owner ?? player) === player),
  );
  return [...groupBy(unheard, ({ owner }) => owner)].map(
    ([owner, robots]) =>
      `⚠️ ${robots.map(({ id }) => id).join(', ')} will take no orders until ${owner ? `${mention(owner)}'s` : "a player's"} own mech has a Controller: \`/company fit\`.`,
  );
}
