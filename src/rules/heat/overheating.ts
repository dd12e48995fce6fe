import { explode } from '../damage/mechDamage.js';
import { woundPilot } from '../damage/pilots.js';
import { type Fight, rollCheck, tollOf } from '../fight.js';
import { maxBy } from '../lists.js';
import { addTo, modifier, total } from '../modifiers.js';
import { explosiveIn, liveBins, salvoBlast, salvosIn } from '../units/ammo.js';
import { hitsOn } from '../units/mounts.js';
import { isActive, type MechUnit } from '../units/unit.js';
import { HEAT_SCALE, heatAccount, onScale } from './heat.js';

const atHeat = (mech: MechUnit, number: number) => [modifier(`at-heat:${mech.heat}`, number)];

/** Heat sets off the ammo that does most damage a salvo, and of that the fullest bin. */
function cookOff(fight: Fight, mech: MechUnit): void {
  const number = onScale(HEAT_SCALE.ammo, mech.heat);
  const bin = maxBy(liveBins(mech), (each) => 1000 * salvoBlast(mech, each) + salvosIn(mech, each));
  if (number === 0 || bin === undefined) return;
  const roll = fight.dice(mech.id, 'heat');
  if (rollCheck(fight, mech, roll, { check: 'ammo', modifiers: atHeat(mech, number) })) return;
  explode(fight, mech, bin, explosiveIn(mech, bin), { roll, by: null });
}

/** The heat step, for one mech. */
export function buildHeat(fight: Fight, mech: MechUnit): void {
  const { board } = fight.field;
  const weaponHeat = fight.weaponHeat.get(mech.id) ?? 0;
  const modifiers = heatAccount(board, mech, weaponHeat, fight.outsideHeat.get(mech.id));
  mech.heat = Math.max(0, total(modifiers));
  addTo(modifiers, 'cooling-to-spare', mech.heat - total(modifiers));
  fight.emit({ type: 'heat', unit: mech.id, modifiers, heat: mech.heat });

  const roll = fight.dice(mech.id, 'heat');
  const number = onScale(HEAT_SCALE.shutdown, mech.heat);
  if (number > 0 && !mech.shutdown) {
    const certain = number > 12 || mech.unconscious ? 'fail' : undefined;
    mech.shutdown = !rollCheck(fight, mech, roll, {
      check: 'shutdown',
      modifiers: atHeat(mech, number),
      certain,
    });
    if (mech.shutdown) tollOf(fight, mech).rolls.push({ reason: 'shutdown', value: 3 });
  }
  cookOff(fight, mech);
  if (isActive(mech) && hitsOn(mech, 'life support') > 0) {
    woundPilot(fight, mech, onScale(HEAT_SCALE.lifeSupport, mech.heat), 'heat-without-life-support', {
      roll,
      by: null,
    });
  }
}

export function tryToRestart(fight: Fight, mech: MechUnit): void {
  const number = onScale(HEAT_SCALE.shutdown, mech.heat);
  const certain = number === 0 ? 'pass' : number > 12 || mech.unconscious ? 'fail' : undefined;
  const check = { check: 'restart', modifiers: atHeat(mech, number), certain } as const;
  mech.shutdown = !rollCheck(fight, mech, fight.dice(mech.id, 'status'), check);
}
