// What a shot, a fall or a failed roll brought about, in words that continue its line.

import type { EventOf } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import { caseIn } from '../../rules/damage/armour.js';
import { findUnit } from '../../rules/field.js';
import { type ArmourFace, type Location, locationCode, locationName } from '../../rules/units/anatomy.js';
import type { UnitId } from '../../rules/units/unit.js';
import { reasonWords } from '../reasons.js';
import { joined, plural, signed } from '../text.js';
import type { Effect } from './beats.js';

interface Place {
  unit: UnitId;
  location: Location | ArmourFace;
}

const shapeOf = (battle: Battle, id: UnitId) => findUnit(battle, id)?.design ?? { kind: 'mech' };
export const placeName = (battle: Battle, { unit, location }: Place) => locationName(shapeOf(battle, unit), location);
export const placeCode = (battle: Battle, { unit, location }: Place) => locationCode(shapeOf(battle, unit), location);

export const MARK_WORDS = { tag: 'tagged', narc: 'Narc pod attached', inarc: 'iNarc pod attached' };

/** "CASE", if the blast went off behind it. */
export function caseWords(battle: Battle, { unit: id, location }: EventOf<'explosion'>): string | undefined {
  const unit = findUnit(battle, id);
  if (unit?.kind !== 'mech' && unit?.kind !== 'vehicle') return undefined;
  const fitted = caseIn(unit, unit.kind === 'mech' ? location : undefined);
  return fitted && (fitted.vents ? 'CASE II' : 'CASE');
}

export const jamWords = ({ forGood }: EventOf<'misfed'>) => (forGood ? 'jammed for the battle' : 'jammed');

const rollWords = (roll: number, modifier: number | undefined) => (modifier ? `${roll} ${signed(modifier)}` : roll);

/** `subject` is whom the line is about, and so needs no naming. */
export function effectWords(battle: Battle, event: Effect, subject: string | number | undefined): string {
  const whose = 'unit' in event && event.unit !== subject ? `${event.unit} ` : '';
  switch (event.type) {
    case 'cluster': {
      const why = event.modifiers?.map(({ reason, value }) => `${reasonWords(reason)} ${signed(value)}`).join(', ');
      return joined(' ', `${event.hits} of ${event.of} hit`, why && `*(${why})*`);
    }
    case 'intercepted':
      return `${reasonWords(event.by)} rolls ${event.roll} and ${event.stopped ? '**shoots it down**' : 'lets it through'}`;
    case 'misfed':
      return `**gun ${jamWords(event)}**`;
    case 'damage':
      if (event.location === 'body') return `${whose}${plural(event.points, 'trooper')}`;
      return `${whose}**${event.points}** ${placeCode(battle, event)}${event.structure ? ` (${event.structure} internal)` : ''}`;
    case 'covered':
      return joined(' ', event.points > 0 && String(event.points), 'stopped by cover');
    case 'heated':
      return `${whose}**${signed(event.points)} heat**`;
    case 'marked': {
      const { location } = event;
      return joined(
        ' ',
        `${whose}**${MARK_WORDS[event.mark]}**`,
        location && `(${placeCode(battle, { ...event, location })})`,
      );
    }
    case 'building-hit':
      return `**${event.points}**, ${event.left ? `CF ${event.left} left` : '**it falls**'}`;
    case 'location-lost':
      return `${whose}**${placeName(battle, event)} lost**`;
    case 'critical-check':
      return `critical roll ${rollWords(event.roll, event.modifier)}`;
    case 'critical':
      return `💥 ${whose}**${reasonWords(event.effect)}**`;
    case 'explosion': {
      const casing = caseWords(battle, event);
      return `🔥 ${whose}**${event.weapon ? event.ammo : 'ammo'} explodes for ${event.points}**${casing ? ` in ${casing}` : ''}`;
    }
    case 'motive':
      return `motive roll ${rollWords(event.roll, event.modifier)}: ${event.effect ? `**${reasonWords(event.effect)}**` : 'no effect'}`;
    case 'wounded':
      return `${whose}**pilot wounded** (${plural(event.hits, 'hit')})`;
  }
}
