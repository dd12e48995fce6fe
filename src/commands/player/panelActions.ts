import { z } from 'zod';
import type { Game } from '../../game/game.js';
import { readWeapons, withLoadings } from '../../language/weapons/choice.js';
import { defined } from '../../rules/lists.js';
import { meleeAttackSchema } from '../../rules/orders.js';
import type { Unit } from '../../rules/units/unit.js';
import { deny, orDeny } from '../../services/refusal.js';
import { PANELS } from '../../views/orders/panel.js';
import { currentGameOf, PLAYERS, turnAction } from '../access.js';
import type { Action, Answer, Context } from '../define.js';
import { targetNamed } from '../lookup.js';
import { checkCanStrike } from './blows.js';
import { meansNone } from './fire.js';
import { lanceOf, ownUnit } from './ownUnits.js';
import { legalMove } from './paths.js';
import { weaponsNamed } from './shots.js';
import { switchStealth } from './stealth.js';
import { checkOpenFor, orderByHand, othersByHand } from './turnBuffer.js';

const panelSchema = z.enum(PANELS).catch('move');

/** A control on one unit's panel. Its id names the unit, which is checked against the presser every time. */
const unitAction = (
  name: string,
  run: (context: Context, game: Game, unit: Unit, args: string[], values: string[]) => Answer,
): Action =>
  turnAction({
    name,
    access: PLAYERS,
    run(context, [id = '', ...args], values) {
      const game = currentGameOf(context);
      return run(context, game, ownUnit(context, game, id), args, values);
    },
  });

export const PANEL_ACTIONS: Action[] = [
  turnAction({
    name: 'panel',
    access: PLAYERS,
    run(context, [panel, id], [picked]) {
      const game = currentGameOf(context);
      const unit = ownUnit(context, game, picked ?? id ?? lanceOf(context, game)[0]?.id);
      if (unit.side === 'players') checkOpenFor(game, unit, 'fire');
      const asked = { game, unit, wanted: panelSchema.parse(panel), others: othersByHand(context, game, unit) };
      return () => context.app.planning.run('panel', asked, context.caller);
    },
  }),

  unitAction('go', (context, game, unit, [then, _key, path = '']) =>
    orderByHand(context, game, unit, { move: legalMove(context, game, unit, path) }, panelSchema.parse(then)),
  ),

  unitAction('target', (context, game, unit, _args, [picked = 'none']) => {
    const volleys = meansNone(picked) ? [] : [{ target: targetNamed(game, unit, picked), weapons: null }];
    // The menu has no place for a second choice or an intent, so it leaves those that were typed.
    const { backup, intent } = game.orders[unit.id]?.fire ?? {};
    const reserves = volleys.length > 0 && defined({ backup, intent });
    return orderByHand(context, game, unit, { fire: { volleys, ...reserves } }, 'fire');
  }),

  unitAction('weapons', (context, game, unit, _args, picked) => {
    const order = game.orders[unit.id]?.fire;
    const volley = order?.volleys[0] ?? deny('Choose a target first.');
    const { weapons } = weaponsNamed(game, unit, volley.target, picked.join(','));
    return orderByHand(context, game, unit, { fire: { ...order, volleys: [{ ...volley, weapons }] } }, 'fire');
  }),

  unitAction('load', (context, game, unit, _args, [picked = 'best']) => {
    const order = game.orders[unit.id]?.fire ?? deny('Choose a target first.');
    const loadings = picked === 'best' ? undefined : withLoadings(order.loadings, orDeny(readWeapons(picked, unit)));
    return orderByHand(context, game, unit, { fire: { ...order, loadings } }, 'fire');
  }),

  unitAction('stealth', (context, game, unit, [state, then]) =>
    switchStealth(context, game, unit, state === 'on', panelSchema.parse(then)),
  ),

  unitAction('melee', (context, game, unit, _args, [picked = '']) => {
    const [kind, target = ''] = picked.split(' ');
    const attack = meleeAttackSchema.safeParse(kind).data;
    if (attack) checkCanStrike(unit, attack);
    return orderByHand(
      context,
      game,
      unit,
      { ifAdjacent: undefined, melee: attack && { attack, target: targetNamed(game, unit, target) } },
      'fire',
    );
  }),
];
