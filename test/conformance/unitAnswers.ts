import { isWeaponName } from '../../src/rules/equipment/catalogue.js';
import { coolingOf } from '../../src/rules/heat/heat.js';
import { salvosLeft } from '../../src/rules/units/ammo.js';
import { type ArmourFace, locationCode } from '../../src/rules/units/anatomy.js';
import { battleValue } from '../../src/rules/units/battleValue.js';
import { type Design, designName, runningMp } from '../../src/rules/units/design.js';
import { binsOf, weaponsOf } from '../../src/rules/units/layout.js';
import { newMachine } from '../../src/rules/units/machine.js';

export function answerUnit(design: Design) {
  const machine = newMachine(design);
  const arms = {
    name: designName(design),
    kind: design.kind === 'vehicle' ? design.motive : design.kind,
    weapons: weaponsOf(design).map(
      ({ item, location, rear }) => `${item}@${locationCode(design, location)}${rear ? '(R)' : ''}`,
    ),
    ammo: Object.fromEntries(
      binsOf(design).flatMap(({ feeds }) => (isWeaponName(feeds) ? [[feeds, salvosLeft(machine, feeds)]] : [])),
    ),
  };
  if (machine.kind !== 'mech' && machine.kind !== 'vehicle') return arms;
  const { tons, walk, jump } = machine.design;
  const heatSinks = machine.kind === 'mech' ? machine.design.heatSinks : undefined;
  const cooling = machine.kind === 'mech' ? coolingOf(machine) : undefined;
  const [armour, structure] = [machine.armour, machine.structure].map((points) =>
    Object.fromEntries(Object.entries(points).map(([face, left]) => [locationCode(design, face as ArmourFace), left])),
  );
  return { ...arms, tons, walk, run: runningMp(walk), jump, heatSinks, cooling, armour, structure };
}

export const answerValue = (design: Design) => ({ bv: battleValue(design) });
