import type { Action, Command } from '../define.js';
import { deploy } from './deploy.js';
import { eject } from './eject.js';
import { fire } from './fire.js';
import { ghost } from './ghost.js';
import { join, joinAction } from './join.js';
import { lance, lanceAction } from './lance.js';
import { map } from './map.js';
import { melee } from './melee.js';
import { move } from './move.js';
import { odds } from './odds.js';
import { acceptAction } from './offers.js';
import { order, orderAction } from './order.js';
import { clearAction, orders } from './orders.js';
import { PANEL_ACTIONS } from './panelActions.js';
import { away, ready, readyAction } from './ready.js';
import { rolls, rollsAction } from './rolls.js';
import { sheet } from './sheet.js';
import { spot } from './spot.js';
import { status } from './status.js';
import { stealth } from './stealth.js';
import { turn } from './turn.js';
import { withdraw } from './withdraw.js';

export const PLAYER_COMMANDS: Command[] = [
  join,
  deploy,
  turn,
  move,
  fire,
  melee,
  spot,
  eject,
  withdraw,
  stealth,
  lance,
  order,
  ghost,
  orders,
  ready,
  away,
  status,
  map,
  sheet,
  odds,
  rolls,
];
export const PLAYER_ACTIONS: Action[] = [
  joinAction,
  lanceAction,
  orderAction,
  acceptAction,
  clearAction,
  readyAction,
  rollsAction,
  ...PANEL_ACTIONS,
];
