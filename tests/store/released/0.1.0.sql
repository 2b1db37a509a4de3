BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE applied_requests (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_applied_requests PRIMARY KEY (id), 
	CONSTRAINT uq_applied_requests_key UNIQUE ("key")
);
CREATE TABLE firsts (
	realm TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	result TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_firsts PRIMARY KEY (realm, variant, result), 
	CONSTRAINT fk_firsts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "firsts" VALUES('home','evilhack','long sword',1,1893499200);
INSERT INTO "firsts" VALUES('home','evilhack','katana',1,1893499200);
INSERT INTO "firsts" VALUES('home','hackem','axe',4,1893499200);
INSERT INTO "firsts" VALUES('home','dnethack','long sword',5,1893499200);
INSERT INTO "firsts" VALUES('home','dnethack','axe',5,1893499200);
CREATE TABLE forgotten (
	digest BLOB NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT pk_forgotten PRIMARY KEY (digest)
);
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
INSERT INTO "graves" VALUES(1,'home',1,'evilhack','drinking_lava',3,1893499200);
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
INSERT INTO "heroes" VALUES(1,1,'evilhack',0,X'3979E8D51616C2E34C9E7F97971E382646A6B5810540C78157C49A93234B0FC0',6,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":3},"f":{"kind":"spear","material":"iron","beatitude":"cursed"},"g":{"kind":"knife","material":"iron","beatitude":"cursed"},"i":{"kind":"katana","material":"iron"},"j":{"kind":"crossbow bolt","material":"iron","quantity":5},"k":{"kind":"crossbow bolt","material":"iron","quantity":3,"beatitude":"cursed"},"l":{"kind":"crossbow bolt","material":"iron","quantity":5,"beatitude":"cursed","erosion":[2,0]},"m":{"kind":"spear","material":"steel","beatitude":"cursed","enchantment":-1},"n":{"kind":"arrow","material":"bone","quantity":4,"beatitude":"cursed"}},"wielded":"i","newest":"n"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"},"2":{"feature":"forge","depth":2},"3":{"feature":"forge","depth":2}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":880,"torches":8,"deepest":3,"practice":{"hammer":2,"long sword":2},"discoveries":["katana","long sword"],"deeds":{"forge":2,"first":2,"explore":2,"quaff":1,"death":1}}}','home',8);
INSERT INTO "heroes" VALUES(2,2,'evilhack',0,X'CF97D2A70DB54B1F35510B9E000EC60B31753E3636117DE3DC3EDB17E2284652',0,'{"version":1,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":3},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron"},"h":{"kind":"dagger","material":"iron","beatitude":"cursed"}},"newest":"h"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10}}','home',0);
INSERT INTO "heroes" VALUES(3,3,'evilhack',1,X'FA4FFDA9697BA5D0574C2C5D95866D7F5C3F312486843939757591CCA5108241',6,'{"version":1,"hero":{"variant":"evilhack","sandbox":true,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":4},"b":{"kind":"helmet","material":"iron","beatitude":"blessed","enchantment":2,"quality":"superior","erosion":[2,1],"object_property":"fire"},"c":{"kind":"elven arrow","material":"wood","quantity":7,"proofed":true},"f":{"kind":"elven long sword","material":"mithril","proofed":true,"artifact":"Glamdring"},"g":{"kind":"heavy iron ball","material":"iron"}},"worn":["b"],"wielded":"a","chained":"g","newest":"g"},"atlas":{"forgeless_since":"2030-01-01T12:00:00+00:00"},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10,"luck":-2,"conditions":{"blind":null},"polymorph":{"form":"salamander","own_hp":20},"practice":{"hammer":1},"discoveries":["Glamdring"],"deeds":{"forge":1}}}','home',0);
INSERT INTO "heroes" VALUES(4,4,'hackem',0,X'F64698E439E4EECC0D118499A827AFEFEAC1B183B27CE89F17888BB23A70A1D5',1,'{"version":1,"hero":{"variant":"hackem","sandbox":false,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"war hammer","material":"iron"},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"g":{"kind":"knife","material":"iron"},"h":{"kind":"axe","material":"iron"}},"wielded":"a","newest":"h"},"atlas":{"sites":{"1":{"feature":"forge","depth":1}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10,"practice":{"hammer":1},"discoveries":["axe"],"deeds":{"forge":1,"first":1}}}','home',3);
INSERT INTO "heroes" VALUES(5,5,'dnethack',0,X'8A8D076D49229FB50CAC476D6A6DCFD5D98C9FA1AD0E34D112A3F2A2EDD99A8A',5,'{"version":1,"hero":{"variant":"dnethack","sandbox":false,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"smithing hammer","material":"iron"},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"long sword","material":"iron","erosion":[1,0]},"d":{"kind":"dagger","material":"iron"},"e":{"kind":"spear","material":"iron"},"f":{"kind":"axe","material":"iron"},"g":{"kind":"leather armor","material":"leather"},"h":{"kind":"axe","material":"obsidian","proofed":true,"artifact":"Fire Brand"}},"worn":["g"],"wielded":"h","offhand":"d","newest":"h"},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":1}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10,"discoveries":["axe","long sword"],"deeds":{"first":2},"calling":{"role":"Kensei","race":"elf","alignment":"chaotic"},"identified":["axe","long sword","spear","dagger","short sword","smithing hammer"],"first_brand":{"kind":"long sword","material":"obsidian","proofed":true,"artifact":"Fire Brand"}}}','home',6);
INSERT INTO "heroes" VALUES(6,6,'dnethack',1,X'96DAF3570659E28F1E376139F58C54F051CF38357F3006B3D6FBF42610967524',2,'{"version":1,"hero":{"variant":"dnethack","sandbox":true,"as_of":"2030-01-01T12:00:00+00:00","pack":{"items":{"a":{"kind":"smithing hammer","material":"iron"},"b":{"kind":"viperwhip","material":"silver","poisoned":true,"heads":3},"c":{"kind":"moon axe","material":"silver","phase":4}},"newest":"c"},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":1}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10,"calling":{"role":"Knight","race":"human","alignment":"lawful"},"insight":20,"identified":["smithing hammer"]}}','home',0);
CREATE TABLE identities (
	realm TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (realm, "key"), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('home','console:ann',1);
INSERT INTO "identities" VALUES('home','console:bob',2);
INSERT INTO "identities" VALUES('home','console:cy',3);
INSERT INTO "identities" VALUES('home','console:dee',4);
INSERT INTO "identities" VALUES('home','console:eve',5);
INSERT INTO "identities" VALUES('home','console:fay',6);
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
INSERT INTO "journal" VALUES(1,3,'explore','[["stairs", 1, 1], ["rooms", 5, 3], ["room", 120, 25], ["room", 120, 37], ["room", 120, 1], ["darkness", 2, 2], ["room", 120, 1], ["darkness", 2, 2], ["room", 120, 100], ["room", 120, 43], ["room", 120, 28], ["pairing", 645, 522], ["second draw", 100, 31], ["material", 880, 111], ["beatitude", 10, 5], ["proofing", 100, 49], ["enchanted", 50, 34], ["quality", 1280, 58], ["eroded", 5, 5], ["property", 175, 66], ["stack", 4, 4], ["supply", 3, 2], ["finds", 2, 1], ["loot", 360, 233], ["second draw", 100, 39], ["material", 1000, 224], ["beatitude", 10, 10], ["proofing", 100, 6], ["enchantment", 3, 1], ["quality", 1280, 1195], ["eroded", 5, 5], ["property", 175, 71], ["stack", 4, 2], ["sound", 2, 2]]');
INSERT INTO "journal" VALUES(1,4,'explore','[["stairs", 1, 1], ["rooms", 5, 3], ["room", 120, 92], ["room", 120, 74], ["room", 120, 51], ["room", 120, 107], ["room", 120, 75], ["room", 120, 46], ["room", 120, 70], ["pairing", 845, 263], ["second draw", 50, 41], ["material", 880, 221], ["beatitude", 10, 10], ["proofing", 100, 46], ["enchantment", 3, 1], ["quality", 1280, 318], ["eroded", 5, 2], ["erosion", 10, 7], ["erosion", 4, 1], ["property", 175, 164], ["stack", 4, 4], ["supply", 3, 2], ["finds", 2, 2], ["loot", 360, 84], ["second draw", 50, 46], ["material", 1000, 757], ["beatitude", 10, 10], ["enchantment", 3, 2], ["quality", 1280, 997], ["property", 175, 159], ["loot", 360, 175], ["second draw", 50, 31], ["material", 1000, 732], ["beatitude", 10, 2], ["proofing", 100, 30], ["enchanted", 50, 14], ["eroded", 5, 4], ["property", 175, 72], ["stack", 4, 3]]');
INSERT INTO "journal" VALUES(1,5,'quaff','[["bones", 4, 1], ["bones", 4, 1], ["bones", 4, 1], ["bones", 4, 4], ["bones", 4, 2], ["bones", 4, 1]]');
INSERT INTO "journal" VALUES(1,6,'give','[]');
INSERT INTO "journal" VALUES(3,1,'wish','[]');
INSERT INTO "journal" VALUES(3,2,'wear','[]');
INSERT INTO "journal" VALUES(3,3,'wish','[]');
INSERT INTO "journal" VALUES(3,4,'wish','[]');
INSERT INTO "journal" VALUES(3,5,'wish','[]');
INSERT INTO "journal" VALUES(3,6,'forge','[]');
INSERT INTO "journal" VALUES(4,1,'forge','[]');
INSERT INTO "journal" VALUES(5,1,'hero','[]');
INSERT INTO "journal" VALUES(5,2,'wish','[]');
INSERT INTO "journal" VALUES(5,3,'reshape','[]');
INSERT INTO "journal" VALUES(5,4,'wield','[]');
INSERT INTO "journal" VALUES(5,5,'wear','[]');
INSERT INTO "journal" VALUES(6,1,'wish','[]');
INSERT INTO "journal" VALUES(6,2,'wish','[]');
CREATE TABLE links (
	code TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	claimant TEXT, 
	claimant_name TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (code), 
	CONSTRAINT uq_links_issuer UNIQUE (issuer)
);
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
INSERT INTO "players" VALUES(2,'home','bob','bob',1,'evilhack',0);
INSERT INTO "players" VALUES(3,'home','cy','cy',1,'evilhack',1);
INSERT INTO "players" VALUES(4,'home','dee','dee',1,'hackem',0);
INSERT INTO "players" VALUES(5,'home','eve','eve',1,'dnethack',0);
INSERT INTO "players" VALUES(6,'home','fay','fay',1,'dnethack',1);
CREATE TABLE world (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	actions BIGINT NOT NULL, 
	CONSTRAINT pk_world PRIMARY KEY (id)
);
INSERT INTO "world" VALUES(1,'released',30);
CREATE INDEX ix_players_name ON players (realm, folded_name);
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_heroes_fame ON heroes (realm, variant, fame);
CREATE INDEX ix_graves_realm ON graves (realm);
CREATE INDEX ix_identities_key ON identities ("key");
COMMIT;
