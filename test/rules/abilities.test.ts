import { describe, expect, it } from 'vitest';
import { disciplineModifiers, obeysOn } from '../../src/battle/command/discipline.js';
import { legalPart } from '../../src/battle/phases/activation.js';
import type { Battle } from '../../src/battle/state/state.js';
import { declareFire } from '../../src/rules/attack/declaration.js';
import { meleeModifiers } from '../../src/rules/attack/melee.js';
import { worthOfShot } from '../../src/rules/attack/shot.js';
import { unitOf } from '../../src/rules/field.js';
import { sum } from '../../src/rules/lists.js';
import type { Modifier } from '../../src/rules/modifiers.js';
import { pilotingModifiers } from '../../src/rules/movement/piloting.js';
import { STAY } from '../../src/rules/orders.js';
import { ABILITY_NAMES, type AbilityName } from '../../src/rules/units/abilities.js';
import { batteryOf } from '../../src/tactics/estimate/firepower.js';
import { ATLAS, boardOf, GRIFFIN, LOCUST, mechIn, scene } from '../tactics/scenes.js';

const woods = boardOf((hex) => hex === 816 && { woods: 1 });

/** A Griffin with the ability, in woods, and an Atlas at long range for its PPC. */
function fieldWith(ability: AbilityName): Battle {
  const pilot = { abilities: [ability], favourite: 'PPC' as const };
  return scene(
    [
      [GRIFFIN, 816, 0, { pilot }],
      [LOCUST, 116, 0, { commander: { leader: 'A1' } }],
    ],
    [[ATLAS, 803]],
    woods,
  );
}

const shotsIn = (field: Battle, from = 'A1', target = 'B1') =>
  declareFire(field, unitOf(field, from), { volleys: [{ target, weapons: null }] }, { budget: 99 }).shots;
const ofAbilities = (modifiers: readonly Modifier[] = []) =>
  modifiers.filter(({ reason }) => reason.startsWith('ability:'));
const byWeapon = (field: Battle) =>
  Object.fromEntries(
    shotsIn(field).map(({ profile, modifiers }) => [
      profile.weapon,
      sum(ofAbilities(modifiers).map(({ value }) => value)),
    ]),
  );
const commandOver = (field: Battle) => {
  const unit = unitOf(field, 'A2');
  return disciplineModifiers(field, [{ unit, ...legalPart(field, unit, STAY), order: null, byHand: {} }]);
};

describe('each ability shows as a reason, and only where it applies', () => {
  const tried: AbilityName[] = [];
  const ability = (name: AbilityName, check: (field: Battle) => void) => {
    tried.push(name);
    it(name, () => check(fieldWith(name)));
  };

  ability('Old Faithful', (field) => expect(byWeapon(field)).toEqual({ PPC: -1, 'LRM 10': 0 }));
  ability('Long Eye', (field) => expect(byWeapon(field)).toEqual({ PPC: -1, 'LRM 10': 0 }));
  ability('Soft Landing', (field) => {
    expect(byWeapon(field).PPC).toBe(0);
    mechIn(field).moved = { mode: 'jump', hexes: 3, heat: 3 };
    expect(byWeapon(field).PPC).toBe(-1);
  });
  ability('Cold Blood', (field) => {
    expect(byWeapon(field).PPC).toBe(0);
    mechIn(field).heat = 13;
    expect(byWeapon(field).PPC).toBe(-1);
  });
  ability('Pit Fighter', (field) =>
    expect(ofAbilities(meleeModifiers(field, mechIn(field), mechIn(field, 'B1')))).toEqual([
      { reason: 'ability:Pit Fighter', value: -1 },
    ]),
  );
  ability('Sea Legs', (field) =>
    expect(ofAbilities(pilotingModifiers(mechIn(field)))).toEqual([{ reason: 'ability:Sea Legs', value: -1 }]),
  );
  ability('Woodwise', (field) => {
    expect(ofAbilities(shotsIn(field, 'B1', 'A1')[0]?.modifiers)).toEqual([{ reason: 'ability:Woodwise', value: 1 }]);
    mechIn(field).at = 815;
    expect(ofAbilities(shotsIn(field, 'B1', 'A1')[0]?.modifiers)).toEqual([]);
  });
  ability('Lance Leader', (field) => {
    const obeys = (battle: Battle) => obeysOn(battle, unitOf(battle, 'A2'), commandOver(battle));
    expect([obeys(field), obeys({ ...field, rules: { ...field.rules, disciplineModifier: 'roll' } })]).toEqual([9, 9]);
    mechIn(field).unconscious = true;
    expect(obeys(field)).toBe(8);
  });

  it('and none is left untried', () => expect(tried.toSorted()).toEqual(ABILITY_NAMES.toSorted()));
});

it("the computer player's tables know a pilot's ability, even in a machine that they have seen without it", () => {
  const field = fieldWith('Old Faithful');
  const [able, foe] = [mechIn(field), mechIn(field, 'B1')];
  const plain = { ...able, pilot: { ...able.pilot, abilities: undefined } };
  const [without, estimate] = [plain, able].map((unit) => batteryOf(unit, foe).damage(-99, 0, 13, 4));
  expect(estimate).toBeCloseTo(sum(shotsIn(field).map(worthOfShot)), 3);
  expect(without).toBeLessThan(estimate ?? 0);
});
