// Invented mechs that carry later equipment.

import { type ItemName, isWeaponName, salvosInATon, slotsTakenBy } from '../../src/rules/equipment/catalogue.js';
import type { Munition } from '../../src/rules/equipment/rows.js';
import { MECH_LOCATIONS, type MechLocation, slotCount } from '../../src/rules/units/anatomy.js';
import type { MechDesign, Mount } from '../../src/rules/units/design.js';

/** An item, or a ton of ammo. One that the catalogue gives no size fills a slot each time that it is listed. */
type Fitted = ItemName | [feeds: ItemName, munition: Munition];

const times = (count: number, item: ItemName) => Array<ItemName>(count).fill(item);
const LEG: ItemName[] = ['hip actuator', 'upper leg actuator', 'lower leg actuator', 'foot actuator'];

function built(
  figures: Partial<MechDesign>,
  engine: ItemName,
  load: Partial<Record<MechLocation, Fitted[]>>,
): MechDesign {
  const shape = { kind: 'mech', form: 'biped', tons: 60, ...figures } as const;
  const arm: ItemName[] = shape.form === 'quad' ? LEG : ['shoulder actuator', 'upper arm actuator'];
  const side = times(engine === 'engine' ? 0 : 2, engine);
  const frame: Record<MechLocation, ItemName[]> = {
    HD: ['life support', 'sensors', 'cockpit', 'sensors', 'life support'],
    CT: [...times(3, engine), ...times(4, 'gyro'), ...times(3, engine)],
    ...{ RT: side, LT: side, RA: arm, LA: arm, RL: LEG, LL: LEG },
  };
  const pieces: { mount: Mount; location: MechLocation }[] = [];
  for (const location of MECH_LOCATIONS) {
    for (const item of [...frame[location], ...(load[location] ?? [])]) {
      if (typeof item !== 'string') {
        const [feeds, munition] = item;
        pieces.push({
          location,
          mount: { item: 'ammo', location, feeds, munition, salvos: salvosInATon(feeds, munition) },
        });
        continue;
      }
      const size = slotsTakenBy(item, shape.tons);
      const mount =
        (size ? undefined : pieces.find((piece) => piece.mount.item === item)?.mount) ?? ({ item, location } as Mount);
      pieces.push(...Array.from({ length: size ?? 1 }, () => ({ mount, location })));
    }
  }
  const mounts = [...new Set(pieces.map(({ mount }) => mount))].sort(
    (a, b) => Number(isWeaponName(b.item)) - Number(isWeaponName(a.item)),
  );
  const slotsIn = (location: MechLocation) => {
    const held = pieces.filter((piece) => piece.location === location).map(({ mount }) => mounts.indexOf(mount));
    return Array.from({ length: slotCount(shape, location) }, (_, slot) => held[slot] ?? null);
  };
  return {
    chassis: 'Testbed',
    model: 'T-1',
    walk: 4,
    jump: 0,
    heatSinks: 10,
    heatSink: 'Double Heat Sink',
    canTwist: shape.form === 'biped',
    armour: { HD: 9, CT: 28, RT: 20, LT: 20, RA: 18, LA: 18, RL: 24, LL: 24, CTR: 8, RTR: 6, LTR: 6 },
    ...shape,
    mounts,
    slots: Object.fromEntries(MECH_LOCATIONS.map((each) => [each, slotsIn(each)])) as MechDesign['slots'],
  };
}

/** 1 Rotary AC/5, 2 LB 10-X AC, 3 Ultra AC/2. */
export const GUNSMITH = built({ chassis: 'Gunsmith' }, 'engine', {
  CT: ['MASC', 'MASC'],
  RT: ['Rotary AC/5', ['Rotary AC/5', 'standard'], 'C3 Master'],
  LT: ['LB 10-X AC', ['LB 10-X AC', 'standard'], ['LB 10-X AC', 'cluster'], 'Laser AMS'],
  RA: ['Ultra AC/2', ['Ultra AC/2', 'standard'], 'Triple-Strength Myomer'],
});

/** A quad. 1 Heavy Gauss Rifle, 2 ER Medium Laser. */
export const PROWLER = built({ chassis: 'Prowler', form: 'quad' }, 'engine', {
  HD: ['C3 Slave'],
  RT: ['Heavy Gauss Rifle', 'Stealth Armour'],
  LT: [['Heavy Gauss Rifle', 'standard'], 'Guardian ECM', 'Stealth Armour', 'CASE'],
  LA: ['ER Medium Laser'],
});

export const CROWDED = built(
  {
    chassis: 'Barghest Wolf',
    model: 'Prime',
    clan: true,
    tons: 100,
    walk: 3,
    heatSinks: 14,
    heatSink: 'Clan Double Heat Sink',
  },
  'Clan XL Engine',
  {
    HD: ['Clan ECM'],
    CT: ['Clan Improved Heavy Medium Laser'],
    RT: [
      'Clan ATM 6',
      ['Clan ATM 6', 'standard'],
      ['Clan ATM 6', 'extended range'],
      ['Clan ATM 6', 'high explosive'],
      'Clan Double Heat Sink',
      'Clan Anti-Missile System',
      ['Clan Anti-Missile System', 'standard'],
    ],
    LT: [
      'Clan LRM 15',
      'Artemis V',
      ['Clan LRM 15', 'standard'],
      'Clan Streak SRM 6',
      ['Clan Streak SRM 6', 'standard'],
      'Targeting Computer',
      'Targeting Computer',
    ],
    RA: [
      'Clan ER Large Laser',
      'Clan ER Medium Pulse Laser',
      'Clan LB 10-X AC',
      ['Clan LB 10-X AC', 'standard'],
      ['Clan LB 10-X AC', 'cluster'],
    ],
    LA: [
      'Clan ER Large Laser',
      'Clan Medium Pulse Laser',
      'Clan Medium Pulse Laser',
      'Clan Ultra AC/5',
      ['Clan Ultra AC/5', 'standard'],
      'Clan ER Small Laser',
      'Endo Steel',
    ],
    RL: ['Clan Double Heat Sink'],
    LL: ['Endo Steel', 'A-Pod'],
  },
);
