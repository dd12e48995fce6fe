// The computer player's use of later equipment.

import { describe, expect, it } from 'vitest';
import { type Field, unitOf } from '../../src/rules/field.js';
import { mountsFor, weaponsOf } from '../../src/rules/units/layout.js';
import { setState } from '../../src/rules/units/mounts.js';
import { worthOfHits } from '../../src/tactics/estimate/unitValue.js';
import { supportWorth } from '../../src/tactics/policy/electronics.js';
import { ARCHER, ATLAS, attack, HUNCHBACK, mechIn, move, scene, told, VTOL } from './scenes.js';

const OPPOSE = told({ order: 'oppose' });
const GHOST = told({ order: 'oppose' }, { ghost: true });
const ROTARY = 'Shadow Hawk SHD-5D';
const profileFired = (field: Field, weapon: string, directive = OPPOSE) =>
  attack(field, directive).declaration.shots.find(({ profile }) => profile.weapon === weapon)?.profile;

describe('a Rotary', () => {
  it('fires faster than a player is made to on an easy shot, and no faster for a ghost', () => {
    const field = scene([[ROTARY, 810]], [[ATLAS, 807]]);
    expect(profileFired(field, 'Rotary AC/5')?.rate).toBeGreaterThan(3);
    expect(profileFired(field, 'Rotary AC/5', GHOST)?.rate).toBe(3);
  });

  it('risks no more than it must on a long shot', () => {
    const field = scene([[ROTARY, 816]], [[ATLAS, 802]]);
    mechIn(field, 'B1').moved = { mode: 'walk', hexes: 3, heat: 1 };
    expect(profileFired(field, 'Rotary AC/5')?.rate).toBeLessThanOrEqual(3);
  });

  it.each([
    [801, false],
    [808, true],
  ])('once jammed, with a foe in %i, leaves the unit firing: %s', (at, fires) => {
    const field = scene([[ROTARY, 810]], [[ATLAS, at]]);
    const mech = mechIn(field);
    mechIn(field, 'B1').moved = { mode: 'walk', hexes: at === 801 ? 3 : 0, heat: 1 };
    const rotary = weaponsOf(mech.design).findIndex(({ item }) => item === 'Rotary AC/5');
    setState(mech, rotary, { misfed: true });
    expect(attack(field, OPPOSE).weapons.length > 0).toBe(fires);
  });
});

it('loads cluster against a fast VTOL, and slugs for an easy shot at a mech', () => {
  const against = (foe: string, hexes: number) => {
    const field = scene([['Centurion CN9-D', 810]], [[foe, 806]]);
    unitOf(field, 'B1').moved = { mode: 'walk', hexes, heat: 0 };
    return profileFired(field, 'LB 10-X AC')?.munition;
  };
  expect([against(VTOL, 7), against(ATLAS, 1)]).toEqual(['cluster', 'standard']);
});

it('keeps a heavy gauss quiet after moving only when the pilot would likely fall for a poor shot', () => {
  const fires = (piloting: number) => {
    const field = scene([['Barghest BGS-3T', 816]], [[ATLAS, 801]]);
    mechIn(field).moved = { mode: 'walk', hexes: 1, heat: 1 };
    mechIn(field).pilot.piloting = piloting;
    return profileFired(field, 'Heavy Gauss Rifle') !== undefined;
  };
  expect([fires(3), fires(10)]).toEqual([true, false]);
});

it('values hits on a stripped side torso more when it holds an XL engine', () => {
  const gain = (name: string) => {
    const mech = mechIn(scene([[name, 810]], []));
    const whole = worthOfHits(mech).left;
    mech.armour.LT = 0;
    return worthOfHits(mech).left / whole;
  };
  expect(gain('Atlas AS7-K')).toBeGreaterThan(1.1 * gain(ATLAS));
});

describe('MASC', () => {
  const dash = (strain: number, ghost: boolean) => {
    const field = scene([['Men Shen MS1-OA', 817]], [[ATLAS, 101]]);
    const mech = mechIn(field);
    for (const booster of mountsFor(mech.design, 'booster')) setState(mech, booster, { strain });
    return move(field, told({ order: 'advance', at: 803 }, { ghost })).trace.boosters.length;
  };

  it('is used to get somewhere, but not once it is strained, nor for a ghost', () =>
    expect([dash(0, false), dash(2, false), dash(0, true)]).toEqual([1, 0, 0]));

  it('is left alone when a run will do', () => {
    const field = scene([['Men Shen MS1-OA', 817]], [[ATLAS, 101]]);
    expect(move(field, told({ order: 'advance', at: 812 })).trace.boosters).toEqual([]);
  });
});

describe('stealth armour', () => {
  it('goes on under long fire, and off in a brawl', () => {
    const far = scene([['Sha Yu SYU-4B', 817]], [[ARCHER, 801]]);
    const near = scene([['Sha Yu SYU-4B', 810]], [[HUNCHBACK, 808]]);
    mechIn(near).stealth = true;
    expect([attack(far, OPPOSE).stealth, attack(near, OPPOSE).stealth]).toEqual([true, false]);
  });

  it('stays as a player left it', () =>
    expect(attack(scene([['Sha Yu SYU-4B', 817]], [[ARCHER, 801]]), GHOST).stealth).toBeUndefined());
});

describe('a scout', () => {
  it('values the hexes that put its network at short range, and only with a network', () => {
    const worthWith = (friend: string) => {
      const field = scene(
        [
          ['Crab CRB-C', 517],
          [friend, 817],
        ],
        [[HUNCHBACK, 803]],
      );
      return supportWorth(field, unitOf(field, 'A1'), OPPOSE.order, unitOf(field, 'B1'));
    };
    const worth = worthWith('Naginata NG-C3A');
    expect(worth?.(808)).toBeGreaterThan(5);
    expect([worth?.(816), worthWith(ARCHER)]).toEqual([0, undefined]);
  });

  it('fires its Narc and TAG for launchers that can use them', () => {
    const marks = (friend: string) => {
      const field = scene(
        [
          ['Raven RVN-3L', 808],
          [friend, 817],
        ],
        [[ATLAS, 805]],
      );
      return attack(field, OPPOSE).weapons;
    };
    expect(marks(ARCHER)).toEqual(expect.arrayContaining(['Narc', 'TAG']));
    expect(marks(HUNCHBACK)).not.toContain('TAG');
  });
});
