BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE applied_requests (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_applied_requests PRIMARY KEY (id), 
	CONSTRAINT uq_applied_requests_key UNIQUE ("key")
);
INSERT INTO "applied_requests" VALUES(1,'irc:1');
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
INSERT INTO "careers" VALUES(1,'home',1,1,1,80,741078);
INSERT INTO "careers" VALUES(2,'home',1,0,0,8,741078);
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
INSERT INTO "entries" VALUES(1,1,1,'(a+b)+(f+d)',1,8,106);
INSERT INTO "entries" VALUES(2,1,1,'d+((a+c)+b)',3,50,80);
INSERT INTO "entries" VALUES(3,1,2,'b+d',0,4,8);
INSERT INTO "entries" VALUES(4,1,1,'d+e',2,55,100);
CREATE TABLE firsts (
	realm TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	result TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_firsts PRIMARY KEY (realm, variant, result), 
	CONSTRAINT fk_firsts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "firsts" VALUES('home','evilhack','long sword',1,1893495600);
INSERT INTO "firsts" VALUES('home','evilhack','katana',1,1893495600);
CREATE TABLE forgotten (
	digest BLOB NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT pk_forgotten PRIMARY KEY (digest)
);
INSERT INTO "forgotten" VALUES(X'210FBD8C293EBEE02A3A2456FD3585BBAFF6CC16CD12B25EE462FEB767F979EB',1);
CREATE TABLE graves (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	killer TEXT NOT NULL, 
	depth INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_graves PRIMARY KEY (id), 
	CONSTRAINT fk_graves_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "graves" VALUES(1,'home',1,'evilhack','drinking_lava',2,1893495600);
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
	CONSTRAINT pk_heroes PRIMARY KEY (id), 
	CONSTRAINT uq_heroes_player_id UNIQUE (player_id, variant, sandbox), 
	CONSTRAINT fk_heroes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heroes" VALUES(1,1,'evilhack',0,X'758A15028A075FEDC5F254BAD7E18CC6BA236C7B4DDB1EE30E535A01F945269F',4,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T11:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":3},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron","quantity":3,"beatitude":"cursed"},"g":{"kind":"knife","material":"iron"},"i":{"kind":"katana","material":"iron"},"j":{"kind":"food ration","material":"vegetable"}},"wielded":"i","newest":"j"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"},"2":{"feature":"fountain","depth":2}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":890,"torches":9,"deepest":2,"practice":{"hammer":2,"long sword":1},"discoveries":["katana","long sword"],"deeds":{"forge":2,"first":2,"explore":1,"quaff":1,"death":1},"laurels":4}}','home',11);
