// Model-labelled, in the form of voices.ts: longer, odder and more hostile.

// biome-ignore format: a table
export const ORDERS: [string, string][] = [
  ['oppose B2>B4', `Priority target is the Locust, followed by the Panther|kill that little Locust and then deal with the Panther|Locust first, then shoot the Panther
    |shoot the Locust, and if you can't, the Panther|shoot the locust unless its dead, then the panther|drop B2. After that, B4.|attack B2 first, B4 if B2 is out of range
    |when B2 goes down switch to B4|shoot B2 (or B4 if B2 is dead)`],
  ['hold B4>B2', 'hold and shoot the Panther, else the Locust|1. Panther 2. Locust|dig in, B4 then B2'],
  ["oppose A1's", "hit what I hit|shoot at the one I'm targeting|attack my target please|focus my target|same target as me, open fire"],
  ["oppose A2's", "shoot whoever Sato shoots|focus on A2's target|Sato's target, fire!"],
  ["follow A1's", 'assist me on my target'],
  ['oppose weakest', 'kill the weakest one|target the most heavily damaged enemy|finish off whoever is hurt worst|shoot the one with the most damage'],
  ['oppose', 'shoot the nearest|attack nearest enemy|fire at whoever is closest to you|kill the closest threat'],
  ['hold maxNumber:8', "8 or less only|only shoot on 8s or lower|don't take shots worse than 8|hold fire unless you need 8 or less|only fire when the to-hit is 8 or less|no 9s or higher|TN 8 or less|don't fire if you need 9 or more|only shoot if it's an 8 or better"],
  ['hold maxAmmoNumber:9', "don't waste ammo on 10s or higher|save your ammo on anything over 9|ammo weapons only on 9 or less|no AC shots on 10+|conserve ammo above 9|don't waste ammo on 10s, 11s or 12s"],
  ['hold maxHeat:10', "don't go above 10 heat|heat limit 10|keep your heat at 10 or below|cap heat at 10|10 heat maximum|no more than 10 heat|heat 10 max"],
  ['oppose B1 maxHeat:6 maxNumber:9', 'shoot B1 on 9 or less max heat 6|attack the Atlas, max heat 6, 9 or less only'],
  ['oppose B2 spare:AC/20', "shoot the Locust but save the AC|attack B2 without the autocannon|shoot B2, no AC/20"],
  ['oppose B3 weapons:Medium Laser', 'shoot the tank with medium lasers|both MLs at the Vedette|use the mediums on B3'],
  ['oppose from:B4 minRange:4', "keep the Panther at least 4 hexes away|stay 4 or more hexes from B4|never get closer than four hexes to the Panther|keep a distance of 4 from B4|don't come within 3 of the Panther"],
  ['oppose from:B1 outOfRange:true', "stay out of the Atlas's range|keep out of range of the Atlas|don't get in range of B1|stay outside the Atlas' range"],
  ['oppose B4 from:B4 maxRange:2', 'get within 2 hexes of the Panther|close on the Panther to 2 hexes|close to within 2 of B4'],
  ['oppose B4 fireWithin:3', "shoot the Panther when it's within 3 hexes|don't fire at B4 until 3 hexes"],
  ['hold fireWithin:5', "hold fire till they get within 5|don't open fire until range 5|weapons hold until 5 hexes|do not fire unless within 5 hexes|hold fire until the enemy is 5 hexes away"],
  ['fall back', 'pull back now|everyone fall back!|back up|get back|move back|break contact|fall back, do not leave the map|give some ground|fall back, keep shooting'],
  ['fall back from:B4', "flee from the Panther|get clear of the Panther|back off from B4|keep away from that Panther|disengage from the Panther|dont let the Panther get near you|escape the Panther|pull back from B4|run away from b4!!"],
  ['hold terrain:woods', "sit in the woods|stay in those trees|hold in the forest"],
  ['oppose outOfRange:true', 'get out of range|stay out of range'],
  ['spot B4', 'spot the Panther|you spot B4|spot Panther pls|go spot the Panther'],
  ['spot B4 spotFor:A1', 'spot the Panther for me'],
  ['advance at:410 via:1018,814', 'go to 1018, then 0814, then 0410|1018 > 0814 > 0410|advance to 0410 via 1018 and 0814|waypoints 1018 0814 0410|first go to 1018 then to 0814 and finally 0410'],
  ['hold withdrawIf:crippled', "retreat when crippled|if ur crippled get out|withdraw only if crippled|leave the field if you're heavily damaged|hold, but withdraw if you become crippled"],
  ['assault B1 withdrawIf:limb', 'rush the Atlas; withdraw if you lose a leg|assault B1 but bug out if you lose an arm'],
  ['hold jump:false noMelee:true run:false', 'no running, no jumping, no melee|never run or jump, and no melee'],
  ['hold ignore:B1,B4', "ignore the Atlas and the Panther|don't shoot B1 or B4|leave B1 and B4 alone"],
  ['oppose B2 ignore:B1', "shoot the Locust, not the Atlas|don't shoot the Atlas, shoot the Locust|leave the Atlas to Sato and kill the Locust|forget the Atlas, go for the Locust|stop shooting B1 and shoot B2"],
  ['hold ignore:B2', 'stay put and leave the Locust alone|hold fire on the Locust|cease fire on B2|do NOT attack the Locust'],
  ['hold', "don't fall back|no retreat|don't chase them, hold|never withdraw"],
  ['refused', `the Atlas killed Sato|Atlas is coming, look out|the Panther hit me|stay near Sato and shoot her target|protect Sato and shoot whatever attacks her
    |go for the Locust, fall back on the Panther|don't shoot at long range|don't waste time|fire at the hill|shoot the one that shot me|attack whoever attacks Sato
    |stay between me and the Atlas|keep the Atlas away from Sato|get the Locust off Sato|don't shoot unless fired upon|return fire only|shoot if shot at
    |don't shoot first|attack the Atlas last|shoot the Locust twice|fire every other round|go halfway to 0814|stay near 0814 but not in it|go past the Atlas|go around the Atlas to 0814
    |move 3 hexes north|retreat to the south if crippled|withdraw if I die|retreat if the Locust is crippled|withdraw if Sato loses an arm|shoot the Locust if crippled
    |shoot the Atlas if it's crippled|hold unless crippled|retreat unless you can hit B1|fight until crippled|only on 9 or more|don't fire on 9 or less
    |heat at least 8|keep heat above 5|stay under 9|no more than 3|within 3|keep 3 hexes from me|stay 5 hexes behind me|don't close to 3|don't stay out of its range
    |never hold fire until 6 hexes|hold fire within 3 hexes|don't shoot within 3 hexes|shoot anything beyond 6 hexes|shoot B2 or hold fire|attack or retreat|shoot B2 or fall back
    |shoot the Atlas with lasers and the Locust with the AC|lasers first, then the AC|shoot everything except my target|ignore the nearest|kill the weakest tank|shoot the strongest
    |follow the nearest friend|protect the weakest|guard the boss|shoot the nearest to Sato|shoot the second nearest|fall back 3 hexes|hold, then fall back
    |go to 0814 then retreat|after the Locust dies, go to 0814|go to 0814 after killing B2|before you retreat, shoot B1|shoot B1 before you withdraw|I am falling back|we are falling back
    |Sato falls back|tell Sato to fall back|Sato and the Atlas|is the Atlas dead?|why did you shoot the Locust?|should you attack B1?|nice shot on the Locust|good job killing the Locust
    |you missed the Atlas|you shot the Locust|stop running from the Atlas|don't run from the Atlas|don't get hit|stay alive|be careful|stay safe|don't die|keep out of the Atlas's way|surrender
    |stay out of the woods|leave the woods|get off the hill|move away from 0814|run away from the water|jump away from Sato|don't shoot the Atlas from behind
    |pretend to retreat|prepare to withdraw|get ready to charge|hold the Atlas|block the Atlas|shoot near the Atlas|fire over the hill|walk backwards|go prone`],
];

