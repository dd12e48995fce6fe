import { describe, expect, it } from 'vitest';
import { battleValue } from '../../../src/rules/units/battleValue.js';
import { type Fitting, rig, tank, ton } from '../../support/rigs.js';

// A bare rig has 161 armour, 83 structure and a gyro, for a defence of 552. It runs 6, which multiplies that by 1.2, and
// its 50 tons and its weapons by 1.12.
const valued = (defence: number, offence: number) => Math.round((552 + defence) * 1.2 + (50 + offence) * 1.12);
const fitted = (...RT: Fitting[]) => rig({ RT });
const LRMS = ['LRM 10', ton('LRM 10')] as const;

describe('Battle Value', () => {
  it.each([
    ['nothing', rig(), 0, 0],
    ['an XL engine', rig({}, { engine: 'XL Engine', bulge: 3 }), -62.25, 0],
    ['a heavy-duty gyro', rig({}, { gyro: 'Heavy-Duty Gyro' }), 25, 0],
    ['reflective armour', fitted('Reflective Armour'), 201.25, 0],
    ['ammo', fitted(...LRMS), -15, 101],
    ['ammo behind CASE', fitted(...LRMS, 'CASE'), 0, 101],
    [
      'CASE that cannot save an XL engine',
      rig({ RT: [...LRMS, 'CASE'] }, { engine: 'XL Engine', bulge: 3 }),
      -77.25,
      101,
    ],
    [
      'a Clan design’s ammo, in an arm and a leg',
      rig({ RA: [...LRMS], RL: [ton('LRM 10')] }, { clan: true }),
      -15,
      112,
    ],
    ['a gauss rifle', fitted('Gauss Rifle', ton('Gauss Rifle')), -7, 360],
    ['an anti-missile system', fitted('Anti-Missile System', ton('Anti-Missile System'), 'CASE'), 43, 0],
    ['Artemis', fitted(...LRMS, 'Artemis IV', 'CASE'), 0, 119],
    ['a targeting computer', fitted('PPC', 'Flamer', 'Targeting Computer'), 0, 226],
    [
      'an array, of its own kind of gun',
      fitted('Machine Gun', 'Machine Gun', 'Heavy Machine Gun', 'Machine Gun Array'),
      0,
      22.7,
    ],
    ['a Rotary’s heat at full rate', rig({ RT: ['Rotary AC/2', 'Medium Laser'] }, { heatSinks: 2 }), 0, 118 + 23],
    ['half a Streak’s heat', rig({ RT: ['Streak SRM 6', 'Medium Laser'] }, { heatSinks: 0 }), 0, 89 + 46],
  ])('counts %s', (_, design, defence, offence) => expect(battleValue(design)).toBe(valued(defence, offence)));

  it.each([
    ['MASC', fitted('MASC'), 552 * 1.3 + 50 * 1.37],
    ['triple-strength myomer', fitted('Triple-Strength Myomer'), 552 * 1.3 + 75 * 1.37],
    ['stealth armour', fitted('Stealth Armour', 'Guardian ECM'), 613 * 1.4 + 50 * 1.12],
    ['a small cockpit', rig({}, { cockpit: 'Small Cockpit' }), 0.95 * (552 * 1.2 + 50 * 1.12)],
    ['a sealed hull', tank({ body: ['Environmental Sealing'] }), 412.5 * 1.2 + 25 * 1.12],
  ])('is scaled by %s', (_, design, value) => expect(battleValue(design)).toBe(Math.round(value)));
});
