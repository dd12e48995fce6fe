import { type Game, isRunning } from '../../game/game.js';
import { durationWords, readDuration } from '../../language/duration.js';
import { resolveIfReady, wound } from '../../services/clock.js';
import { orDeny } from '../../services/refusal.js';
import { joined, timestamp } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { command } from '../define.js';
import { flag, optional, type Suggest, text } from '../options.js';
import { stepIn } from './stepIn.js';

function clockWords({ clock: { period, auto, dueAt } }: Game): string {
  const resolves = auto
    ? `A round resolves by itself when everyone is ready${period === null ? '' : ' or time is up'}.`
    : 'The GM resolves each round.';
  return joined(
    ' ',
    period === null ? 'Rounds have no deadline.' : `Each round stays open for **${durationWords(period)}**.`,
    dueAt !== null && `This one closes ${timestamp(dueAt)}.`,
    resolves,
  );
}

const suggestTimes: Suggest = (_, typed) => {
  const read = readDuration(typed);
  const times = read.ok
    ? [read.value === null ? 'off' : durationWords(read.value)]
    : ['24 hours', '2 days', '3 days', '1 week', 'off'];
  return times.map((time) => ({ name: time, value: time }));
};

export const deadlineCommand = command({
  name: 'gm deadline',
  description: 'Set how long a round stays open, and whether it resolves by itself',
  access: GM,
  example: '/gm deadline time:48h auto:true',
  options: {
    time: optional(text('Such as 48h, 2 days or off. This round has that long from now', { suggest: suggestTimes })),
    auto: optional(flag('Resolve when all are ready or time is up, ghosting the silent')),
  },
  run(context, { time, auto }) {
    const before = openGameOf(context);
    if (time === undefined && auto === undefined)
      return { content: `${clockWords(before)} Change that with \`time\` and \`auto\`.` };
    const period = time === undefined ? before.clock.period : orDeny(readDuration(time));
    const set = { ...before.clock, period, auto: auto ?? before.clock.auto, idleRounds: 0 };
    // Until the status post is delivered, nobody's time is running.
    const open = isRunning(before) && before.status?.turn === before.turn && !before.faulted;
    const restarts = open && (time !== undefined || set.dueAt === null);
    const changed = { ...before, clock: restarts ? wound(set, context.app.now()) : set };
    const note = clockWords(changed);
    const resolve = resolveIfReady(context.app, stepIn(context, changed, note, { announce: true }));
    return async () => {
      await resolve?.();
      return { content: note };
    };
  },
});
