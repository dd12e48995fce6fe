import { LATEST_ARRIVAL, natureSchema } from '../../battle/state/state.js';
import { MAX_ORDER_LENGTH } from '../../language/orders/read.js';
import { sideSchema } from '../../rules/units/unit.js';
import { suggestAnyUnit, suggestDesigns } from '../lookup.js';
import { choice, facing, file, flag, hex, integer, type OptionValues, optional, text, user } from '../options.js';
import { suggestOrders } from '../player/order.js';
import { approximateOption } from '../unitUploads.js';

/** Discord allows a command 25 options, and these are 25. */
export const ADD_OPTIONS = {
  side: choice('Whose unit it is', sideSchema.options),
  unit: optional(text('A known unit, such as Hunchback HBK-4G', { max: 100, suggest: suggestDesigns })),
  file: optional(file('A MegaMek .mtf, .blk or .mul')),
  at: optional(hex("Its hex; by default on its side's home edge")),
  facing: optional(facing('By default towards the other side')),
  player: optional(user('Who plays it; for a lance mate, robot or mercenary, whose orders it takes')),
  role: optional(
    choice("By default a mech on the players' side is a player's own, and the rest are computer-run", [
      'player',
      'computer',
      'mercenary',
    ]),
  ),
  pilot: optional(text("The pilot's or commander's name")),
  gunnery: optional(integer('Lower is better; 4 unless set', 0, 8)),
  piloting: optional(integer('Lower is better; 5 unless set', 0, 8)),
  tactics: optional(integer('Added to BOSS initiative; 0 unless set', 0, 12)),
  nature: optional(choice('What it does when it disobeys; rolled unless set', natureSchema.options)),
  discipline: optional(integer('Obeys on this or less, on 1d12; 8 unless set', 3, 11)),
  morale: optional(integer('Fights on with this or less, on 1d12; rolled unless set', 3, 11)),
  boss: optional(flag('An enemy that rolls initiative against the players')),
  robot: optional(flag("Remote-controlled, through its leader's Controller")),
  modules: optional(choice('Fit a Controller, a jammer or both', ['controller', 'jammer', 'both'])),
  leader: optional(text('The mech whose lance it joins, or whose Controller runs it', { suggest: suggestAnyUnit })),
  group: optional(text('The auxiliary unit that it joins, under one commander')),
  count: optional(integer('How many; vehicles or platoons added together form one auxiliary unit', 1, 12)),
  order: optional(
    text('Its standing order; Oppose the nearest foe unless set', { max: MAX_ORDER_LENGTH, suggest: suggestOrders }),
  ),
  backup: optional(text("A robot's back-up order; Hold unless set", { max: MAX_ORDER_LENGTH, suggest: suggestOrders })),
  elevation: optional(integer("A VTOL's levels above the ground; 3 unless set", 1, 30)),
  partial: optional(flag('Add what can be played of a force list, and leave out the rest')),
  approximate: approximateOption,
};
const { side, partial: _, ...others } = ADD_OPTIONS;

/** A button does the job of `partial`, which makes room for the round. */
export const REINFORCE_OPTIONS = {
  side,
  arrives: integer('The round in which it arrives', 1, LATEST_ARRIVAL),
  ...others,
};

export type AddOptions = Omit<OptionValues<typeof ADD_OPTIONS>, 'partial'> & {
  partial?: boolean | undefined;
  arrives?: number;
};
