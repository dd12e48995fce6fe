// The weapons of an order, which go by name since the order may be for several units.

import { WEAPON_NAMES, type WeaponName } from '../../rules/equipment/catalogue.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { mountOf, weaponsOf } from '../../rules/units/layout.js';
import type { Machine } from '../../rules/units/machine.js';
import type { StandingOrder } from '../../tactics/standingOrder.js';
import { quoted } from '../spelling.js';
import { readWeapons } from '../weapons/choice.js';
import type { Arms, Wish } from './stages.js';

type Armament = Pick<StandingOrder, 'weapons' | 'spare' | 'loadings'>;

const inOrder = (names: WeaponName[]) => WEAPON_NAMES.filter((name) => names.includes(name));

function namesOf({ arms, names }: Arms, machine: Machine | undefined): Result<Armament> {
  const text = arms.join(', ');
  if (!machine || arms.length === 0) return ok({ weapons: inOrder(names) });
  const read = readWeapons(text, machine);
  if (!read.ok) return read;
  const weapons = inOrder(read.value.weapons.map((weapon) => mountOf(machine, weapon).item));
  if (weaponsOf(machine.design).filter(({ item }) => weapons.includes(item)).length > read.value.weapons.length)
    return refuse(`${quoted(text)} is only some of a kind, and an order takes all the weapons of a name or none.`);
  const loadings = new Map(
    read.value.loadings.map(({ weapon, ...load }) => [mountOf(machine, weapon).item, load] as const),
  );
  return ok({ weapons, loadings: [...loadings].map(([weapon, load]) => ({ weapon, ...load })) });
}

/** To save what it does not carry is harmless, and lets one order serve a whole lance. */
export function sparedIn(wishes: Wish[], machine: Machine | undefined): Result<WeaponName[]> {
  const spare: WeaponName[] = [];
  for (const { spared } of wishes) {
    if (!spared) continue;
    const carried = machine && weaponsOf(machine.design).some(({ item }) => spared.names.includes(item));
    const read = namesOf(spared, carried ? machine : undefined);
    if (!read.ok) return read;
    if (read.value.loadings?.length) return refuse('Name the munition to fire, and not one to save.');
    spare.push(...(read.value.weapons ?? []));
  }
  return ok(inOrder(spare));
}

export function armamentIn(wishes: Wish[], machine: Machine | undefined): Result<Armament> {
  const spare = sparedIn(wishes, machine);
  if (!spare.ok) return spare;
  const armed = wishes.filter(({ using }) => using);
  const using = {
    arms: armed.flatMap((wish) => wish.using?.arms ?? []),
    names: armed.flatMap((wish) => wish.using?.names ?? []),
  };
  const used = armed.length > 0 ? namesOf(using, machine) : ok<Armament>({});
  if (!used.ok) return used;
  const { weapons, loadings } = used.value;
  if (weapons?.every((name) => spare.value.includes(name)))
    return refuse('That leaves no weapon to fire. To fire none, say hold fire.');
  // "Use infernos" says how to load the launchers, and nothing of the other weapons.
  return ok({
    ...(weapons && using.names.length > 0 && { weapons }),
    ...(spare.value.length > 0 && { spare: spare.value }),
    ...(loadings?.length && { loadings }),
  });
}
