BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0016');
CREATE TABLE applied_requests (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_applied_requests PRIMARY KEY (id), 
	CONSTRAINT uq_applied_requests_key UNIQUE ("key")
);
INSERT INTO "applied_requests" VALUES(1,'irc:1');
CREATE TABLE ban_marks (
	id INTEGER NOT NULL, 
	ban_id INTEGER NOT NULL, 
	digest BLOB NOT NULL, 
	player_id INTEGER, 
	CONSTRAINT pk_ban_marks PRIMARY KEY (id), 
	CONSTRAINT fk_ban_marks_ban_id FOREIGN KEY(ban_id) REFERENCES bans (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ban_marks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "ban_marks" VALUES(1,1,X'06205AC56952C8FF0947F8D895641C6740CD5B50BD912C12AA7CA237B727DF3C',NULL);
INSERT INTO "ban_marks" VALUES(2,1,X'D2AB41A9B7D636D18C74687530F2CBBC5962BB2C7D4CC09A5B3CB9BEBB3F449D',7);
CREATE TABLE bans (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	since BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (id)
);
INSERT INTO "bans" VALUES(1,'home',1893672000,'flooding',1893412800);
CREATE TABLE boss_attackers (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER, 
	guest BOOLEAN NOT NULL, 
	variant TEXT NOT NULL, 
	wounds INTEGER NOT NULL, 
	last_at BIGINT NOT NULL, 
	that_day INTEGER NOT NULL, 
	CONSTRAINT pk_boss_attackers PRIMARY KEY (id), 
	CONSTRAINT fk_boss_attackers_realm FOREIGN KEY(realm) REFERENCES bosses (realm) ON DELETE CASCADE, 
	CONSTRAINT uq_boss_attackers_player_id UNIQUE (player_id), 
	CONSTRAINT fk_boss_attackers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "boss_attackers" VALUES(1,'home',1,0,'evilhack',21,1893412800,1);
INSERT INTO "boss_attackers" VALUES(2,'home',2,0,'evilhack',16,1893412800,1);
CREATE TABLE bosses (
	realm TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	starts BIGINT NOT NULL, 
	ends BIGINT NOT NULL, 
	hp INTEGER NOT NULL, 
	expected INTEGER NOT NULL, 
	attackers INTEGER NOT NULL, 
	wounds INTEGER NOT NULL, 
	force INTEGER NOT NULL, 
	fate TEXT, 
	gone_at BIGINT, 
	CONSTRAINT pk_bosses PRIMARY KEY (realm)
);
INSERT INTO "bosses" VALUES('home',1,1893366000,1893970800,470,0,2,37,37,NULL,NULL);
CREATE TABLE careers (
	player_id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	nights INTEGER NOT NULL, 
	podiums INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	famed_on INTEGER NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (player_id), 
	CONSTRAINT fk_careers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "careers" VALUES(1,'home',1,1,1,300,741077);
INSERT INTO "careers" VALUES(2,'home',1,0,0,63,741077);
CREATE TABLE challenges (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	challenger_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	is_told BOOLEAN NOT NULL, 
	is_counted BOOLEAN NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_challenger_id FOREIGN KEY(challenger_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_challenges_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1,'home',1,2,'evilhack',0,'won',1893412800,1,1,'plain hard blows settle it');
INSERT INTO "challenges" VALUES(2,'home',2,3,'evilhack',0,'unanswered',1893498600,1,0,'');
CREATE TABLE daily_records (
	player_id INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	tries TEXT NOT NULL, 
	solved_on INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	longest_streak INTEGER NOT NULL, 
	CONSTRAINT pk_daily_records PRIMARY KEY (player_id), 
	CONSTRAINT fk_daily_records_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "daily_records" VALUES(1,741078,'[["e+((a+d)+b)", 100]]',741078,1,1);
CREATE TABLE entries (
	seat_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	arrival INTEGER NOT NULL, 
	work TEXT NOT NULL, 
	dips INTEGER NOT NULL, 
	worth INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (seat_id, round), 
	CONSTRAINT fk_entries_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,1,1,'a+b',0,175,100);
INSERT INTO "entries" VALUES(2,1,2,'g+(c+d)',0,35,20);
INSERT INTO "entries" VALUES(1,2,3,'c+(h+(b+d))',0,18,100);
INSERT INTO "entries" VALUES(2,2,4,'a+(f+(c+e))',0,4,22);
INSERT INTO "entries" VALUES(1,3,5,'(b+(e+g))+(a+d)',0,24,100);
INSERT INTO "entries" VALUES(2,3,6,'b+e',0,5,21);
INSERT INTO "entries" VALUES(3,1,1,'e+((a+d)+b)',0,150,100);
INSERT INTO "entries" VALUES(4,1,1,'f+e',0,17,100);
CREATE TABLE firsts (
	realm TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	result TEXT NOT NULL, 
	player_id INTEGER, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_firsts PRIMARY KEY (realm, variant, result), 
	CONSTRAINT fk_firsts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "firsts" VALUES('home','evilhack','long sword',2,1893498600);
CREATE TABLE forgotten (
	digest BLOB NOT NULL, 
	generation INTEGER NOT NULL, 
	wait_ends BIGINT, 
	CONSTRAINT pk_forgotten PRIMARY KEY (digest)
);
INSERT INTO "forgotten" VALUES(X'CE51E4F1E0965F29C9C915CD1CD710741082915F562485BA614EFC6E14601FE5',1,1894017600);
CREATE TABLE gifts (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	giver_id INTEGER, 
	variant TEXT NOT NULL, 
	what TEXT NOT NULL, 
	source TEXT, 
	CONSTRAINT pk_gifts PRIMARY KEY (id), 
	CONSTRAINT fk_gifts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_gifts_giver_id FOREIGN KEY(giver_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "gifts" VALUES(1,3,1,'evilhack','a javelin',NULL);
CREATE TABLE graves (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER, 
	variant TEXT NOT NULL, 
	killer TEXT NOT NULL, 
	depth INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_graves PRIMARY KEY (id), 
	CONSTRAINT fk_graves_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "graves" VALUES(1,'home',3,'evilhack','drinking_lava',1,1893412800);
INSERT INTO "graves" VALUES(2,'home',3,'evilhack','drinking_lava',1,1893412800);
INSERT INTO "graves" VALUES(3,'home',3,'evilhack','drinking_lava',1,1893412800);
INSERT INTO "graves" VALUES(4,'home',3,'evilhack','drinking_lava',1,1893412800);
CREATE TABLE heroes (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	dice_key BLOB NOT NULL, 
	actions INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	realm TEXT NOT NULL, 
	fame INTEGER NOT NULL, 
	season_ended BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_heroes PRIMARY KEY (id), 
	CONSTRAINT uq_heroes_player_id UNIQUE (player_id, variant, sandbox), 
	CONSTRAINT fk_heroes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heroes" VALUES(1,1,'evilhack',0,X'F6241F7D3A924A8CA8DB100A496AB28F750B8475CA22A734978C97E88A24DB9D',44,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T11:50:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":4},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"h":{"kind":"long sword","material":"iron","erosion":[1,0]},"i":{"kind":"crossbow bolt","material":"iron","quantity":5,"beatitude":"cursed","erosion":[2,0]},"l":{"kind":"scroll of remove curse","material":"paper"},"n":{"kind":"arrow","material":"iron","beatitude":"cursed"},"o":{"kind":"food ration","material":"vegetable","quantity":2},"p":{"kind":"crossbow bolt","material":"copper","quantity":5,"erosion":[0,2]},"q":{"kind":"club","material":"wood","beatitude":"blessed"},"s":{"kind":"spear","material":"iron","erosion":[1,0]},"t":{"kind":"crossbow bolt","material":"iron","beatitude":"cursed","enchantment":-1,"erosion":[3,0]},"v":{"kind":"sapphire","material":"gemstone"},"c":{"kind":"dwarvish bearded axe","material":"iron"},"f":{"kind":"mace","material":"iron"},"g":{"kind":"spetum","material":"iron"},"j":{"kind":"dagger","material":"silver"},"k":{"kind":"short sword","material":"steel","beatitude":"cursed"},"m":{"kind":"arrow","material":"steel","quantity":2,"enchantment":1},"r":{"kind":"knife","material":"iron","erosion":[2,0]},"u":{"kind":"arrow","material":"copper","quantity":3,"beatitude":"blessed","erosion":[0,1]},"w":{"kind":"dart","material":"iron","quantity":3,"erosion":[1,0]},"x":{"kind":"scimitar","material":"iron"},"y":{"kind":"dagger","material":"gold"},"z":{"kind":"knife","material":"steel"},"b":{"kind":"crossbow bolt","material":"bronze","quantity":3},"A":{"kind":"emerald","material":"gemstone"},"B":{"kind":"rock","material":"mineral","quantity":9},"C":{"kind":"potion of healing","material":"glass"},"D":{"kind":"scimitar","material":"iron","beatitude":"cursed"},"E":{"kind":"arrow","material":"steel","quantity":2},"F":{"kind":"arrow","material":"iron","quantity":4},"G":{"kind":"diamond","material":"gemstone"},"H":{"kind":"dagger","material":"iron","erosion":[0,2]},"I":{"kind":"short sword","material":"iron","erosion":[1,0]},"J":{"kind":"knife","material":"iron","erosion":[1,0]},"K":{"kind":"black opal","material":"gemstone"},"L":{"kind":"short sword","material":"iron","erosion":[1,0]},"M":{"kind":"potion of holy water","material":"glass"},"N":{"kind":"short sword","material":"silver"},"O":{"kind":"mace","material":"silver"},"P":{"kind":"crossbow bolt","material":"iron","quantity":3,"erosion":[1,0]},"Q":{"kind":"heavy iron ball","material":"iron"}},"wielded":"g","chained":"Q","newest":"Q"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"},"2":{"feature":"altar","depth":2},"5":{"feature":"fountain","depth":3},"6":{"feature":"sink","depth":3},"7":{"feature":"forge","depth":3,"lit":false},"8":{"feature":"fountain","depth":4},"9":{"feature":"sink","depth":5},"4":{"feature":"forge","depth":5},"3":{"feature":"forge","depth":5},"10":{"feature":"forge","depth":6,"lit":false}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":600,"torches":3,"depth":6,"deepest":6,"practice":{"hammer":10,"long sword":10,"polearms":20},"discoveries":["long sword","mace","dagger","dwarvish short sword","club","spetum","axe","dwarvish bearded axe","dwarvish spear","javelin"],"deeds":{"forge":10,"explore":30,"victory":10,"duel_won":1,"dip":1},"laurels":4,"dry_spell":5,"past_discoveries":["long sword","mace","dagger","dwarvish short sword","club","spetum","axe","dwarvish bearded axe","dwarvish spear","javelin"],"past_depth":4,"last_loss":{"cause":"gift","at":"2030-01-01T11:50:00+00:00","exchanges":[{"gone":[{"kind":"javelin","material":"iron"}]}],"receiver":{"player_id":3,"seal":"9cbf21af53b2d7da"}}}}','home',6,0);
INSERT INTO "heroes" VALUES(2,2,'evilhack',0,X'052B648E8A2191236D3A973B7898CDB612DF873AA7E1307C1DD152E707BBE0CE',6,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T11:50:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":4},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"e":{"kind":"dagger","material":"iron","quantity":2},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron"},"h":{"kind":"arrow","material":"steel","quantity":4},"i":{"kind":"knife","material":"copper"},"j":{"kind":"crossbow bolt","material":"bone","quantity":4,"enchantment":1},"k":{"kind":"long sword","material":"iron"}},"wielded":"k","newest":"k"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":870,"torches":30,"practice":{"long sword":3,"hammer":1},"discoveries":["long sword"],"deeds":{"explore":3,"duel_lost":1,"forge":1,"first":1},"laurels":1,"last_loss":{"cause":"forging","at":"2030-01-01T11:50:00+00:00","exchanges":[{"gone":[{"kind":"short sword","material":"iron"},{"kind":"short sword","material":"iron"}],"came":[{"kind":"long sword","material":"iron"}]}]}}}','home',4,0);
INSERT INTO "heroes" VALUES(3,3,'evilhack',0,X'EFAE93F669901C56A634C01F1FB75C5C716C17E877A5D3346803F511DB6275A4',5,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T11:50:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":4},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron","beatitude":"cursed"},"d":{"kind":"long sword","material":"iron","beatitude":"cursed","erosion":[1,0]},"e":{"kind":"dagger","material":"iron","beatitude":"cursed"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron"},"i":{"kind":"javelin","material":"iron"}},"wielded":"d","newest":"i"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":33,"deeds":{"quaff":4,"death":4},"last_loss":{"cause":"drop","at":"2030-01-01T11:50:00+00:00","exchanges":[{"gone":[{"kind":"katana","material":"mithril","enchantment":1}]}]}}}','home',0,0);
INSERT INTO "heroes" VALUES(4,4,'dnethack',0,X'8A7F333A76C3D29F74B4227E279C564A0475CC44584AEA2B6B5E581057D040DD',10,'{"version":1,"hero":{"variant":"dnethack","sandbox":false,"as_of":"2029-12-31T12:00:00+00:00","pack":{"items":{"a":{"kind":"smithing hammer","material":"iron"},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"long sword","material":"iron","erosion":[1,0]},"d":{"kind":"dagger","material":"iron"},"e":{"kind":"spear","material":"iron"},"f":{"kind":"axe","material":"iron"},"g":{"kind":"leather armor","material":"leather"},"h":{"kind":"crossbow bolt","material":"iron","quantity":5},"i":{"kind":"potion of healing","material":"glass"},"j":{"kind":"long sword","material":"iron"},"k":{"kind":"scroll of punishment","material":"paper"},"l":{"kind":"flail","material":"iron"},"m":{"kind":"axe","material":"iron","beatitude":"blessed"},"n":{"kind":"orcish arrow","material":"iron","quantity":3},"o":{"kind":"sling","material":"leather","beatitude":"blessed","erosion":[2,0]},"p":{"kind":"jumping boots","material":"leather","erosion":[3,0]},"q":{"kind":"dart","material":"iron","quantity":2,"erosion":[1,0]},"r":{"kind":"scroll of remove curse","material":"paper"},"s":{"kind":"arrow","material":"iron","quantity":3},"t":{"kind":"ring mail","material":"iron"},"u":{"kind":"gauntlets of fumbling","material":"leather"},"v":{"kind":"scroll of food detection","material":"paper"},"w":{"kind":"crossbow bolt","material":"iron","quantity":3,"beatitude":"cursed","erosion":[0,2]},"x":{"kind":"arrow","material":"iron","quantity":2,"beatitude":"blessed","erosion":[1,0],"poisoned":true},"y":{"kind":"potion of holy water","material":"glass"},"z":{"kind":"axe","material":"iron"}},"worn":["p","t"],"wielded":"j","newest":"z"},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":1},"3":{"feature":"fountain","depth":1},"4":{"feature":"forge","depth":2,"lit":false}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":800,"torches":0,"depth":3,"deepest":3,"wishes":1,"practice":{"spear":2,"long sword":8},"deeds":{"explore":10,"victory":2},"dry_spell":2,"calling":{"role":"Knight","race":"human","alignment":"lawful"},"insight":2,"identified":["long sword","dagger","spear","smithing hammer","axe","flail","short sword"],"piety":12}}','home',0,1);
INSERT INTO "heroes" VALUES(5,5,'hackem',0,X'EEF6E7490C1BBF634BC5C22DCD889CBAB4F8BC0BA14BA186DFD60BB17068F21B',22,'{"version":1,"hero":{"variant":"hackem","sandbox":false,"as_of":"2029-12-31T12:00:00+00:00","pack":{"items":{"a":{"kind":"war hammer","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"h":{"kind":"crossbow bolt","material":"steel"},"i":{"kind":"scroll of enchant armor","material":"paper"},"k":{"kind":"scroll of remove curse","material":"paper"},"l":{"kind":"crossbow bolt","material":"iron","quantity":2},"m":{"kind":"arrow","material":"iron"},"n":{"kind":"potion of healing","material":"glass"},"p":{"kind":"spear","material":"iron","beatitude":"blessed","erosion":[2,0]},"z":{"kind":"morning star","material":"iron"},"c":{"kind":"long sword","material":"iron"},"e":{"kind":"battle-axe","material":"iron","beatitude":"cursed"},"f":{"kind":"lance","material":"iron"}},"wielded":"e","newest":"f"},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":2},"3":{"feature":"fountain","depth":3},"4":{"feature":"forge","depth":3,"lit":false},"5":{"feature":"forge","depth":3},"6":{"feature":"sink","depth":3},"7":{"feature":"altar","depth":3}},"here":1},"hp":18,"max_hp":20,"strength":16,"nutrition":800,"torches":0,"depth":3,"deepest":3,"practice":{"long sword":10,"hammer":12},"discoveries":["mace","long sword","dagger","club","glaive","battle-axe","axe","short sword","lance","javelin","morning star","broadsword"],"deeds":{"explore":10,"victory":2,"forge":12,"first":12},"last_loss":{"cause":"forging","at":"2029-12-31T12:00:00+00:00","exchanges":[{"gone":[{"kind":"glaive","material":"iron"},{"kind":"javelin","material":"iron"}],"came":[{"kind":"lance","material":"iron"}]}]}}}','home',0,1);
INSERT INTO "heroes" VALUES(6,7,'evilhack',0,X'965E3A9ADC0A07C5EF64203B0DDC801AA55B5FB999D8DB9C7F74E5D0FE21D31D',1,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2029-12-31T12:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":3},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron"}},"newest":"g"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10,"deeds":{"dip":1}}}','home',0,0);
CREATE TABLE hidden_names (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	digest BLOB NOT NULL, 
	player_id INTEGER, 
	CONSTRAINT pk_hidden_names PRIMARY KEY (id), 
	CONSTRAINT fk_hidden_names_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "hidden_names" VALUES(1,'home',X'315A82D949A40A8E7D9446705D14C6235137C2DA3EEB92E99716AE00DDC364F2',7);
CREATE TABLE identities (
	realm TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT, 
	folded_name TEXT, 
	CONSTRAINT pk_identities PRIMARY KEY (realm, "key"), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('home','console:ann',1,'ann','ann');
INSERT INTO "identities" VALUES('home','console:bob',2,'bob','bob');
INSERT INTO "identities" VALUES('home','console:cy',3,'cy','cy');
INSERT INTO "identities" VALUES('home','console:dee',4,'dee','dee');
INSERT INTO "identities" VALUES('home','console:eve',5,'eve','eve');
INSERT INTO "identities" VALUES('home','console:opal',6,'opal','opal');
INSERT INTO "identities" VALUES('home','console:rude',7,'rude','rude');
CREATE TABLE jobs (
	realm TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	due DOUBLE NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (realm, kind, subject)
);
INSERT INTO "jobs" VALUES('home','boss_week',0,1893970800.0,0);
INSERT INTO "jobs" VALUES('home','ban_expiry',0,1893672000.0,0);
INSERT INTO "jobs" VALUES('home','night_expiry',1,1893499560.0,0);
INSERT INTO "jobs" VALUES('home','weekly_night',0,1893783600.0,0);
INSERT INTO "jobs" VALUES('home','weekly_reminder',0,1893781800.0,0);
INSERT INTO "jobs" VALUES('home','daily',0,1893542400.0,0);
INSERT INTO "jobs" VALUES('home','night_clock',3,1893502200.0,0);
INSERT INTO "jobs" VALUES('home','night_expiry',3,1893588600.0,0);
CREATE TABLE journal (
	hero_id INTEGER NOT NULL, 
	action INTEGER NOT NULL, 
	command TEXT NOT NULL, 
	rolls TEXT NOT NULL, 
	CONSTRAINT pk_journal PRIMARY KEY (hero_id, action), 
	CONSTRAINT fk_journal_hero_id FOREIGN KEY(hero_id) REFERENCES heroes (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES(1,21,'fight','[["fight",281474976710656,28075056240482],["blows dealt",0,7],["blows dealt",0,5],["blows dealt",0,8],["blows dealt",0,12],["blows dealt",0,9],["blows dealt",0,10],["blows dealt",0,7],["blows dealt",0,10],["blows taken",0,1],["blows taken",0,4],["blows taken",0,1],["blows taken",0,1],["blows taken",0,2],["blows taken",0,6],["blows taken",0,4],["blows taken",0,6],["rooms",5,4],["room",120,85],["room",120,114],["room",120,59],["room",120,46],["room",120,63],["room",120,23],["room",120,22],["room",120,8]]');
INSERT INTO "journal" VALUES(2,1,'explore','[["stairs",3,2],["rooms",5,1],["room",120,48],["room",120,71],["room",120,88],["room",120,114],["room",120,108],["pairing",825,367],["second draw",1,1],["material",730,677],["beatitude",10,1],["enchanted",20,9],["quality",1280,662],["property",1,1],["stack",4,3],["supply",7,6],["finds",10,2]]');
INSERT INTO "journal" VALUES(2,2,'explore','[["stairs",3,3],["rooms",5,1],["room",120,25],["room",120,34],["room",120,87],["room",120,114],["room",120,114],["pairing",1040,856],["second draw",1,1],["material",880,400],["beatitude",10,1],["proofing",100,18],["enchanted",20,12],["quality",1280,952],["eroded",5,3],["property",1,1],["supply",7,3],["finds",10,9]]');
INSERT INTO "journal" VALUES(2,3,'explore','[["stairs",3,3],["rooms",5,3],["room",120,120],["room",120,86],["room",120,95],["room",120,65],["room",120,30],["room",120,101],["room",120,65],["pairing",1040,2],["second draw",1,1],["material",880,764],["beatitude",10,7],["proofing",100,94],["enchanted",20,10],["quality",1280,615],["eroded",5,5],["property",1,1],["supply",7,7],["finds",10,1],["loot",360,250],["second draw",1,1],["material",1000,731],["beatitude",10,8],["proofing",100,35],["enchanted",20,1],["enchantment",1,1],["eroded",5,3],["property",1,1],["stack",4,3]]');
INSERT INTO "journal" VALUES(3,1,'quaff','[["bones",4,2],["bones",4,4],["bones",4,2],["bones",4,3],["bones",4,4],["bones",4,3]]');
INSERT INTO "journal" VALUES(3,2,'quaff','[["bones",4,4],["bones",4,1],["bones",4,3],["bones",4,1],["bones",4,3],["bones",4,2]]');
INSERT INTO "journal" VALUES(3,3,'quaff','[["bones",4,3],["bones",4,1],["bones",4,2],["bones",4,2]]');
INSERT INTO "journal" VALUES(3,4,'quaff','[["bones",4,3],["bones",4,3],["bones",4,3]]');
INSERT INTO "journal" VALUES(4,1,'explore','[["stairs",4,3],["rooms",5,1],["room",120,59],["room",120,117],["room",120,10],["room",120,76],["room",120,119],["loot",1142,608],["second draw",1,1],["material",1,1],["beatitude",10,8],["proofing",100,58],["enchanted",20,3],["eroded",5,4],["poison",20,16],["stack",4,4],["supply",7,1],["supply",49,23],["curio",6,2],["finds",5,4]]');
INSERT INTO "journal" VALUES(4,2,'explore','[["stairs",4,4],["rooms",5,5],["room",120,62],["room",120,108],["room",120,54],["room",120,81],["room",120,85],["room",120,10],["room",120,52],["room",120,115],["room",120,23],["loot",1142,972],["second draw",1,1],["material",1,1],["beatitude",10,8],["proofing",100,87],["enchanted",20,6],["eroded",5,4],["poison",20,10],["brand",120,94],["brand",120,54],["supply",7,1],["supply",49,44],["curio",6,3],["finds",5,3]]');
INSERT INTO "journal" VALUES(4,3,'explore','[["stairs",4,2],["rooms",5,3],["room",120,59],["room",120,47],["room",120,26],["room",120,49],["room",120,87],["room",120,58],["room",120,10],["loot",1142,1118],["second draw",1,1],["material",1,1],["beatitude",10,6],["proofing",100,48],["enchanted",20,19],["eroded",5,3],["brand",120,92],["brand",120,44],["supply",7,7],["curio",6,4],["finds",5,3]]');
INSERT INTO "journal" VALUES(4,4,'explore','[["stairs",4,3],["rooms",5,2],["room",120,59],["room",120,109],["room",120,41],["room",120,83],["room",120,113],["room",120,12],["monster",3,2],["loot",1142,891],["second draw",1,1],["material",1,1],["beatitude",10,9],["proofing",100,31],["enchanted",20,4],["eroded",5,3],["poison",20,6],["brand",120,74],["brand",120,82],["supply",7,5],["curio",6,2],["finds",5,5],["mishap",7,5]]');
INSERT INTO "journal" VALUES(4,5,'explore','[["stairs",4,1],["rooms",5,1],["room",120,72],["room",120,23],["room",120,61],["room",120,116],["room",120,118],["monster",3,3],["loot",1142,540],["second draw",100,98],["material",1,1],["beatitude",10,6],["proofing",100,81],["enchanted",50,40],["eroded",5,4],["poison",20,14],["stack",4,2],["supply",7,6],["curio",6,4],["finds",5,3],["mishap",7,7]]');
INSERT INTO "journal" VALUES(4,6,'explore','[["stairs",8,7],["rooms",5,4],["room",120,19],["room",120,41],["room",120,90],["room",120,34],["room",120,19],["room",120,1],["darkness",2,1],["room",120,89],["room",120,99],["monster",3,1],["monster",4,1],["fight",281474976710656,214130783752227],["blows dealt",0,1],["blows dealt",0,2],["blows taken",0,1],["drop",3,1],["loot",1142,303],["second draw",100,16],["material",1,1],["beatitude",10,5],["proofing",100,14],["enchanted",50,25],["eroded",5,2],["erosion",10,10],["erosion",4,1],["loot",1142,377],["second draw",100,22],["material",1,1],["beatitude",10,9],["proofing",100,32],["enchanted",50,38],["eroded",5,1],["erosion",10,8],["erosion",4,2],["supply",7,5],["curio",6,6],["finds",5,4],["sound",2,1],["mishap",7,5]]');
INSERT INTO "journal" VALUES(4,7,'explore','[["stairs",8,8],["rooms",5,3],["room",120,52],["room",120,60],["room",120,8],["room",120,70],["room",120,63],["room",120,98],["room",120,113],["monster",3,3],["loot",1142,651],["second draw",100,7],["material",1,1],["beatitude",10,3],["proofing",100,84],["enchanted",50,14],["eroded",5,2],["erosion",10,1],["erosion",4,2],["poison",20,2],["stack",4,1],["supply",7,2],["supply",49,30],["curio",6,2],["finds",5,3],["mishap",7,4]]');
INSERT INTO "journal" VALUES(4,8,'explore','[["stairs",8,1],["rooms",5,1],["room",120,48],["room",120,60],["room",120,111],["room",120,56],["room",120,88],["monster",3,3],["loot",1142,501],["second draw",50,30],["material",1,1],["beatitude",10,1],["proofing",100,36],["enchanted",50,4],["eroded",5,4],["poison",20,10],["stack",4,2],["supply",7,5],["curio",6,4],["finds",5,2],["loot",1142,118],["second draw",50,20],["material",1,1],["beatitude",10,7],["proofing",100,38],["enchanted",50,22],["eroded",5,4],["mishap",7,3]]');
INSERT INTO "journal" VALUES(4,9,'explore','[["rooms",5,2],["room",120,12],["room",120,76],["room",120,33],["room",120,16],["room",120,97],["room",120,16],["monster",3,1],["monster",4,2],["fight",281474976710656,132632965315877],["blows dealt",0,6],["drop",3,2],["loot",1142,257],["second draw",50,25],["material",1,1],["beatitude",10,6],["proofing",100,74],["enchanted",50,40],["eroded",5,4],["supply",7,3],["curio",6,1],["curio",40,12],["curio",728,348],["finds",5,1],["loot",1142,617],["second draw",50,34],["material",1,1],["beatitude",10,10],["proofing",100,81],["enchantment",3,1],["eroded",5,2],["erosion",10,8],["erosion",4,4],["poison",20,8],["stack",4,2],["mishap",7,4]]');
INSERT INTO "journal" VALUES(4,10,'explore','[["rooms",5,2],["room",120,82],["room",120,80],["room",120,27],["room",120,120],["room",120,83],["room",120,77],["monster",3,2],["loot",1142,472],["second draw",50,40],["material",1,1],["beatitude",10,9],["proofing",100,92],["enchanted",50,38],["eroded",5,1],["erosion",10,3],["erosion",4,3],["poison",20,1],["stack",4,1],["supply",7,2],["supply",49,1],["curio",6,6],["finds",5,1],["loot",1142,900],["second draw",50,14],["material",1,1],["beatitude",10,5],["proofing",100,24],["enchanted",50,46],["eroded",5,3],["poison",20,20],["brand",120,71],["brand",120,7],["mishap",7,6]]');
INSERT INTO "journal" VALUES(5,1,'explore','[["stairs",3,2],["rooms",5,5],["room",120,9],["room",120,106],["room",120,60],["room",120,42],["room",120,97],["room",120,9],["room",120,45],["room",120,34],["room",120,30],["pairing",1850,772],["second draw",1,1],["material",880,667],["beatitude",10,4],["enchanted",20,4],["property",1,1],["stack",4,1],["supply",7,1],["supply",50,14],["finds",1,1]]');
INSERT INTO "journal" VALUES(5,2,'explore','[["stairs",3,1],["rooms",5,5],["room",120,8],["room",120,67],["room",120,52],["room",120,33],["room",120,82],["room",120,13],["room",120,15],["room",120,70],["room",120,33],["pairing",2250,2056],["second draw",100,18],["material",880,448],["beatitude",10,7],["proofing",100,100],["enchanted",50,40],["eroded",5,2],["erosion",10,3],["erosion",4,1],["property",175,110],["supply",7,2],["supply",50,33],["finds",1,1]]');
INSERT INTO "journal" VALUES(5,3,'explore','[["stairs",6,5],["rooms",5,2],["room",120,70],["room",120,91],["room",120,59],["room",120,117],["room",120,41],["room",120,6],["pairing",2250,1640],["second draw",100,80],["material",880,715],["beatitude",10,2],["enchanted",50,50],["property",175,110],["stack",4,4],["supply",7,5],["finds",1,1]]');
INSERT INTO "journal" VALUES(5,4,'explore','[["stairs",6,1],["rooms",5,4],["room",120,10],["room",120,93],["room",120,8],["room",120,35],["room",120,43],["room",120,50],["room",120,2],["darkness",2,1],["room",120,64],["monster",3,2],["pairing",2250,737],["second draw",50,28],["material",880,42],["beatitude",10,2],["proofing",100,96],["enchanted",50,34],["eroded",5,4],["property",175,12],["stack",4,1],["supply",7,5],["finds",1,1],["sound",2,1],["mishap",7,5]]');
INSERT INTO "journal" VALUES(5,5,'explore','[["rooms",5,4],["room",120,67],["room",120,114],["room",120,7],["room",120,95],["room",120,87],["room",120,50],["room",120,7],["room",120,21],["monster",3,3],["pairing",2250,1963],["second draw",50,35],["material",880,616],["beatitude",10,8],["proofing",100,29],["enchanted",50,45],["eroded",5,3],["property",175,148],["supply",7,7],["finds",1,1],["mishap",7,2]]');
INSERT INTO "journal" VALUES(5,6,'explore','[["rooms",5,5],["room",120,2],["darkness",2,2],["room",120,93],["room",120,34],["room",120,61],["room",120,106],["room",120,49],["room",120,120],["room",120,105],["room",120,38],["monster",3,3],["pairing",2250,523],["second draw",50,23],["material",880,291],["beatitude",10,8],["proofing",100,24],["enchanted",50,44],["eroded",5,4],["property",175,6],["stack",4,4],["supply",7,2],["supply",50,24],["finds",1,1],["sound",2,2],["mishap",7,3]]');
INSERT INTO "journal" VALUES(5,7,'explore','[["rooms",5,5],["room",120,57],["room",120,109],["room",120,8],["room",120,6],["room",120,85],["room",120,32],["room",120,96],["room",120,67],["room",120,62],["monster",3,3],["pairing",2680,1803],["second draw",50,45],["material",880,481],["beatitude",10,3],["proofing",100,19],["enchanted",50,37],["eroded",5,2],["erosion",10,2],["erosion",4,3],["property",175,117],["supply",7,4],["finds",1,1],["mishap",7,4]]');
INSERT INTO "journal" VALUES(5,8,'explore','[["rooms",5,2],["room",120,60],["room",120,45],["room",120,4],["room",120,24],["room",120,43],["room",120,55],["monster",3,1],["monster",4,2],["fight",281474976710656,115805293833602],["blows dealt",0,3],["drop",3,2],["pairing",2680,593],["second draw",50,26],["material",880,616],["beatitude",10,9],["proofing",100,50],["enchanted",50,18],["eroded",5,2],["erosion",10,8],["erosion",4,2],["property",175,22],["supply",7,6],["finds",1,1],["mishap",7,1],["mishap",28,3],["blow",6,5]]');
INSERT INTO "journal" VALUES(5,9,'explore','[["rooms",5,4],["room",120,116],["room",120,44],["room",120,66],["room",120,63],["room",120,22],["room",120,16],["room",120,104],["room",120,100],["monster",3,2],["pairing",2680,1144],["second draw",50,9],["material",880,374],["beatitude",10,8],["proofing",100,52],["enchanted",50,50],["eroded",5,2],["erosion",10,4],["erosion",4,4],["property",175,126],["supply",7,7],["finds",1,1],["mishap",7,2]]');
INSERT INTO "journal" VALUES(5,10,'explore','[["rooms",5,4],["room",120,113],["room",120,33],["room",120,20],["room",120,56],["room",120,17],["room",120,119],["room",120,104],["room",120,50],["monster",3,1],["monster",4,3],["fight",281474976710656,279149432869865],["blows dealt",0,1],["blows dealt",0,5],["blows taken",0,4],["drop",3,1],["loot",720,596],["second draw",50,37],["material",1000,224],["beatitude",10,10],["proofing",100,40],["enchantment",3,3],["eroded",5,1],["erosion",10,7],["erosion",4,2],["property",175,24],["pairing",2910,1090],["second draw",50,8],["material",880,314],["beatitude",10,1],["proofing",100,81],["enchanted",50,24],["eroded",5,2],["erosion",10,4],["erosion",4,1],["property",175,109],["supply",7,5],["finds",1,1],["mishap",7,1],["mishap",28,9],["victim",14,2]]');
INSERT INTO "journal" VALUES(5,11,'make','[]');
INSERT INTO "journal" VALUES(5,12,'make','[]');
INSERT INTO "journal" VALUES(5,13,'make','[]');
INSERT INTO "journal" VALUES(5,14,'make','[]');
INSERT INTO "journal" VALUES(5,15,'make','[]');
INSERT INTO "journal" VALUES(5,16,'make','[]');
INSERT INTO "journal" VALUES(5,17,'make','[]');
INSERT INTO "journal" VALUES(5,18,'make','[]');
INSERT INTO "journal" VALUES(5,19,'make','[]');
INSERT INTO "journal" VALUES(5,20,'make','[]');
INSERT INTO "journal" VALUES(5,21,'make','[]');
INSERT INTO "journal" VALUES(5,22,'make','[]');
INSERT INTO "journal" VALUES(1,22,'boss','[["fight",281474976710656,224647491582330],["blows dealt",0,7],["blows dealt",0,5],["blows dealt",0,3],["blows dealt",0,5],["blows dealt",0,2],["blows dealt",0,2],["blows dealt",0,5],["blows taken",0,3],["blows taken",0,3],["blows taken",0,3],["blows taken",0,1]]');
INSERT INTO "journal" VALUES(2,4,'boss','[["fight",281474976710656,197543722445175],["blows dealt",0,1],["blows dealt",0,5],["blows dealt",0,2],["blows dealt",0,3],["blows dealt",0,2],["blows dealt",0,1],["blows taken",0,1],["blows taken",0,2],["blows taken",0,1],["blows taken",0,1]]');
INSERT INTO "journal" VALUES(2,5,'duel','[["fight",281474976710656,115903786500900],["first blow",2,1],["blows dealt",0,5],["blows dealt",0,1],["blows dealt",0,3],["blows dealt",0,7],["blows dealt",0,7],["blows taken",0,4],["blows taken",0,6],["blows taken",0,7],["blows taken",0,3],["blows taken",0,7],["blows taken",0,6],["blows taken",0,3],["blows taken",0,7]]');
INSERT INTO "journal" VALUES(6,1,'dip','[["dip",30,10]]');
INSERT INTO "journal" VALUES(1,23,'explore','[["stairs",12,6],["rooms",5,2],["room",120,11],["room",120,39],["room",120,87],["room",120,37],["room",120,59],["room",120,92],["monster",3,3],["pairing",345,297],["second draw",100,19],["material",880,683],["beatitude",10,5],["enchanted",100,53],["quality",1280,1017],["property",175,108],["supply",7,7],["finds",10,4],["gem",10,3],["mishap",7,1],["mishap",28,28],["victim",14,8]]');
INSERT INTO "journal" VALUES(1,24,'explore','[["stairs",12,1],["rooms",5,1],["room",120,62],["room",120,53],["room",120,67],["room",120,72],["room",120,73],["monster",3,2],["pairing",460,186],["second draw",25,1],["material",880,700],["material",880,467],["beatitude",10,7],["enchanted",100,6],["enchantment",1,1],["quality",1280,354],["property",175,29],["stack",4,1],["supply",7,3],["finds",10,10],["gem",10,6],["mishap",7,6]]');
INSERT INTO "journal" VALUES(1,25,'explore','[["stairs",15,15],["rooms",5,5],["room",120,32],["room",120,66],["room",120,42],["room",120,58],["room",120,33],["room",120,55],["room",120,105],["room",120,56],["room",120,40],["monster",3,2],["pairing",525,300],["second draw",25,2],["material",880,624],["beatitude",10,8],["proofing",100,79],["enchanted",100,38],["quality",1280,550],["eroded",5,2],["erosion",10,7],["erosion",4,1],["property",175,92],["supply",7,7],["finds",10,5],["gem",10,3],["mishap",7,5]]');
INSERT INTO "journal" VALUES(1,26,'explore','[["stairs",15,4],["rooms",5,2],["room",120,106],["room",120,14],["room",120,52],["room",120,5],["room",120,96],["room",120,48],["monster",3,1],["monster",7,3],["fight",281474976710656,163753480359275],["blows dealt",0,7],["drop",3,2],["pairing",625,203],["second draw",25,15],["material",880,766],["beatitude",10,9],["proofing",100,18],["enchanted",100,11],["quality",1280,1203],["eroded",5,1],["erosion",10,5],["erosion",1,1],["property",175,169],["stack",4,2],["supply",7,5],["finds",10,8],["gem",10,2],["mishap",7,7]]');
INSERT INTO "journal" VALUES(1,27,'explore','[["stairs",15,6],["rooms",5,4],["room",120,73],["room",120,16],["room",120,35],["room",120,7],["room",120,81],["room",120,94],["room",120,44],["room",120,96],["monster",3,3],["pairing",625,169],["second draw",25,4],["material",880,519],["beatitude",10,4],["proofing",100,31],["enchanted",100,92],["quality",1280,201],["eroded",5,1],["erosion",10,6],["erosion",4,2],["property",175,39],["stack",4,2],["supply",7,7],["finds",10,3],["gem",10,2],["mishap",7,3]]');
INSERT INTO "journal" VALUES(1,28,'explore','[["stairs",15,13],["rooms",5,4],["room",120,56],["room",120,61],["room",120,21],["room",120,16],["room",120,10],["room",120,54],["room",120,87],["room",120,99],["monster",3,1],["monster",7,2],["fight",281474976710656,38845300843751],["blows dealt",0,7],["drop",3,3],["pairing",740,561],["second draw",25,7],["material",880,550],["beatitude",10,1],["proofing",100,15],["enchanted",100,57],["quality",1280,1224],["eroded",5,5],["property",175,98],["supply",7,3],["finds",10,7],["gem",10,2],["mishap",7,3]]');
INSERT INTO "journal" VALUES(1,29,'explore','[["stairs",15,7],["rooms",5,1],["room",120,105],["room",120,103],["room",120,77],["room",120,53],["room",120,44],["monster",3,1],["monster",7,4],["fight",281474976710656,109161803253201],["blows dealt",0,1],["blows dealt",0,2],["blows dealt",0,7],["drop",3,2],["pairing",840,673],["second draw",25,16],["material",880,863],["beatitude",10,7],["enchanted",100,71],["quality",1280,596],["property",175,175],["supply",7,6],["finds",10,5],["gem",10,2],["mishap",7,6]]');
INSERT INTO "journal" VALUES(1,30,'explore','[["stairs",15,15],["rooms",5,3],["room",120,38],["room",120,73],["room",120,91],["room",120,49],["room",120,101],["room",120,40],["room",120,8],["monster",3,2],["pairing",840,294],["second draw",25,15],["material",880,688],["beatitude",10,2],["enchanted",100,16],["quality",1280,1058],["property",175,77],["supply",7,3],["finds",10,7],["gem",10,4],["mishap",7,2]]');
INSERT INTO "journal" VALUES(1,31,'explore','[["stairs",15,12],["rooms",5,5],["room",120,73],["room",120,21],["room",120,86],["room",120,51],["room",120,103],["room",120,57],["room",120,21],["room",120,18],["room",120,54],["monster",3,3],["pairing",840,279],["second draw",25,9],["material",880,728],["beatitude",10,8],["proofing",100,22],["enchanted",100,35],["quality",1280,314],["eroded",5,4],["property",175,114],["stack",4,2],["supply",7,3],["finds",10,4],["gem",10,1],["gem",11,9],["mishap",7,1],["mishap",28,6],["blow",6,2]]');
INSERT INTO "journal" VALUES(1,32,'explore','[["stairs",15,4],["rooms",5,4],["room",120,18],["room",120,2],["darkness",2,2],["room",120,41],["room",120,63],["room",120,55],["room",120,44],["room",120,34],["room",120,71],["monster",3,2],["pairing",840,731],["second draw",25,22],["material",1,1],["stack",4,3],["supply",7,1],["supply",53,22],["finds",10,6],["gem",10,9],["sound",2,2],["mishap",7,4]]');
INSERT INTO "journal" VALUES(1,33,'explore','[["stairs",15,3],["rooms",5,5],["room",120,20],["room",120,69],["room",120,19],["room",120,116],["room",120,26],["room",120,19],["room",120,37],["room",120,91],["room",120,82],["monster",3,3],["pairing",855,107],["second draw",25,9],["material",880,500],["beatitude",10,10],["proofing",100,64],["enchantment",3,1],["quality",1280,169],["eroded",5,3],["property",175,137],["supply",7,3],["finds",10,7],["gem",10,6],["mishap",7,3]]');
INSERT INTO "journal" VALUES(1,34,'explore','[["stairs",15,12],["rooms",5,1],["room",120,20],["room",120,6],["room",120,15],["room",120,62],["room",120,38],["monster",3,2],["pairing",855,228],["second draw",25,8],["material",880,674],["beatitude",10,1],["enchanted",100,13],["quality",1280,688],["property",175,99],["stack",4,1],["supply",7,7],["finds",10,3],["gem",10,7],["mishap",7,6]]');
INSERT INTO "journal" VALUES(1,35,'explore','[["stairs",15,6],["rooms",5,5],["room",120,60],["room",120,16],["room",120,8],["room",120,112],["room",120,92],["room",120,1],["darkness",2,2],["room",120,24],["room",120,82],["room",120,105],["monster",3,3],["pairing",855,690],["second draw",25,14],["material",880,258],["beatitude",10,5],["proofing",100,3],["enchanted",100,39],["quality",1280,407],["eroded",5,4],["property",175,161],["stack",4,3],["supply",7,5],["finds",10,6],["gem",10,6],["sound",2,2],["mishap",7,1],["mishap",28,8],["victim",15,7]]');
INSERT INTO "journal" VALUES(1,36,'explore','[["stairs",15,10],["rooms",5,4],["room",120,46],["room",120,71],["room",120,105],["room",120,56],["room",120,110],["room",120,87],["room",120,14],["room",120,56],["monster",3,3],["pairing",855,729],["second draw",25,8],["material",1,1],["stack",4,4],["supply",7,7],["finds",10,8],["gem",10,1],["gem",11,4],["mishap",7,1],["mishap",28,27],["victim",26,10]]');
INSERT INTO "journal" VALUES(1,37,'explore','[["stairs",15,1],["rooms",5,2],["room",120,89],["room",120,48],["room",120,82],["room",120,2],["darkness",2,1],["room",120,7],["room",120,98],["monster",3,1],["monster",10,9],["fight",281474976710656,4575813379468],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,2],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,1],["blows taken",0,6],["blows taken",0,4],["blows taken",0,3],["blows taken",0,2],["blows taken",0,3],["blows taken",0,3],["blows taken",0,6],["blows taken",0,3],["blows taken",0,1],["blows taken",0,2],["blows taken",0,5],["blows taken",0,3],["drop",3,2],["pairing",915,59],["second draw",20,16],["material",880,548],["beatitude",10,2],["proofing",100,86],["enchanted",25,22],["quality",1280,702],["eroded",5,1],["erosion",10,8],["erosion",4,4],["property",175,106],["supply",7,5],["finds",10,7],["gem",10,10],["sound",2,1],["mishap",7,5]]');
INSERT INTO "journal" VALUES(1,38,'explore','[["rooms",5,1],["room",120,41],["room",120,106],["room",120,8],["room",120,71],["room",120,6],["monster",3,1],["monster",10,4],["fight",281474976710656,150625360632470],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,4],["blows dealt",0,4],["drop",3,3],["pairing",915,643],["second draw",20,9],["material",880,427],["beatitude",10,7],["proofing",100,42],["enchanted",25,15],["quality",1280,344],["eroded",5,1],["erosion",10,5],["erosion",4,3],["property",175,121],["supply",7,1],["supply",53,17],["finds",10,7],["gem",10,8],["mishap",7,3]]');
INSERT INTO "journal" VALUES(1,39,'explore','[["rooms",5,4],["room",120,18],["room",120,116],["room",120,16],["room",120,73],["room",120,57],["room",120,102],["room",120,54],["room",120,15],["monster",3,3],["pairing",915,1],["second draw",20,4],["material",880,83],["beatitude",10,3],["proofing",100,92],["enchanted",25,14],["quality",1280,1155],["eroded",5,1],["erosion",10,5],["erosion",4,2],["property",175,120],["supply",7,7],["finds",10,8],["gem",10,1],["gem",11,11],["mishap",7,3]]');
INSERT INTO "journal" VALUES(1,40,'explore','[["rooms",5,5],["room",120,80],["room",120,63],["room",120,23],["room",120,107],["room",120,10],["room",120,73],["room",120,93],["room",120,50],["room",120,19],["monster",3,1],["monster",10,7],["fight",281474976710656,4470859099356],["blows dealt",0,1],["blows dealt",0,6],["drop",3,1],["loot",390,274],["second draw",20,9],["material",1000,919],["beatitude",10,2],["enchanted",25,8],["quality",1280,1097],["property",175,61],["pairing",915,602],["second draw",20,14],["material",880,171],["beatitude",10,8],["proofing",100,84],["enchanted",25,21],["quality",1280,1198],["eroded",5,2],["erosion",10,3],["erosion",4,1],["property",175,9],["supply",7,1],["supply",53,1],["finds",10,4],["gem",10,6],["mishap",7,7]]');
INSERT INTO "journal" VALUES(1,41,'explore','[["rooms",5,5],["room",120,65],["room",120,79],["room",120,93],["room",120,18],["room",120,46],["room",120,43],["room",120,82],["room",120,31],["room",120,89],["monster",3,1],["monster",10,2],["fight",281474976710656,120342899140655],["blows dealt",0,1],["blows dealt",0,1],["blows dealt",0,6],["drop",3,2],["pairing",915,140],["second draw",20,5],["material",880,824],["beatitude",10,3],["enchanted",25,20],["quality",1280,756],["property",175,111],["supply",7,6],["finds",10,5],["gem",10,9],["mishap",7,5]]');
INSERT INTO "journal" VALUES(1,42,'explore','[["rooms",5,4],["room",120,117],["room",120,19],["room",120,59],["room",120,83],["room",120,56],["room",120,100],["room",120,101],["room",120,32],["monster",3,3],["pairing",915,526],["second draw",20,15],["material",880,91],["beatitude",10,5],["proofing",100,93],["enchanted",25,8],["quality",1280,452],["eroded",5,1],["erosion",10,3],["erosion",4,1],["property",175,156],["stack",4,2],["supply",7,3],["finds",10,3],["gem",10,5],["mishap",7,1],["mishap",28,21]]');
INSERT INTO "journal" VALUES(2,6,'forge','[]');
INSERT INTO "journal" VALUES(3,5,'drop','[]');
INSERT INTO "journal" VALUES(1,43,'give','[]');
INSERT INTO "journal" VALUES(1,44,'dip','[["dip",30,14]]');
CREATE TABLE links (
	code TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	claimant TEXT, 
	claimant_name TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (code), 
	CONSTRAINT uq_links_issuer UNIQUE (issuer)
);
INSERT INTO "links" VALUES('HZ6IJM2D','console:bob',1893499200,NULL,NULL);
CREATE TABLE mod_log (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	moderator_id INTEGER, 
	action TEXT NOT NULL, 
	player_id INTEGER, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_mod_log PRIMARY KEY (id), 
	CONSTRAINT fk_mod_log_moderator_id FOREIGN KEY(moderator_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_mod_log_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "mod_log" VALUES(1,'home',1893412800,6,'config',NULL,'timezone: Europe/Berlin');
INSERT INTO "mod_log" VALUES(2,'home',1893412800,6,'season',NULL,'2 begins');
INSERT INTO "mod_log" VALUES(3,'home',1893412800,6,'hide',7,'');
INSERT INTO "mod_log" VALUES(4,'home',1893412800,6,'ban',7,'until 2030-01-03 13:00 CET (flooding)');
INSERT INTO "mod_log" VALUES(5,'home',1893498600,6,'grant',3,'a +1 mithril katana');
CREATE TABLE nights (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	realm TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	length DOUBLE NOT NULL, 
	round INTEGER NOT NULL, 
	phase TEXT NOT NULL, 
	deadline DOUBLE, 
	paused_at DOUBLE, 
	ended_at DOUBLE, 
	arrivals INTEGER NOT NULL, 
	ruleset TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT uq_nights_realm UNIQUE (realm, kind, number)
);
INSERT INTO "nights" VALUES(1,'home','night',1,'evilhack','1c5b295168d9ada1d3463285c0241524',3,300.0,3,'ended',NULL,NULL,1893413160.0,6,'evilhack-night-2');
INSERT INTO "nights" VALUES(2,'home','daily',741078,'evilhack','2a32fc2e9c7cfe01ffb6a55994031f513da2815a8d9c5cc5d73af795eb22fdec',1,86400.0,1,'open',1893542400.0,NULL,NULL,1,'evilhack-night-2');
INSERT INTO "nights" VALUES(3,'home','night',2,'evilhack','ae1408d3d57be98642a4381efe035191',2,300.0,1,'open',1893498900.0,1893498600.0,NULL,1,'evilhack-night-2');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	realm TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	night_id INTEGER, 
	cue TEXT, 
	round INTEGER, 
	text TEXT, 
	player_id INTEGER, 
	expires DOUBLE, 
	CONSTRAINT uq_outbox_night_id UNIQUE (night_id, platform, cue, round), 
	CONSTRAINT fk_outbox_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(13,'home','irc','#forge',3,'pause',1,NULL,NULL,NULL);
CREATE TABLE past_firsts (
	id INTEGER NOT NULL, 
	season_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	result TEXT NOT NULL, 
	player_id INTEGER, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_past_firsts PRIMARY KEY (id), 
	CONSTRAINT fk_past_firsts_season_id FOREIGN KEY(season_id) REFERENCES seasons (id) ON DELETE CASCADE, 
	CONSTRAINT fk_past_firsts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "past_firsts" VALUES(1,1,'evilhack','axe',1,1893412800);
INSERT INTO "past_firsts" VALUES(2,1,'evilhack','club',1,1893412800);
INSERT INTO "past_firsts" VALUES(3,1,'evilhack','dagger',1,1893412800);
INSERT INTO "past_firsts" VALUES(4,1,'evilhack','dwarvish bearded axe',1,1893412800);
INSERT INTO "past_firsts" VALUES(5,1,'evilhack','dwarvish short sword',1,1893412800);
INSERT INTO "past_firsts" VALUES(6,1,'evilhack','dwarvish spear',1,1893412800);
INSERT INTO "past_firsts" VALUES(7,1,'evilhack','javelin',1,1893412800);
INSERT INTO "past_firsts" VALUES(8,1,'evilhack','long sword',1,1893412800);
INSERT INTO "past_firsts" VALUES(9,1,'evilhack','mace',1,1893412800);
INSERT INTO "past_firsts" VALUES(10,1,'evilhack','spetum',1,1893412800);
INSERT INTO "past_firsts" VALUES(11,1,'hackem','axe',5,1893412800);
INSERT INTO "past_firsts" VALUES(12,1,'hackem','battle-axe',5,1893412800);
INSERT INTO "past_firsts" VALUES(13,1,'hackem','broadsword',5,1893412800);
INSERT INTO "past_firsts" VALUES(14,1,'hackem','club',5,1893412800);
INSERT INTO "past_firsts" VALUES(15,1,'hackem','dagger',5,1893412800);
INSERT INTO "past_firsts" VALUES(16,1,'hackem','glaive',5,1893412800);
INSERT INTO "past_firsts" VALUES(17,1,'hackem','javelin',5,1893412800);
INSERT INTO "past_firsts" VALUES(18,1,'hackem','lance',5,1893412800);
INSERT INTO "past_firsts" VALUES(19,1,'hackem','long sword',5,1893412800);
INSERT INTO "past_firsts" VALUES(20,1,'hackem','mace',5,1893412800);
INSERT INTO "past_firsts" VALUES(21,1,'hackem','morning star',5,1893412800);
INSERT INTO "past_firsts" VALUES(22,1,'hackem','short sword',5,1893412800);
CREATE TABLE past_standings (
	id INTEGER NOT NULL, 
	season_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	player_id INTEGER, 
	fame INTEGER NOT NULL, 
	CONSTRAINT pk_past_standings PRIMARY KEY (id), 
	CONSTRAINT fk_past_standings_season_id FOREIGN KEY(season_id) REFERENCES seasons (id) ON DELETE CASCADE, 
	CONSTRAINT fk_past_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "past_standings" VALUES(1,1,'evilhack',1,33);
INSERT INTO "past_standings" VALUES(2,1,'hackem',5,38);
INSERT INTO "past_standings" VALUES(3,1,'dnethack',4,2);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	variant TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	hidden_name TEXT, 
	host TEXT, 
	admin BOOLEAN DEFAULT 0 NOT NULL, 
	has_gifts BOOLEAN DEFAULT 0 NOT NULL, 
	hears_of_gifts BOOLEAN DEFAULT 1 NOT NULL, 
	has_duel_news BOOLEAN DEFAULT 0 NOT NULL, 
	takes_duels BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,'home','ann','ann',1,'evilhack',0,NULL,NULL,0,0,1,0,1);
INSERT INTO "players" VALUES(2,'home','bob','bob',1,'evilhack',0,NULL,NULL,0,0,1,0,1);
INSERT INTO "players" VALUES(3,'home','cy','cy',1,'evilhack',0,NULL,NULL,1,1,1,0,1);
INSERT INTO "players" VALUES(4,'home','dee','dee',1,'dnethack',0,NULL,NULL,1,0,1,0,1);
INSERT INTO "players" VALUES(5,'home','eve','eve',1,'hackem',0,NULL,NULL,1,0,1,0,1);
INSERT INTO "players" VALUES(6,'home','opal','opal',1,'evilhack',0,NULL,NULL,1,0,1,0,1);
INSERT INTO "players" VALUES(7,'home','player#7','rude',1,'evilhack',0,'rude',NULL,1,0,1,0,1);
CREATE TABLE realm_revisions (
	realm TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	actions BIGINT NOT NULL, 
	CONSTRAINT pk_realm_revisions PRIMARY KEY (realm)
);
INSERT INTO "realm_revisions" VALUES('home',50,49);
CREATE TABLE realms (
	"key" TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_realms PRIMARY KEY ("key")
);
INSERT INTO "realms" VALUES('home','{"timezone": "Europe/Berlin"}');
CREATE TABLE reminders (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	nick TEXT NOT NULL, 
	CONSTRAINT pk_reminders PRIMARY KEY (id), 
	CONSTRAINT fk_reminders_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reminders" VALUES(1,'home',1,'ann');
CREATE TABLE rounds (
	night_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (night_id, number), 
	CONSTRAINT fk_rounds_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,'{"number":1,"hand":{"a":{"kind":"axe","material":"bronze"},"b":{"kind":"broadsword","material":"silver"},"c":{"kind":"scimitar","material":"iron"},"d":{"kind":"short sword","material":"iron"},"e":{"kind":"spear","material":"gold"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"spear","material":"platinum"}},"commission":{"aim":"monster","metal":"silver","foe":{"name":"imp","ac":2,"hates":["silver"]}},"stakes":[4,20],"best":{"work":"a+b","item":{"kind":"battle-axe","material":"silver"},"worth":175}}');
INSERT INTO "rounds" VALUES(1,2,'{"number":2,"hand":{"a":{"kind":"barding","material":"steel"},"b":{"kind":"club","material":"iron"},"c":{"kind":"club","material":"iron","enchantment":1},"d":{"kind":"dagger","material":"copper","enchantment":1},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"dagger","material":"iron"},"g":{"kind":"flail","material":"iron"},"h":{"kind":"morning star","material":"iron","enchantment":1}},"commission":{"aim":"named","metal":"copper","named":"aklys"},"stakes":[6,12],"best":{"work":"c+(h+(b+d))","item":{"kind":"aklys","material":"copper","enchantment":1},"worth":18}}');
INSERT INTO "rounds" VALUES(1,3,'{"number":3,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2},"b":{"kind":"crossbow bolt","material":"iron","quantity":2},"c":{"kind":"dagger","material":"steel"},"d":{"kind":"dart","material":"bronze","quantity":2,"enchantment":1},"e":{"kind":"knife","material":"iron"},"f":{"kind":"orcish arrow","material":"iron","quantity":2},"g":{"kind":"orcish arrow","material":"iron","quantity":2,"enchantment":3}},"commission":{"aim":"weapon","metal":"bronze"},"stakes":[5,20],"best":{"work":"(b+(e+g))+(a+d)","item":{"kind":"orcish scimitar","material":"bronze","enchantment":3},"worth":24}}');
INSERT INTO "rounds" VALUES(2,1,'{"number":1,"hand":{"a":{"kind":"arrow","material":"bronze","quantity":2},"b":{"kind":"arrow","material":"silver","quantity":2},"c":{"kind":"arrow","material":"steel","quantity":2},"d":{"kind":"dart","material":"bronze","quantity":2},"e":{"kind":"dart","material":"iron","quantity":2},"f":{"kind":"rock","material":"mineral","quantity":3}},"commission":{"aim":"monster","metal":"silver","foe":{"name":"imp","ac":2,"hates":["silver"]}},"stakes":[6,12],"best":{"work":"e+((a+d)+b)","item":{"kind":"shuriken","material":"silver","quantity":3},"worth":150}}');
INSERT INTO "rounds" VALUES(3,1,'{"number":1,"hand":{"a":{"kind":"barding","material":"iron"},"b":{"kind":"helmet","material":"iron"},"c":{"kind":"mace","material":"iron"},"d":{"kind":"mace","material":"platinum"},"e":{"kind":"mace","material":"steel"},"f":{"kind":"morning star","material":"iron"},"g":{"kind":"morning star","material":"iron"},"h":{"kind":"ruby","material":"gemstone","quantity":2}},"commission":{"aim":"named","metal":"steel","named":"flail"},"stakes":[4,20],"best":{"work":"f+e","item":{"kind":"flail","material":"steel"},"worth":17}}');
INSERT INTO "rounds" VALUES(3,2,'{"number":2,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2},"b":{"kind":"arrow","material":"iron","quantity":2},"c":{"kind":"arrow","material":"iron","quantity":2,"enchantment":1},"d":{"kind":"broadsword","material":"iron"},"e":{"kind":"broadsword","material":"iron","enchantment":1},"f":{"kind":"dart","material":"steel","quantity":2},"g":{"kind":"knife","material":"iron"},"h":{"kind":"orcish short sword","material":"bronze"}},"commission":{"aim":"weapon","metal":"steel"},"stakes":[5,20],"best":{"work":"(b+(a+g))+(c+f)","item":{"kind":"spetum","material":"steel","enchantment":1},"worth":25}}');
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,'home',1,1893412800);
CREATE TABLE seats (
	id INTEGER NOT NULL, 
	night_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	player_id INTEGER, 
	name TEXT, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT uq_seats_night_id UNIQUE (night_id, number), 
	CONSTRAINT fk_seats_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,1,1,1,'ann','evilhack');
INSERT INTO "seats" VALUES(2,1,2,2,'bob','evilhack');
INSERT INTO "seats" VALUES(3,2,1,1,'ann','evilhack');
INSERT INTO "seats" VALUES(4,3,1,2,'bob','evilhack');
CREATE TABLE stages (
	night_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	message TEXT, 
	settled BOOLEAN NOT NULL, 
	changes INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_stages PRIMARY KEY (night_id, platform), 
	CONSTRAINT fk_stages_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "stages" VALUES(1,'irc','#forge',NULL,0,13);
INSERT INTO "stages" VALUES(3,'irc','#forge',NULL,0,4);
CREATE TABLE venues (
	realm TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	CONSTRAINT pk_venues PRIMARY KEY (realm, platform)
);
INSERT INTO "venues" VALUES('home','irc','#forge');
CREATE TABLE weekly_nights (
	realm TEXT NOT NULL, 
	weekday INTEGER NOT NULL, 
	time TEXT NOT NULL, 
	zone TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	length DOUBLE NOT NULL, 
	CONSTRAINT pk_weekly_nights PRIMARY KEY (realm)
);
INSERT INTO "weekly_nights" VALUES('home',4,'20:00','Europe/Berlin','evilhack',5,300.0);
CREATE TABLE world (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_world PRIMARY KEY (id)
);
INSERT INTO "world" VALUES(1,'release');
CREATE INDEX ix_players_name ON players (realm, folded_name);
CREATE INDEX ix_nights_phase ON nights (phase);
CREATE INDEX ix_jobs_due ON jobs (due);
CREATE INDEX ix_bans_realm ON bans (realm);
CREATE INDEX ix_seasons_realm ON seasons (realm);
CREATE INDEX ix_identities_key ON identities ("key");
CREATE INDEX ix_identities_name ON identities (realm, folded_name);
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_heroes_fame ON heroes (realm, variant, fame DESC, id);
CREATE INDEX ix_graves_realm ON graves (realm);
CREATE INDEX ix_gifts_player_id ON gifts (player_id);
CREATE INDEX ix_challenges_realm ON challenges (realm);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_player_id ON challenges (player_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_careers_hall ON careers (realm, wins, points);
CREATE INDEX ix_reminders_player_id ON reminders (player_id);
CREATE INDEX ix_reminders_realm ON reminders (realm);
CREATE INDEX ix_stages_unsettled ON stages (platform, settled);
CREATE INDEX ix_boss_attackers_realm ON boss_attackers (realm);
CREATE INDEX ix_outbox_platform ON outbox (platform, realm);
CREATE INDEX ix_outbox_player_id ON outbox (player_id);
CREATE INDEX ix_ban_marks_ban_id ON ban_marks (ban_id);
CREATE INDEX ix_hidden_names_realm ON hidden_names (realm);
CREATE INDEX ix_mod_log_realm ON mod_log (realm);
CREATE INDEX ix_past_standings_season_id ON past_standings (season_id);
CREATE INDEX ix_past_firsts_season_id ON past_firsts (season_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',13);
INSERT INTO "sqlite_sequence" VALUES('nights',3);
COMMIT;
