import { vocabularyOf } from '../spelling.js';

// An underscore joins the words of one entry. Endings (-s, -ing, -ed) and articles inside an entry are not listed.

const VERBS = {
  assault: `assault rush storm brawl melee maul smash crush pummel clobber wrestle grapple scrap tackle bash batter thrash
    close close_in close_distance close_range close_gap close_quarters close_combat short_range up_close point_blank
    pointblank hand_to_hand knife_fight knife_range physical run_down beat beat_up stuck_in berserk in_its_face in_his_face in_her_face
    in_their_face into_its_face into_his_face into_their_face fight_up_close thump trounce mug hug swarm engage_closely
    adjacent fistfight fist_fight slugfest
    mix_up toe_to_toe all_in overrun bumrush bum_rush fisticuffs cqc cqb whack slam rip tear pounce blitz`,
  kick: 'kick stomp boot trample curbstomp stamp',
  punch: 'punch slug deck fist sock uppercut slap smack',
  hatchet: 'hatchet axe chop hack cleave',
  push: 'push shove',
  charge: 'charge ram bodycheck body_check body_slam bodyslam barge crash_into plough_into plow_into',
  dfa: 'dfa death_from_above jump_on land_on drop_on highlander_burial',
  oppose: 'oppose skirmish',
  kite: 'kite hit_and_run hit_and_fade shoot_and_scoot',
  fire: `shoot fire attack kill destroy target focus concentrate hit blast hammer pound pepper suppress harass harry fight
    strike nail wreck waste smoke finish eliminate neutralise neutralize murder slag frag nuke bombard shell strafe
    unload aim prioritise prioritize pin pressure distract annoy bother hassle pester needle poke plink lob rain volley
    light open_up take_out take_down take_on bring_down put_down gun_down knock_out deal_with handle blow blow_away
    fire_away pound_away hammer_away draw_bead train_guns pile_on pile_onto blast_away plink_away finish_off kill_off pick_off pick_on whittle wear_down chip_away soften lay_into let_have give_hell
    covering_fire cover_fire fire_support shot busy occupied must_die drop hurt damage obliterate annihilate
    demolish melt burn zap core dakka take_care_of get_rid_of gang_up trade duel barrage potshot pot_shot switch
    execute terminate dispatch splash ventilate hose spray shred trash toast roast fry cripple disable punish tag ping
    lock lock_on let_loose let_rip unleash bring_pain return_fire throw sling dump pour send_to_hell tie_up tie_down
    wear knock chip tie grind bleed`,
  snipe: 'snipe',
  engage: `engage at_will weapons_free your_call own_judgement own_judgment best_judgement best_judgment your_judgement
    your_judgment your_discretion see_fit own_thing do_your_thing freelance go_nuts go_wild have_fun whatever_you_want
    whatever_you_like targets_of_opportunity your_choice`,
  chase: `chase hunt pursue stalk track intercept approach closer in_range into_range within_range hound
    medium_range mid_range seek_and_destroy search_and_destroy cut_off`,
  hold: `hold halt freeze wait camp dig_in hunker hunker_down bunker entrench overwatch stand_ground stand_fast stand_firm
    stand_still stand_by standby stand_guard stand_pat nobody_move go_nowhere stay_put sit_tight hang_tight hang_on park plant anchor stationary
    still set_up post_up turtle_up maintain_position keep_position in_place where_you_are settle hold_steady`,
  stay: 'stay remain stand sit lurk',
  stop: 'stop quit cease',
  advance: 'advance capture seize secure occupy claim grab cap onward onwards press_on push_on take_point',
  move: `move go get head proceed take walk run sprint march drive fly climb reach come travel relocate reposition dash
    hurry race make_for make_way find seek enter cross scout roll press hustle haul_ass book leg_it beeline shift
    bring duck wade crest scale return sneak creep work swing slip deploy rally_at meet rendezvous double_time
    set_up_on set_up_in maneuver manoeuvre navigate hike hoof trot jog step ascend mount make_it_to get_going`,
  hide: 'hide hull_down lay_low lie_low head_down',
  budge: 'budge wander stray give_ground give_inch',
  leave: 'leave abandon',
  withdraw: `withdraw retreat flee escape evacuate evac extract exfil rtb bug_out pull_out run_away run_for_it get_out
    get_out_of_here get_out_of_there out_of_here outta_here outta_there go_home head_home get_home leave_map leave_field
    leave_battle leave_battlefield leave_board exit off_map off_board off_field save_yourself return_to_base scram
    run_for_life`,
  fallBack:
    'fall_back fallback ease_back move_backward move_backwards go_backward go_backwards head_back run_back walk_back step_back give_way backpedal pull_back back_off back_away back_up drop_back move_back get_back go_back disengage break_off break_contact',
  follow: `follow escort accompany shadow tail trail join rejoin regroup rally form form_up formation fall_in stick_together
    stay_together stay_close keep_close stick_close keep_up keep_pace tag_along wingman heel
    come_here come_back come_along get_back_here get_over_here go_where_i_go back_me_up back_us_up stay_tight link_up`,
  guard: 'guard protect defend shield screen bodyguard babysit support assist help look_after',
  watch: 'watch eye_on mind monitor manage',
  flank: `flank outflank behind rear circle encircle backstab back_stab in_back its_back his_back her_back their_back
    back_armour back_armor back_arc rear_arc side_arc from_side its_side his_side their_side its_six his_six their_six
    around round blind_side blindside pincer`,
  away: `away distance range afar far long_range max_range maximum_range extreme_range stay_back keep_back hang_back
    hold_back stand_back stand_off standoff arms_length out_of_range out_of_reach clear_of outrange at_bay well_back ranged`,
  jump: 'jump hop leap jumpjet jump_jet jump_jets jet jj bounce vault',
  ignore:
    'dont_touch dont_worry_about dont_bother_with ignore forget disregard skip bypass never_mind nevermind lay_off',
  spare: 'save conserve spare preserve ration easy_on reserve',
  holdFire: 'hold_fire hold_my_fire cease_fire ceasefire check_fire weapons_hold weapons_tight weapons_cold guns_cold',
  heat: 'heat cool cold temp temperature cool_down cool_off',
  overheat: 'overheat hot cook redline',
  shutDown: 'shutdown shut_down',
  eject: 'eject bail bail_out punch_out ejection',
  spot: 'spotting',
  first: 'first priority',
};

