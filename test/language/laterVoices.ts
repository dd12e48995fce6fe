// Model-labelled, in the form of voices.ts: other ways to say each kind of order.

// biome-ignore format: a table
export const ORDERS: [string, string][] = [
  ['oppose B4>B3', `Take down the Panther, and once it's gone hit the Vedette|panther first then the tank, go|Kill B4. Then B3.
    |attack B4, if it's out of range attack B3|shoot the Panther; if you can't see it, shoot the tank
    |shoot the Panther if possible, otherwise the Vedette|get the Panther, then get the tank|concentrate on B4 then on B3
    |shoot B4, or B3 if that fails|try the Panther, else shoot the tank|if the Panther dies, switch to the Vedette`],
  ["oppose A1's", `shoot at my target|kill whatever I am firing at|attack the mech I'm shooting|fire on my mark|target my target|follow my fire
    |shoot who I shoot`],
  ["oppose A2's", `shoot the same thing as Sato|attack Sato's current target|hit whatever the Catapult is targeting`],
  ['oppose weakest', `go after the most wounded|shoot whichever is most damaged|attack the weakest mech|finish the most beat-up enemy
    |kill whichever enemy is the most damaged`],
  ['oppose boss', `focus the boss|bring down the BOSS|attack their commander`],
  ['hold maxNumber:7', `only take shots of 7 or less|fire only on 7 or under|no shots needing 8+|don't shoot at anything needing more than 7
    |only shoot at 7s or better|7s or better only|dont fire above a 7|hold anything that needs 8 or more`],
  ['hold maxAmmoNumber:8', `save ammo on 9+|don't use ammo unless it's 8 or better|no ammo weapons over 8|don't spend ammo on 9s or worse
    |only spend ammo on 8 or less`],
  ['hold maxHeat:5', `keep heat to 5|heat max 5|stay under 6 heat|don't let heat exceed 5|keep heat below six|no more than five heat|limit heat to 5
    |never go past 5 heat|heat no more than 5`],
  ['oppose B3 weapons:AC/20', `AC/20 only, target the Vedette|put an AC/20 round into the tank|shoot the Vedette using only the autocannon
    |hit the tank with the AC`],
  ['oppose from:B2 minRange:3', `stay 3 hexes clear of the Locust|keep at least three hexes between you and the Locust|don't let the Locust within 2 hexes
    |keep 3+ from B2|remain no less than 3 hexes from the Locust`],
  ['oppose maxRange:4', `close to range 4|move to within 4 hexes|get to 4 hexes|close to four|advance to within 4 hexes`],
  ['hold fireWithin:4', `hold fire until they close to 4|don't shoot till 4 hexes|only shoot inside 4 hexes|hold fire until within four hexes
    |do not engage until 4 hexes|no firing until range 4`],
  ['fall back', `Fall back, fall back!|pull back and keep firing|back away|back off a bit|move away|get some distance|drop back|fallback`],
  ['fall back from:B2', `get away from the Locust|keep your distance from B2|stay well away from the Locust|stay clear of the Locust|break away from B2
    |walk away from the Locust|retreat away from the Locust|don't go anywhere near the Locust|distance yourself from the Locust`],
  ['oppose withdraw:true', `full retreat|leave the battlefield|withdraw immediately|get out of here|retreat off the map`],
  ['hold terrain:hill', `hold that hill|hold the high ground|stay up on the hill|guard the hill`],
  ['spot B3', `spot the tank|spot the Vedette please|spot on B3`],
  ['spot spotFor:A2', `spot for A2|act as spotter for the Catapult|do the spotting for Sato`],
  ['advance at:714 via:1018', `move to 1018 and then 0714|go 1018 then 0714|head for 1018, from there to 0714|1018 first, then 0714
    |advance to 1018, then advance to 0714|go to 0714 by way of 1018|run to 1018 then to 0714|go to 1018, next 0714`],
  ['hold withdrawIf:crippled', `if crippled, withdraw|retreat if you get crippled|get out if you're badly hurt|withdraw once crippled
    |should you be crippled, retreat`],
  ['hold withdrawIf:limb', `withdraw if you lose any limb|if you lose an arm, pull out|retreat on losing a limb|bug out if an arm is destroyed`],
  ['hold holdFire:true', `stop firing|do not fire|no shooting|hold fire please|check fire`],
  ['hold run:false', `do not run|walk don't run|no sprinting|just walk|walking only`],
  ['hold noMelee:true', `no kicking or punching|avoid melee|don't brawl|no hand to hand|don't get into melee|no physicals`],
  ['hold ignore:B4', `don't touch the Panther|spare the Panther|leave the Panther|the Panther's mine|don't kill the Panther, I want it alive
    |do not fire at B4|lay off the Panther|don't target the Panther`],
  ['oppose B2 maxHeat:8 withdrawIf:crippled', `Okafor: kill the Locust, max heat 8, withdraw if crippled.|shoot B2. heat 8 max. if crippled retreat`],
  ['refused', `shoot the Atlas until Sato arrives|keep the Atlas off Sato's back|distract the Atlas so Sato can escape|don't attack unless I do
    |shoot the Atlas only if it shoots you|attack the Locust when I attack|shoot the Panther's legs|shoot whoever is closest to Sato
    |attack the one on the left|attack the biggest|kill the fastest|Atlas bad|careful of the Atlas|mind the Atlas
    |the Atlas first, no wait, the Locust|don't not shoot B2|shoot everyone but not everything
    |keep 7 hexes from the Atlas and 3 from the Locust|hold 0814 until round 5|hold the hill for three turns|spot for the Atlas
    |spot Sato|shoot B1 over 9|heat 8 or more|withdraw at 50% armor|retreat if overheating|go to 0814 avoiding the Atlas
    |go to 0814 not 0815|go around 0814|stay out of 0814|keep Sato between you and the Atlas|get the Atlas to follow you
    |make the Atlas retreat|stop the Atlas reaching 0814|let the Locust go|let the Atlas come to you|keep the Atlas in range of Sato
    |attack from the north|shoot the Atlas less|fewer lasers|half your lasers at B2|more heat|lose the Locust|shake off the Locust
    |ditch the Locust|leave Sato|abandon me|stay out of my way|don't follow Sato, follow the Atlas's target|don't block my shot
    |never mind|cancel that|forget it|as you were`],
];

