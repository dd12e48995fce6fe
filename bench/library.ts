// The start, and autocomplete, with a library as large as MegaMek's.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { ITEM_NAMES } from '../src/rules/equipment/catalogue.js';
import { required } from '../src/rules/result.js';
import { openLibrary } from '../src/services/library/library.js';
import { carrierFile, isSmallArms } from '../test/support/carriers.js';
import { openClub } from '../test/support/club.js';
import { build, withHost } from './loadHost.js';
import { note, percentile, report } from './measure.js';

const UNITS = 4200;
const MODELS_A_CHASSIS = 6;
const SYLLABLES = 'ka ro mi dun hel tor ash wyn gal bre'.split(' ');
/** Real files carry a few kB of history. */
const HISTORY = `history:${'It served in many wars, and is found in every state. '.repeat(50)}\n`;

const wordFor = (number: number) =>
  [...String(number).padStart(3, '0')].map((digit) => SYLLABLES[Number(digit)]).join('');

function libraryZip(): Uint8Array {
  const builds = ITEM_NAMES.filter((item) => !isSmallArms(item)).map(carrierFile);
  const files = Array.from({ length: UNITS }, (_, unit) => {
    const chassis = Math.floor(unit / MODELS_A_CHASSIS);
    const clanName = chassis % 3 === 0 ? `clanname:${wordFor(999 - chassis)} Wolf\n` : '';
    const name = `chassis:${wordFor(chassis)}\n${clanName}model:X${chassis}-${unit % MODELS_A_CHASSIS}M`;
    const text = required(builds[unit % builds.length], 'build').replace(/^chassis:.*\nmodel:.*/, name);
    return [`${unit}.mtf`, strToU8(text + HISTORY)] as const;
  });
  return zipSync(Object.fromEntries(files), { level: 1 });
}

/** Names that are there, a Clan name, a typo, and one that matches nothing and so is tried in every way. */
const TYPED = [`${wordFor(123)} X123-2M`, `${wordFor(999)} Wolf`, 'Timbre Wolf Prim', 'quizzical oxen 77'];

export async function run(): Promise<boolean> {
  build();
  return withHost(async (host) => {
    writeFileSync(join(host.folder, 'units.zip'), libraryZip());
    const began = performance.now();
    const bot = await host.start({ env: { LANCEPOST_LIBRARY: host.folder } });
    const ready = performance.now() - began;
    await bot.logs(/the library is read/);
    note(`${UNITS} zipped mechs were read ${((performance.now() - began) / 1000).toFixed(1)} s after the start`);
    await bot.stop();

    const club = await openClub();
    club.app.library = await openLibrary(host.folder);
    const { length } = club.app.library.allowing(true).designs;
    const member = club.member('kai');
    const times = TYPED.flatMap((text) =>
      [...text].map((_, last) => {
        const pressed = performance.now();
        member.suggest('sheet', 'unit', text.slice(0, last + 1));
        return performance.now() - pressed;
      }),
    );
    const [median, worst] = [percentile(times, 0.5), Math.max(...times)];
    const figure = `autocomplete among ${length} units: median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms of ${times.length} key presses`;
    return [
      report(`start to ready: ${(ready / 1000).toFixed(1)} s`, '3 s', ready <= 3000),
      report(figure, '50 ms', worst < 50 && length > UNITS),
    ].every(Boolean);
  });
}
