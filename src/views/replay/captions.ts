import { clip } from '../../game/message.js';
import type { Replay } from '../../game/scene.js';
import { hexName } from '../../rules/board/hex.js';
import { findUnit } from '../../rules/field.js';
import { groupBy, sum } from '../../rules/lists.js';
import type { Fate, Unit } from '../../rules/units/unit.js';
import { MAX_ALT_TEXT } from '../map/describe.js';
import { attacksIn } from '../report/attacks.js';
import { type Beat, beatsOf, eventsOf } from './beats.js';

const FATES: Record<Fate, string> = {
  destroyed: 'is destroyed',
  ejected: 'ejects',
  withdrawn: 'withdraws',
  fled: 'flees',
  surrendered: 'surrenders',
};

function results({ events }: Beat): string {
  const byTarget = groupBy(attacksIn(events), ({ attack: { target } }) =>
    typeof target === 'number' ? hexName(target) : target,
  );
  const told = [...byTarget].map(([target, attacks]) => {
    if (!attacks.some(({ attack }) => attack.hit)) return `misses ${target}`;
    const damage = sum(attacks.map(({ dealt }) => dealt));
    return damage > 0 ? `hits ${target} for ${damage}` : `hits ${target}`;
  });
  return told.join(', ');
}

/** The worst that befell each unit, with those who left the fight first. */
function outcomes(beat: Beat): string[] {
  const told = new Map<string, string>();
  const tell = (unit: string, what: string) => told.has(unit) || told.set(unit, `${unit} ${what}`);
  for (const { unit, fate } of eventsOf(beat, 'out')) tell(unit, FATES[fate]);
  for (const { unit } of eventsOf(beat, 'explosion')) tell(unit, 'has an explosion');
  for (const { unit } of eventsOf(beat, 'fell')) tell(unit, 'falls');
  for (const { unit, to } of eventsOf(beat, 'displaced')) tell(unit, `ends up in ${hexName(to)}`);
  return [...told.values()];
}

/** A headline for a beat, and what there is to add. */
export function captionOf(beat: Beat, units: Unit[]): [string, string] {
  const [first = '', ...others] = beat.units;
  const unit = findUnit({ units }, first);
  if (beat.kind === 'move') return [unit?.side === 'players' ? 'The players move' : 'The enemy moves', ''];
  if (beat.kind === 'aftermath') {
    const [worst = '', ...rest] = outcomes(beat);
    return [worst, rest.join(', ')];
  }
  const verb = beat.kind === 'fire' ? 'fire' : 'strike';
  if (others.length > 0) return [`${beat.units.join(', ')} ${verb}`, ''];
  return [`${first} ${unit?.design.chassis ?? ''} ${verb}s`, results(beat)];
}

/** Alt text. A long round gives up its shots before it gives up who fell. */
export function describeReplay({ events, scene }: Replay): string {
  const beats = beatsOf(events, Number.POSITIVE_INFINITY);
  const sentence = (beat: Beat) => {
    if (beat.kind === 'move') return captionOf(beat, scene.units)[0];
    if (beat.kind === 'aftermath') return outcomes(beat).join(', ');
    return `${beat.units[0]}${beat.kind === 'melee' ? ', in melee,' : ''} ${results(beat)}`;
  };
  const account = (some: Beat[]) =>
    `${[`Replay: ${clip(scene.title, 100)}, ${scene.subtitle}`, ...some.map(sentence)].join('. ')}.`;
  const full = account(beats);
  if (full.length <= MAX_ALT_TEXT) return full;
  return clip(account(beats.filter(({ kind }) => kind === 'move' || kind === 'aftermath')), MAX_ALT_TEXT);
}
