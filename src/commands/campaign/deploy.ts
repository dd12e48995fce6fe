import { asIfArrived } from '../../battle/state/reinforcements.js';
import { assetsOf, type Campaign, type Company, formationOf } from '../../campaign/company.js';
import {
  absenceOf,
  type Deployment,
  deploy,
  type Marcher,
  marcherOf,
  marchersOf,
  withLancesJoined,
} from '../../campaign/deployment.js';
import { type Money, mil } from '../../campaign/money.js';
import { type Game, isRunning, withEveryone } from '../../game/game.js';
import { COLOURS } from '../../game/message.js';
import { unitOf } from '../../rules/field.js';
import { ok, type Result, refuse } from '../../rules/result.js';
import { signContract } from '../../services/campaign/aftermath.js';
import { openCampaign } from '../../services/campaign/books.js';
import { commitDeployment } from '../../services/campaign/deployment.js';
import { deny, orDeny } from '../../services/refusal.js';
import { saveGame } from '../../store/games.js';
import { arrivalLines } from '../../views/campaign/deployment.js';
import { controlWarnings } from '../../views/campaign/lines.js';
import { fieldsOf } from '../../views/pages.js';
import { lateWarning } from '../../views/reinforcements.js';
import { battleScene } from '../../views/scenes.js';
import { strandedWarning } from '../../views/stranded.js';
import { joined, userText } from '../../views/text.js';
import { GM, openGameOf } from '../access.js';
import { type Context, command } from '../define.js';
import { arrivesOption, facing, hex, optional, text } from '../options.js';
import { managedCampaign, managedCampaignById, suggestCampaigns } from './access.js';
import { assetsNamed, isOnRoster, recordNamed, suggestRecords } from './lookup.js';
import { money, partsOf } from './options.js';

const EMPTY = 'The company has no machines. Begin with /company enlist.';

const hiredBands = ({ bands }: Company) => bands.filter(({ hired }) => hired);

const dispossessed = (company: Company) =>
  company.people.flatMap((person) =>
    person.role === 'pc' && person.status === 'serving' && assetsOf(company, person).length === 0
      ? `${person.pilot.name} has no mech. Give them one with /company assign.`
      : [],
  );

function campaignFor(context: Context, { contract }: Game, which: string | undefined): Campaign {
  if (!contract) {
    return which
      ? managedCampaign(context, which)
      : deny('This battle belongs to no campaign. Give `campaign` to make it part of one.');
  }
  const campaign = managedCampaignById(context, contract.campaignId);
  if (which && managedCampaign(context, which).id !== campaign.id)
    deny(`This battle belongs to ${userText(campaign.name)}.`);
  return campaign;
}

/** Once the battle has begun, a contract that is new or changed is announced, as it is at the start. */
function underContract({ app }: Context, before: Game, campaign: Campaign, pay: Money | undefined): Game {
  if (before.practice && pay !== undefined) deny('This is a practice battle, which pays nothing. Leave out `pay`.');
  const game = { ...before, contract: { campaignId: campaign.id, pay: pay ?? before.contract?.pay ?? null } };
  const isNews = !before.contract || game.contract.pay !== before.contract.pay;
  return isNews && isRunning(game) && !game.practice ? signContract(app, campaign, game) : game;
}

/** Everyone, or those named. Naming one member of an auxiliary unit brings all of it. */
function calledUp(campaign: Campaign, names: readonly string[]): Result<Marcher>[] {
  const bands = hiredBands(campaign);
  const chosen = names.flatMap((name): (typeof campaign.assets | typeof bands)[number][] => {
    const isBand = isOnRoster(campaign, name, bands) && !isOnRoster(campaign, name, campaign.assets);
    return isBand
      ? [recordNamed(campaign, name, bands, 'band')]
      : formationOf(campaign, assetsNamed(campaign, name)[0]);
  });
  return [...new Set(names.length > 0 ? chosen : [...campaign.assets, ...bands])].flatMap((record) =>
    'force' in record ? marchersOf(record).map(ok) : marcherOf(campaign, record),
  );
}

