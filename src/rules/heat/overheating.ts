import { explodeBin } from '../damage/mechDamage.js';
import { woundPilot } from '../damage/pilots.js';
import { fullDamage, WEAPONS } from '../equipment/weapons.js';
import { type Fight, rollCheck, tollOf } from '../fight.js';
import { indicesOf, maxBy } from '../lists.js';
import { addTo, total } from '../modifiers.js';
import { required } from '../result.js';
import { mechLocationSchema } from '../units/design.js';
import { hitsOn } from '../units/machine.js';
import { isActive, type MechUnit } from '../units/unit.js';
import { HEAT_SCALE, heatAccount, heatAfter, onScale } from './heat.js';

const atHeat = (mech: MechUnit, number: number) => [{ label: `heat ${mech.heat}`, value: number }];

/** Heat sets off the ammo that does most damage a salvo, and of that the fullest bin. */
function cookOff(fight: Fight, mech: MechUnit): void {
  const number = onScale(HEAT_SCALE.ammo, mech.heat);
  const binAt = (bin: number) => required(mech.design.bins[bin], 'ammo bin');
  const loaded = indicesOf(mech.ammo).filter((bin) => mech.ammo[bin] !== 0);
  const bin = maxBy(loaded, (each) => 1000 * fullDamage(WEAPONS[binAt(each).weapon]) + (mech.ammo[each] ?? 0));
  if (number === 0 || bin === undefined) return;
  const roll = fight.dice(mech.id, 'heat');
  if (rollCheck(fight, mech, roll, { check: 'ammo', reason: '', modifiers: atHeat(mech, number) })) return;
  explodeBin(fight, mech, mechLocationSchema.parse(binAt(bin).location), bin, { roll, by: null });
}

/** The heat step, for one mech. */
export function buildHeat(fight: Fight, mech: MechUnit, weaponHeat: number): void {
  const { board } = fight.field;
  const modifiers = heatAccount(board, mech, weaponHeat);
  mech.heat = heatAfter(board, mech, weaponHeat);
  addTo(modifiers, 'cooling to spare', mech.heat - total(modifiers));
  fight.emit({ type: 'heat', unit: mech.id, modifiers, heat: mech.heat });

  const roll = fight.dice(mech.id, 'heat');
  const number = onScale(HEAT_SCALE.shutdown, mech.heat);
  if (number > 0 && !mech.shutdown) {
    const certain = number > 12 || mech.unconscious ? 'fail' : undefined;
    mech.shutdown = !rollCheck(fight, mech, roll, {
      check: 'shutdown',
      reason: '',
      modifiers: atHeat(mech, number),
      certain,
    });
    if (mech.shutdown) tollOf(fight, mech).rolls.push({ label: 'shutdown', value: 3 });
  }
  cookOff(fight, mech);
  if (isActive(mech) && hitsOn(mech, 'life support') > 0) {
    woundPilot(fight, mech, onScale(HEAT_SCALE.lifeSupport, mech.heat), 'heat, with life support hit', {
      roll,
      by: null,
    });
  }
}

export function tryToRestart(fight: Fight, mech: MechUnit): void {
  const number = onScale(HEAT_SCALE.shutdown, mech.heat);
  const certain = number === 0 ? 'pass' : number > 12 || mech.unconscious ? 'fail' : undefined;
  const check = { check: 'restart', reason: '', modifiers: atHeat(mech, number), certain } as const;
  mech.shutdown = !rollCheck(fight, mech, fight.dice(mech.id, 'status'), check);
}
