BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0018');
CREATE TABLE applied_requests (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_applied_requests PRIMARY KEY (id), 
	CONSTRAINT uq_applied_requests_key UNIQUE ("key")
);
CREATE TABLE ban_marks (
	id INTEGER NOT NULL, 
	ban_id INTEGER NOT NULL, 
	digest BLOB NOT NULL, 
	player_id INTEGER, 
	CONSTRAINT pk_ban_marks PRIMARY KEY (id), 
	CONSTRAINT fk_ban_marks_ban_id FOREIGN KEY(ban_id) REFERENCES bans (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ban_marks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "ban_marks" VALUES(1,1,X'142A163C6C70B0C82B18E7B50770D6D5B8C520FA0C958BDD0B1D1DA999311F60',NULL);
INSERT INTO "ban_marks" VALUES(2,1,X'2B7474C69563AD938A76285C23E3575089226B4FA786D6C42FD481ADF514D628',7);
CREATE TABLE bans (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	since BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (id)
);
INSERT INTO "bans" VALUES(1,'home',1893628800,'flooding',1893456000);
CREATE TABLE boss_attackers (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER, 
	guest BOOLEAN NOT NULL, 
	variant TEXT NOT NULL, 
	wounds INTEGER NOT NULL, 
	last_at BIGINT NOT NULL, 
	that_day INTEGER NOT NULL, 
	boss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_boss_attackers PRIMARY KEY (id), 
	CONSTRAINT fk_boss_attackers_realm FOREIGN KEY(realm) REFERENCES bosses (realm) ON DELETE CASCADE, 
	CONSTRAINT uq_boss_attackers_player_id UNIQUE (player_id), 
	CONSTRAINT fk_boss_attackers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "boss_attackers" VALUES(1,'home',3,0,'evilhack',191,1893412800,2,1);
INSERT INTO "boss_attackers" VALUES(2,'home',4,0,'evilhack',173,1893412800,2,1);
INSERT INTO "boss_attackers" VALUES(3,'home',2,0,'hackem',165,1893412800,2,1);
INSERT INTO "boss_attackers" VALUES(4,'home',1,0,'dnethack',420,1893412800,2,1);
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
	odd_day INTEGER DEFAULT '6' NOT NULL, 
	CONSTRAINT pk_bosses PRIMARY KEY (realm)
);
INSERT INTO "bosses" VALUES('home',1,1893196800,1893801600,1310,0,4,949,683,NULL,NULL,6);
CREATE TABLE careers (
	player_id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	nights INTEGER NOT NULL, 
	podiums INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	famed_on INTEGER NOT NULL, 
	keepsakes TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (player_id), 
	CONSTRAINT fk_careers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "careers" VALUES(3,'home',1,1,1,342,741078,'[[741078, 1, "a silver heavy war hammer"]]');
INSERT INTO "careers" VALUES(4,'home',1,0,0,98,741078,'[]');
INSERT INTO "careers" VALUES(6,'home',1,1,0,184,741078,'[]');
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
INSERT INTO "daily_records" VALUES(3,741078,'[["f+((a+e)+c)", 100]]',741078,1,1);
CREATE TABLE dues (
	id INTEGER NOT NULL, 
	payout_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	fame INTEGER, 
	CONSTRAINT pk_dues PRIMARY KEY (id), 
	CONSTRAINT uq_dues_payout_id UNIQUE (payout_id, player_id), 
	CONSTRAINT fk_dues_payout_id FOREIGN KEY(payout_id) REFERENCES payouts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dues_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "dues" VALUES(17,1,3,'evilhack',NULL);
INSERT INTO "dues" VALUES(18,1,4,'evilhack',NULL);
INSERT INTO "dues" VALUES(19,1,2,'hackem',NULL);
INSERT INTO "dues" VALUES(20,1,1,'dnethack',NULL);
CREATE TABLE early_joins (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_early_joins PRIMARY KEY (id), 
	CONSTRAINT fk_early_joins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE entries (
	seat_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	arrival INTEGER NOT NULL, 
	work TEXT NOT NULL, 
	dips INTEGER NOT NULL, 
	worth INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	move TEXT DEFAULT '{}' NOT NULL, 
	is_done BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (seat_id, round), 
	CONSTRAINT fk_entries_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,1,1,'f+((a+e)+c)',0,22,100,'{"steps": ["h=f+((a+e)+c)"], "quaffs": false}',0);
INSERT INTO "entries" VALUES(2,1,1,'d+a',2,23,114,'{"steps": ["g=d+a"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(3,1,2,'f+(a+c)',1,6,32,'{"steps": ["g=f+(a+c)"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(4,1,3,'e+a',0,22,96,'{"steps": ["g=e+a"], "quaffs": false}',0);
INSERT INTO "entries" VALUES(2,2,4,'(b+e)+(c+d)',2,34,114,'{"steps": ["g=(b+e)+(c+d)"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(3,2,5,'f+b',1,11,38,'{"steps": ["g=f+b"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(4,2,6,'(c+d)+(b+e)',0,30,88,'{"steps": ["g=(c+d)+(b+e)"], "quaffs": false}',0);
INSERT INTO "entries" VALUES(2,3,7,'(e+(d+g))+(f+c)',2,160,114,'{"steps": ["h=(e+(d+g))+(f+c)"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(3,3,8,'f+(e+g)',1,35,28,'{"steps": ["h=f+(e+g)"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(4,3,9,'d+c',0,140,0,'{"steps": ["h=d+c"], "quaffs": true}',0);
INSERT INTO "entries" VALUES(5,1,1,'c+f',3,22,100,'{"steps": ["g=c+f"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(6,1,2,'f+e',1,4,18,'{"steps": ["g=f+e"], "quaffs": false}',1);
INSERT INTO "entries" VALUES(7,1,3,'a+f',2,20,91,'{"steps": ["g=a+f"], "quaffs": false}',0);
CREATE TABLE finest_pieces (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	page TEXT NOT NULL, 
	player_id INTEGER, 
	stars INTEGER NOT NULL, 
	enchantment INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	is_loss_untold BOOLEAN NOT NULL, 
	CONSTRAINT pk_finest_pieces PRIMARY KEY (id), 
	CONSTRAINT fk_finest_pieces_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "finest_pieces" VALUES(1,'home','evilhack','flail',3,1,1,'a +1 inferior mithril flail',1893369600,0);
INSERT INTO "finest_pieces" VALUES(2,'home','evilhack','aklys',3,1,1,'a +1 inferior mithril aklys',1893369600,0);
INSERT INTO "finest_pieces" VALUES(3,'home','evilhack','stiletto',3,1,0,'a gold stiletto',1893369600,0);
INSERT INTO "finest_pieces" VALUES(4,'home','evilhack','athame',3,1,0,'a gold athame',1893369600,0);
INSERT INTO "finest_pieces" VALUES(5,'home','hackem','axe',2,1,4,'a +4 axe',1893369600,0);
INSERT INTO "finest_pieces" VALUES(6,'home','hackem','throwing axe',2,1,4,'a +4 throwing axe',1893369600,0);
INSERT INTO "finest_pieces" VALUES(7,'home','dnethack','shoes',1,1,1,'blessed +1 iron shoes',1893369600,0);
INSERT INTO "finest_pieces" VALUES(8,'home','evilhack','dwarvish bearded axe',3,1,0,'a blessed mithril dwarvish bearded axe',1893412800,0);
INSERT INTO "finest_pieces" VALUES(9,'home','evilhack','javelin',3,1,0,'a gold javelin',1893412800,0);
INSERT INTO "finest_pieces" VALUES(10,'home','evilhack','club',3,1,1,'a +1 silver club',1893412800,0);
INSERT INTO "finest_pieces" VALUES(11,'home','evilhack','lance',3,1,0,'a gold lance',1893412800,0);
INSERT INTO "finest_pieces" VALUES(12,'home','evilhack','spear',4,1,0,'a mithril spear',1893412800,0);
INSERT INTO "finest_pieces" VALUES(13,'home','evilhack','dwarvish spear',4,1,3,'a blessed +3 dwarvish spear',1893412800,0);
INSERT INTO "finest_pieces" VALUES(14,'home','hackem','trident',2,1,0,'a trident of fire',1893412800,0);
INSERT INTO "finest_pieces" VALUES(15,'home','dnethack','dwarvish helm',1,3,1,'a blessed fixed +1 gold dwarvish helm',1893412800,0);
INSERT INTO "finest_pieces" VALUES(16,'home','dnethack','archaic helm',1,2,1,'a blessed +1 mithril archaic helm',1893412800,0);
INSERT INTO "finest_pieces" VALUES(17,'home','dnethack','dwarvish roundshield',1,1,1,'a blessed +1 copper dwarvish roundshield',1893412800,0);
CREATE TABLE firsts (
	realm TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	result TEXT NOT NULL, 
	player_id INTEGER, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_firsts PRIMARY KEY (realm, variant, result), 
	CONSTRAINT fk_firsts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "firsts" VALUES('home','evilhack','long sword',6,1893369600);
INSERT INTO "firsts" VALUES('home','evilhack','flail',3,1893369600);
INSERT INTO "firsts" VALUES('home','evilhack','aklys',3,1893369600);
INSERT INTO "firsts" VALUES('home','evilhack','stiletto',3,1893369600);
INSERT INTO "firsts" VALUES('home','evilhack','athame',3,1893369600);
INSERT INTO "firsts" VALUES('home','hackem','axe',2,1893369600);
INSERT INTO "firsts" VALUES('home','hackem','throwing axe',2,1893369600);
INSERT INTO "firsts" VALUES('home','hackem','dagger',2,1893369600);
INSERT INTO "firsts" VALUES('home','hackem','scimitar',2,1893369600);
INSERT INTO "firsts" VALUES('home','dnethack','spear',1,1893369600);
INSERT INTO "firsts" VALUES('home','dnethack','battle-axe',1,1893369600);
INSERT INTO "firsts" VALUES('home','dnethack','scimitar',1,1893369600);
INSERT INTO "firsts" VALUES('home','dnethack','smithed shoes',1,1893369600);
INSERT INTO "firsts" VALUES('home','evilhack','dwarvish bearded axe',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','javelin',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','broadsword',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','club',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','glaive',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','lance',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','runesword',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','shuriken',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','sling bullet',3,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','spear',4,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','dwarvish spear',4,1893412800);
INSERT INTO "firsts" VALUES('home','hackem','trident',2,1893412800);
INSERT INTO "firsts" VALUES('home','hackem','short sword',2,1893412800);
INSERT INTO "firsts" VALUES('home','hackem','falchion',2,1893412800);
INSERT INTO "firsts" VALUES('home','dnethack','smithed archaic helm',1,1893412800);
INSERT INTO "firsts" VALUES('home','dnethack','smithed dwarvish roundshield',1,1893412800);
INSERT INTO "firsts" VALUES('home','evilhack','saber',6,1893456000);
CREATE TABLE forgotten (
	digest BLOB NOT NULL, 
	generation INTEGER NOT NULL, 
	wait_ends BIGINT, 
	CONSTRAINT pk_forgotten PRIMARY KEY (digest)
);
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
INSERT INTO "graves" VALUES(1,'home',2,'hackem','drinking_lava',7,1893456000);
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
	season INTEGER DEFAULT '1' NOT NULL, 
	played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_heroes PRIMARY KEY (id), 
	CONSTRAINT uq_heroes_player_id UNIQUE (player_id, variant, sandbox), 
	CONSTRAINT fk_heroes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heroes" VALUES(1,3,'evilhack',0,X'DA93852ACB77B0204D7141D53DE958D2F73A27CF6B4B13CB025B4C439E0010A3',111,'{"version":2,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":5},"i":{"kind":"katana","material":"iron"},"j":{"kind":"spetum","material":"iron","beatitude":"blessed"},"k":{"kind":"crossbow bolt","material":"iron","quantity":4,"beatitude":"blessed","quality":"superior","erosion":[1,0]},"s":{"kind":"arrow","material":"iron","quality":"inferior"},"t":{"kind":"short sword","material":"bone"},"v":{"kind":"arrow","material":"iron","erosion":[0,1]},"f":{"kind":"trident","material":"iron"},"g":{"kind":"voulge","material":"iron"},"h":{"kind":"crossbow bolt","material":"gold"},"l":{"kind":"rock","material":"mineral"},"m":{"kind":"arrow","material":"bone","quantity":4,"enchantment":1},"o":{"kind":"scroll of enchant weapon","material":"paper","quantity":2},"d":{"kind":"aklys","material":"mithril","enchantment":1,"quality":"inferior"},"n":{"kind":"arrow","material":"iron","enchantment":1},"u":{"kind":"scroll of punishment","material":"paper"},"z":{"kind":"athame","material":"gold"},"q":{"kind":"crossbow bolt","material":"silver"},"C":{"kind":"potion of holy water","material":"glass"},"D":{"kind":"amulet of flying","material":"silver"},"E":{"kind":"crossbow bolt","material":"iron","quantity":5},"x":{"kind":"dwarvish bearded axe","material":"mithril","beatitude":"blessed"},"r":{"kind":"club","material":"silver","enchantment":1},"c":{"kind":"lance","material":"gold"},"e":{"kind":"runesword","material":"silver"},"p":{"kind":"shuriken","material":"iron","quantity":4},"w":{"kind":"sling bullet","material":"bronze","quantity":4},"y":{"kind":"scimitar","material":"iron"},"b":{"kind":"knife","material":"iron","beatitude":"blessed"}},"wielded":"i","newest":"b","own":{"i":{"page":"katana","best":{"stars":0,"enchantment":0}},"j":{"page":"spetum","best":{"stars":1,"enchantment":0}},"f":{"page":"trident","best":{"stars":0,"enchantment":0},"flawed":true},"g":{"page":"voulge","best":{"stars":0,"enchantment":0}},"d":{"page":"aklys","best":{"stars":1,"enchantment":1}},"z":{"page":"athame","best":{"stars":1,"enchantment":0}},"x":{"page":"dwarvish bearded axe","best":{"stars":1,"enchantment":0}},"r":{"page":"club","best":{"stars":1,"enchantment":1}},"c":{"page":"lance","best":{"stars":1,"enchantment":0}},"e":{"page":"runesword","best":{"stars":0,"enchantment":0}},"p":{"page":"shuriken","best":{"stars":0,"enchantment":0},"flawed":true},"w":{"page":"sling bullet","best":{"stars":0,"enchantment":0},"flawed":true}}},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"},"2":{"feature":"fountain","depth":2},"6":{"feature":"altar","depth":3},"4":{"feature":"forge","depth":3},"9":{"feature":"altar","depth":3},"10":{"feature":"fountain","depth":3},"3":{"feature":"forge","depth":4},"11":{"feature":"sink","depth":4},"7":{"feature":"forge","depth":4,"lit":false},"8":{"feature":"forge","depth":4,"lit":false},"5":{"feature":"forge","depth":4,"lit":false}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":345,"torches":12,"luck":5,"depth":4,"deepest":4,"practice":{"hammer":29,"long sword":58},"discoveries":["club","athame","runesword","spear","stiletto","flail","mace","axe","morning star","dwarvish spear","glaive","broadsword","trident","dagger","dwarvish bearded axe","spetum","sling bullet","lance","short sword","aklys","dwarvish short sword","katana","javelin","long sword","shuriken","voulge"],"pages":{"spetum":{"item":{"kind":"spetum","material":"iron","beatitude":"blessed"},"stars":1},"dwarvish spear":{"item":{"kind":"dwarvish spear","material":"mithril","beatitude":"blessed"},"stars":1},"club":{"item":{"kind":"club","material":"mithril","enchantment":1},"stars":1},"short sword":{"item":{"kind":"short sword","material":"mithril"},"stars":1},"dwarvish short sword":{"item":{"kind":"dwarvish short sword","material":"mithril","beatitude":"blessed"},"stars":1},"mace":{"item":{"kind":"mace","material":"mithril","enchantment":1},"stars":1},"flail":{"item":{"kind":"flail","material":"mithril","enchantment":1,"quality":"inferior"},"stars":1},"aklys":{"item":{"kind":"aklys","material":"mithril","enchantment":1,"quality":"inferior"},"stars":1},"stiletto":{"item":{"kind":"stiletto","material":"gold"},"stars":1},"athame":{"item":{"kind":"athame","material":"gold"},"stars":1},"dwarvish bearded axe":{"item":{"kind":"dwarvish bearded axe","material":"mithril","beatitude":"blessed"},"stars":1},"javelin":{"item":{"kind":"javelin","material":"gold"},"stars":1},"lance":{"item":{"kind":"lance","material":"gold"},"stars":1}},"season_stars":{"flail":1,"aklys":1,"stiletto":1,"athame":1,"dwarvish bearded axe":1,"javelin":1,"club":1,"lance":1},"records_taken":["club","athame","stiletto","lance","flail","aklys","javelin","dwarvish bearded axe"],"deeds":{"forge":29,"dip":7,"explore":58,"victory":23,"use":2,"quaff":6,"first":13,"elemental":1},"laurels":4,"gifts_taken":1,"past_discoveries":["spetum","spear","voulge","trident","short sword","mace","axe","morning star","katana","dwarvish short sword","long sword","dwarvish spear","dagger"],"past_depth":3,"last_loss":{"cause":"forging","at":"2029-12-31T12:00:00+00:00","exchanges":[{"gone":[{"kind":"rock","material":"mineral","quantity":3},{"kind":"dart","material":"bronze","erosion":[0,2]}],"came":[{"kind":"sling bullet","material":"bronze","quantity":4}]}]}}}','home',124,2,1893456721.0);
INSERT INTO "heroes" VALUES(2,4,'evilhack',0,X'CF68FA89A576EE5E8B4377A7EA07432C1D3B6F53C68FF462B2D8A584CF94F131',90,'{"version":2,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":5},"i":{"kind":"katana","material":"iron"},"j":{"kind":"spetum","material":"iron","beatitude":"blessed"},"k":{"kind":"short sword","material":"copper"},"o":{"kind":"club","material":"wood"},"p":{"kind":"dart","material":"bone","quantity":3,"beatitude":"cursed"},"s":{"kind":"scroll of darkness","material":"paper"},"w":{"kind":"morning star","material":"mithril"},"x":{"kind":"voulge","material":"iron","beatitude":"blessed","enchantment":1},"y":{"kind":"food ration","material":"vegetable"},"z":{"kind":"arrow","material":"iron","enchantment":3,"erosion":[2,0]},"b":{"kind":"scroll of charging","material":"paper"},"c":{"kind":"dagger","material":"bone"},"d":{"kind":"rock","material":"mineral","quantity":5},"f":{"kind":"scroll of enchant armor","material":"paper"},"g":{"kind":"shuriken","material":"steel","quantity":3},"h":{"kind":"sling bullet","material":"bronze","quantity":3},"l":{"kind":"dagger","material":"silver"},"m":{"kind":"emerald","material":"gemstone"},"n":{"kind":"scroll of punishment","material":"paper"},"q":{"kind":"scroll of remove curse","material":"paper"},"t":{"kind":"dart","material":"iron","quantity":5,"erosion":[0,1]},"u":{"kind":"short sword","material":"iron","erosion":[0,1]},"v":{"kind":"scroll of light","material":"paper"},"e":{"kind":"arrow","material":"mithril","quality":"superior"},"r":{"kind":"crossbow bolt","material":"wood","quantity":2},"B":{"kind":"arrow","material":"iron"},"D":{"kind":"club","material":"silver"},"E":{"kind":"crossbow bolt","material":"iron"},"C":{"kind":"dwarvish spear","material":"iron","beatitude":"blessed","enchantment":3},"A":{"kind":"javelin","material":"mithril"},"F":{"kind":"club","material":"mithril"},"H":{"kind":"short sword","material":"iron"},"I":{"kind":"short sword","material":"iron"}},"wielded":"C","newest":"I","own":{"i":{"page":"katana","best":{"stars":0,"enchantment":0}},"j":{"page":"spetum","best":{"stars":1,"enchantment":0}},"w":{"page":"morning star","best":{"stars":1,"enchantment":0}},"x":{"page":"voulge","best":{"stars":1,"enchantment":1}},"g":{"page":"shuriken","best":{"stars":0,"enchantment":0}},"h":{"page":"sling bullet","best":{"stars":0,"enchantment":0}},"C":{"page":"dwarvish spear","best":{"stars":1,"enchantment":3},"flawed":true},"A":{"page":"javelin","best":{"stars":1,"enchantment":0}},"F":{"page":"club","best":{"stars":1,"enchantment":0}}}},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"},"2":{"feature":"fountain","depth":2},"3":{"feature":"sink","depth":2},"6":{"feature":"fountain","depth":3},"7":{"feature":"altar","depth":3},"8":{"feature":"altar","depth":3},"10":{"feature":"forge","depth":4,"lit":false},"11":{"feature":"forge","depth":4,"lit":false},"12":{"feature":"sink","depth":4},"5":{"feature":"forge","depth":4},"9":{"feature":"forge","depth":4,"lit":false},"4":{"feature":"forge","depth":5}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":345,"torches":12,"luck":5,"depth":5,"deepest":5,"practice":{"hammer":14,"long sword":58},"discoveries":["spetum","club","spear","sling bullet","saber","mace","axe","morning star","katana","javelin","long sword","dwarvish spear","shuriken","voulge"],"pages":{"spetum":{"item":{"kind":"spetum","material":"iron","beatitude":"blessed"},"stars":1},"axe":{"item":{"kind":"axe","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"mace":{"item":{"kind":"mace","material":"mithril"},"stars":1},"morning star":{"item":{"kind":"morning star","material":"mithril"},"stars":1},"voulge":{"item":{"kind":"voulge","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"spear":{"item":{"kind":"spear","material":"mithril"},"stars":1},"dwarvish spear":{"item":{"kind":"dwarvish spear","material":"iron","beatitude":"blessed","enchantment":3},"stars":1},"javelin":{"item":{"kind":"javelin","material":"mithril"},"stars":1},"club":{"item":{"kind":"club","material":"mithril"},"stars":1}},"season_stars":{"spear":1,"dwarvish spear":1,"javelin":1,"club":1},"records_taken":["dwarvish spear","spear"],"deeds":{"forge":14,"dip":1,"explore":58,"victory":24,"quaff":6,"elemental":1,"use":1,"first":2},"laurels":1,"joint_forgings":["2030-01-01T00:00:00+00:00"],"past_discoveries":["spetum","sling bullet","mace","axe","morning star","katana","long sword","shuriken","voulge"],"past_depth":3,"last_loss":{"cause":"joint forging","at":"2030-01-01T00:00:00+00:00","exchanges":[{"gone":[{"kind":"scimitar","material":"iron"}]}],"receiver":{"player_id":6,"seal":"be2ebb18873dc2e2"},"partners":{"cause":"forging","at":"2030-01-01T00:00:00+00:00","exchanges":[{"gone":[{"kind":"long sword","material":"iron","erosion":[1,0]}],"came":[{"kind":"saber","material":"iron"}]}]}}}}','home',42,2,1893456721.0);
INSERT INTO "heroes" VALUES(3,2,'hackem',0,X'572CEE56988046D977FC8528286FE339DCD57926135C9386277AE76CC363FF15',118,'{"version":2,"hero":{"variant":"hackem","sandbox":false,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"war hammer","material":"iron"},"i":{"kind":"katana","material":"iron","beatitude":"blessed","enchantment":3},"l":{"kind":"glaive","material":"iron","beatitude":"blessed"},"m":{"kind":"scroll of darkness","material":"paper"},"q":{"kind":"great dagger","material":"iron","beatitude":"blessed"},"s":{"kind":"scroll of enchant armor","material":"paper","quantity":2},"y":{"kind":"club","material":"copper"},"b":{"kind":"partisan","material":"gold"},"d":{"kind":"dagger","material":"silver","beatitude":"cursed"},"g":{"kind":"rock","material":"mineral","quantity":5},"h":{"kind":"arrow","material":"silver"},"k":{"kind":"scroll of charging","material":"paper","quantity":2},"n":{"kind":"dagger","material":"iron","quantity":3},"p":{"kind":"throwing axe","material":"iron","beatitude":"cursed","enchantment":4},"v":{"kind":"trident","material":"iron","beatitude":"cursed","object_property":"fire"},"z":{"kind":"short sword","material":"silver","beatitude":"cursed"},"e":{"kind":"falchion","material":"silver"}},"wielded":"i","newest":"e","own":{"i":{"page":"katana","best":{"stars":1,"enchantment":3},"flawed":true},"l":{"page":"glaive","best":{"stars":1,"enchantment":0}},"q":{"page":"great dagger","best":{"stars":1,"enchantment":0}},"y":{"page":"club","best":{"stars":1,"enchantment":0}},"b":{"page":"partisan","best":{"stars":1,"enchantment":0}},"p":{"page":"throwing axe","best":{"stars":1,"enchantment":4}},"n":{"page":"dagger","best":{"stars":0,"enchantment":0},"flawed":true},"v":{"page":"trident","best":{"stars":1,"enchantment":0}},"z":{"page":"short sword","best":{"stars":0,"enchantment":0}},"e":{"page":"falchion","best":{"stars":0,"enchantment":0}}}},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":1},"3":{"feature":"fountain","depth":2},"4":{"feature":"sink","depth":3},"10":{"feature":"altar","depth":3},"7":{"feature":"forge","depth":3,"lit":false},"11":{"feature":"sink","depth":3},"9":{"feature":"forge","depth":3,"lit":false},"12":{"feature":"altar","depth":4},"8":{"feature":"forge","depth":5},"6":{"feature":"forge","depth":5,"lit":false},"5":{"feature":"forge","depth":6,"place":"the village (site 5)"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":365,"torches":12,"depth":3,"deepest":7,"practice":{"hammer":17,"long sword":58},"discoveries":["club","great dagger","spear","scimitar","falchion","partisan","axe","throwing axe","broadsword","glaive","dagger","trident","short sword","katana","long sword","parazonium"],"pages":{"parazonium":{"item":{"kind":"parazonium","material":"iron","beatitude":"blessed"},"stars":1},"great dagger":{"item":{"kind":"great dagger","material":"iron","beatitude":"blessed"},"stars":1},"katana":{"item":{"kind":"katana","material":"iron","beatitude":"blessed","enchantment":3},"stars":1},"glaive":{"item":{"kind":"glaive","material":"iron","beatitude":"blessed"},"stars":1},"club":{"item":{"kind":"club","material":"copper"},"stars":1},"broadsword":{"item":{"kind":"broadsword","material":"gold"},"stars":1},"partisan":{"item":{"kind":"partisan","material":"gold"},"stars":1},"axe":{"item":{"kind":"axe","material":"iron","enchantment":4},"stars":1},"throwing axe":{"item":{"kind":"throwing axe","material":"iron","enchantment":4},"stars":1},"trident":{"item":{"kind":"trident","material":"iron","object_property":"fire"},"stars":1}},"season_stars":{"axe":1,"throwing axe":1,"trident":1},"records_taken":["axe","trident","throwing axe"],"deeds":{"forge":17,"dip":20,"explore":58,"victory":18,"use":3,"quaff":10,"first":7,"death":1},"epitaphs":["drinking_lava"],"past_discoveries":["club","great dagger","spear","partisan","katana","long sword","broadsword","glaive","parazonium"],"past_depth":4,"last_loss":{"cause":"death","at":"2030-01-01T00:00:00+00:00","exchanges":[{"gone":[{"kind":"dagger","material":"silver"}],"came":[{"kind":"dagger","material":"silver","beatitude":"cursed"}]},{"gone":[{"kind":"throwing axe","material":"iron","enchantment":4}],"came":[{"kind":"throwing axe","material":"iron","beatitude":"cursed","enchantment":4}]},{"gone":[{"kind":"trident","material":"iron","object_property":"fire"}],"came":[{"kind":"trident","material":"iron","beatitude":"cursed","object_property":"fire"}]},{"gone":[{"kind":"short sword","material":"silver"}],"came":[{"kind":"short sword","material":"silver","beatitude":"cursed"}]}],"falls":[{"of":"depth","was":7,"by":4},{"of":"luck","was":4,"by":4}]}}}','home',54,2,1893456000.0);
INSERT INTO "heroes" VALUES(4,1,'dnethack',0,X'CD8F69A5F1B1456F0B6C5C0C52AE5EB30790F5F22553C7060A26C4E90442AE12',122,'{"version":2,"hero":{"variant":"dnethack","sandbox":false,"as_of":"2029-12-31T12:00:00+00:00","pack":{"items":{"a":{"kind":"smithing hammer","material":"iron","beatitude":"blessed"},"g":{"kind":"leather armor","material":"leather"},"h":{"kind":"spear","material":"obsidian","proofed":true,"artifact":"Fire Brand"},"i":{"kind":"ingot","material":"iron","quantity":3},"j":{"kind":"orcish ring mail","material":"iron"},"k":{"kind":"scroll of remove curse","material":"paper"},"m":{"kind":"scroll of warding","material":"paper"},"q":{"kind":"leather helm","material":"leather"},"s":{"kind":"ingot","material":"silver","quantity":4},"t":{"kind":"orcish helm","material":"silver","beatitude":"blessed"},"u":{"kind":"Uruk-hai shield","material":"iron","beatitude":"blessed","enchantment":1},"x":{"kind":"sling","material":"leather","beatitude":"blessed"},"e":{"kind":"water walking boots","material":"leather","erosion":[0,1]},"l":{"kind":"dwarvish helm","material":"gold","beatitude":"blessed","enchantment":1,"proofed":true},"n":{"kind":"roundshield","material":"iron","beatitude":"blessed"},"p":{"kind":"orcish shield","material":"iron","beatitude":"blessed"},"r":{"kind":"dwarvish mattock","material":"mithril","enchantment":1},"v":{"kind":"cloak","material":"leather","erosion":[3,0]},"b":{"kind":"gauntlets of dexterity","material":"leather"},"c":{"kind":"banded mail","material":"iron","enchantment":1},"d":{"kind":"scroll of confuse monster","material":"paper"},"A":{"kind":"scroll of fire","material":"paper"},"C":{"kind":"figurine","material":"mineral"},"D":{"kind":"leather armor","material":"leather","erosion":[2,0]},"f":{"kind":"kite shield","material":"silver","beatitude":"blessed"},"o":{"kind":"dwarvish spear","material":"silver","beatitude":"blessed"},"z":{"kind":"stilettos","material":"silver","beatitude":"blessed"},"B":{"kind":"orcish chain mail","material":"iron","beatitude":"blessed","enchantment":1},"E":{"kind":"scale mail","material":"iron","beatitude":"blessed","enchantment":1},"F":{"kind":"potion of holy water","material":"glass"},"I":{"kind":"scroll of darkness","material":"paper"},"P":{"kind":"scroll of punishment","material":"paper"},"Q":{"kind":"potion of blindness","material":"glass"},"w":{"kind":"lump of royal jelly","material":"vegetable"},"G":{"kind":"fortune cookie","material":"vegetable"},"N":{"kind":"pancake","material":"vegetable"},"y":{"kind":"ingot","material":"metal","quantity":13},"H":{"kind":"shoes","material":"iron","beatitude":"blessed","enchantment":1},"M":{"kind":"spellbook of extra healing","material":"paper"},"O":{"kind":"effigy","material":"leather"},"J":{"kind":"ingot","material":"mithril","quantity":5},"K":{"kind":"ingot","material":"copper","quantity":20},"L":{"kind":"archaic helm","material":"mithril","beatitude":"blessed","enchantment":1},"R":{"kind":"dwarvish roundshield","material":"copper","beatitude":"blessed","enchantment":1}},"worn":["c","v","e","l","b","u"],"wielded":"h","newest":"R","own":{"j":{"page":"orcish ring mail","best":{"stars":0,"enchantment":0}},"t":{"page":"orcish helm","best":{"stars":2,"enchantment":0}},"u":{"page":"Uruk-hai shield","best":{"stars":1,"enchantment":1}},"l":{"page":"dwarvish helm","best":{"stars":3,"enchantment":1}},"n":{"page":"roundshield","best":{"stars":1,"enchantment":0}},"p":{"page":"orcish shield","best":{"stars":1,"enchantment":0}},"f":{"page":"kite shield","best":{"stars":2,"enchantment":0}},"o":{"page":"dwarvish spear","best":{"stars":2,"enchantment":0}},"z":{"page":"stilettos","best":{"stars":2,"enchantment":0}},"B":{"page":"orcish chain mail","best":{"stars":1,"enchantment":1}},"E":{"page":"scale mail","best":{"stars":1,"enchantment":1}},"H":{"page":"shoes","best":{"stars":1,"enchantment":1}},"L":{"page":"archaic helm","best":{"stars":2,"enchantment":1}},"R":{"page":"dwarvish roundshield","best":{"stars":1,"enchantment":1}}}},"atlas":{"sites":{"1":{"feature":"forge","depth":1},"2":{"feature":"fountain","depth":1},"3":{"feature":"sink","depth":1},"4":{"feature":"altar","depth":3},"7":{"feature":"fountain","depth":4},"8":{"feature":"altar","depth":4},"6":{"feature":"forge","depth":4,"lit":false},"9":{"feature":"forge","depth":4,"lit":false},"10":{"feature":"sink","depth":4},"11":{"feature":"forge","depth":6},"5":{"feature":"forge","depth":7,"lit":false}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":336,"torches":0,"luck":6,"depth":7,"deepest":7,"polymorph":{"form":"fire elemental","own_hp":20,"until":"2029-12-31T13:00:00+00:00"},"practice":{"spear":65},"discoveries":["battle-axe","spear","scimitar","smithed orcish chain mail","atgeir","smithed scale mail","smithed dwarvish roundshield","smithed shoes","axe","smithed dwarvish spear","smithed orcish ring mail","smithing hammer","dagger","smithed orcish shield","smithed kite shield","smithed Uruk-hai shield","saber","smithed archaic helm","short sword","smithed dwarvish helm","two-handed sword","smithed stilettos","javelin","long sword","smithed roundshield","smithed orcish helm"],"pages":{"orcish helm":{"item":{"kind":"orcish helm","material":"silver","beatitude":"blessed"},"stars":2},"Uruk-hai shield":{"item":{"kind":"Uruk-hai shield","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"dwarvish helm":{"item":{"kind":"dwarvish helm","material":"gold","beatitude":"blessed","enchantment":1,"proofed":true},"stars":3},"roundshield":{"item":{"kind":"roundshield","material":"iron","beatitude":"blessed"},"stars":1},"orcish shield":{"item":{"kind":"orcish shield","material":"iron","beatitude":"blessed"},"stars":1},"kite shield":{"item":{"kind":"kite shield","material":"silver","beatitude":"blessed"},"stars":2},"dwarvish spear":{"item":{"kind":"dwarvish spear","material":"silver","beatitude":"blessed"},"stars":2},"stilettos":{"item":{"kind":"stilettos","material":"silver","beatitude":"blessed"},"stars":2},"orcish chain mail":{"item":{"kind":"orcish chain mail","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"scale mail":{"item":{"kind":"scale mail","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"shoes":{"item":{"kind":"shoes","material":"iron","beatitude":"blessed","enchantment":1},"stars":1},"archaic helm":{"item":{"kind":"archaic helm","material":"mithril","beatitude":"blessed","enchantment":1},"stars":2},"dwarvish roundshield":{"item":{"kind":"dwarvish roundshield","material":"copper","beatitude":"blessed","enchantment":1},"stars":1}},"season_stars":{"shoes":1,"dwarvish helm":3,"archaic helm":2,"dwarvish roundshield":1},"records_taken":["shoes","dwarvish helm","archaic helm","dwarvish roundshield"],"deeds":{"dip":9,"forge":14,"explore":58,"victory":20,"use":10,"quaff":9,"elemental":2,"first":6},"past_discoveries":["smithed orcish chain mail","atgeir","smithed scale mail","axe","smithed dwarvish spear","smithed orcish ring mail","smithing hammer","dagger","smithed orcish shield","smithed kite shield","smithed Uruk-hai shield","saber","short sword","smithed dwarvish helm","two-handed sword","smithed stilettos","javelin","long sword","smithed roundshield","smithed orcish helm"],"past_depth":4,"last_loss":{"cause":"forging","at":"2029-12-31T12:00:00+00:00","exchanges":[{"gone":[{"kind":"ingot","material":"copper","quantity":80}],"came":[{"kind":"dwarvish roundshield","material":"copper","beatitude":"blessed","enchantment":1}]}],"pages":[{"name":"dwarvish roundshield","piece":null,"season_stars":0,"had_taken_record":false,"records_set":[{"stars":1,"enchantment":1}],"became":{"item":{"kind":"dwarvish roundshield","material":"copper","beatitude":"blessed","enchantment":1},"stars":1}}]},"calling":{"role":"Knight","race":"human","alignment":"lawful"},"insight":6,"identified":["orcish short sword","battle-axe","spear","saber","scimitar","atgeir","short sword","two-handed sword","axe","javelin","long sword","smithing hammer","dagger"],"first_brand":{"kind":"long sword","material":"obsidian","proofed":true,"artifact":"Fire Brand"},"spells":["spellbook of magic missile","spellbook of jumping"],"piety":16,"smithing":58}}','home',76,2,1893412800.0);
INSERT INTO "heroes" VALUES(5,6,'evilhack',0,X'9D9B6F27996A28F862AAE1CB27DF30CC1C51757BAE65803A0AF7B7CA7BE828E0',2,'{"version":2,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":4},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron"},"h":{"kind":"long sword","material":"iron"},"i":{"kind":"short sword","material":"mithril"},"j":{"kind":"saber","material":"iron"}},"wielded":"h","newest":"j","own":{"h":{"page":"long sword","best":{"stars":0,"enchantment":0}},"j":{"page":"saber","best":{"stars":0,"enchantment":0},"flawed":true}}},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":34,"practice":{"hammer":2},"discoveries":["saber","long sword"],"deeds":{"forge":2,"first":2},"laurels":3,"joint_forgings":["2030-01-01T00:00:00+00:00"],"last_loss":{"cause":"gift","at":"2030-01-01T00:00:00+00:00","exchanges":[{"gone":[{"kind":"knife","material":"iron","beatitude":"blessed"}]}],"receiver":{"player_id":3,"seal":"5d9dd23b871d6468"}}}}','home',9,2,1893456842.0);
INSERT INTO "heroes" VALUES(6,7,'evilhack',0,X'AC9A678762017C854BC319818C8665992328E7BC007AF9431EE5ACF8A64F97C4',0,'{"version":2,"hero":{"variant":"evilhack","sandbox":false,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":3},"b":{"kind":"short sword","material":"iron"},"c":{"kind":"short sword","material":"iron"},"d":{"kind":"long sword","material":"iron","erosion":[1,0]},"e":{"kind":"dagger","material":"iron"},"f":{"kind":"spear","material":"iron"},"g":{"kind":"knife","material":"iron","beatitude":"blessed"}},"newest":"g"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10}}','home',0,2,0.0);
INSERT INTO "heroes" VALUES(7,8,'evilhack',1,X'EAD764297171A63AA2980A685C1560D466BD1CFCCFB79B2129AAB49C6CB31B53',1,'{"version":2,"hero":{"variant":"evilhack","sandbox":true,"as_of":"2030-01-01T00:00:00+00:00","pack":{"items":{"a":{"kind":"blacksmith hammer","material":"iron","charges":5},"b":{"kind":"elven dagger","material":"mithril","proofed":true,"artifact":"Sting"}},"newest":"b"},"atlas":{"sites":{"1":{"feature":"forge","depth":1,"place":"Goblin Town"}},"here":1},"hp":20,"max_hp":20,"strength":16,"nutrition":900,"torches":10}}','home',0,2,1893456000.0);
CREATE TABLE hidden_names (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	digest BLOB NOT NULL, 
	player_id INTEGER, 
	CONSTRAINT pk_hidden_names PRIMARY KEY (id), 
	CONSTRAINT fk_hidden_names_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
CREATE TABLE identities (
	realm TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT, 
	folded_name TEXT, 
	CONSTRAINT pk_identities PRIMARY KEY (realm, "key"), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('home','console:eve',1,'eve','eve');
INSERT INTO "identities" VALUES('home','console:dee',2,'dee','dee');
INSERT INTO "identities" VALUES('home','console:ann',3,'ann','ann');
INSERT INTO "identities" VALUES('home','console:bob',4,'bob','bob');
INSERT INTO "identities" VALUES('home','console:opal',5,'opal','opal');
INSERT INTO "identities" VALUES('home','console:cy',6,'cy','cy');
INSERT INTO "identities" VALUES('home','console:rude',7,'rude','rude');
INSERT INTO "identities" VALUES('home','console:fay',8,'fay','fay');
CREATE TABLE jobs (
	realm TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	due DOUBLE NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (realm, kind, subject)
);
INSERT INTO "jobs" VALUES('home','boss_week',0,1893801600.0,0);
INSERT INTO "jobs" VALUES('home','weekly_night',0,1893783600.0,0);
INSERT INTO "jobs" VALUES('home','weekly_reminder',0,1893781800.0,0);
INSERT INTO "jobs" VALUES('home','ban_expiry',0,1893628800.0,0);
INSERT INTO "jobs" VALUES('home','daily',0,1893538800.0,0);
INSERT INTO "jobs" VALUES('home','night_clock',3,1893460464.0,0);
CREATE TABLE journal (
	hero_id INTEGER NOT NULL, 
	action INTEGER NOT NULL, 
	command TEXT NOT NULL, 
	rolls TEXT NOT NULL, 
	CONSTRAINT pk_journal PRIMARY KEY (hero_id, action), 
	CONSTRAINT fk_journal_hero_id FOREIGN KEY(hero_id) REFERENCES heroes (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES(5,1,'forge','[]');
INSERT INTO "journal" VALUES(1,81,'explore','[["stairs",16,2],["rooms",5,4],["room",120,68],["room",120,114],["room",120,96],["room",120,98],["room",120,96],["room",120,94],["room",120,43],["room",120,68],["monster",3,3],["lead",24,10],["pairing",6,6],["supply",10,1],["supply",46,20],["finds",6,2],["gem",40,22],["mishap",10,8]]');
INSERT INTO "journal" VALUES(1,82,'explore','[["stairs",16,13],["rooms",5,4],["room",120,105],["room",120,119],["room",120,8],["room",120,78],["room",120,9],["room",120,101],["room",120,18],["room",120,30],["monster",3,3],["lead",24,10],["pairing",6,2],["supply",10,7],["finds",6,1],["loot",360,261],["second draw",100,95],["material",1000,571],["beatitude",40,9],["proofing",100,45],["enchanted",100,60],["quality",1280,621],["eroded",5,4],["property",1,1],["fine metal",9,6],["well enchanted",32,29],["well made",16,10],["property",80,42],["gem",40,12],["mishap",10,6]]');
INSERT INTO "journal" VALUES(1,83,'quaff','[["form",4,1]]');
INSERT INTO "journal" VALUES(1,84,'quaff','[["quaff",20,4],["fight",281474976710656,181807941626209],["blows dealt",0,8],["blows dealt",0,11],["blows dealt",0,8],["blows dealt",0,10],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0]]');
INSERT INTO "journal" VALUES(1,85,'quaff','[["quaff",20,9]]');
INSERT INTO "journal" VALUES(1,86,'quaff','[["quaff",20,13]]');
INSERT INTO "journal" VALUES(1,87,'forge','[]');
INSERT INTO "journal" VALUES(1,88,'forge','[]');
INSERT INTO "journal" VALUES(1,89,'boss','[["fight",281474976710656,1924674894243],["blows dealt",0,5],["blows dealt",0,3],["blows dealt",0,3],["blows dealt",0,4],["blows dealt",0,7],["blows dealt",0,6],["blows dealt",0,6],["blows dealt",0,7],["blows taken",0,2],["blows taken",0,1],["blows taken",0,1]]');
INSERT INTO "journal" VALUES(2,61,'explore','[["stairs",16,8],["rooms",5,4],["room",120,110],["room",120,25],["room",120,59],["room",120,92],["room",120,49],["room",120,73],["room",120,88],["room",120,78],["monster",3,3],["lead",24,14],["pairing",6,6],["supply",10,1],["supply",46,31],["finds",6,5],["gem",40,31],["mishap",10,10]]');
INSERT INTO "journal" VALUES(2,62,'explore','[["stairs",16,10],["rooms",5,4],["room",120,111],["room",120,74],["room",120,114],["room",120,43],["room",120,64],["room",120,75],["room",120,101],["room",120,22],["monster",3,3],["lead",24,5],["pairing",6,5],["supply",10,4],["finds",6,1],["loot",360,326],["second draw",100,66],["material",1,1],["stack",4,2],["gem",40,26],["mishap",10,2]]');
INSERT INTO "journal" VALUES(2,63,'explore','[["stairs",16,14],["rooms",5,3],["room",120,24],["room",120,120],["room",120,85],["room",120,98],["room",120,66],["room",120,26],["room",120,84],["monster",3,2],["lead",24,15],["pairing",6,3],["supply",10,1],["supply",46,7],["finds",6,5],["gem",40,37],["mishap",10,7]]');
INSERT INTO "journal" VALUES(2,64,'explore','[["stairs",16,10],["rooms",5,3],["room",120,68],["room",120,72],["room",120,117],["room",120,94],["room",120,101],["room",120,105],["room",120,91],["monster",3,2],["lead",24,23],["pairing",6,5],["supply",10,10],["finds",6,6],["gem",40,35],["mishap",10,7]]');
INSERT INTO "journal" VALUES(2,65,'explore','[["stairs",16,3],["rooms",5,4],["room",120,42],["room",120,95],["room",120,8],["room",120,35],["room",120,101],["room",120,75],["room",120,91],["room",120,118],["monster",3,3],["lead",24,1],["lead",9,1],["second draw",100,24],["material",880,513],["beatitude",40,31],["proofing",100,100],["enchanted",100,33],["quality",1280,339],["eroded",5,1],["erosion",10,3],["erosion",4,4],["property",1,1],["fine metal",9,4],["well enchanted",32,7],["well made",16,13],["property",80,39],["stack",4,4],["pairing",6,1],["pairing",575,104],["second draw",100,35],["material",880,466],["beatitude",40,30],["proofing",100,41],["enchanted",100,38],["quality",1280,516],["eroded",5,1],["erosion",10,6],["erosion",4,4],["property",1,1],["fine metal",9,5],["well enchanted",32,25],["well made",16,2],["property",80,30],["supply",10,7],["finds",6,3],["gem",40,39],["mishap",10,10]]');
INSERT INTO "journal" VALUES(2,66,'explore','[["stairs",16,2],["rooms",5,3],["room",120,41],["room",120,110],["room",120,12],["room",120,118],["room",120,91],["room",120,6],["room",120,39],["monster",3,1],["monster",7,2],["fight",281474976710656,26111760424987],["blows dealt",0,7],["drop",6,4],["lead",24,24],["pairing",6,5],["supply",10,6],["finds",6,5],["gem",40,30],["mishap",10,2]]');
INSERT INTO "journal" VALUES(2,67,'quaff','[["form",4,3]]');
INSERT INTO "journal" VALUES(2,68,'quaff','[["quaff",20,20]]');
INSERT INTO "journal" VALUES(2,69,'quaff','[["quaff",20,11]]');
INSERT INTO "journal" VALUES(2,70,'quaff','[["quaff",20,17]]');
INSERT INTO "journal" VALUES(2,71,'boss','[["fight",281474976710656,101818551283458],["blows dealt",0,3],["blows dealt",0,7],["blows dealt",0,5],["blows dealt",0,3],["blows dealt",0,6],["blows dealt",0,6],["blows dealt",0,4],["blows dealt",0,4],["blows dealt",0,2],["blows taken",0,3],["blows taken",0,2],["blows taken",0,3]]');
INSERT INTO "journal" VALUES(3,81,'explore','[["stairs",16,8],["rooms",5,3],["room",120,86],["room",120,56],["room",120,74],["room",120,68],["room",120,59],["room",120,94],["room",120,79],["monster",3,1],["monster",7,6],["fight",281474976710656,258770901308476],["blows dealt",0,8],["blows dealt",0,6],["blows taken",0,1],["blows taken",0,1],["drop",6,4],["lead",24,11],["pairing",6,1],["pairing",1090,273],["second draw",100,30],["material",880,489],["beatitude",40,11],["proofing",100,19],["enchanted",100,3],["enchantment",1,1],["eroded",5,3],["property",1,1],["fine metal",9,7],["well enchanted",32,1],["well enchanted",17,15],["well made",200,150],["property",140,96],["eroded",2,2],["supply",10,2],["finds",12,2],["loot",720,255],["second draw",100,93],["material",1000,158],["beatitude",40,32],["proofing",100,58],["enchanted",100,81],["eroded",5,5],["property",1,1],["fine metal",9,2],["well enchanted",32,14],["well made",200,185],["property",140,112],["mishap",10,7]]');
INSERT INTO "journal" VALUES(3,82,'explore','[["stairs",16,8],["rooms",5,1],["room",120,38],["room",120,62],["room",120,4],["room",120,96],["room",120,13],["monster",3,3],["lead",24,20],["pairing",6,6],["supply",10,4],["finds",12,5],["loot",720,660],["second draw",100,61],["material",1,1],["stack",4,4],["mishap",10,4]]');
INSERT INTO "journal" VALUES(3,83,'explore','[["stairs",16,6],["rooms",5,3],["room",120,14],["room",120,94],["room",120,8],["room",120,5],["room",120,87],["room",120,100],["room",120,111],["monster",3,1],["monster",7,2],["fight",281474976710656,85356968975311],["blows dealt",0,10],["drop",6,2],["lead",24,14],["pairing",6,1],["pairing",1620,1037],["second draw",100,78],["material",880,824],["beatitude",40,19],["enchanted",100,77],["property",1,1],["fine metal",9,6],["well enchanted",32,20],["well made",200,140],["property",140,116],["stack",4,2],["supply",10,9],["finds",12,10],["loot",720,538],["second draw",100,84],["material",1000,70],["beatitude",40,6],["proofing",100,61],["enchanted",100,75],["eroded",5,2],["property",1,1],["fine metal",9,2],["well enchanted",32,7],["well made",200,180],["property",140,133],["mishap",10,8]]');
INSERT INTO "journal" VALUES(3,84,'explore','[["stairs",16,1],["rooms",5,3],["room",120,33],["room",120,1],["darkness",2,2],["room",120,93],["room",120,4],["room",120,81],["room",120,10],["room",120,89],["monster",3,3],["lead",24,2],["pairing",6,2],["supply",10,7],["finds",12,8],["sound",2,1],["mishap",10,6]]');
INSERT INTO "journal" VALUES(3,85,'explore','[["rooms",5,3],["room",120,6],["room",120,42],["room",120,110],["room",120,95],["room",120,26],["room",120,12],["room",120,28],["monster",3,3],["lead",24,3],["pairing",6,3],["supply",10,1],["supply",46,35],["finds",12,8],["mishap",10,2]]');
INSERT INTO "journal" VALUES(3,86,'explore','[["rooms",5,4],["room",120,7],["room",120,18],["room",120,24],["room",120,20],["room",120,42],["room",120,3],["darkness",2,2],["room",120,19],["room",120,28],["monster",3,3],["lead",24,23],["pairing",6,1],["pairing",2380,2005],["second draw",25,17],["material",880,2],["beatitude",40,8],["proofing",100,59],["enchanted",100,13],["eroded",5,2],["property",1,1],["fine metal",9,9],["well enchanted",32,23],["well made",200,50],["property",140,119],["supply",10,9],["finds",12,1],["loot",720,48],["second draw",25,21],["material",1000,467],["beatitude",40,27],["proofing",100,67],["enchanted",100,18],["eroded",5,3],["property",1,1],["fine metal",9,9],["well enchanted",32,18],["well made",200,174],["property",140,2],["sound",2,1],["mishap",10,5]]');
INSERT INTO "journal" VALUES(3,87,'explore','[["rooms",5,4],["room",120,40],["room",120,119],["room",120,112],["room",120,101],["room",120,110],["room",120,83],["room",120,111],["room",120,70],["monster",3,1],["monster",7,1],["fight",281474976710656,85923228970011],["blows dealt",0,11],["drop",6,6],["lead",24,16],["pairing",6,2],["supply",10,3],["finds",12,10],["mishap",10,9]]');
INSERT INTO "journal" VALUES(3,88,'explore','[["rooms",5,3],["room",120,71],["room",120,9],["room",120,1],["darkness",2,2],["room",120,6],["room",120,93],["room",120,118],["room",120,94],["monster",3,3],["lead",24,13],["pairing",6,5],["supply",10,5],["finds",12,1],["loot",720,253],["second draw",25,15],["material",1000,577],["beatitude",40,30],["proofing",100,78],["enchanted",100,97],["eroded",5,4],["property",1,1],["fine metal",9,6],["well enchanted",32,20],["well made",200,17],["property",140,52],["sound",2,1],["mishap",10,1],["mishap",27,10],["victim",9,4]]');
INSERT INTO "journal" VALUES(3,89,'explore','[["rooms",5,3],["room",120,84],["room",120,64],["room",120,120],["room",120,46],["room",120,32],["room",120,36],["room",120,33],["monster",3,2],["lead",24,12],["pairing",6,6],["supply",10,2],["finds",12,2],["mishap",10,4]]');
INSERT INTO "journal" VALUES(3,90,'explore','[["rooms",5,3],["room",120,84],["room",120,76],["room",120,89],["room",120,57],["room",120,66],["room",120,103],["room",120,80],["monster",3,3],["lead",24,24],["pairing",6,1],["pairing",2380,1188],["second draw",25,19],["material",880,313],["beatitude",40,4],["proofing",100,35],["enchanted",100,26],["eroded",5,3],["property",1,1],["fine metal",9,7],["well enchanted",32,11],["well made",200,94],["property",140,133],["supply",10,8],["finds",12,5],["mishap",10,9]]');
INSERT INTO "journal" VALUES(3,91,'explore','[["rooms",5,1],["room",120,112],["room",120,109],["room",120,11],["room",120,106],["room",120,86],["monster",3,2],["lead",24,13],["pairing",6,6],["supply",10,4],["finds",12,3],["mishap",10,3]]');
INSERT INTO "journal" VALUES(3,92,'explore','[["rooms",5,5],["room",120,17],["room",120,10],["room",120,48],["room",120,90],["room",120,106],["room",120,42],["room",120,88],["room",120,96],["room",120,116],["monster",3,1],["monster",7,6],["fight",281474976710656,166392628759810],["blows dealt",0,14],["drop",6,4],["lead",24,21],["pairing",6,3],["supply",10,7],["finds",12,6],["mishap",10,1],["mishap",27,24]]');
INSERT INTO "journal" VALUES(3,93,'forge','[]');
INSERT INTO "journal" VALUES(3,94,'forge','[]');
INSERT INTO "journal" VALUES(3,95,'forge','[]');
INSERT INTO "journal" VALUES(3,96,'forge','[]');
INSERT INTO "journal" VALUES(3,97,'fight','[["fight",281474976710656,44381813211126],["blows dealt",0,23],["blows dealt",0,16],["blows dealt",0,15],["blows dealt",0,11],["blows dealt",0,4],["blows dealt",0,6],["blows dealt",0,18],["blows taken",0,6],["blows taken",0,4],["blows taken",0,5],["blows taken",0,5],["blows taken",0,3],["blows taken",0,5],["blows taken",0,6],["blows taken",0,5],["blows taken",0,2]]');
INSERT INTO "journal" VALUES(3,98,'boss','[["fight",281474976710656,247514011004825],["blows dealt",0,12],["blows dealt",0,12],["blows dealt",0,10],["blows dealt",0,11],["blows dealt",0,9],["blows dealt",0,13],["blows dealt",0,13],["blows dealt",0,10],["blows dealt",0,8],["blows taken",0,3],["blows taken",0,2],["blows taken",0,1],["blows taken",0,3]]');
INSERT INTO "journal" VALUES(4,101,'fight','[["fight",281474976710656,59056513051262],["blows dealt",0,5],["blows dealt",0,8],["blows taken",0,13],["blows taken",0,9],["rooms",5,1],["room",120,92],["room",120,64],["room",120,21],["room",120,107],["room",120,25]]');
INSERT INTO "journal" VALUES(4,102,'boss','[["fight",281474976710656,53378207386776],["blows dealt",0,10],["blows dealt",0,35],["blows dealt",0,42],["blows dealt",0,35],["blows dealt",0,22],["blows dealt",0,33],["blows dealt",0,40],["blows dealt",0,33],["blows dealt",0,29],["blows dealt",0,27],["blows dealt",0,24],["blows taken",0,1],["blows taken",0,1],["blows taken",0,1]]');
INSERT INTO "journal" VALUES(1,90,'explore','[["stairs",16,10],["rooms",5,4],["room",120,21],["room",120,85],["room",120,112],["room",120,9],["room",120,90],["room",120,104],["room",120,54],["room",120,108],["monster",3,1],["monster",7,1],["fight",281474976710656,142008964126461],["blows dealt",0,8],["drop",6,2],["lead",24,12],["pairing",6,1],["pairing",775,197],["second draw",100,36],["material",880,798],["beatitude",40,16],["enchanted",100,39],["quality",1280,52],["property",1,1],["fine metal",9,8],["well enchanted",32,14],["well made",16,12],["property",80,25],["supply",10,10],["finds",6,3],["gem",40,38],["mishap",10,9]]');
INSERT INTO "journal" VALUES(1,91,'explore','[["stairs",16,12],["rooms",5,4],["room",120,52],["room",120,53],["room",120,71],["room",120,63],["room",120,105],["room",120,8],["room",120,27],["room",120,3],["darkness",2,1],["monster",3,3],["lead",24,15],["pairing",6,3],["supply",10,6],["finds",6,3],["gem",40,21],["sound",2,1],["mishap",10,6]]');
INSERT INTO "journal" VALUES(1,92,'explore','[["stairs",16,4],["rooms",5,3],["room",120,54],["room",120,74],["room",120,88],["room",120,106],["room",120,35],["room",120,78],["room",120,32],["monster",3,1],["monster",7,5],["fight",281474976710656,33831717156164],["blows dealt",0,9],["drop",6,4],["lead",24,4],["pairing",6,3],["supply",10,3],["finds",6,2],["gem",40,37],["mishap",10,7]]');
INSERT INTO "journal" VALUES(1,93,'explore','[["stairs",16,7],["rooms",5,3],["room",120,31],["room",120,19],["room",120,97],["room",120,51],["room",120,4],["room",120,52],["room",120,74],["monster",3,1],["monster",7,2],["fight",281474976710656,257138644669040],["blows dealt",0,9],["drop",6,1],["loot",360,335],["second draw",100,68],["material",1000,887],["beatitude",40,28],["proofing",100,12],["enchanted",100,56],["quality",1280,808],["eroded",5,1],["erosion",10,2],["erosion",1,1],["property",1,1],["fine metal",9,6],["well enchanted",32,13],["well made",16,12],["property",80,65],["lead",24,18],["pairing",6,4],["supply",10,2],["finds",6,3],["gem",40,34],["mishap",10,6]]');
INSERT INTO "journal" VALUES(1,94,'explore','[["stairs",16,15],["rooms",5,3],["room",120,104],["room",120,30],["room",120,4],["room",120,53],["room",120,58],["room",120,84],["room",120,98],["monster",3,1],["monster",7,7],["fight",281474976710656,192615992763342],["blows dealt",0,9],["blows dealt",0,10],["blows taken",0,3],["blows taken",0,1],["blows taken",0,3],["drop",6,3],["lead",24,11],["pairing",6,1],["pairing",1140,771],["second draw",100,38],["material",880,218],["beatitude",40,17],["proofing",100,73],["enchanted",100,14],["quality",1280,1129],["eroded",5,5],["property",1,1],["fine metal",9,6],["well enchanted",32,16],["well made",16,11],["property",80,55],["supply",10,2],["finds",6,3],["gem",40,24],["mishap",10,3]]');
INSERT INTO "journal" VALUES(1,95,'explore','[["stairs",16,11],["rooms",5,2],["room",120,115],["room",120,52],["room",120,32],["room",120,93],["room",120,120],["room",120,27],["monster",3,1],["monster",7,4],["fight",281474976710656,222973031522485],["blows dealt",0,3],["blows dealt",0,3],["blows dealt",0,7],["blows taken",0,2],["blows taken",0,2],["blows taken",0,6],["drop",6,2],["lead",24,14],["pairing",6,6],["supply",10,8],["finds",6,6],["gem",40,31],["mishap",10,8]]');
INSERT INTO "journal" VALUES(1,96,'explore','[["stairs",16,9],["rooms",5,2],["room",120,77],["room",120,92],["room",120,100],["room",120,20],["room",120,89],["room",120,86],["monster",3,3],["lead",24,7],["pairing",6,3],["supply",10,10],["finds",6,3],["gem",40,12],["mishap",10,6]]');
INSERT INTO "journal" VALUES(1,97,'explore','[["stairs",16,5],["rooms",5,4],["room",120,5],["room",120,65],["room",120,101],["room",120,73],["room",120,25],["room",120,89],["room",120,40],["room",120,107],["monster",3,1],["monster",7,4],["fight",281474976710656,130605330281242],["blows dealt",0,10],["drop",6,5],["lead",24,22],["pairing",6,3],["supply",10,3],["finds",6,1],["loot",360,222],["second draw",100,43],["material",1000,923],["beatitude",40,24],["enchanted",100,82],["quality",1280,606],["property",1,1],["fine metal",9,2],["well enchanted",32,4],["well made",16,6],["property",80,44],["stack",4,2],["gem",40,18],["mishap",10,10]]');
INSERT INTO "journal" VALUES(1,98,'explore','[["stairs",16,3],["rooms",5,4],["room",120,99],["room",120,75],["room",120,88],["room",120,109],["room",120,2],["darkness",2,1],["room",120,93],["room",120,79],["room",120,49],["monster",3,3],["lead",24,1],["lead",7,2],["second draw",100,97],["material",880,713],["beatitude",40,20],["proofing",100,66],["enchanted",100,62],["quality",1280,617],["eroded",5,1],["erosion",10,7],["erosion",1,1],["property",1,1],["fine metal",9,4],["well enchanted",32,28],["well made",16,15],["property",80,38],["stack",4,2],["pairing",6,3],["supply",10,4],["finds",6,1],["loot",360,92],["second draw",100,61],["material",1000,408],["beatitude",40,31],["proofing",100,44],["enchanted",100,74],["quality",1280,1266],["eroded",5,5],["property",1,1],["fine metal",9,6],["well enchanted",32,15],["well made",16,14],["property",80,68],["gem",40,18],["sound",2,2],["mishap",10,2]]');
INSERT INTO "journal" VALUES(1,99,'explore','[["stairs",16,8],["rooms",5,1],["room",120,60],["room",120,28],["room",120,62],["room",120,2],["darkness",2,1],["room",120,23],["monster",3,1],["monster",7,6],["fight",281474976710656,167790819297598],["blows dealt",0,1],["blows dealt",0,9],["drop",6,3],["lead",24,1],["lead",4,4],["second draw",100,72],["material",730,542],["beatitude",40,37],["proofing",100,53],["enchantment",3,3],["quality",1280,729],["eroded",5,3],["property",1,1],["fine metal",9,8],["well enchanted",32,11],["well made",16,3],["property",80,52],["pairing",6,5],["supply",10,1],["supply",46,40],["finds",6,3],["gem",40,32],["sound",2,2],["mishap",10,1],["mishap",27,15]]');
INSERT INTO "journal" VALUES(1,100,'explore','[["stairs",16,16],["rooms",5,2],["room",120,79],["room",120,86],["room",120,74],["room",120,41],["room",120,113],["room",120,30],["monster",3,2],["lead",24,12],["pairing",6,3],["supply",10,7],["finds",6,4],["gem",40,28],["mishap",10,9]]');
INSERT INTO "journal" VALUES(1,101,'explore','[["stairs",16,16],["rooms",5,1],["room",120,4],["room",120,3],["darkness",2,1],["room",120,25],["room",120,100],["room",120,81],["monster",3,2],["lead",24,16],["pairing",6,4],["supply",10,1],["supply",46,45],["finds",6,1],["loot",360,247],["second draw",100,33],["material",1000,107],["beatitude",40,28],["proofing",100,81],["enchanted",100,37],["quality",1280,425],["eroded",5,3],["property",1,1],["fine metal",9,2],["well enchanted",32,20],["well made",16,6],["property",80,55],["stack",4,4],["gem",40,11],["sound",2,2],["mishap",10,6]]');
INSERT INTO "journal" VALUES(1,102,'forge','[]');
INSERT INTO "journal" VALUES(1,103,'forge','[]');
INSERT INTO "journal" VALUES(1,104,'forge','[]');
INSERT INTO "journal" VALUES(1,105,'forge','[]');
INSERT INTO "journal" VALUES(1,106,'forge','[]');
INSERT INTO "journal" VALUES(1,107,'forge','[]');
INSERT INTO "journal" VALUES(1,108,'forge','[]');
INSERT INTO "journal" VALUES(1,109,'forge','[["yield",4,4]]');
INSERT INTO "journal" VALUES(1,110,'forge','[["yield",4,4]]');
INSERT INTO "journal" VALUES(1,111,'boss','[["fight",281474976710656,114680340588513],["blows dealt",0,4],["blows dealt",0,3],["blows dealt",0,9],["blows dealt",0,8],["blows dealt",0,10],["blows dealt",0,10],["blows dealt",0,6],["blows dealt",0,6],["blows dealt",0,4],["blows dealt",0,5],["blows taken",0,4],["blows taken",0,4],["blows taken",0,4]]');
INSERT INTO "journal" VALUES(2,72,'explore','[["stairs",16,8],["rooms",5,3],["room",120,101],["room",120,51],["room",120,120],["room",120,15],["room",120,26],["room",120,98],["room",120,37],["monster",3,1],["monster",7,1],["fight",281474976710656,74489498945020],["blows dealt",0,5],["drop",6,1],["loot",360,213],["second draw",100,51],["material",1000,659],["beatitude",40,13],["proofing",100,83],["enchanted",100,37],["eroded",5,3],["property",1,1],["stack",4,1],["lead",24,8],["pairing",6,4],["supply",10,1],["supply",46,42],["finds",6,1],["loot",360,200],["second draw",100,25],["material",1000,341],["beatitude",40,22],["proofing",100,93],["enchanted",100,24],["quality",1280,996],["eroded",5,1],["erosion",10,3],["erosion",4,2],["property",1,1],["fine metal",9,1],["fine metal",50,25],["well enchanted",32,9],["well made",16,1],["property",80,28],["stack",4,4],["gem",40,17],["mishap",10,3]]');
INSERT INTO "journal" VALUES(2,73,'explore','[["stairs",16,4],["rooms",5,5],["room",120,74],["room",120,48],["room",120,10],["room",120,77],["room",120,35],["room",120,15],["room",120,33],["room",120,41],["room",120,37],["monster",3,3],["lead",24,7],["pairing",6,2],["supply",10,2],["finds",6,2],["gem",40,19],["mishap",10,8]]');
INSERT INTO "journal" VALUES(2,74,'explore','[["stairs",16,10],["rooms",5,2],["room",120,73],["room",120,80],["room",120,24],["room",120,68],["room",120,106],["room",120,45],["monster",3,1],["monster",7,4],["fight",281474976710656,256089520681705],["blows dealt",0,7],["blows dealt",0,3],["drop",6,6],["lead",24,18],["pairing",6,1],["pairing",690,578],["second draw",100,88],["material",880,557],["beatitude",40,33],["proofing",100,5],["enchanted",100,47],["quality",1280,321],["eroded",5,5],["property",1,1],["fine metal",9,2],["well enchanted",32,27],["well made",16,12],["property",80,41],["supply",10,2],["finds",6,2],["gem",40,10],["mishap",10,10]]');
INSERT INTO "journal" VALUES(2,75,'explore','[["stairs",16,14],["rooms",5,3],["room",120,98],["room",120,16],["room",120,43],["room",120,30],["room",120,85],["room",120,8],["room",120,35],["monster",3,1],["monster",7,1],["fight",281474976710656,126027161180683],["blows dealt",0,7],["drop",6,6],["lead",24,13],["pairing",6,5],["supply",10,9],["finds",6,4],["gem",40,19],["mishap",10,4]]');
INSERT INTO "journal" VALUES(2,76,'explore','[["stairs",16,4],["rooms",5,1],["room",120,43],["room",120,95],["room",120,104],["room",120,88],["room",120,51],["monster",3,3],["lead",24,14],["pairing",6,5],["supply",10,3],["finds",6,5],["gem",40,11],["mishap",10,2]]');
INSERT INTO "journal" VALUES(2,77,'explore','[["stairs",16,15],["rooms",5,5],["room",120,104],["room",120,105],["room",120,46],["room",120,93],["room",120,43],["room",120,6],["room",120,55],["room",120,56],["room",120,7],["monster",3,2],["lead",24,9],["pairing",6,6],["supply",10,6],["finds",6,3],["gem",40,29],["mishap",10,6]]');
INSERT INTO "journal" VALUES(2,78,'explore','[["stairs",16,9],["rooms",5,1],["room",120,46],["room",120,91],["room",120,3],["darkness",2,1],["room",120,74],["room",120,20],["monster",3,1],["monster",7,6],["fight",281474976710656,222469804580346],["blows dealt",0,3],["blows dealt",0,9],["blows taken",0,2],["blows taken",0,4],["drop",6,1],["loot",360,152],["second draw",100,58],["material",1000,142],["beatitude",40,18],["proofing",100,31],["enchanted",100,90],["quality",1280,394],["eroded",5,2],["property",1,1],["fine metal",9,3],["well enchanted",32,18],["well made",16,5],["property",80,80],["stack",4,2],["lead",24,11],["pairing",6,5],["supply",10,5],["finds",6,4],["gem",40,26],["sound",2,2],["mishap",10,4]]');
INSERT INTO "journal" VALUES(2,79,'explore','[["stairs",16,4],["rooms",5,5],["room",120,22],["room",120,119],["room",120,119],["room",120,42],["room",120,57],["room",120,106],["room",120,119],["room",120,29],["room",120,24],["monster",3,1],["monster",7,3],["fight",281474976710656,261974204630300],["blows dealt",0,9],["drop",6,3],["lead",24,22],["pairing",6,1],["pairing",690,58],["second draw",100,24],["material",880,645],["beatitude",40,36],["proofing",100,62],["enchanted",100,84],["quality",1280,596],["eroded",5,1],["erosion",10,1],["erosion",4,1],["property",1,1],["fine metal",9,6],["well enchanted",32,14],["well made",16,5],["property",80,18],["supply",10,3],["finds",6,6],["gem",40,38],["mishap",10,5]]');
INSERT INTO "journal" VALUES(2,80,'explore','[["stairs",16,7],["rooms",5,1],["room",120,46],["room",120,5],["room",120,92],["room",120,113],["room",120,67],["monster",3,2],["lead",24,17],["pairing",6,1],["pairing",690,570],["second draw",100,10],["material",100,99],["beatitude",40,32],["enchanted",100,16],["quality",1280,1032],["property",1,1],["fine metal",9,7],["well enchanted",32,4],["well made",16,6],["property",80,26],["supply",10,2],["finds",6,3],["gem",40,2],["mishap",10,9]]');
INSERT INTO "journal" VALUES(2,81,'explore','[["stairs",16,7],["rooms",5,3],["room",120,71],["room",120,104],["room",120,116],["room",120,88],["room",120,79],["room",120,43],["room",120,111],["monster",3,3],["lead",24,16],["pairing",6,6],["supply",10,2],["finds",6,5],["gem",40,39],["mishap",10,2]]');
INSERT INTO "journal" VALUES(2,82,'explore','[["stairs",16,1],["rooms",5,4],["room",120,24],["room",120,62],["room",120,23],["room",120,71],["room",120,115],["room",120,101],["room",120,105],["room",120,33],["monster",3,2],["lead",24,13],["pairing",6,5],["supply",10,4],["finds",6,1],["loot",360,250],["second draw",25,8],["material",1000,463],["beatitude",40,22],["proofing",100,55],["enchanted",100,22],["quality",1280,763],["eroded",5,3],["property",1,1],["fine metal",9,6],["well enchanted",32,20],["well made",16,6],["property",80,26],["stack",4,4],["gem",40,33],["mishap",10,2]]');
INSERT INTO "journal" VALUES(2,83,'explore','[["stairs",20,6],["rooms",5,4],["room",120,5],["room",120,89],["room",120,34],["room",120,2],["darkness",2,2],["room",120,64],["room",120,43],["room",120,73],["room",120,116],["monster",3,3],["lead",24,20],["pairing",6,2],["supply",10,7],["finds",6,6],["gem",40,26],["sound",2,1],["mishap",10,9]]');
INSERT INTO "journal" VALUES(2,84,'forge','[]');
INSERT INTO "journal" VALUES(2,85,'forge','[]');
INSERT INTO "journal" VALUES(2,86,'forge','[]');
INSERT INTO "journal" VALUES(2,87,'forge','[]');
INSERT INTO "journal" VALUES(2,88,'forge','[]');
INSERT INTO "journal" VALUES(2,89,'boss','[["fight",281474976710656,144965082111298],["blows dealt",0,7],["blows dealt",0,5],["blows dealt",0,7],["blows dealt",0,3],["blows dealt",0,6],["blows dealt",0,6],["blows dealt",0,4],["blows dealt",0,5],["blows dealt",0,5],["blows dealt",0,7],["blows taken",0,1],["blows taken",0,4],["blows taken",0,1],["blows taken",0,3]]');
INSERT INTO "journal" VALUES(3,99,'explore','[["rooms",5,3],["room",120,24],["room",120,105],["room",120,2],["darkness",2,2],["room",120,67],["room",120,99],["room",120,61],["room",120,34],["monster",3,2],["lead",24,12],["pairing",6,2],["supply",10,3],["finds",12,10],["sound",2,1],["mishap",10,7]]');
INSERT INTO "journal" VALUES(3,100,'explore','[["rooms",5,4],["room",120,120],["room",120,120],["room",120,73],["room",120,109],["room",120,115],["room",120,30],["room",120,69],["room",120,91],["monster",3,2],["lead",24,19],["pairing",6,6],["supply",10,2],["finds",12,7],["mishap",10,9]]');
INSERT INTO "journal" VALUES(3,101,'explore','[["rooms",5,4],["room",120,90],["room",120,84],["room",120,59],["room",120,50],["room",120,99],["room",120,34],["room",120,51],["room",120,60],["monster",3,1],["monster",7,5],["fight",281474976710656,114711476643050],["blows dealt",0,11],["drop",6,5],["lead",24,14],["pairing",6,2],["supply",10,9],["finds",12,1],["loot",720,681],["second draw",25,9],["material",1000,903],["beatitude",40,19],["enchanted",100,64],["property",1,1],["fine metal",9,2],["well enchanted",32,18],["well made",200,126],["property",140,120],["mishap",10,10]]');
INSERT INTO "journal" VALUES(3,102,'explore','[["rooms",5,3],["room",120,88],["room",120,38],["room",120,2],["darkness",2,2],["room",120,99],["room",120,100],["room",120,26],["room",120,33],["monster",3,3],["lead",24,22],["pairing",6,2],["supply",10,6],["finds",12,7],["sound",2,2],["mishap",10,7]]');
INSERT INTO "journal" VALUES(3,103,'explore','[["rooms",5,2],["room",120,53],["room",120,76],["room",120,107],["room",120,38],["room",120,50],["room",120,56],["monster",3,2],["lead",24,8],["pairing",6,5],["supply",10,3],["finds",12,11],["mishap",10,4]]');
INSERT INTO "journal" VALUES(3,104,'explore','[["rooms",5,4],["room",120,25],["room",120,64],["room",120,65],["room",120,3],["darkness",2,1],["room",120,45],["room",120,107],["room",120,118],["room",120,104],["monster",3,1],["monster",7,5],["fight",281474976710656,47361402082967],["blows dealt",0,9],["drop",6,3],["lead",24,13],["pairing",6,6],["supply",10,5],["finds",12,1],["loot",720,19],["second draw",25,20],["material",1000,385],["beatitude",40,4],["proofing",100,11],["enchanted",100,77],["eroded",5,3],["property",1,1],["fine metal",9,8],["well enchanted",32,11],["well made",200,155],["property",140,71],["sound",2,1],["mishap",10,1],["mishap",27,20]]');
INSERT INTO "journal" VALUES(3,105,'dip','[["dip",30,10]]');
INSERT INTO "journal" VALUES(3,106,'fight','[["fight",281474976710656,87660981171618],["blows dealt",0,23],["blows dealt",0,7],["blows dealt",0,21],["blows dealt",0,18],["blows dealt",0,15],["blows dealt",0,2],["blows dealt",0,19],["blows dealt",0,11],["blows taken",0,3],["blows taken",0,7],["blows taken",0,5],["blows taken",0,3],["blows taken",0,5],["blows taken",0,5],["blows taken",0,2],["blows taken",0,5],["blows taken",0,4],["spot",8,5],["forge",1,1],["sound",2,2]]');
INSERT INTO "journal" VALUES(3,107,'forge','[["cooling",6,4]]');
INSERT INTO "journal" VALUES(3,108,'explore','[["stairs",24,14],["rooms",5,5],["room",120,16],["room",120,119],["room",120,108],["room",120,5],["room",120,39],["room",120,40],["room",120,24],["room",120,92],["room",120,21],["monster",3,3],["lead",24,15],["pairing",6,3],["supply",10,7],["finds",12,5],["mishap",10,8]]');
INSERT INTO "journal" VALUES(3,109,'explore','[["stairs",24,21],["rooms",5,2],["room",120,8],["room",120,59],["room",120,63],["room",120,26],["room",120,27],["room",120,103],["monster",3,3],["lead",24,19],["pairing",6,1],["pairing",1380,886],["second draw",20,12],["material",880,300],["beatitude",40,40],["proofing",100,58],["enchantment",3,3],["eroded",5,1],["erosion",10,1],["erosion",4,1],["property",1,1],["fine metal",9,3],["well enchanted",32,4],["well made",200,186],["property",140,66],["supply",10,4],["finds",12,5],["mishap",10,10]]');
INSERT INTO "journal" VALUES(3,110,'explore','[["stairs",24,1],["rooms",5,4],["room",120,17],["room",120,72],["room",120,60],["room",120,75],["room",120,114],["room",120,34],["room",120,75],["room",120,66],["monster",3,2],["lead",24,17],["pairing",6,6],["supply",10,1],["supply",46,22],["finds",12,10],["mishap",10,8]]');
INSERT INTO "journal" VALUES(3,111,'explore','[["stairs",28,20],["rooms",5,4],["room",120,116],["room",120,101],["room",120,73],["room",120,15],["room",120,21],["room",120,22],["room",120,19],["room",120,99],["monster",3,3],["lead",24,20],["pairing",6,2],["supply",10,1],["supply",46,34],["finds",12,4],["mishap",10,1],["mishap",27,18]]');
INSERT INTO "journal" VALUES(3,112,'explore','[["stairs",28,6],["rooms",5,4],["room",120,50],["room",120,22],["room",120,56],["room",120,94],["room",120,17],["room",120,116],["room",120,30],["room",120,48],["monster",3,1],["monster",14,12],["fight",281474976710656,115124731263317],["blows dealt",0,15],["blows dealt",0,8],["blows dealt",0,16],["blows dealt",0,18],["blows taken",0,7],["blows taken",0,5],["blows taken",0,3],["blows taken",0,3],["blows taken",0,5],["blows taken",0,1],["drop",6,2],["lead",24,19],["pairing",6,1],["pairing",1710,415],["second draw",50,3],["material",880,134],["material",880,494],["beatitude",40,5],["proofing",100,97],["enchanted",25,16],["eroded",5,4],["property",1,1],["fine metal",9,2],["well enchanted",32,14],["well made",200,107],["property",140,81],["stack",4,1],["supply",10,8],["finds",12,5],["mishap",10,8]]');
INSERT INTO "journal" VALUES(3,113,'explore','[["stairs",28,15],["rooms",5,2],["room",120,86],["room",120,48],["room",120,57],["room",120,94],["room",120,84],["room",120,58],["monster",3,3],["lead",24,2],["pairing",6,6],["supply",10,8],["finds",12,1],["loot",780,95],["second draw",50,1],["material",1000,762],["material",1000,911],["beatitude",40,28],["enchanted",25,5],["property",1,1],["fine metal",9,8],["well enchanted",32,13],["well made",200,114],["property",140,82],["mishap",10,8]]');
INSERT INTO "journal" VALUES(3,114,'forge','[]');
INSERT INTO "journal" VALUES(3,115,'forge','[]');
INSERT INTO "journal" VALUES(3,116,'forge','[]');
INSERT INTO "journal" VALUES(3,117,'boss','[["fight",281474976710656,242204941520583],["blows dealt",0,7],["blows dealt",0,6],["blows dealt",0,13],["blows dealt",0,6],["blows dealt",0,4],["blows dealt",0,12],["blows dealt",0,5],["blows dealt",0,8],["blows taken",0,1],["blows taken",0,3]]');
INSERT INTO "journal" VALUES(4,103,'explore','[["stairs",42,17],["rooms",5,2],["room",120,15],["room",120,84],["room",120,36],["room",120,81],["room",120,31],["room",120,15],["monster",3,1],["monster",14,10],["fight",281474976710656,118693376879544],["blows dealt",0,2],["blows dealt",0,22],["drop",3,2],["lead",36,20],["pairing",6,5],["supply",8,8],["curio",6,5],["finds",12,6],["mishap",7,4]]');
INSERT INTO "journal" VALUES(4,104,'explore','[["stairs",42,22],["rooms",5,5],["room",120,23],["room",120,72],["room",120,115],["room",120,100],["room",120,120],["room",120,69],["room",120,6],["room",120,52],["room",120,60],["monster",3,3],["lead",36,29],["pairing",6,3],["supply",8,1],["supply",49,3],["curio",6,5],["finds",12,7],["mishap",7,3]]');
INSERT INTO "journal" VALUES(4,105,'explore','[["stairs",42,28],["rooms",5,4],["room",120,96],["room",120,7],["room",120,118],["room",120,100],["room",120,111],["room",120,45],["room",120,77],["room",120,102],["monster",3,2],["lead",36,2],["pairing",6,5],["supply",8,3],["curio",6,3],["finds",12,5],["mishap",7,6]]');
INSERT INTO "journal" VALUES(4,106,'explore','[["stairs",42,31],["rooms",5,5],["room",120,23],["room",120,52],["room",120,114],["room",120,16],["room",120,39],["room",120,66],["room",120,90],["room",120,16],["room",120,39],["monster",3,2],["lead",36,20],["pairing",6,3],["supply",8,3],["curio",6,2],["finds",12,1],["loot",1169,92],["second draw",50,10],["material",1,1],["beatitude",10,3],["enchanted",25,21],["fine metal",8,6],["well enchanted",1,1],["well made",1,1],["mishap",7,6]]');
INSERT INTO "journal" VALUES(4,107,'explore','[["stairs",42,5],["rooms",5,5],["room",120,104],["room",120,100],["room",120,71],["room",120,56],["room",120,51],["room",120,100],["room",120,74],["room",120,29],["room",120,18],["monster",3,3],["lead",36,21],["pairing",6,6],["supply",8,5],["curio",6,5],["finds",12,7],["mishap",7,4]]');
INSERT INTO "journal" VALUES(4,108,'explore','[["stairs",42,38],["rooms",5,3],["room",120,112],["room",120,117],["room",120,62],["room",120,31],["room",120,85],["room",120,78],["room",120,29],["monster",3,2],["lead",36,21],["pairing",6,5],["supply",8,5],["curio",6,4],["finds",12,7],["mishap",7,3]]');
INSERT INTO "journal" VALUES(4,109,'explore','[["stairs",42,4],["rooms",5,3],["room",120,42],["room",120,117],["room",120,119],["room",120,98],["room",120,72],["room",120,66],["room",120,18],["monster",3,3],["lead",36,17],["pairing",6,3],["supply",8,3],["curio",6,1],["curio",40,29],["curio",906,661],["finds",12,7],["mishap",7,4]]');
INSERT INTO "journal" VALUES(4,110,'explore','[["stairs",42,8],["rooms",5,4],["room",120,28],["room",120,15],["room",120,42],["room",120,98],["room",120,6],["room",120,112],["room",120,112],["room",120,44],["monster",3,1],["monster",14,2],["fight",281474976710656,65709380330583],["blows dealt",0,26],["drop",3,3],["lead",36,23],["pairing",6,6],["supply",8,2],["curio",6,3],["finds",12,11],["mishap",7,3]]');
INSERT INTO "journal" VALUES(4,111,'explore','[["stairs",42,17],["rooms",5,5],["room",120,30],["room",120,74],["room",120,95],["room",120,42],["room",120,24],["room",120,57],["room",120,14],["room",120,44],["room",120,34],["monster",3,3],["lead",36,29],["pairing",6,2],["supply",8,3],["curio",6,3],["finds",12,6],["mishap",7,1],["mishap",34,12]]');
INSERT INTO "journal" VALUES(4,112,'explore','[["stairs",42,14],["rooms",5,3],["room",120,113],["room",120,2],["darkness",2,1],["room",120,87],["room",120,111],["room",120,72],["room",120,73],["room",120,71],["monster",3,2],["lead",36,21],["pairing",6,2],["supply",8,5],["curio",6,6],["finds",12,5],["sound",2,1],["mishap",7,1],["mishap",34,23],["form",7,6]]');
INSERT INTO "journal" VALUES(4,113,'explore','[["stairs",42,31],["rooms",5,5],["room",120,82],["room",120,74],["room",120,17],["room",120,51],["room",120,71],["room",120,17],["room",120,96],["room",120,75],["room",120,23],["monster",3,1],["monster",14,9],["fight",281474976710656,89404418739688],["blows dealt",0,3],["blows dealt",0,32],["drop",3,2],["lead",36,22],["pairing",6,2],["supply",8,1],["supply",49,36],["curio",6,2],["finds",12,3],["mishap",7,2]]');
INSERT INTO "journal" VALUES(4,114,'explore','[["stairs",42,35],["rooms",5,2],["room",120,34],["room",120,69],["room",120,65],["room",120,102],["room",120,110],["room",120,25],["monster",3,3],["lead",36,32],["pairing",6,4],["supply",8,6],["curio",6,5],["finds",12,3],["mishap",7,7]]');
INSERT INTO "journal" VALUES(4,115,'quaff','[["form",2,1]]');
INSERT INTO "journal" VALUES(4,116,'quaff','[["quaff",20,3],["fight",281474976710656,48957701522563],["blows dealt",0,9],["blows dealt",0,12],["blows dealt",0,8],["blows dealt",0,11],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0],["blows taken",0,0]]');
INSERT INTO "journal" VALUES(4,117,'quaff','[["quaff",20,7],["nutrition",5,1]]');
INSERT INTO "journal" VALUES(4,118,'quaff','[["quaff",20,7],["nutrition",5,1]]');
INSERT INTO "journal" VALUES(4,119,'dip','[]');
INSERT INTO "journal" VALUES(4,120,'forge','[]');
INSERT INTO "journal" VALUES(4,121,'forge','[]');
INSERT INTO "journal" VALUES(4,122,'boss','[["fight",281474976710656,155276685083263],["blows dealt",0,3],["blows dealt",0,35],["blows dealt",0,41],["blows dealt",0,39],["blows dealt",0,38],["blows dealt",0,30],["blows dealt",0,35],["blows dealt",0,42],["blows dealt",0,32],["blows taken",0,1]]');
INSERT INTO "journal" VALUES(2,90,'forge','[]');
INSERT INTO "journal" VALUES(5,2,'give','[]');
INSERT INTO "journal" VALUES(3,118,'quaff','[["bones",4,4],["bones",4,1],["bones",4,3],["bones",4,4],["bones",4,4],["bones",4,4],["bones",4,2],["bones",4,3],["bones",4,1],["bones",4,4],["bones",4,1],["bones",4,4],["bones",4,1],["epitaph",8,1]]');
INSERT INTO "journal" VALUES(7,1,'wish','[]');
CREATE TABLE lately_forgotten (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	name BLOB NOT NULL, 
	marks TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	CONSTRAINT pk_lately_forgotten PRIMARY KEY (id)
);
CREATE TABLE links (
	code TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	claimant TEXT, 
	claimant_name TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (code), 
	CONSTRAINT uq_links_issuer UNIQUE (issuer)
);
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
INSERT INTO "mod_log" VALUES(1,'home',1893369600,5,'season',NULL,'2 begins');
INSERT INTO "mod_log" VALUES(2,'home',1893456000,5,'config',NULL,'timezone: Europe/Berlin');
INSERT INTO "mod_log" VALUES(3,'home',1893456000,5,'ban',7,'until 2030-01-03 01:00 CET (flooding)');
INSERT INTO "mod_log" VALUES(4,'home',1893456000,5,'grant',4,'a scimitar');
INSERT INTO "mod_log" VALUES(5,'home',1893456000,5,'grant',6,'a mithril short sword');
INSERT INTO "mod_log" VALUES(6,'home',1893456000,5,'grant',4,'2 short swords');
INSERT INTO "mod_log" VALUES(7,'home',1893456000,5,'grant',3,'a scimitar');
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
	beat INTEGER DEFAULT '0' NOT NULL, 
	has_lobby BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_nights_realm UNIQUE (realm, kind, number)
);
INSERT INTO "nights" VALUES(1,'home','daily',741078,'evilhack','c9b2702c2e33ece0bf0901debe61cfb957fb0c74560610eb8bbb95c70d36d74f',1,86400.0,1,'open',1893538800.0,NULL,NULL,1,'evilhack-night-3',0,0);
INSERT INTO "nights" VALUES(2,'home','night',1,'evilhack','61445ad243915a53bae8a71384ff8d33',3,120.0,3,'ended',NULL,NULL,1893456121.0,9,'evilhack-night-3',0,0);
INSERT INTO "nights" VALUES(3,'home','night',2,'evilhack','77bf3cb9d6141ebd30b7a293bc6ad945',2,120.0,1,'lava',1893456866.0,1893456864.0,NULL,3,'evilhack-night-3',2,0);
CREATE TABLE opened_hands (
	digest BLOB NOT NULL, 
	expires BIGINT NOT NULL, 
	CONSTRAINT pk_opened_hands PRIMARY KEY (digest)
);
INSERT INTO "opened_hands" VALUES(X'BE4CCAFEE0C283C1602106874B8185030DFA050468D4B0326EAF0D515C0F635C',1893456600);
INSERT INTO "opened_hands" VALUES(X'9EE893D2C06180252BD642CF3372B627464854620F3376E51CC9D7A2E2881DCB',1893456600);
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
INSERT INTO "past_firsts" VALUES(1,1,'dnethack','atgeir',1,1893283200);
INSERT INTO "past_firsts" VALUES(2,1,'dnethack','axe',1,1893240000);
INSERT INTO "past_firsts" VALUES(3,1,'dnethack','dagger',1,1893240000);
INSERT INTO "past_firsts" VALUES(4,1,'dnethack','javelin',1,1893283200);
INSERT INTO "past_firsts" VALUES(5,1,'dnethack','long sword',1,1893240000);
INSERT INTO "past_firsts" VALUES(6,1,'dnethack','saber',1,1893283200);
INSERT INTO "past_firsts" VALUES(7,1,'dnethack','short sword',1,1893240000);
INSERT INTO "past_firsts" VALUES(8,1,'dnethack','smithed Uruk-hai shield',1,1893283200);
INSERT INTO "past_firsts" VALUES(9,1,'dnethack','smithed dwarvish helm',1,1893326400);
INSERT INTO "past_firsts" VALUES(10,1,'dnethack','smithed dwarvish spear',1,1893326400);
INSERT INTO "past_firsts" VALUES(11,1,'dnethack','smithed kite shield',1,1893326400);
INSERT INTO "past_firsts" VALUES(12,1,'dnethack','smithed orcish chain mail',1,1893326400);
INSERT INTO "past_firsts" VALUES(13,1,'dnethack','smithed orcish helm',1,1893283200);
INSERT INTO "past_firsts" VALUES(14,1,'dnethack','smithed orcish ring mail',1,1893240000);
INSERT INTO "past_firsts" VALUES(15,1,'dnethack','smithed orcish shield',1,1893326400);
INSERT INTO "past_firsts" VALUES(16,1,'dnethack','smithed roundshield',1,1893326400);
INSERT INTO "past_firsts" VALUES(17,1,'dnethack','smithed scale mail',1,1893326400);
INSERT INTO "past_firsts" VALUES(18,1,'dnethack','smithed stilettos',1,1893326400);
INSERT INTO "past_firsts" VALUES(19,1,'dnethack','smithing hammer',1,1893240000);
INSERT INTO "past_firsts" VALUES(20,1,'dnethack','spear',1,1893240000);
INSERT INTO "past_firsts" VALUES(21,1,'dnethack','two-handed sword',1,1893326400);
INSERT INTO "past_firsts" VALUES(22,1,'evilhack','axe',3,1893240000);
INSERT INTO "past_firsts" VALUES(23,1,'evilhack','club',3,1893283200);
INSERT INTO "past_firsts" VALUES(24,1,'evilhack','dagger',3,1893283200);
INSERT INTO "past_firsts" VALUES(25,1,'evilhack','dwarvish short sword',3,1893326400);
INSERT INTO "past_firsts" VALUES(26,1,'evilhack','dwarvish spear',3,1893240000);
INSERT INTO "past_firsts" VALUES(27,1,'evilhack','katana',3,1893240000);
INSERT INTO "past_firsts" VALUES(28,1,'evilhack','long sword',3,1893240000);
INSERT INTO "past_firsts" VALUES(29,1,'evilhack','mace',3,1893283200);
INSERT INTO "past_firsts" VALUES(30,1,'evilhack','morning star',3,1893283200);
INSERT INTO "past_firsts" VALUES(31,1,'evilhack','short sword',3,1893326400);
INSERT INTO "past_firsts" VALUES(32,1,'evilhack','shuriken',4,1893326400);
INSERT INTO "past_firsts" VALUES(33,1,'evilhack','sling bullet',4,1893326400);
INSERT INTO "past_firsts" VALUES(34,1,'evilhack','spear',3,1893283200);
INSERT INTO "past_firsts" VALUES(35,1,'evilhack','spetum',3,1893240000);
INSERT INTO "past_firsts" VALUES(36,1,'evilhack','trident',3,1893283200);
INSERT INTO "past_firsts" VALUES(37,1,'evilhack','voulge',3,1893283200);
INSERT INTO "past_firsts" VALUES(38,1,'hackem','broadsword',2,1893326400);
INSERT INTO "past_firsts" VALUES(39,1,'hackem','club',2,1893326400);
INSERT INTO "past_firsts" VALUES(40,1,'hackem','glaive',2,1893240000);
INSERT INTO "past_firsts" VALUES(41,1,'hackem','great dagger',2,1893283200);
INSERT INTO "past_firsts" VALUES(42,1,'hackem','katana',2,1893240000);
INSERT INTO "past_firsts" VALUES(43,1,'hackem','long sword',2,1893240000);
INSERT INTO "past_firsts" VALUES(44,1,'hackem','parazonium',2,1893240000);
INSERT INTO "past_firsts" VALUES(45,1,'hackem','partisan',2,1893326400);
INSERT INTO "past_firsts" VALUES(46,1,'hackem','spear',2,1893326400);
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
INSERT INTO "past_standings" VALUES(1,1,'evilhack',3,104);
INSERT INTO "past_standings" VALUES(2,1,'evilhack',4,60);
INSERT INTO "past_standings" VALUES(3,1,'hackem',2,100);
INSERT INTO "past_standings" VALUES(4,1,'dnethack',1,191);
CREATE TABLE payouts (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	at DOUBLE, 
	season INTEGER, 
	fame INTEGER, 
	source TEXT, 
	what TEXT, 
	torches INTEGER, 
	deed TEXT, 
	CONSTRAINT pk_payouts PRIMARY KEY (id)
);
INSERT INTO "payouts" VALUES(1,'home',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
	has_news BOOLEAN DEFAULT 0 NOT NULL, 
	hears_of_gifts BOOLEAN DEFAULT 1 NOT NULL, 
	takes_duels BOOLEAN DEFAULT 1 NOT NULL, 
	has_spare BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,'home','eve','eve',1,'dnethack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(2,'home','dee','dee',1,'hackem',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(3,'home','ann','ann',1,'evilhack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(4,'home','bob','bob',1,'evilhack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(5,'home','opal','opal',1,'evilhack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(6,'home','cy','cy',1,'evilhack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(7,'home','rude','rude',1,'evilhack',0,NULL,NULL,1,0,1,1,0);
INSERT INTO "players" VALUES(8,'home','fay','fay',1,'evilhack',1,NULL,NULL,1,0,1,1,0);
CREATE TABLE proposals (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	sender_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	is_told BOOLEAN NOT NULL, 
	is_counted BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_proposals PRIMARY KEY (id), 
	CONSTRAINT fk_proposals_sender_id FOREIGN KEY(sender_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proposals_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "proposals" VALUES(1,'home','request',6,4,'evilhack',0,'accepted',1893456000,1,1,'forged','a saber, a first here');
INSERT INTO "proposals" VALUES(2,'home','request',6,3,'evilhack',0,'unanswered',1893456000,1,0,'','{"askers_part": {"kind": "short sword", "material": "mithril"}, "helpers_part": {"kind": "scimitar", "material": "iron"}, "asker_first": false, "hammer": "uncursed"}');
INSERT INTO "proposals" VALUES(3,'home','challenge',4,6,'evilhack',0,'unanswered',1893456000,1,0,'','');
CREATE TABLE realm_revisions (
	realm TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	actions BIGINT NOT NULL, 
	CONSTRAINT pk_realm_revisions PRIMARY KEY (realm)
);
INSERT INTO "realm_revisions" VALUES('home',243,236);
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
CREATE TABLE rounds (
	night_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (night_id, number), 
	CONSTRAINT fk_rounds_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,'{"number":1,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2},"b":{"kind":"arrow","material":"iron","quantity":2},"c":{"kind":"crossbow bolt","material":"bronze","quantity":2},"d":{"kind":"crossbow bolt","material":"bronze","quantity":2},"e":{"kind":"knife","material":"iron"},"f":{"kind":"knife","material":"iron","enchantment":2},"g":{"kind":"orcish short sword","material":"iron"}},"commission":{"aim":"named","metal":"bronze","named":"scimitar"},"best":{"work":"f+((a+e)+c)","item":{"kind":"scimitar","material":"bronze","enchantment":2},"worth":22}}');
INSERT INTO "rounds" VALUES(2,1,'{"number":1,"hand":{"a":{"kind":"scimitar","material":"bronze"},"b":{"kind":"scimitar","material":"iron","enchantment":3},"c":{"kind":"short sword","material":"iron","enchantment":2},"d":{"kind":"spear","material":"iron","enchantment":3},"e":{"kind":"spear","material":"platinum","enchantment":2},"f":{"kind":"spear","material":"steel"}},"commission":{"aim":"named","metal":"bronze","named":"trident"},"best":{"work":"d+a","item":{"kind":"trident","material":"bronze","enchantment":3},"worth":23}}');
INSERT INTO "rounds" VALUES(2,2,'{"number":2,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2},"b":{"kind":"dagger","material":"iron","enchantment":2},"c":{"kind":"scimitar","material":"iron"},"d":{"kind":"short sword","material":"gold"},"e":{"kind":"spear","material":"iron"},"f":{"kind":"stiletto","material":"steel","enchantment":1}},"commission":{"aim":"weapon","metal":"gold"},"best":{"work":"(b+e)+(c+d)","item":{"kind":"battle-axe","material":"gold","enchantment":2},"worth":34}}');
INSERT INTO "rounds" VALUES(2,3,'{"number":3,"hand":{"a":{"kind":"barding","material":"iron"},"b":{"kind":"dagger","material":"copper","enchantment":2},"c":{"kind":"flail","material":"silver"},"d":{"kind":"mace","material":"iron"},"e":{"kind":"mace","material":"iron"},"f":{"kind":"mace","material":"mithril"},"g":{"kind":"morning star","material":"iron"}},"commission":{"aim":"monster","metal":"silver","foe":{"name":"vampire","hates":["silver"],"traits":["undead"]}},"best":{"work":"(e+(d+g))+(f+c)","item":{"kind":"heavy war hammer","material":"silver"},"worth":160}}');
INSERT INTO "rounds" VALUES(3,1,'{"number":1,"hand":{"a":{"kind":"knife","material":"iron"},"b":{"kind":"knife","material":"iron"},"c":{"kind":"knife","material":"iron","enchantment":2},"d":{"kind":"spear","material":"iron"},"e":{"kind":"spear","material":"iron"},"f":{"kind":"war hammer","material":"platinum"}},"commission":{"aim":"named","metal":"platinum","named":"dented pot"},"best":{"work":"c+f","item":{"kind":"dented pot","material":"platinum","enchantment":2},"worth":22}}');
INSERT INTO "rounds" VALUES(3,2,'{"number":2,"hand":{"a":{"kind":"arrow","material":"iron","quantity":2,"enchantment":1},"b":{"kind":"arrow","material":"iron","quantity":2,"enchantment":3},"c":{"kind":"crossbow bolt","material":"gold","quantity":2},"d":{"kind":"crossbow bolt","material":"gold","quantity":2,"enchantment":1},"e":{"kind":"crossbow bolt","material":"platinum","quantity":2},"f":{"kind":"dagger","material":"iron"},"g":{"kind":"helmet","material":"silver"},"h":{"kind":"knife","material":"mithril"}},"commission":{"aim":"weapon","metal":"mithril"},"best":{"work":"(d+f)+(c+(b+h))","item":{"kind":"long sword","material":"mithril","enchantment":3},"worth":30}}');
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	realm TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,'home',1,1893369600);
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
INSERT INTO "seats" VALUES(1,1,1,3,'ann','evilhack');
INSERT INTO "seats" VALUES(2,2,1,3,'ann','evilhack');
INSERT INTO "seats" VALUES(3,2,2,4,'bob','evilhack');
INSERT INTO "seats" VALUES(4,2,3,6,'cy','evilhack');
INSERT INTO "seats" VALUES(5,3,1,3,'ann','evilhack');
INSERT INTO "seats" VALUES(6,3,2,4,'bob','evilhack');
INSERT INTO "seats" VALUES(7,3,3,6,'cy','evilhack');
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
INSERT INTO "stages" VALUES(2,'console','terminal',NULL,0,26);
INSERT INTO "stages" VALUES(3,'console','terminal',NULL,0,14);
CREATE TABLE stopped_jobs (
	realm TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	due DOUBLE NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_stopped_jobs PRIMARY KEY (realm, kind, subject)
);
CREATE TABLE venues (
	realm TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	CONSTRAINT pk_venues PRIMARY KEY (realm, platform)
);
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
INSERT INTO "weekly_nights" VALUES('home',4,'20:00','Europe/Berlin','evilhack',5,120.0);
CREATE TABLE world (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_world PRIMARY KEY (id)
);
INSERT INTO "world" VALUES(1,'2faa0827a583cc567cb7e2731594d73619e0deb2a620db16df6cafc66c0ff5c4');
CREATE INDEX ix_players_name ON players (realm, folded_name);
CREATE INDEX ix_nights_phase ON nights (phase);
CREATE INDEX ix_payouts_realm ON payouts (realm);
CREATE INDEX ix_jobs_due ON jobs (due);
CREATE INDEX ix_bans_realm ON bans (realm);
CREATE INDEX ix_lately_forgotten_realm ON lately_forgotten (realm);
CREATE INDEX ix_seasons_realm ON seasons (realm);
CREATE INDEX ix_identities_player_id ON identities (player_id);
CREATE INDEX ix_identities_name ON identities (realm, folded_name);
CREATE INDEX ix_identities_key ON identities ("key");
CREATE INDEX ix_heroes_fame ON heroes (realm, variant, season, fame DESC, id);
CREATE INDEX ix_firsts_player_id ON firsts (player_id);
CREATE INDEX ix_graves_player_id ON graves (player_id);
CREATE INDEX ix_graves_realm ON graves (realm);
CREATE INDEX ix_finest_pieces_player_id ON finest_pieces (player_id);
CREATE INDEX ix_finest_pieces_page ON finest_pieces (realm, variant, page);
CREATE INDEX ix_gifts_giver_id ON gifts (giver_id);
CREATE INDEX ix_gifts_player_id ON gifts (player_id);
CREATE INDEX ix_proposals_player_id ON proposals (player_id);
CREATE INDEX ix_proposals_realm ON proposals (realm);
CREATE INDEX ix_proposals_sender_id ON proposals (sender_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_careers_hall ON careers (realm, wins, points);
CREATE INDEX ix_early_joins_player_id ON early_joins (player_id);
CREATE INDEX ix_early_joins_realm ON early_joins (realm);
CREATE INDEX ix_reminders_player_id ON reminders (player_id);
CREATE INDEX ix_reminders_realm ON reminders (realm);
CREATE INDEX ix_stages_unsettled ON stages (platform, settled);
CREATE INDEX ix_boss_attackers_wounds ON boss_attackers (realm, boss, guest, wounds DESC, id);
CREATE INDEX ix_dues_player_id ON dues (player_id);
CREATE INDEX ix_outbox_player_id ON outbox (player_id);
CREATE INDEX ix_outbox_platform ON outbox (platform, realm);
CREATE INDEX ix_ban_marks_player_id ON ban_marks (player_id);
CREATE INDEX ix_ban_marks_ban_id ON ban_marks (ban_id);
CREATE INDEX ix_hidden_names_player_id ON hidden_names (player_id);
CREATE INDEX ix_hidden_names_realm ON hidden_names (realm);
CREATE INDEX ix_mod_log_realm ON mod_log (realm);
CREATE INDEX ix_mod_log_player_id ON mod_log (player_id);
CREATE INDEX ix_mod_log_moderator_id ON mod_log (moderator_id);
CREATE INDEX ix_past_standings_player_id ON past_standings (player_id);
CREATE INDEX ix_past_standings_season_id ON past_standings (season_id);
CREATE INDEX ix_past_firsts_player_id ON past_firsts (player_id);
CREATE INDEX ix_past_firsts_season_id ON past_firsts (season_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',28);
INSERT INTO "sqlite_sequence" VALUES('nights',3);
COMMIT;