// biome-ignore format: a table
export const TURNS: [string, string][] = [
  ['0817 N; B4', `3 forward, fire on the Panther|FFF - shoot B4|F F F then attack the Panther|advance 3 hexes and shoot B4|move forward 3, target B4
    |go north 3 and fire at the panther|walk to 0817 and shoot B4|I move up three hexes and fire at the Panther
    |F3. Fire at B4 with whatever I can|0817, shoot B4|move 0817 fire B4`],
  ['0817 N; B4 AC/5,SRM 6', `FFF, AC and SRMs at B4|FFF, fire AC/5 + SRM6 at Panther|FFF, everything except the laser at B4
    |FFF, shoot the Panther with the autocannon and missiles|FFF, at B4 fire AC/5 and SRM 6|FFF, B4: AC/5, SRM-6`],
  ['0817 N; B4>B3 maxNumber:9', `FFF, shoot B4 else B3, only 9 or less|FFF. Panther, then Vedette. Nothing above 9`],
  ['0818 N; B4 Medium Laser; B2 AC/5', `FF, ML at B4, AC/5 at B2|FF, laser on the Panther and autocannon on the Locust`],
  ['0816 N; B4; punch', `FFFF, fire at B4, punch if adjacent|FFFF, shoot B4 and punch if I can`],
  ['0816 N; kick B4', `run up to 0816 and kick the Panther|FFFF, kick B4 if adjacent|F4 kick B4`],
  ['0720 NW; B2', `LF, shoot B2|turn left, forward 1, fire at the Locust|L F fire locust`],
  ['0917 NE; B3', `jump to 0917 facing NE, shoot the tank|JJ to 0917 face NE and fire at B3`],
  ['0822 N; hold fire', `back 2, hold fire|reverse two hexes and don't shoot|BB no shooting`],
  ['0820 N; nearest', `stay and shoot the closest|hold position, fire at the nearest enemy|stand still, shoot whatever's nearest`],
  ['0817 N; B4 maxHeat:3', `FFF, shoot B4 without going over 3 heat|FFF, fire at B4 up to 3 heat|FFF, as much as possible at B4, max 3 heat`],
  ['refused', `FFF or BB depending on the Atlas|FFF, shoot B4 unless it jumps|FFF, shoot the Panther in the back with 3 lasers
    |FFF, then shoot B4, then BB|FFF, Panther|FFF, don't shoot B4 with the AC|maybe FFF?|FFF, aim for the head|FFF, fire at 0815
    |jump behind the Atlas and stay there for 2 turns|FFF, shoot B9|last turn I moved FFF|FFF, no melee, kick B4`],
];
