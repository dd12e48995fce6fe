import type { WeaponName } from '../../rules/equipment/catalogue.js';
import type { InfantryDesign } from '../../rules/units/design.js';

export type SmallArms = Extract<WeaponName, `Infantry ${string}`>;

/** One of Total Warfare's generic platoons. Support weapons cost a motorised or jump platoon 1 MP. */
export function platoon(
  name: Pick<InfantryDesign, 'chassis' | 'model'>,
  motive: InfantryDesign['motive'],
  weapon: SmallArms,
  troopers: number,
): InfantryDesign {
  const mp = weapon === 'Infantry Rifles' || weapon === 'Infantry Lasers' ? 3 : 2;
  return {
    kind: 'infantry',
    ...name,
    motive,
    troopers,
    walk: motive === 'motorised' ? mp : 1,
    jump: motive === 'jump' ? mp : 0,
    mounts: [{ item: weapon, location: 'body' }],
  };
}