const TERRAIN = {
  hill: 'hill high_ground higher_ground highground ridge ridgeline hilltop heights slope mountain peak summit plateau uphill rise elevation',
  woods: 'woods wood trees tree forest treeline tree_line jungle woodland grove copse light_woods foliage',
  'heavy woods':
    'heavy_woods heavy_wood heavy_forest heavy_trees heavy_jungle thick_woods thick_trees dense_woods dense_forest deep_woods',
  water: 'water lake river pond stream shallows',
  road: 'road highway street pavement roadway',
  cover: 'cover shelter concealment light_cover heavy_cover',
};

const KINDS = {
  mech: 'mech battlemech',
  tank: 'tank vehicle vee hovercraft hover hovertank apc',
  vtol: 'vtol helicopter chopper copter helo heli gunship',
  infantry: 'infantry platoon troopers troops soldiers grunts squad pbi',
  turret: 'turret emplacement',
};

const NOUNS = {
  me: `me us leader lance_leader my_back my_six my_flank my_rear my_side my_wing my_lead my_position my_mech my_tail my_left
    my_right my_advance my_ass my_heels my_location my_hip our_flank our_rear our_backs my_shoulder my_retreat my_withdrawal our_retreat`,
  it: 'it him her them em',
  anyone: `enemy enemies foe hostile opponent bandit bogey bogie anything anyone anybody everything everyone everybody whatever
    whoever whichever something someone bad_guy bad_guys baddies opposition opfor threat`,
  others: 'anything_else anyone_else everything_else everyone_else others rest other_targets',
  nearest: 'nearest closest',
  here: 'here there position ground line post put',
  objective: 'objective obj goal flag waypoint marker nav_point',
  ammo: 'ammo ammunition rounds shells',
  under: 'under below less_than lower_than beneath',
  atMost:
    'at_most no_more_than no_higher_than max maximum or_less or_lower or_below or_under up_to at_or_below at_or_under limit capped ceiling tops',
  over: 'over above exceed past beyond more_than higher_than',
};

