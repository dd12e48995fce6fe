import type { Action, Command } from '../define.js';
import { assign } from './assign.js';
import { buyUnit } from './buy.js';
import { convertUnit } from './convert.js';
import { deployCompany } from './deploy.js';
import { dismissPerson } from './dismiss.js';
import { editPerson } from './edit.js';
import { enlistPlayer } from './enlist.js';
import { exportCompany } from './export.js';
import { fitModule } from './fit.js';
import { detachUnit, groupUnits } from './group.js';
import { history, turnHistory } from './history.js';
import { ledger, turnLedger } from './ledger.js';
import { manage } from './manage.js';
import { hireFromHall, mercenary } from './mercenary.js';
import { newCampaign } from './new.js';
import { pay } from './pay.js';
import { showPilot, trainPilot } from './pilot.js';
import { play } from './play.js';
import { ransomPerson } from './ransom.js';
import { rearmUnit } from './rearm.js';
import { repairAll, repairOwn, repairUnit } from './repair.js';
import { motionAction } from './requests.js';
import { retainer } from './retainer.js';
import { reverse } from './reverse.js';
import { roster } from './roster.js';
import { sellUnit } from './sell.js';
import { settings } from './settings.js';

export const CAMPAIGN_COMMANDS: Command[] = [
  deployCompany,
  newCampaign,
  settings,
  play,
  history,
  manage,
  retainer,
  mercenary,
  enlistPlayer,
  editPerson,
  roster,
  ledger,
  buyUnit,
  sellUnit,
  assign,
  groupUnits,
  detachUnit,
  repairUnit,
  rearmUnit,
  convertUnit,
  fitModule,
  dismissPerson,
  pay,
  reverse,
  ransomPerson,
  exportCompany,
  showPilot,
  trainPilot,
];

export const CAMPAIGN_ACTIONS: Action[] = [hireFromHall, repairAll, repairOwn, turnLedger, turnHistory, motionAction];
