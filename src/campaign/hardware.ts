import { groupBy, sum } from '../rules/lists.js';
import { ok, type Result, refuse } from '../rules/result.js';
import { MECH_LOCATIONS } from '../rules/units/anatomy.js';
import { type Design, designName, type Module, modulesOf, withModule } from '../rules/units/design.js';
import { binAt } from '../rules/units/layout.js';
import { isLost, type Machine, newMachine, refitted } from '../rules/units/machine.js';
import { type Load, rearmed } from '../rules/units/rearming.js';
import {
  type Asset,
  assetName,
  type Company,
  crewOf,
  engagedFault,
  formationName,
  formationOf,
  issueId,
  withAssets,
} from './company.js';
import { eraFault } from './eras.js';
import { isBeyondRepair } from './fates.js';
import type { Deal } from './ledger.js';
import { type Money, minus } from './money.js';
import { priceOf } from './prices.js';
import { isDamaged, mended, repairCost, saleValue, serviced } from './repairs.js';

export const MODULE_NAMES: Record<Module, string> = { controller: 'Controller', jammer: 'jammer' };

export const immovableFault = (design: Design) =>
  design.kind === 'turret' ? `A ${designName(design)} is a building, and cannot travel with a force.` : null;

export function withNewAsset(before: Company, machine: Asset['machine']): { company: Company; asset: Asset } {
  const [id, company] = issueId(before, 'U');
  const asset = { id, machine, crew: null, group: null, robot: false, owner: null };
  return { company: withAssets(company, asset), asset };
}

export function buy(before: Company, design: Design, price?: Money): Result<Deal & { asset: Asset }> {
  const fault = immovableFault(design) ?? eraFault(design, before.era);
  if (fault) return refuse(fault);
  const { company, asset } = withNewAsset(before, newMachine(design));
  const amount = minus(price ?? priceOf(design, company.prices));
  return ok({ company, asset, entry: { kind: 'purchase', amount, memo: `Bought ${assetName(asset)}` } });
}

function usedFault(machine: Machine): string | null {
  return isBeyondRepair(machine)
    ? `The ${designName(machine.design)} is a write-off. Take it out of the list.`
    : immovableFault(machine.design);
}

/** Machines with a past, as one deal. Each costs its price less its repairs, and arrives armed, as from a battle. */
export function buyUsed(before: Company, lot: readonly Machine[], price?: Money): Result<Deal & { assets: Asset[] }> {
  const fault = lot.map((machine) => usedFault(machine) ?? eraFault(machine.design, before.era)).find(Boolean);
  if (fault) return refuse(fault);
  let company = before;
  const assets = lot.map((machine) => {
    const added = withNewAsset(company, serviced(machine));
    company = added.company;
    return added.asset;
  });
  const [first, last] = [assets[0], assets.at(-1)];
  if (!first || !last) return refuse('That force list has no units.');
  const { prices } = company;
  const worth = sum(lot.map((machine) => priceOf(machine.design, prices) - repairCost(machine, prices)));
  const memo = `Bought ${first === last ? assetName(first) : `${first.id} to ${last.id}`}, from a force list`;
  return ok({ company, assets, entry: { kind: 'purchase', amount: minus(price ?? worth), memo } });
}

export function sell(company: Company, asset: Asset, price?: Money): Result<Deal> {
  const fault = engagedFault(company, asset);
  if (fault) return refuse(fault);
  return ok({
    company: { ...company, assets: company.assets.filter(({ id }) => id !== asset.id) },
    entry: {
      kind: 'sale',
      amount: price ?? saleValue(asset.machine, company.prices),
      memo: `Sold ${assetName(asset)}`,
    },
  });
}

export function repair(company: Company, asset: Asset): Result<Deal> {
  const fault = engagedFault(company, asset);
  if (fault) return refuse(fault);
  if (!isDamaged(asset.machine)) return refuse(`${assetName(asset)} is undamaged and fully armed.`);
  const amount = minus(repairCost(asset.machine, company.prices));
  return ok({
    company: withAssets(company, { ...asset, machine: mended(asset.machine) }),
    entry: { kind: 'repair', amount, memo: `Repaired ${assetName(asset)}` },
  });
}

/** Upkeep pays for ammo of every kind, so the entry moves no money. It is there to be read, and reversed. */
export function rearm(company: Company, before: Asset, loads: readonly Load[]): Result<Deal & { asset: Asset }> {
  const fault = engagedFault(company, before);
  if (fault) return refuse(fault);
  const asset = { ...before, machine: rearmed(before.machine, loads) };
  const kinds = [...groupBy(loads, ({ bin, munition }) => `${binAt(asset.machine, bin).feeds} ${munition}`)];
  const loaded = kinds.map(([kind, { length }]) => (length > 1 ? `${kind} ×${length}` : kind));
  const memo = `Rearmed ${assetName(asset)}: ${loaded.join(', ')}`;
  return ok({ company: withAssets(company, asset), asset, entry: { kind: 'rearming', amount: 0, memo } });
}

/** The damaged machines that are at home. */
export const repairable = (company: Company) =>
  company.assets.filter((asset) => isDamaged(asset.machine) && !engagedFault(company, asset));

/** Converts a mech, or all of an auxiliary unit. Its crew stands down, and it stays in their player's lance. */
export function convert(company: Company, asset: Asset, player?: string): Result<Deal> {
  const members = formationOf(company, asset);
  const crew = crewOf(company, asset);
  const name = formationName(company, asset);
  const fault = engagedFault(company, ...members);
  if (fault) return refuse(fault);
  if (asset.robot) return refuse(`${name} is remote-controlled already.`);
  if (crew?.role === 'pc') return refuse(`${name} is ${crew.pilot.name}'s own mech. Assign them another first.`);
  const platoon = members.find(({ machine }) => machine.kind === 'infantry');
  if (platoon) {
    const way = members.length > 1 ? ` Take ${platoon.id} out of ${name} first, with /company detach.` : '';
    return refuse(`A platoon is people, and cannot be converted to remote control.${way}`);
  }
  const owner = player ?? crew?.player ?? null;
  const { robotMech, robotAuxiliary } = company.prices;
  const amount = minus(asset.machine.kind === 'mech' ? robotMech : robotAuxiliary);
  return ok({
    company: withAssets(company, ...members.map((member) => ({ ...member, robot: true, crew: null, owner }))),
    entry: { kind: 'conversion', amount, memo: `Converted ${name} to remote control` },
  });
}

export function fit(company: Company, asset: Asset, module: Module): Result<Deal> {
  const { machine } = asset;
  const [name, part] = [assetName(asset), MODULE_NAMES[module]];
  const fault = engagedFault(company, asset);
  if (fault) return refuse(fault);
  if (machine.kind !== 'mech') return refuse(`Only a mech can carry a ${part}, and ${name} is not one.`);
  if (modulesOf(machine.design).includes(module)) return refuse(`${name} has a ${part} already.`);
  const design = withModule(machine.design, module);
  if (!design) return refuse(`${name} has no free slot for a ${part}.`);
  const isInLostLocation = MECH_LOCATIONS.some(
    (location) => design.slots[location] !== machine.design.slots[location] && isLost(machine, location),
  );
  if (isInLostLocation) return refuse(`The free slot of ${name} has been shot away. Repair it first.`);
  return ok({
    company: withAssets(company, { ...asset, machine: refitted(machine, design) }),
    entry: { kind: 'module', amount: minus(company.prices.module), memo: `Fitted a ${part} to ${name}` },
  });
}
