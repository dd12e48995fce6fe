import { randomBytes } from 'node:crypto';
import { newBattle } from '../../battle/edits/setup.js';
import { everyUnit } from '../../battle/state/reinforcements.js';
import type { Battle } from '../../battle/state/state.js';
import { mil } from '../../campaign/money.js';
import type { SetUp } from '../../content/scenarios/mms.js';
import { splitFileName } from '../../formats/files.js';
import { newGame } from '../../game/game.js';
import { LIMITS } from '../../game/message.js';
import { suggestByName } from '../../language/names.js';
import type { Board } from '../../rules/board/board.js';
import { DEFAULT_RULES, type HouseRules } from '../../rules/houseRules.js';
import type { App } from '../../services/app.js';
import { post } from '../../services/record/post.js';
import { deny, orDeny } from '../../services/refusal.js';
import { libraryScenario, SCENARIOS, setUpFrom } from '../../services/scenarios.js';
import { openScenarioUpload, readMegamekUpload } from '../../services/uploads.js';
import { insertGame } from '../../store/games.js';
import { lineUpMessage } from '../../views/briefing.js';
import { battleScene } from '../../views/scenes.js';
import { strandedWarning } from '../../views/stranded.js';
import { joined, mention, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { contractFor, suggestCampaigns } from '../campaign/link.js';
import { command } from '../define.js';
import { file, optional, type Suggest, text, type Uploaded, withLineBreaks } from '../options.js';
import { approximateOption, noteLines } from '../unitUploads.js';
import { checkCanPost } from './canPost.js';
import { mapOption, openMap } from './maps.js';

const DEFAULT_MAP = 'heron-ford';
const BRIEFING_LENGTH = 1500;

const onMap = ({ board, notes }: { board: Board; notes: string[] }): SetUp => ({
  battle: newBattle({ name: board.name, board }),
  notes,
});

interface Reading {
  approximate: boolean | undefined;
  seed: string;
}

function openUpload(app: App, upload: Uploaded, reading: Reading): SetUp {
  const { format } = splitFileName(upload.name);
  if (!format || format === 'mms') return orDeny(openScenarioUpload(app, upload, reading));
  const read = format === 'board' ? orDeny(readMegamekUpload(app, upload, app.library.design)) : undefined;
  if (read?.kind !== 'board')
    deny(
      `${userText(upload.name)} holds units, not a map. Set the battle up first, then bring them with \`/battle add\`.`,
    );
  return onMap(read);
}

function openNamed(app: App, name: string, reading: Reading): SetUp {
  const file = libraryScenario(app.library, name);
  return orDeny(file ? openScenarioUpload(app, file, reading) : setUpFrom(app.library, name));
}

const suggestScenarios: Suggest = ({ app }, typed) => {
  const shelved = app.library.scenarios.flatMap(({ name, title }) => (title ? { name, summary: title } : []));
  return suggestByName(typed, [...SCENARIOS, ...shelved], ({ name }) => [name], LIMITS.choices).map(
    ({ name, summary }) => ({
      name: `${name}: ${summary}`,
      value: name,
    }),
  );
};

export const newCommand = command({
  name: 'battle new',
  description: 'Set up a battle in this channel, with you as its GM',
  example: '/battle new scenario:first-contact',
  access: ANYONE,
  options: {
    scenario: optional(text("A bundled scenario, or one in the host's library", { suggest: suggestScenarios })),
    map: mapOption,
    file: optional(file('A MegaMek .board or .mms, or a scenario file')),
    briefing: optional(text('What the players are told. \\n starts a new line', { max: BRIEFING_LENGTH })),
    campaign: optional(text('The campaign that it belongs to', { suggest: suggestCampaigns })),
    pay: optional(text("The contract's pay for a win, in Mil. By default half the enemy's points")),
    seed: optional(text('Chosen dice. This marks the battle as practice, which never settles into a campaign')),
    name: optional(text("The battle's name")),
    approximate: approximateOption,
  },
  run(context, options) {
    const { app, caller, game: earlier } = context;
    if (earlier && earlier.battle.phase !== 'over') {
      deny(
        `This channel has a battle already, ${userText(earlier.battle.name)}. Its GM (${earlier.gms.map(mention).join(', ') || 'a member with Manage Server'}) can finish it with \`/battle end\`; or use another channel or thread.`,
      );
    }
    checkCanPost(context);
    const { scenario, map, file: upload, campaign, pay } = options;
    if ([scenario, map, upload].filter(Boolean).length > 1)
      deny('Give only one of `scenario`, `map` and `file`: each brings its own map.');
    if (pay !== undefined && campaign === undefined) deny('`pay` needs a `campaign` to be paid to.');
    const link = campaign === undefined ? undefined : contractFor(context, campaign, pay);
    // A secret seed shapes no map, which would give some of it away.
    const mapSeed = options.seed ?? app.planning.once(() => randomBytes(8).toString('hex'));
    const reading = { approximate: options.approximate, seed: mapSeed };
    const { battle: opened, notes } = upload
      ? openUpload(app, upload, reading)
      : scenario
        ? openNamed(app, scenario, reading)
        : onMap(openMap(app, map ?? DEFAULT_MAP, mapSeed));
    const battle: Battle = {
      ...opened,
      name: options.name ?? opened.name,
      briefing: options.briefing === undefined ? opened.briefing : withLineBreaks(options.briefing),
      rules: link ? { ...link.rules, ...changedRules(opened.rules) } : opened.rules,
    };
    const game = insertGame(
      app.db,
      newGame({
        guildId: caller.guildId,
        channelId: caller.channelId,
        battle,
        seed: options.seed ?? randomBytes(32).toString('hex'),
        practice: options.seed !== undefined,
        gms: [...new Set([caller.userId, ...(link?.gms ?? [])])],
        contract: link?.contract ?? null,
      }),
    );
    post(app, game, lineUpMessage(game));
    const size = `${battle.board.width}×${battle.board.height}`;
    const next =
      everyUnit(battle).length > 0
        ? 'Change it with `/battle add` if you like, then `/battle start`.'
        : 'Add units with `/battle add`, then `/battle start`.';
    return {
      content: joined(
        '\n',
        `**${userText(battle.name)}** is set up, ${battle.name.includes(size) ? '' : `${size} hexes, `}with you as GM. ${next}`,
        link &&
          (game.practice
            ? 'Its seed was chosen, so it will not settle into the campaign.'
            : `It belongs to ${userText(link.name)}: \`/battle deploy\` brings the company.`),
        link && !game.practice && link.contract.pay !== null && `A win pays ${mil(link.contract.pay)}.`,
        strandedWarning(battle.board, everyUnit(battle)),
        ...noteLines(notes),
      ),
      picture: { kind: 'map', scene: battleScene(battle, { whole: true }) },
    };
  },
});

/** A scenario's own rules win over its campaign's. */
const changedRules = (rules: HouseRules): Partial<HouseRules> =>
  Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => value !== DEFAULT_RULES[name as keyof HouseRules]),
  );