// biome-ignore format: a table
export const TURNS: [string, string][] = [
  ['0817 N; B4 AC/5,Medium Laser', `Walk forward 3 and fire the AC/5 and medium laser at the Panther|Move: FFF. Fire: AC/5, ML at B4|fff / ac5 + ml @ b4|FFF -> AC5, ML -> B4|I'll move forward three hexes, then open fire on the Panther with my autocannon and laser
    |FFF. Target: Panther. Weapons: AC/5, ML|fff, shoot b4, ac5 and ml|FFF, B4 with AC/5 and ML|FFF shoot the panther w/ ac and laser`],
  ['0817 N; B4 AC/5,Medium Laser,SRM 6', "FFF, alpha B4|FFF, unload everything on the Panther|FFF, give the Panther everything|FFF, fire all at B4|FFF and let B4 have it with everything I've got|FFF, all weapons at the Panther"],
  ['0817 N; B4 AC/5,Medium Laser', "FFF, fire at B4, no missiles|FFF, shoot B4 but hold the SRM|FFF, alpha B4 except the SRMs"],
  ['0817 N; B4 Medium Laser', 'FFF, 1 ML at B4|FFF, laser the Panther|FFF, fire my medium laser at B4'],
  ['0817 N; B4>B2 maxHeat:5', 'FFF, shoot B4 or B2, max heat 5|FFF. Primary B4, backup B2. Keep heat under 6|FFF, B4 then B2 without exceeding 5 heat'],
  ['0817 N; B4 maxNumber:10', "FFF, shoot B4 if I need 10 or less|FFF, fire at B4, nothing over 10|FFF, B4 on 10 or better"],
  ['0817 N; weakest', 'FFF, shoot the most damaged|FFF and finish off the weakest'],
  ['0816 N; B4; kick', 'FFFF, shoot B4, kick if adjacent|FFFF shoot B4 and kick|FFFF, fire at B4, then kick if possible'],
  ['0816 N; B4; kick B4', "FFFF, shoot and kick B4|FFFF, shoot B4 and kick him|FFFF, fire at the Panther and kick the Panther if I'm adjacent"],
  ['0820 NE; B3', 'turn right and shoot the Vedette|R, fire at B3|face NE, shoot the tank'],
  ['0820 N; B4', 'stand and fire at B4|no move, shoot B4|remain stationary, fire on B4|hold and shoot B4|stay put, fire at B4'],
  ['0618 NW; B2', 'jump to 0618 facing NW and fire at the Locust|jump to 0618, face NW, shoot B2|I jump to hex 0618 facing northwest, firing on the Locust'],
  ['0817 N; hold fire', "FFF, no fire|FFF, I don't fire|FFF without firing|FFF, weapons cold"],
  ['0817 N; B4 twist:right', 'FFF, twist right, fire at B4|FFF, shoot B4 with a right twist|FFF twist right shoot B4'],
  ['0817 N; best ignore:B4', "FFF, shoot anything but the Panther|FFF, don't shoot B4"],
  ['under hold; B4', 'I stay where I am and shoot the Panther|shoot B4 without moving'],
  ['charge B4', 'charge the Panther|ram B4'],
  ['death from above B4', 'DFA the Panther|death from above on B4'],
  ['under withdraw; B4', 'withdraw, firing at B4'],
  ['under oppose; B4', 'keep 7 hexes from the Atlas and shoot B4|get behind the Panther and shoot it'],
  ['refused', `FFF, Sato shoots B4|FFF, the Panther shoots me|FFF unless the Panther moves|FFF if B4 is dead|if I win initiative FFF, otherwise BB|FFF, shoot B4 if I have line of sight, otherwise run
    |FFF, don't fire the AC at B4|FFF, AC at B4, otherwise ML at B2|FFF, fire 2 ML at B4|FFF, charge B4|shoot B4, not FFF|don't FFF|don't run|FFF, eject|FFF away from the Atlas
    |jump to 0817 then 0816|FFF, shoot B4 twice|FFF, punch B4 with the AC|Okafor, attack B1|FFF, follow Sato|to 0817, not 0818|FFF, shoot my target|FFF, kick B4 or B2`],
];
