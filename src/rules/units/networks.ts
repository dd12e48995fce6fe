// C3 networks. They form by themselves, and do not form again as members fall.

import type { Part } from '../equipment/rows.js';
import type { Field } from '../field.js';
import { ecmAcross } from './jamming.js';
import { mountsFor } from './layout.js';
import { working } from './mounts.js';
import { isActive, type Side, type Unit } from './unit.js';

const MOST_SLAVES = 3;
const MOST_PEERS = 6;

export interface Network {
  /** Unset for C3i, whose members are equals. */
  master: Unit | undefined;
  members: Unit[];
}

const fitted = ({ design }: Unit, part: Part) => mountsFor(design, part).length > 0;

export const isNetworked = (unit: Unit) => fitted(unit, 'c3 master') || fitted(unit, 'c3 slave') || fitted(unit, 'c3i');

const byLanceAndLabel = new Intl.Collator('en', { numeric: true }).compare;

/** Those of more than one unit, with the members that have fallen or are cut off. */
export function networksOf({ units }: Pick<Field, 'units'>, side: Side): Network[] {
  const having = (part: Part) =>
    units
      .filter((unit) => unit.side === side && fitted(unit, part))
      .sort((a, b) => byLanceAndLabel(`${a.lance ?? ''} ${a.id}`, `${b.lance ?? ''} ${b.id}`));
  const networks: Network[] = having('c3 master').map((master) => ({ master, members: [master] }));
  let slaves = having('c3 slave').filter((unit) => !fitted(unit, 'c3 master'));
  for (const anyLance of [false, true]) {
    for (const { master, members } of networks) {
      const open = slaves.filter(({ lance }) => anyLance || lance === master?.lance);
      members.push(...open.slice(0, MOST_SLAVES + 1 - members.length));
      slaves = slaves.filter((slave) => !members.includes(slave));
    }
  }
  const peers = having('c3i');
  for (let first = 0; first < peers.length; first += MOST_PEERS)
    networks.push({ master: undefined, members: peers.slice(first, first + MOST_PEERS) });
  return networks.filter(({ members }) => members.length > 1);
}

const isOnline = (unit: Unit, part: Part) => isActive(unit) && !unit.shutdown && working(unit, part) > 0;

/** The friends whose sight a unit can use from where it stands. */
export function linkedTo(field: Field, unit: Unit): Unit[] {
  if (!isNetworked(unit)) return [];
  const network = networksOf(field, unit.side).find(({ members }) => members.some(({ id }) => id === unit.id));
  if (!network) return [];
  const others = network.members.filter(({ id }) => id !== unit.id);
  const isClear = (from: Unit, to: Unit) => !ecmAcross(field, unit, from.at, to.at);
  const master = network.master?.id === unit.id ? unit : network.master;
  if (!master)
    return isOnline(unit, 'c3i') ? others.filter((peer) => isOnline(peer, 'c3i') && isClear(unit, peer)) : [];
  const reachesMaster = (member: Unit) =>
    isOnline(member, member === master ? 'c3 master' : 'c3 slave') && isClear(member, master);
  return reachesMaster(master) && reachesMaster(unit) ? others.filter(reachesMaster) : [];
}
