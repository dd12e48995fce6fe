import { randomUUID } from 'node:crypto';
import { startFault } from '../../battle/edits/setup.js';
import type { Battle } from '../../battle/state/state.js';
import { COLOURS } from '../../game/message.js';
import type { App } from '../../services/app.js';
import { deny } from '../../services/refusal.js';
import { forecastLines } from '../../views/forecast.js';
import { userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { integer, optional } from '../options.js';

const FORECASTS_AT_ONCE = 2;
const MOST_FORECAST_BATTLES = 1000;
/** Discord takes an answer for 15 minutes. */
const TIME_LIMIT_MS = 10 * 60 * 1000;

/** The servers with a forecast running. */
const running = new WeakMap<App, Set<string>>();

/** A battle's cost grows with about the square of its units, so large ones get fewer plays, as do veterans. */
function defaultBattles({ units, rules }: Battle): number {
  const effort = rules.enemySkill === 'veteran' ? 3 : 1;
  return Math.max(10, Math.min(200, Math.round(12_800 / effort / units.length ** 2)));
}

export const forecast = command({
  name: 'battle forecast',
  description: 'Play the battle out many times, computer against computer, to see how fair it is',
  access: GM,
  options: {
    battles: optional(
      integer('How many times; 200 unless the battle is large or the enemy veteran', 10, MOST_FORECAST_BATTLES),
    ),
  },
  run(context, options) {
    const { app, caller } = context;
    const { battle } = openGameOf(context);
    const fault = startFault(battle);
    if (fault) deny(`${fault} Add some with \`/battle add\`.`);
    return async () => {
      const servers = running.get(app) ?? new Set();
      running.set(app, servers);
      if (servers.has(caller.guildId))
        deny('This server has a forecast running already. Try again when it has answered.');
      if (servers.size >= FORECASTS_AT_ONCE)
        deny(`${FORECASTS_AT_ONCE} forecasts are running, which is the limit. Try again in a minute.`);
      servers.add(caller.guildId);
      const signal = AbortSignal.timeout(TIME_LIMIT_MS);
      try {
        const battles = options.battles ?? defaultBattles(battle);
        const tally = await app.forecaster.forecast(battle, { battles, seed: randomUUID(), signal });
        return {
          embeds: [
            {
              title: `Forecast: ${userText(battle.name)}`,
              color: COLOURS.plain,
              description: forecastLines(battle, tally).join('\n'),
            },
          ],
        };
      } catch (error) {
        if (signal.aborted) deny('The forecast took more than 10 minutes. Ask for fewer `battles`.');
        throw error;
      } finally {
        servers.delete(caller.guildId);
      }
    };
  },
});
