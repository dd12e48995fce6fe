import { battleValue } from '../../src/rules/units/battleValue.js';
import { type Design, designName, runningMp } from '../../src/rules/units/design.js';
import { newMachine, salvosLeft } from '../../src/rules/units/machine.js';

export function answerUnit(design: Design) {
  const machine = newMachine(design);
  const arms = {
    name: designName(design),
    kind: design.kind === 'vehicle' ? design.motive : design.kind,
    weapons: design.weapons.map(({ weapon, location, rear }) => `${weapon}@${location}${rear ? '(R)' : ''}`),
    ammo: Object.fromEntries(design.bins.map(({ weapon }) => [weapon, salvosLeft(machine, weapon)])),
  };
  if (machine.kind !== 'mech' && machine.kind !== 'vehicle') return arms;
  const { tons, walk, jump } = machine.design;
  const heatSinks = machine.kind === 'mech' ? machine.design.heatSinks : undefined;
  const { armour, structure } = machine;
  return { ...arms, tons, walk, run: runningMp(walk), jump, heatSinks, armour, structure };
}

export const answerValue = (design: Design) => ({ bv: battleValue(design) });
