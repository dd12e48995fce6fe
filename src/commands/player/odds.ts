import { deny } from '../../services/refusal.js';
import { PLAYERS, runningGameOf } from '../access.js';
import { command } from '../define.js';
import { foeNamed } from '../lookup.js';
import { facing, hex, optional, text } from '../options.js';
import { ownUnit, suggestFoes, unitOption } from './ownUnits.js';

export const odds = command({
  name: 'odds',
  description: 'What if I stood there? The shots and expected damage both ways. It orders nothing',
  example: '/odds target:B1 from:0507',
  access: PLAYERS,
  options: {
    target: text('The foe', { suggest: suggestFoes }),
    from: optional(hex('The hex to try; by default where your planned move ends')),
    facing: optional(facing('The facing to try there; by default the best')),
    unit: unitOption,
  },
  run(context, options) {
    const game = runningGameOf(context);
    const own = ownUnit(context, game, options.unit);
    const target = foeNamed(game, own, options.target);
    const asked = { game, own, target, from: options.from, facing: options.facing };
    return async () => {
      const reply = await context.app.planning.run('oddsReply', asked, context.caller);
      return reply.ok ? reply.value : deny(reply.error);
    };
  },
});