const GRAMMAR = {
  not: `not dont never no without avoid cant cannot wont mustnt shouldnt instead_of rather_than out_of refrain_from
    no_more no_longer under_no_circumstances`,
  and: ', and while whilst also plus meanwhile so',
  later: 'then after_that afterwards',
  else: 'otherwise else failing_that',
  or: 'or nor',
  but: 'but except however apart_from other_than besides',
  only: 'only nothing_but',
  condition: 'if when unless until till til once whenever before after',
  /** Words that would change the meaning, and that no order can carry. */
  unclear: `assault_mech light_mech heavy_mech medium_mech no_one nobody nothing the_one go_left go_right move_left move_right
    head_left head_right left right back signal word command mine next turn alpha alphastrike`,
  article: 'the that this those these a an some your ur his its their our my any',
  preposition: `to toward towards into onto on at in inside within from with along alongside beside near by next_to
    through via across down up upon against vs versus of for off atop among top_of edge_of middle_of side_of front_of`,
  filler: `go_right_ahead please pls plz kindly thanks thank thx cheers ok okay alright hey yo oi now just simply you u ya yall i id we
    want need like would could can will should must shall may gotta gonna wanna have has got be is are do does try attempt
    start begin continue carry keep stick maintain use using make sure let lets give provide lay open out all both
    full speed fast quick quickly asap immediately hard slow steady steadily carefully cautiously aggressively
    safely quietly directly straight ahead forward forwards top hex tile as soon possible well very really too
    much more bit little way good best nice tight tightly closely always ever again instead though anyway alone low
    yourself yourselves pilot lance team guys boys lads men people folks buddy mate pal man dude bro sir soldier
    lieutenant sergeant rookie kid unit units order orders time moment cost costs damn damned dammit darn bloody fucking
    frigging freaking hell heck crap shit ass butt bastard bastards sucker thing one guy stupid the_face head_on
    teeth knees shins pieces bits apart dead death personal dirty nearby weapon weapons gun guns armor armour combat
    current present area point place side sides level levels mode duty     worry bother_with inch muscle circumstances pace glue remember note oh um uh yeah yes sorry hello hi roger copy
    today constantly preferably ideally mostly entirely completely totally properly sparingly basically
    anywhere youve youre boss chief captain corporal private wingmate  listen
    look actually maybe perhaps probably definitely absolutely certainly seriously honestly instantly promptly rapidly
    swiftly firmly exactly strictly heavily relentlessly repeatedly continuously gently boldly defensively
    defensive offensive pronto stat double quicker faster harder hastily rapid together go_ahead
    mission plan idea main primary new own whole entire incoming  lot lots plenty
    enough extra great  strong  firing_position suppressive 
    direct  attention effort efforts eyes vicinity location coordinates coords grid
    hexes yours love appreciate prefer think suggest better ought supposed feel free welcome lol haha hmm dare stuffing snot`,
};

export type Verb = keyof typeof VERBS;
export type Ground = keyof typeof TERRAIN;
export type UnitKind = keyof typeof KINDS;
export type Noun = keyof typeof NOUNS;
export type WordClass = Verb | Ground | UnitKind | Noun | keyof typeof GRAMMAR;

export const LEXICON = vocabularyOf<WordClass>({ ...GRAMMAR, ...VERBS, ...TERRAIN, ...KINDS, ...NOUNS });

export const isVerb = (word: string): word is Verb => Object.hasOwn(VERBS, word);
export const isGround = (word: string): word is Ground => Object.hasOwn(TERRAIN, word);
export const isUnitKind = (word: string): word is UnitKind => Object.hasOwn(KINDS, word);
export const isNoun = (word: string): word is Noun => Object.hasOwn(NOUNS, word);

/** Sayings that wrap round a name or number, put as the grammar would. */
export const IDIOMS: [RegExp, string][] = [
  [/(?<=\b(?:cover|guard|screen|protect) [\w -]{1,30})['’]s (?:retreat|withdrawal|escape|advance)\b/gi, ''],
  [/(?<!\blet)['’]s (?=retreat|withdrawal|escape|advance|attack|charge|move)/gi, ' is '],
  [/\bin(?:to)? ([\w -]{1,30}?)['’]s face\b/gi, 'in its face $1'],
  [/(?<!\blet)['’]s (?:left |right )?(?:side|back|six)\b/gi, ' flank'],
  [/\b(?:don['’]?t|do not|never) let ([\w -]{1,30}?) (?:get away|escape|run|go)(?= *(?:$|[,.!]))/gi, 'chase $1'],
  [
    /\b(?:don['’]?t|do not|never) let ([\w -]{1,30}?) (?:get |come )?(?:too )?(?:close|near)\b(?! than)/gi,
    'away from $1',
  ],
];