INSERT INTO "heroes" VALUES(2,2,'hackem',0,X'3F7BE97C6731F00C7FD5C3A491679D72A9E845E89797A8AF87829ED1049B40B7',1,'{"version":1,"hero":{"variant":"hackem","sandbox":false,"as_of":"2030-01-01T11:00:00+00:00","pack":{"items":{"a":{"kind":"war hammer","material":"iron"},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron","quantity":2},"h":{"kind":"arrow","material":"iron","quantity":3,"beatitude":"blessed"},"i":{"kind":"crossbow bolt","material":"iron","quantity":3,"erosion":[0,1]}},"newest":"i"},"atlas":{"sites":{"1":{"feature":"forge","depth":1}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":890,"torches":9,"deeds":{"explore":1},"laurels":1}}','home',1);
CREATE TABLE identities (
	realm TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (realm, "key"), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('home','console:ann',1);
INSERT INTO "identities" VALUES('home','console:bob',2);
CREATE TABLE journal (
	hero_id INTEGER NOT NULL, 
	action INTEGER NOT NULL, 
	command TEXT NOT NULL, 
	rolls TEXT NOT NULL, 
	CONSTRAINT pk_journal PRIMARY KEY (hero_id, action), 
	CONSTRAINT fk_journal_hero_id FOREIGN KEY(hero_id) REFERENCES heroes (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES(1,1,'forge','[]');
INSERT INTO "journal" VALUES(1,2,'forge','[]');
INSERT INTO "journal" VALUES(1,3,'explore','[["stairs",1,1],["rooms",5,5],["room",120,53],["room",120,117],["room",120,8],["room",120,19],["room",120,92],["room",120,99],["room",120,116],["room",120,92],["room",120,112],["pairing",645,73],["second draw",100,19],["material",880,276],["beatitude",10,5],["proofing",100,45],["enchanted",50,33],["quality",1280,50],["eroded",5,5],["property",175,5],["supply",3,1],["supply",60,29],["finds",2,1],["loot",360,75],["second draw",100,55],["material",1000,365],["beatitude",10,2],["proofing",100,98],["enchanted",50,41],["quality",1280,1192],["eroded",5,5],["property",175,141]]');
INSERT INTO "journal" VALUES(1,4,'quaff','[["bones",4,3],["bones",4,1],["bones",4,2],["bones",4,4]]');
INSERT INTO "journal" VALUES(2,1,'explore','[["rooms",5,1],["room",120,90],["room",120,79],["room",120,44],["room",120,51],["room",120,42],["pairing",1850,31],["second draw",1,1],["material",880,117],["beatitude",10,6],["proofing",100,65],["enchanted",20,9],["eroded",5,3],["property",1,1],["supply",3,3],["finds",2,2],["loot",720,365],["second draw",1,1],["material",1000,155],["beatitude",10,9],["proofing",100,12],["enchanted",20,16],["eroded",5,5],["property",1,1],["stack",4,2],["loot",720,491],["second draw",1,1],["material",1000,72],["beatitude",10,6],["proofing",100,83],["enchanted",20,3],["eroded",5,2],["erosion",10,1],["erosion",4,4],["property",1,1],["stack",4,2]]');
CREATE TABLE links (
	code TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	claimant TEXT, 
	claimant_name TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (code), 
	CONSTRAINT uq_links_issuer UNIQUE (issuer)
);
INSERT INTO "links" VALUES('Q5LLS2LO','console:ann',1893499740,NULL,NULL);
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
	CONSTRAINT uq_nights_realm UNIQUE (realm, kind, number)
);
INSERT INTO "nights" VALUES(1,'home','daily',741078,'evilhack','cfe1693fa9e09362f3b0badf151cc0e87eb2c15918747ed4045709d0e2e87b53',1,86400.0,1,'open',1893542400.0,NULL,NULL,1);
INSERT INTO "nights" VALUES(2,'home','night',1,'evilhack','4e6d88eea52811af3b32bcc03d89e9b9',1,300.0,1,'ended',NULL,NULL,1893495600.0,2);
INSERT INTO "nights" VALUES(3,'home','night',2,'hackem','4fef3f71b55068b947410b2df8dc6cc0',2,300.0,1,'open',1893499440.0,1893499140.0,NULL,1);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	night_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	cue TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	CONSTRAINT uq_outbox_night_id UNIQUE (night_id, platform, cue, round), 
	CONSTRAINT fk_outbox_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(7,3,'irc','pause',1);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	variant TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,'home','ann','ann',1,'evilhack',0);
INSERT INTO "players" VALUES(2,'home','bob','bob',1,'hackem',0);
CREATE TABLE rounds (
	night_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (night_id, number), 
	CONSTRAINT fk_rounds_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,'{"number":1,"hand":{"a":{"kind":"helmet","material":"steel","enchantment":1},"b":{"kind":"large shield","material":"copper","enchantment":2},"c":{"kind":"large shield","material":"iron"},"d":{"kind":"orcish boots","material":"bronze"},"e":{"kind":"orcish boots","material":"iron","enchantment":2},"f":{"kind":"orcish helm","material":"iron","enchantment":2}},"commission":{"aim":"armor","metal":"bronze"},"stakes":[6,18],"best":{"work":"(a+b)+(f+d)","item":{"kind":"orcish chain mail","material":"bronze","enchantment":2},"worth":8}}');
INSERT INTO "rounds" VALUES(2,1,'{"number":1,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2,"enchantment":1},"b":{"kind":"crossbow bolt","material":"bronze","quantity":2},"c":{"kind":"knife","material":"iron"},"d":{"kind":"knife","material":"silver"},"e":{"kind":"short sword","material":"iron"},"f":{"kind":"spear","material":"steel","enchantment":1}},"commission":{"aim":"price","metal":"bronze"},"stakes":[5,20],"best":{"work":"d+((a+c)+b)","item":{"kind":"scimitar","material":"bronze","enchantment":1},"worth":50}}');
INSERT INTO "rounds" VALUES(3,1,'{"number":1,"hand":{"a":{"kind":"dagger","material":"iron"},"b":{"kind":"dagger","material":"iron"},"c":{"kind":"dagger","material":"iron","enchantment":1},"d":{"kind":"mace","material":"iron","enchantment":2},"e":{"kind":"mace","material":"mithril"},"f":{"kind":"morning star","material":"copper","enchantment":2},"g":{"kind":"morning star","material":"iron"},"h":{"kind":"orcish dagger","material":"iron"}},"commission":{"aim":"price","metal":"mithril"},"stakes":[5,20],"best":{"work":"d+e","item":{"kind":"heavy mace","material":"mithril","enchantment":2},"worth":55}}');
INSERT INTO "rounds" VALUES(3,2,'{"number":2,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2},"b":{"kind":"chain mail","material":"iron"},"c":{"kind":"chain mail","material":"iron","enchantment":1},"d":{"kind":"chain mail","material":"mithril"},"e":{"kind":"dagger","material":"iron","enchantment":3},"f":{"kind":"dented pot","material":"iron"},"g":{"kind":"ring mail","material":"iron","enchantment":3}},"commission":{"aim":"armor","metal":"mithril"},"stakes":[6,12],"best":{"work":"(b+(g+(e+f)))+d","item":{"kind":"plate mail","material":"mithril","enchantment":3},"worth":12}}');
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
INSERT INTO "seats" VALUES(2,2,1,1,'ann','evilhack');
INSERT INTO "seats" VALUES(3,2,2,2,'bob','hackem');
INSERT INTO "seats" VALUES(4,3,1,2,'bob','hackem');
CREATE TABLE stages (
	night_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	message TEXT, 
	settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_stages PRIMARY KEY (night_id, platform), 
	CONSTRAINT fk_stages_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "stages" VALUES(2,'irc','#forge',NULL,0);
INSERT INTO "stages" VALUES(3,'irc','#forge',NULL,0);
CREATE TABLE venues (
	realm TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	CONSTRAINT pk_venues PRIMARY KEY (realm, platform)
);
INSERT INTO "venues" VALUES('home','irc','#forge');
CREATE TABLE world (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	actions BIGINT NOT NULL, 
	revision BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_world PRIMARY KEY (id)
);
INSERT INTO "world" VALUES(1,'0.2.0',16,16);
CREATE INDEX ix_players_name ON players (realm, folded_name);
CREATE INDEX ix_nights_phase ON nights (phase);
CREATE INDEX ix_identities_key ON identities ("key");
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_heroes_fame ON heroes (realm, variant, fame DESC, id);
CREATE INDEX ix_graves_realm ON graves (realm);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_careers_hall ON careers (realm, wins, points);
CREATE INDEX ix_stages_unsettled ON stages (platform, settled);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('nights',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',7);
COMMIT;