/** `deploy`, for a set round if one is given. Lance mates join the lance of a mech that arrives with them, or sooner. */
function deployFor(
  arrives: number | undefined,
  ...[company, game, marchers, where]: Parameters<typeof deploy>
): Result<Deployment> {
  const timed = marchers.map((marcher) => ({ ...marcher, recruit: { ...marcher.recruit, arrives } }));
  const deployed = deploy(company, game, timed, where);
  if (!deployed.ok || arrives === undefined) return deployed;
  const { field, arrivals } = deployed.value;
  const postings = arrivals.map(({ label, marcher: { source, place, crew } }) => ({
    gameId: field.id,
    channelId: field.channelId,
    label,
    source,
    place,
    crew,
  }));
  const { commanders } = withLancesJoined(
    { ...company, postings },
    { ...field, battle: asIfArrived(field.battle, arrives) },
  );
  return ok({ ...deployed.value, field: { ...field, battle: { ...field.battle, commanders } } });
}

export const deployCompany = command({
  name: 'battle deploy',
  description: "Bring the company's units and hired bands into this battle, with the damage that they have",
  access: GM,
  example: '/battle deploy units:U1, U3 at:0815',
  options: {
    units: optional(
      text('Machines, pilots or bands, such as U1, Okafor; everyone who is ready unless given', {
        max: 600,
        suggest: suggestRecords((company) => [...company.assets, ...hiredBands(company)], { many: true }),
      }),
    ),
    at: optional(hex('The hex to gather at; the home edge unless given')),
    facing: optional(facing('Which way they face')),
    pay: optional(money('What a win pays, in Mil')),
    campaign: optional(text('For a battle that has no campaign yet', { suggest: suggestCampaigns })),
    arrives: arrivesOption,
  },
  run(context, { units = '', pay, campaign: which, arrives, ...where }) {
    const before = openGameOf(context);
    const employer = campaignFor(context, before, which);
    const game = underContract(context, before, employer, pay);
    const campaign = openCampaign(context.app, employer.id);
    const everyone = /^(all|everyone|)$/i.test(units);
    const called = calledUp(campaign, everyone ? [] : partsOf(units)).flatMap((marcher) => {
      const absence = marcher.ok && absenceOf(campaign, withEveryone(game), marcher.value);
      if (!absence) return marcher;
      return everyone && absence.isHere ? [] : refuse(absence.why);
    });
    const marchers = called.flatMap((marcher) => (marcher.ok ? marcher.value : []));
    const absences = [
      ...called.flatMap((marcher) => (marcher.ok ? [] : marcher.error)),
      ...(everyone ? dispossessed(campaign) : []),
    ];
    const agreed = game.contract?.pay ?? null;
    const payLine = agreed !== null && !game.practice && `A win pays ${mil(agreed)}.`;
    if (marchers.length === 0) {
      const idle = campaign.assets.length > 0 ? 'Everyone is here already.' : EMPTY;
      if (pay === undefined) orDeny(refuse(['Nobody can deploy.', ...(absences.length > 0 ? absences : [idle])]));
      saveGame(context.app.db, game);
      return { content: joined('\n', joined(' ', 'Nobody else can deploy.', payLine), ...absences.map(userText)) };
    }

    const deployment = orDeny(deployFor(arrives, campaign, game, marchers, where));
    const { battle } = commitDeployment(context.app, campaign, game, context.caller.userId, deployment);
    const description = joined(
      '\n',
      ...arrivalLines(deployment),
      strandedWarning(
        battle.board,
        deployment.arrivals.map(({ label }) => unitOf(asIfArrived(battle), label)),
      ),
      lateWarning(battle, arrives),
      payLine,
      game.practice && 'This is a practice battle, so these are copies: nothing will carry over.',
      ...(marchers.some(({ recruit }) => recruit.robot) ? controlWarnings(campaign) : []),
    );
    const fields = fieldsOf('Not deployed', absences.map(userText));
    return {
      embeds: [{ title: `${userText(campaign.name)} deploys`, description, color: COLOURS.players, fields }],
      picture: { kind: 'map', scene: battleScene(battle) },
    };
  },
});
