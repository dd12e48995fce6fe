// The rules name only the last link of what took a unit out. This follows the chain back to its first.

import type { BattleEvent, EventOf } from '../../battle/state/events.js';
import type { Battle } from '../../battle/state/state.js';
import type { Reason } from '../../rules/reasons.js';
import type { Fate, UnitId } from '../../rules/units/unit.js';
import { targetName } from '../names.js';
import { reasonWords } from '../reasons.js';
import { joined } from '../text.js';
import { followsOn } from './beats.js';
import { placeName } from './effects.js';

export const FATE_WORDS: Record<Fate, string> = {
  destroyed: 'is destroyed',
  ejected: 'is abandoned',
  withdrawn: 'withdraws',
  fled: 'flees the field',
  surrendered: 'surrenders',
};

const before = (events: readonly BattleEvent[], event: BattleEvent) => events.slice(0, events.indexOf(event));

const isAbout = (event: BattleEvent | undefined, id: UnitId) => !!event && 'unit' in event && event.unit === id;

const BY_A_FOE: Reason[] = ['kicked', 'pushed', 'charged', 'jumped-on'];

/** "kicked by B1". */
export function whyItFell(events: readonly BattleEvent[], fell: EventOf<'fell'>): string | undefined {
  const earlier = before(events, fell);
  const last = earlier.findLast((event) => isAbout(event, fell.unit) && !followsOn(event));
  const blow = earlier
    .filter((event) => event.type === 'attack')
    .findLast(({ kind, hit, target }) => kind === 'melee' && hit && target === fell.unit);
  if (last?.type === 'check' && last.check === 'piloting' && !last.passed && last.reason)
    return joined(' by ', reasonWords(last.reason), BY_A_FOE.includes(last.reason) && blow?.unit);
  const leap = earlier.findLast(
    (event) => event.type === 'step' || (event.type === 'attack' && event.unit === fell.unit),
  );
  if (leap?.type === 'attack' && leap.weapon === 'death from above' && !leap.hit) return 'missed death from above';
  return last?.type === 'displaced' ? 'knocked over a drop' : undefined;
}

/** The explosions still under way when a unit's part of a beat ends. One that it survived is no cause. */
function blastsIn(own: readonly BattleEvent[]): EventOf<'explosion'>[] {
  let blasts: EventOf<'explosion'>[] = [];
  let left = 0;
  for (const [index, event] of own.entries()) {
    if (event.type === 'explosion') [blasts, left] = [[...blasts, event], event.points];
    if (event.type !== 'damage') continue;
    // A blast's damage comes all together and, past its first location, touches no armour.
    const previous = own[index - 1]?.type;
    const spreads = (previous === 'damage' || previous === 'location-lost') && event.structure === event.points;
    if (left <= 0 || !(previous === 'explosion' || spreads)) blasts = [];
    left -= event.points;
  }
  return blasts;
}

/** A vehicle's bins `all` go off together. */
const blastWords = ({ ammo, weapon }: EventOf<'explosion'>) =>
  weapon ? `${ammo} explosion` : joined(' ', 'ammo explosion', ammo !== 'all' && `(${ammo})`);

function lastLink(battle: Battle, { cause }: EventOf<'out'>, own: readonly BattleEvent[]): string {
  const blasts = blastsIn(own);
  const last = own.at(-1);
  if (blasts.length > 0) {
    const result = cause === 'pilot-killed' ? 'the pilot' : cause === 'engine-destroyed' && 'the engine';
    const verb = cause === 'pilot-killed' ? 'killing' : 'wrecking';
    return joined(', ', [...new Set(blasts.map(blastWords))].join(', then '), result && `${verb} ${result}`);
  }
  if (cause === 'pilot-killed' && last?.type === 'wounded' && last.cause !== 'fall')
    return `pilot killed (${reasonWords(last.cause)})`;
  if (cause === 'engine-destroyed' && last?.type === 'critical') return 'engine destroyed by a critical hit';
  const torso = own
    .filter((event) => event.type === 'location-lost')
    .findLast(({ location }) => /^[RL]T$/.test(location));
  if (cause === 'engine-destroyed' && torso) return `${placeName(battle, torso)} lost, and the engine with it`;
  const blow = own.at(-2);
  if (cause === 'head-destroyed' && blow?.type === 'critical' && blow.effect === 'blown-off') return 'head blown off';
  return reasonWords(cause);
}

function firstLink(battle: Battle, events: readonly BattleEvent[], out: EventOf<'out'>, head: BattleEvent | undefined) {
  if (head?.type === 'attack' && head.unit === out.unit) return `by its own ${head.weapon}`;
  if (head?.type === 'attack' && head.unit === out.by) return `by ${targetName(battle, head.unit)}'s ${head.weapon}`;
  if (head?.type === 'fell' && head.unit === out.unit) {
    const why = whyItFell(events, head);
    return why ? `in a fall (${why})` : 'in a fall';
  }
  if (head?.type === 'check' && head.unit === out.unit && !head.passed) {
    if (head.check === 'ammo') return 'by overheating';
    if (head.check === 'boost' && head.reason) return `by a failed ${reasonWords(head.reason)}`;
  }
  return out.by && `by ${targetName(battle, out.by)}`;
}

/** "B2 Locust is destroyed by A1 Grand Dragon's PPC: ammo explosion (Machine Gun)." */
export function outLine(battle: Battle, events: readonly BattleEvent[], out: EventOf<'out'>): string {
  const what = `**${targetName(battle, out.unit)} ${FATE_WORDS[out.fate]}**`;
  if (out.fate === 'withdrawn' || out.fate === 'fled') return `🏳️ ${what}.`;
  if (out.fate !== 'destroyed') return `🏳️ ${what}: ${reasonWords(out.cause)}.`;
  const earlier = before(events, out);
  const start = earlier.findLastIndex((event) => !followsOn(event));
  const own = earlier.slice(start + 1).filter((event) => isAbout(event, out.unit));
  return `💀 ${joined(' ', what, firstLink(battle, events, out, earlier[start]))}: ${lastLink(battle, out, own)}.`;
}
