BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2025-01-15 11:59:59',1,X'7191E967A17B2E610E4E9F57FF10E03139B51EF04F6F94D80B2EBC8A1B8501A38A487D914C38100513BC3FC58E1FA06D',3651673);
CREATE TABLE audit (
    id TEXT NOT NULL,
    at BIGINT NOT NULL,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    change BIGINT NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO "audit" VALUES('017369424220240000000000280000000-main',1736942422024,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',1000,'farming wheat_farming');
INSERT INTO "audit" VALUES('017369424240240000000000390000000-main',1736942424024,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',1000,'farming wheat_farming');
INSERT INTO "audit" VALUES('017369424250240000000000450000000-main',1736942425024,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',2500,'farming wheat_farming');
INSERT INTO "audit" VALUES('017369424260240000000000510000000-main',1736942426024,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',1000,'farming wheat_farming');
INSERT INTO "audit" VALUES('017369424300240000000000620000000-main',1736942430024,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',3000000,'/eco by Server');
INSERT INTO "audit" VALUES('017369424306240000000000650000000-main',1736942430624,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-2500,'rank settler');
INSERT INTO "audit" VALUES('017369424309240000000000660000000-main',1736942430924,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-10000,'rank farmhand');
INSERT INTO "audit" VALUES('017369424309240000000000660000001-main',1736942430924,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','keys','account',1,'rank farmhand');
INSERT INTO "audit" VALUES('017369424314240000000000680000000-main',1736942431424,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-2500000,'prestige');
INSERT INTO "audit" VALUES('017369424317240000000000690000000-main',1736942431724,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-3750,'rank settler');
INSERT INTO "audit" VALUES('017369424327240000000000730000000-main',1736942432724,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','tokens',45,'/eco by Server');
INSERT INTO "audit" VALUES('017369424329240000000000740000000-main',1736942432924,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','gems',25,'reclaim vip');
INSERT INTO "audit" VALUES('017369424329240000000000740000001-main',1736942432924,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','keys','account',3,'reclaim vip');
INSERT INTO "audit" VALUES('017369424332240000000000750000000-main',1736942433224,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',25000,'playtime newcomer');
INSERT INTO "audit" VALUES('017369424335240000000000760000000-main',1736942433524,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-50000,'skin meadow');
INSERT INTO "audit" VALUES('017369424335240000000000760000001-main',1736942433524,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','unlock','meadow',1,'bought');
INSERT INTO "audit" VALUES('017369424349740000000000800000000-main',1736942434974,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','tokens',-15,'paid to Pat');
INSERT INTO "audit" VALUES('017396208015110000000000880000000-main',1739620801511,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','gems',100,'leaderboard monthly');
INSERT INTO "audit" VALUES('017396208039110000000000920000000-main',1739620803911,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','keys','item',4,'/armorskinsadmin by Server');
INSERT INTO "audit" VALUES('017396208044110000000000930000000-main',1739620804411,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','keys','item',-1,'crate');
INSERT INTO "audit" VALUES('017396208044110000000000930000001-main',1739620804411,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','unlock','slate',1,'crate');
INSERT INTO "audit" VALUES('017396208044110000000000930000002-main',1739620804411,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','crate','slate',1,'crate');
INSERT INTO "audit" VALUES('017396208114610000000001100000000-main',1739620811461,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','unlock','plum',1,'/armorskinsadmin by Server');
INSERT INTO "audit" VALUES('017396208116610000000001110000000-main',1739620811661,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','unlock','plum',-1,'/armorskinsadmin by Server');
INSERT INTO "audit" VALUES('017396208221110000000001550000000-main',1739620822111,'6adeaa75-997f-3b26-a7eb-fab74f8a268b','keys','item',2,'/armorskinsadmin by Server');
INSERT INTO "audit" VALUES('017396208281110000000001730000000-main',1739620828111,'4759e3dd-fba0-3b59-a1b4-6f934dbb5468','money','dollars',100000000,'/eco by Server');
INSERT INTO "audit" VALUES('017396208346110000000001970000000-main',1739620834611,'f532bcd7-7c7f-3a67-b540-4530d9614222','money','gems',20,'/eco by Server');
INSERT INTO "audit" VALUES('017396208353110000000002000000000-main',1739620835311,'f532bcd7-7c7f-3a67-b540-4530d9614222','money','gems',-5,'paid to Rich');
INSERT INTO "audit" VALUES('017396208376610000000002040000000-main',1739620837661,'34b89726-32e7-3c06-abbe-dbd5efd2a64b','money','gems',9223372036854775807,'/eco by Server');
INSERT INTO "audit" VALUES('017396208400110000000002080000000-main',1739620840011,'36532b5e-c442-3dbb-a24c-c7e55d0f979a','money','dollars',-1234,'paid to Sam');
INSERT INTO "audit" VALUES('017396208496110000000003810000000-main',1739620849611,'0afe3044-951f-3748-ac5c-74fabcd783df','keys','account',2,'/armorskinsadmin by Server');
INSERT INTO "audit" VALUES('017396208503110000000003950000000-main',1739620850311,'0afe3044-951f-3748-ac5c-74fabcd783df','keys','account',-2,'crate');
INSERT INTO "audit" VALUES('017396208503110000000003950000001-main',1739620850311,'0afe3044-951f-3748-ac5c-74fabcd783df','unlock','slate',1,'crate');
INSERT INTO "audit" VALUES('017396208503110000000003950000002-main',1739620850311,'0afe3044-951f-3748-ac5c-74fabcd783df','crate','slate',1,'crate');
INSERT INTO "audit" VALUES('017396208503110000000003950000003-main',1739620850311,'0afe3044-951f-3748-ac5c-74fabcd783df','keys','account',1,'duplicate');
INSERT INTO "audit" VALUES('017396208503110000000003950000004-main',1739620850311,'0afe3044-951f-3748-ac5c-74fabcd783df','crate','slate',0,'crate');
CREATE TABLE block (
    server TEXT NOT NULL,
    world TEXT NOT NULL,
    x BIGINT NOT NULL,
    y BIGINT NOT NULL,
    z BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server, world, x, y, z)
);
INSERT INTO "block" VALUES('annex','hills',10,16,8,'gold_block');
INSERT INTO "block" VALUES('main','starter',211,65,191,'air regrows=melon');
INSERT INTO "block" VALUES('main','starter',200,65,203,'barrel[facing=north,open=false]');
INSERT INTO "block" VALUES('main','starter',197,65,200,'oak_stairs[facing=east,half=top,shape=straight,waterlogged=false]');
INSERT INTO "block" VALUES('main','starter',197,64,203,'air');
INSERT INTO "block" VALUES('main','starter',202,65,200,'chest[facing=south,type=single,waterlogged=false] placed');
INSERT INTO "block" VALUES('main','starter',200,65,198,'melon placed');
INSERT INTO "block" VALUES('main','starter',203,65,210,'barrel[facing=north,open=false]');
INSERT INTO "block" VALUES('main','starter',300,67,305,'redstone_lamp[lit=false]');
INSERT INTO "block" VALUES('main','starter',298,65,300,'oak_door[facing=north,half=lower,hinge=left,open=false,powered=false]');
CREATE TABLE inbox (
    id TEXT NOT NULL PRIMARY KEY,
    recipient TEXT NOT NULL,
    body TEXT NOT NULL,
    parked_by TEXT NOT NULL
);
INSERT INTO "inbox" VALUES('017369424349740000000000800000000-main','2168d915-fc03-3aba-9a49-06eeb5c12c1d','{"payment":{"minor":15,"currency":"tokens","from":["36532b5e-c442-3dbb-a24c-c7e55d0f979a","Alex"],"is_returned":false}}','[main:3]');
INSERT INTO "inbox" VALUES('017396208376610000000002040000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"payment":{"minor":5,"currency":"gems","from":["34b89726-32e7-3c06-abbe-dbd5efd2a64b","Rich"],"is_returned":true}}','');
INSERT INTO "inbox" VALUES('017396208400110000000002080000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"payment":{"minor":1234,"currency":"dollars","from":["36532b5e-c442-3dbb-a24c-c7e55d0f979a","Alex"],"is_returned":false}}','');
INSERT INTO "inbox" VALUES('017396208402610000000002090000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"command":{"words":["eco","give","Sam","3"],"by":{"player":"Olive"}}}','');
INSERT INTO "inbox" VALUES('017396208440130000000002720000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"eviction":{"to":"main"}}','');
INSERT INTO "inbox" VALUES('017396208446610000000002850000000-main','name:nova','{"command":{"words":["eco","give","Nova","1"],"by":"console"}}','');
INSERT INTO "inbox" VALUES('017396208448110000000002880000000-main','name:nova','{"command":{"words":["eco","give","Nova","20"],"by":{"remote":1739620799731001}}}','');
INSERT INTO "inbox" VALUES('017396208449110000000002900000000-main','name:nova','{"command":{"words":["eco","give","Nova","300"],"by":"script"}}','');
INSERT INTO "inbox" VALUES('017396208451130000000002940000000-main','ecd40dac-b9b9-34e3-a5bc-9827d8785d5b','{"command":{"words":["eco","give","ecd40dac-b9b9-34e3-a5bc-9827d8785d5b","4000"],"by":"console"}}','');
INSERT INTO "inbox" VALUES('017396208470610000000003330000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"eviction":{"to":"main"}}','');
INSERT INTO "inbox" VALUES('017396208501110000000003910000000-main','f532bcd7-7c7f-3a67-b540-4530d9614222','{"eviction":{"to":"main"}}','');
CREATE TABLE network (
    revision BIGINT NOT NULL,
    steward TEXT NOT NULL
);
INSERT INTO "network" VALUES(28,'main:3');
CREATE TABLE player (
    uuid TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    lower_name TEXT NOT NULL,
    joined BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    server TEXT
);
INSERT INTO "player" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','Sam','sam',1736942401406,1739620834311,'annex');
INSERT INTO "player" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','Ben','ben',1736942417574,1736942417624,NULL);
INSERT INTO "player" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','Tim','tim',1736942418024,1736942418074,NULL);
INSERT INTO "player" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','Pat','pat',1736942418474,1736942418524,NULL);
INSERT INTO "player" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','Rich','rich',1736942418974,1739620824911,NULL);
INSERT INTO "player" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','Alex','alex',1736942419374,1739620803561,NULL);
INSERT INTO "player" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','Mia','mia',1739620821161,1739620821211,NULL);
INSERT INTO "player" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','Olive','olive',1739620826862,1739620826911,'main');
INSERT INTO "player" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','Kim','kim',1739620831011,1739620831061,'main');
CREATE TABLE server (
    id TEXT NOT NULL PRIMARY KEY,
    epoch BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    is_running BIGINT NOT NULL
);
INSERT INTO "server" VALUES('main',3,395,1);
INSERT INTO "server" VALUES('annex',1,19,0);
CREATE TABLE shared (
    name TEXT NOT NULL PRIMARY KEY,
    number BIGINT,
    text TEXT,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    revision BIGINT NOT NULL
);
INSERT INTO "shared" VALUES('economy.decimals.dollars',2,NULL,1736942422024,1736942422024,1);
INSERT INTO "shared" VALUES('leaderboards.open.monthly.m202501',NULL,NULL,0,0,5);
INSERT INTO "shared" VALUES('economy.decimals.tokens',1,NULL,1736942432724,1736942432724,3);
INSERT INTO "shared" VALUES('economy.decimals.gems',0,NULL,1736942432924,1736942432924,4);
INSERT INTO "shared" VALUES('leaderboards.paid.monthly',NULL,'m202501',1739620801461,1739620801461,5);
INSERT INTO "shared" VALUES('leaderboards.open.monthly.m202502',1,NULL,1739620816861,1739620816861,6);
INSERT INTO "shared" VALUES('global.jackpot',9007199254740993,NULL,1739620817261,1739620817261,7);
INSERT INTO "shared" VALUES('global.retired',NULL,NULL,0,0,9);
INSERT INTO "shared" VALUES('global-temporary.rush',5,NULL,1739620817861,1739620817861,10);
INSERT INTO "shared" VALUES('boosters.item.1@main',NULL,'money 1.25 3153600000000 sell 4893220818061',1739620818061,1739620818061,11);
INSERT INTO "shared" VALUES('permissions.created.builder',1,NULL,1739620818461,1739620818461,12);
INSERT INTO "shared" VALUES('permissions.group.builder.parent.default',1,NULL,1739620818661,1739620818661,13);
INSERT INTO "shared" VALUES('permissions.group.builder.prefix',NULL,'&b[Builder]',1739620818861,1739620818861,14);
INSERT INTO "shared" VALUES('permissions.group.builder.node.rungstone.command.time',1,NULL,1739620819061,1739620819061,15);
INSERT INTO "shared" VALUES('permissions.group.builder.node.survivalcore.stats',0,NULL,1739620819261,1739620819261,16);
INSERT INTO "shared" VALUES('permissions.group.admin.node.*',-1,NULL,1739620819461,1739620819461,17);
INSERT INTO "shared" VALUES('permissions.group.admin.parent.default',-1,NULL,1739620819661,1739620819661,18);
INSERT INTO "shared" VALUES('moderation.whitelisted.alex',1,NULL,1739620845261,1739620845261,19);
INSERT INTO "shared" VALUES('moderation.whitelisted.ben',1,NULL,1739620845461,1739620845461,20);
INSERT INTO "shared" VALUES('moderation.whitelisted.tim',1,NULL,1739620845661,1739620845661,21);
INSERT INTO "shared" VALUES('moderation.whitelisted.kim',1,NULL,1739620845861,1739620845861,22);
INSERT INTO "shared" VALUES('moderation.whitelisted.mia',1,NULL,1739620846061,1739620846061,23);
INSERT INTO "shared" VALUES('moderation.whitelisted.nova',1,NULL,1739620846261,1739620846261,24);
INSERT INTO "shared" VALUES('moderation.whitelisted.rich',1,NULL,1739620846461,1739620846461,25);
INSERT INTO "shared" VALUES('moderation.whitelisted.sam',1,NULL,1739620846661,1739620846661,26);
INSERT INTO "shared" VALUES('moderation.whitelisted.pat',NULL,NULL,0,0,28);
CREATE TABLE variable (
    holder TEXT NOT NULL,
    name TEXT NOT NULL,
    number BIGINT,
    text TEXT,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    PRIMARY KEY (holder, name)
);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','armorskin.seen',1,NULL,1736942401456,1736942401456);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1736942401456,1736942401456);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','var.exp',0,NULL,1736942401456,1736942401456);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','welcome.done',1,NULL,1736942401456,1736942401456);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','world.health',40,NULL,1736942401456,1736942401456);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','world.hills.place.annex',NULL,'4.5 16 12.5 0 0',1736942401456,1736942414206);
INSERT INTO "variable" VALUES('server:annex','core.next-backup',1737028801956,NULL,1736942401956,1736942401956);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','inventory.selected',0,NULL,1736942401656,1736942401656);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','playtime.millis',15099,NULL,1736942402206,1739620835561);
INSERT INTO "variable" VALUES('server:annex','world.time',1000,NULL,1736942413906,1736942413906);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','armorskin.seen',1,NULL,1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','playtime.millis',350,NULL,1736942417624,1736942417974);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','scripts.rule.village.tour',1736942417624,NULL,1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','var.exp',0,NULL,1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','welcome.done',1,NULL,1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','world.health',40,NULL,1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','world.starter.place.main',NULL,'0.5 65 0.5 0 0',1736942417624,1736942417624);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','inventory.selected',0,NULL,1736942417774,1736942417774);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','armorskin.seen',1,NULL,1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','scripts.rule.village.tour',1736942418074,NULL,1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','var.exp',0,NULL,1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','welcome.done',1,NULL,1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','world.health',40,NULL,1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','world.starter.place.main',NULL,'0.5 65 0.5 0 0',1736942418074,1736942418074);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','inventory.selected',0,NULL,1736942418177,1736942418177);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','playtime.millis',300,NULL,1736942418374,1736942418374);
INSERT INTO "variable" VALUES('server:main','core.next-backup',1739707201361,NULL,1736942418424,1739620801461);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','armorskin.seen',1,NULL,1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','scripts.rule.village.tour',1736942418524,NULL,1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','var.exp',0,NULL,1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','welcome.done',1,NULL,1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','world.health',40,NULL,1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','world.starter.place.main',NULL,'0.5 65 0.5 0 0',1736942418524,1736942418524);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','inventory.selected',0,NULL,1736942418677,1736942418677);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','playtime.millis',350,NULL,1736942418874,1736942418874);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','armorskin.seen',1,NULL,1736942419024,1736942419024);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1736942419024,1736942419024);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','scripts.rule.village.tour',1736942419024,NULL,1736942419024,1736942419024);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','var.exp',0,NULL,1736942419024,1736942419024);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','welcome.done',1,NULL,1736942419024,1736942419024);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','world.health',0,NULL,1736942419024,1739620825361);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','world.starter.place.main',NULL,'230.5 65 230.5 0 0',1736942419024,1739620825261);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','inventory.selected',0,NULL,1736942419124,1736942419124);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','playtime.millis',900,NULL,1736942419325,1739620825511);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.seen',1,NULL,1736942419424,1736942419424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','inventory.slots',NULL,'[[5,{"item":"chainmail_helmet","count":1}],[6,{"item":"chainmail_chestplate","count":1,"nbt":"CgAACgAHZGlzcGxheQkABExvcmUIAAAAAQBNeyJ0ZXh0IjoiIiwiaXRhbGljIjpmYWxzZSwiZXh0cmEiOlt7InRleHQiOiJTa2luOiBCcmljayIsImNvbG9yIjoiI2E4YThhOCJ9XX0ACgAJcnVuZ3N0b25lCAAEc2tpbgAFYnJpY2sIABJza2luLWl0ZW0tY29uc3VtZWQAA3llcwAA"}],[8,{"item":"chainmail_boots","count":1}],[12,{"item":"quartz_block","count":64}],[13,{"item":"diamond_sword","count":1,"nbt":"CgAAAwAGRGFtYWdlAAAABwkADEVuY2hhbnRtZW50cwoAAAABCAACaWQAE21pbmVjcmFmdDpzaGFycG5lc3MCAANsdmwABQAKAAdkaXNwbGF5CAAETmFtZQAWeyJ0ZXh0IjoiQ29sbWlsbG8gw7EifQAA"}],[36,{"item":"tripwire_hook","count":2,"nbt":"CgAACQAMRW5jaGFudG1lbnRzCgAAAAEAAwAJSGlkZUZsYWdzAAAA/woAB2Rpc3BsYXkJAARMb3JlCAAAAAEAYHsidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiUmlnaHQgY2xpY2sgdGhlIGNyYXRlIHdpdGggaXQuIiwiY29sb3IiOiIjYThhOGE4In1dfQgABE5hbWUAS3sidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiQ3JhdGUga2V5IiwiY29sb3IiOiIjYzc3ZGZmIn1dfQAKAAlydW5nc3RvbmUIAANrZXkABWNyYXRlAAA="}],[37,{"item":"phantom_membrane","count":1,"nbt":"CgAACQAMRW5jaGFudG1lbnRzCgAAAAEAAwAJSGlkZUZsYWdzAAAA/woAB2Rpc3BsYXkJAARMb3JlCAAAAAIASHsidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiQ29tbW9uIiwiY29sb3IiOiIjYThhOGE4In1dfQByeyJ0ZXh0IjoiIiwiaXRhbGljIjpmYWxzZSwiZXh0cmEiOlt7InRleHQiOiJEcm9wIGl0IG9udG8gYSBwaWVjZSBvZiBhcm1vciBpbiB5b3VyIGludmVudG9yeS4iLCJjb2xvciI6IiNhOGE4YTgifV19CAAETmFtZQBqeyJ0ZXh0IjoiIiwiaXRhbGljIjpmYWxzZSwiZXh0cmEiOlt7InRleHQiOiJTa2luOiAiLCJjb2xvciI6IiNlNmU2ZTYifSx7InRleHQiOiJQbHVtIiwiY29sb3IiOiIjYThhOGE4In1dfQAKAAlydW5nc3RvbmUIAAlza2luLWl0ZW0ABHBsdW0AAA=="}],[38,{"item":"sponge","count":1,"nbt":"CgAAAwAJSGlkZUZsYWdzAAAA/woAB2Rpc3BsYXkJAARMb3JlCAAAAAEAcXsidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiRHJvcCBpdCBvbnRvIGEgc2tpbm5lZCBwaWVjZSBpbiB5b3VyIGludmVudG9yeS4iLCJjb2xvciI6IiNhOGE4YTgifV19CAAETmFtZQBOeyJ0ZXh0IjoiIiwiaXRhbGljIjpmYWxzZSwiZXh0cmEiOlt7InRleHQiOiJTa2luIHJlbW92ZXIiLCJjb2xvciI6IiNlNmU2ZTYifV19AAoACXJ1bmdzdG9uZQgAB3JlbW92ZXIABHNraW4AAA=="}],[45,{"item":"torch","count":12}]]',1736942419424,1739620816261);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','scripts.rule.village.tour',1736942419424,NULL,1736942419424,1736942419424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','var.exp',60,NULL,1736942419424,1736942426024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','welcome.done',1,NULL,1736942419424,1736942419424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','world.health',40,NULL,1736942419424,1736942419424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','world.starter.place.main',NULL,'200.25 65 200.75 90 15',1736942419424,1739620816561);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','inventory.selected',3,NULL,1736942419527,1739620814661);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.harvested',32,NULL,1736942420224,1736942429924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.wheat_farming.count',30,NULL,1736942420224,1736942426024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.wheat_farming.harvested',30,NULL,1736942420224,1736942426024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','playtime.millis',7247000,NULL,1736942420174,1739620847861);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','economy.dollars',463016,NULL,1736942422024,1739620840011);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.wheat_farming.milestone.novice',1,NULL,1736942425024,1736942425024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.hunting.count',1,NULL,1736942427824,1736942427824);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.hunting.harvested',1,NULL,1736942427824,1736942427824);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','kills.mob.chicken',1,NULL,1736942427824,1736942427824);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','kills.mobs',1,NULL,1736942427824,1736942427824);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.melon_farming.count',1,NULL,1736942429924,1736942429924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.melon_farming.harvested',1,NULL,1736942429924,1736942429924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','var.points',-15,NULL,1736942430224,1739620816861);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.carrot_farming.count',300,NULL,1736942430424,1736942430424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.carrot_farming.milestone.novice',0,NULL,1736942430424,1736942430424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','farming.carrot_farming.milestone.skilled',0,NULL,1736942430424,1736942430424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.first.settler',1,NULL,1736942430624,1736942430624);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.ranks',3,NULL,1736942430624,1736942431724);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.keys',4,NULL,1736942430924,1736942432924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.first.farmhand',1,NULL,1736942430924,1736942430924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.prestige',1,NULL,1736942431424,1736942431424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.prestiges',1,NULL,1736942431424,1736942431424);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','rankup.rank',NULL,'settler',1736942431724,1736942431724);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','boosters.item.1',NULL,'money 1.5 600000 * 0',1736942432024,1736942432024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','boosters.last-number',3,NULL,1736942432024,1736942433824);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','reclaim.claimed',2,NULL,1736942432024,1736942432924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','reclaim.default.claimed',1,NULL,1736942432024,1736942432024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','reclaim.default.last',1736942432024,NULL,1736942432024,1736942432024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.timed.group.vip',4890542432324,NULL,1736942432324,1736942432324);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','economy.tokens',30,NULL,1736942432724,1736942434974);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','boosters.item.2',NULL,'money 2 3600000 * 0',1736942432924,1736942432924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','economy.gems',125,NULL,1736942432924,1739620801511);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','reclaim.vip.claimed',1,NULL,1736942432924,1736942432924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','reclaim.vip.last',1736942432924,NULL,1736942432924,1736942432924);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','playtime.claimed.newcomer',1,NULL,1736942433224,1736942433224);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','playtime.rewards',1,NULL,1736942433224,1736942433224);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.unlock.meadow',1,NULL,1736942433524,1736942433524);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','boosters.item.3',NULL,'xp 3 3153600000000 farming 4890542434024',1736942433824,1736942434024);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','sidebar.hidden',1,NULL,1736942434324,1736942434324);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.pity',1,NULL,1739620804411,1739620804411);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.unlock.slate',1,NULL,1739620804411,1739620804411);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','crates.opened',1,NULL,1739620804411,1739620804411);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','armorskin.choice.helmet',NULL,'meadow',1739620812361,1739620812361);
INSERT INTO "variable" VALUES('server:main','world.starter.items.200,65,203',NULL,'[[0,{"item":"coal","count":9}]]',1739620815261,1739620815261);
INSERT INTO "variable" VALUES('server:main','world.starter.items.202,65,200',NULL,'[[0,{"item":"diamond","count":5}]]',1739620814961,1739620814961);
INSERT INTO "variable" VALUES('server:main','world.starter.owner.202,65,200',NULL,'36532b5e-c442-3dbb-a24c-c7e55d0f979a',1739620814561,1739620814561);
INSERT INTO "variable" VALUES('server:main','world.starter.drop.63',NULL,'{"stack":{"item":"tripwire_hook","count":1,"nbt":"CgAACQAMRW5jaGFudG1lbnRzCgAAAAEAAwAJSGlkZUZsYWdzAAAA/woAB2Rpc3BsYXkJAARMb3JlCAAAAAEAYHsidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiUmlnaHQgY2xpY2sgdGhlIGNyYXRlIHdpdGggaXQuIiwiY29sb3IiOiIjYThhOGE4In1dfQgABE5hbWUAS3sidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiQ3JhdGUga2V5IiwiY29sb3IiOiIjYzc3ZGZmIn1dfQAKAAlydW5nc3RvbmUIAANrZXkABWNyYXRlAAA="},"position":[206.5,65.0,209.0],"expires":4893220816111}',1739620816111,1739620816111);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','leaderboards.monthly.m202502.var.points',-25,NULL,1739620816861,1739620816861);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','var.badge',0,NULL,1739620817065,1739620817065);
INSERT INTO "variable" VALUES('server:main','boosters.last-number',1,NULL,1739620818061,1739620818061);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','chat.mute-ends',4893220818261,NULL,1739620818261,1739620818261);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.lasting.group.builder',1,NULL,1739620819864,1739620819864);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.lasting.node.rungstone.command.say',1,NULL,1739620820061,1739620820061);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.lasting.node.rungstone.command.list',-1,NULL,1739620820264,1739620820264);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.timed.node.rungstone.command.broadcast',4893220820461,NULL,1739620820461,1739620820461);
INSERT INTO "variable" VALUES('36532b5e-c442-3dbb-a24c-c7e55d0f979a','permissions.timed.node.rungstone.command.spawn',-4893220820661,NULL,1739620820661,1739620820661);
INSERT INTO "variable" VALUES('e2d7ad0d-1e98-3cb0-a453-a103a2496232','moderation.ban.reason',NULL,'Griefing the plaza',1739620820911,1739620820911);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','moderation.ban.ends',4893220821061,NULL,1739620821061,1739620821061);
INSERT INTO "variable" VALUES('9d7e7681-70a7-389f-9347-ac1451b49939','moderation.ban.reason',NULL,'Spam',1739620821061,1739620821061);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','armorskin.seen',1,NULL,1739620821211,1739620821211);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','inventory.slots',NULL,'[[9,{"item":"cobblestone","count":64}],[10,{"item":"cobblestone","count":64}],[11,{"item":"cobblestone","count":64}],[12,{"item":"cobblestone","count":64}],[13,{"item":"cobblestone","count":64}],[14,{"item":"cobblestone","count":64}],[15,{"item":"cobblestone","count":64}],[16,{"item":"cobblestone","count":64}],[17,{"item":"cobblestone","count":64}],[18,{"item":"cobblestone","count":64}],[19,{"item":"cobblestone","count":64}],[20,{"item":"cobblestone","count":64}],[21,{"item":"cobblestone","count":64}],[22,{"item":"cobblestone","count":64}],[23,{"item":"cobblestone","count":64}],[24,{"item":"cobblestone","count":64}],[25,{"item":"cobblestone","count":64}],[26,{"item":"cobblestone","count":64}],[27,{"item":"cobblestone","count":64}],[28,{"item":"cobblestone","count":64}],[29,{"item":"cobblestone","count":64}],[30,{"item":"cobblestone","count":64}],[31,{"item":"cobblestone","count":64}],[32,{"item":"cobblestone","count":64}],[33,{"item":"cobblestone","count":64}],[34,{"item":"cobblestone","count":64}],[35,{"item":"cobblestone","count":64}],[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1739620821211,1739620821911);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','scripts.rule.village.tour',1739620821211,NULL,1739620821211,1739620821211);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','var.exp',0,NULL,1739620821211,1739620821211);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','welcome.done',1,NULL,1739620821211,1739620821211);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','world.health',16,NULL,1739620821211,1739620823461);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','world.starter.place.main',NULL,'220.5 65 220.5 0 0',1739620821211,1739620823511);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','inventory.selected',0,NULL,1739620821313,1739620821313);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','playtime.millis',2299,NULL,1739620821261,1739620823511);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','chat.mute-ends',9223372036854775807,NULL,1739620821511,1739620821511);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','world.mode',NULL,'adventure',1739620821711,1739620821711);
INSERT INTO "variable" VALUES('6adeaa75-997f-3b26-a7eb-fab74f8a268b','inventory.deliveries',NULL,'[{"item":"cobblestone","count":100},{"item":"tripwire_hook","count":2,"nbt":"CgAACQAMRW5jaGFudG1lbnRzCgAAAAEAAwAJSGlkZUZsYWdzAAAA/woAB2Rpc3BsYXkJAARMb3JlCAAAAAEAYHsidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiUmlnaHQgY2xpY2sgdGhlIGNyYXRlIHdpdGggaXQuIiwiY29sb3IiOiIjYThhOGE4In1dfQgABE5hbWUAS3sidGV4dCI6IiIsIml0YWxpYyI6ZmFsc2UsImV4dHJhIjpbeyJ0ZXh0IjoiQ3JhdGUga2V5IiwiY29sb3IiOiIjYzc3ZGZmIn1dfQAKAAlydW5nc3RvbmUIAANrZXkABWNyYXRlAAA="}]',1739620821911,1739620822111);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','armorskin.seen',1,NULL,1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','inventory.slots',NULL,'[[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','scripts.rule.village.tour',1739620826911,NULL,1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','var.exp',0,NULL,1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','welcome.done',1,NULL,1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','world.health',40,NULL,1739620826911,1739620826911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','world.starter.place.main',NULL,'196.5 65 210.5 0 0',1739620826911,1739620830261);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','inventory.selected',0,NULL,1739620827011,1739620827011);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','permissions.op',1,NULL,1739620827211,1739620827211);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','playtime.millis',23349,NULL,1739620827261,1739620850261);
INSERT INTO "variable" VALUES('2168d915-fc03-3aba-9a49-06eeb5c12c1d','permissions.op',0,NULL,1739620827461,1739620827611);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','world.mode',NULL,'creative',1739620827711,1739620827711);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','core.unranked',1,NULL,1739620827911,1739620827911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','permissions.lasting.node.rungstone.leaderboards.hidden',1,NULL,1739620827911,1739620827911);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','economy.dollars',100000000,NULL,1739620828111,1739620828111);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','armorskin.seen',1,NULL,1739620831061,1739620831061);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','inventory.slots',NULL,'[[9,{"item":"emerald","count":1}],[10,{"item":"string","count":1}],[36,{"item":"stone_hoe","count":1}],[37,{"item":"stone_pickaxe","count":1}],[38,{"item":"stone_sword","count":1}],[39,{"item":"stone_axe","count":1}],[40,{"item":"stone_shovel","count":1}],[41,{"item":"chainmail_helmet","count":1}],[42,{"item":"chainmail_chestplate","count":1}],[43,{"item":"chainmail_leggings","count":1}],[44,{"item":"chainmail_boots","count":1}]]',1739620831061,1739620832711);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.rule.village.tour',1739620831061,NULL,1739620831061,1739620831061);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','var.exp',0,NULL,1739620831061,1739620831061);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','welcome.done',1,NULL,1739620831061,1739620831061);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','world.health',40,NULL,1739620831061,1739620831061);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','world.starter.place.main',NULL,'300.5 65 300.5 0 0',1739620831061,1739620832961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','inventory.selected',0,NULL,1739620831311,1739620831311);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','playtime.millis',18406,NULL,1739620831361,1739620849468);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','leaderboards.monthly.m202502.var.points',40,NULL,1739620831911,1739620831911);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','var.points',40,NULL,1739620831911,1739620831911);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','var-temporary.combo',3,NULL,1739620832111,1739620832111);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.taken.gem',1,NULL,1739620832461,1739620832461);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.given.cat',1,NULL,1739620832711,1739620832711);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.flag.die',NULL,'128174',1739620832961,1739620832961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.flag.met',NULL,'true',1739620832961,1739620832961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.flag.motto',NULL,'año de trigo',1739620832961,1739620832961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.random',1536489129883439213,NULL,1739620832961,1739620832961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.light.porch',1,NULL,1739620833165,1739620833165);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.locked.hatch',0,NULL,1739620833165,1739620833165);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.open.hatch',1,NULL,1739620833165,1739620833165);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.region.mat',1,NULL,1739620833165,1739620833165);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.walkable.ledge',0,NULL,1739620833165,1739620833165);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.look',NULL,'night',1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.look.brightness',NULL,'0.5',1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.dark.',1,NULL,1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.effect.rain',1,NULL,1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.knobs.rain.count',NULL,'200',1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.knobs.rain.opacity',NULL,'0.5',1739620833361,1739620833361);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.fx.lantern.glowcolor',NULL,'15769660',1739620833561,1739620833561);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.fx.lantern.glowsize',NULL,'8',1739620833561,1739620833561);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.motion.lantern',NULL,'{"motion":"rise","phase":15.650351794999999,"speed":1.0,"is_mirrored":false,"is_running":true,"is_at_rest":false}',1739620833561,1739620849211);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.room.lab.place.cat',NULL,'[[302.5,65.0,297.5],-180.0]',1739620833561,1739620833561);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.ambience.pack:hum',NULL,'{"key":"pack:hum","volume":0.5,"pan":0.0,"pitch":1.0,"every":1.0}',1739620833761,1739620833761);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.hidden',1,NULL,1739620833761,1739620833761);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.widget.main.close.glow',NULL,'true',1739620833761,1739620833761);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.widget.main.close.material',NULL,'oak_door',1739620833761,1739620833761);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.widget.main.close.name',NULL,'{"text":"","italic":false,"extra":[{"text":"Leave"}]}',1739620833761,1739620833761);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.flag.wishes',NULL,'111',1739620833961,1739620833961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.rule.first_wish',1739620833961,NULL,1739620833961,1739620833961);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.rule.rare_wish',1739620833961,NULL,1739620833961,1739620833961);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','scripts.rule.village.tour',1739620834311,NULL,1739620834311,1739620834311);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','world.starter.place.main',NULL,'0.5 65 0.5 0 0',1739620834311,1739620834311);
INSERT INTO "variable" VALUES('f532bcd7-7c7f-3a67-b540-4530d9614222','economy.gems',15,NULL,1739620834611,1739620835311);
INSERT INTO "variable" VALUES('34b89726-32e7-3c06-abbe-dbd5efd2a64b','economy.gems',9223372036854775807,NULL,1739620837661,1739620837661);
INSERT INTO "variable" VALUES('server:main','moderation.whitelist',1,NULL,1739620847261,1739620847261);
INSERT INTO "variable" VALUES('server:main','world.starter.spawn',NULL,'190.5 65 190.5 0 0',1739620847461,1739620847461);
INSERT INTO "variable" VALUES('server:main','world.time',9000,NULL,1739620847661,1739620847661);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','armorskin.keys',1,NULL,1739620849611,1739620850311);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','scripts.waiting.0',NULL,'{"reason":"rule order","due":1739620909811,"steps":["MONEY:7","MESSAGE:Delivered: %message%"],"after_scene":null,"values":[["room","lab"],["message","I order bread"]]}',1739620849811,1739620849811);
INSERT INTO "variable" VALUES('4759e3dd-fba0-3b59-a1b4-6f934dbb5468','scripts.waiting.0',NULL,'{"reason":"/script by Server","due":1739620910111,"steps":["GIVEITEM:CLOCK","MONEY:2|gems"],"after_scene":1,"values":[]}',1739620850111,1739620850111);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','armorskin.pity',1,NULL,1739620850311,1739620850311);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','armorskin.unlock.slate',1,NULL,1739620850311,1739620850311);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','armorskin.untold',NULL,'slate slate:1',1739620850311,1739620850311);
INSERT INTO "variable" VALUES('0afe3044-951f-3748-ac5c-74fabcd783df','crates.opened',1,NULL,1739620850311,1739620850311);
CREATE INDEX shared_by_revision ON shared (revision);
CREATE INDEX player_by_name ON player (lower_name, seen);
CREATE INDEX player_by_server ON player (server) WHERE server IS NOT NULL;
CREATE INDEX variable_highest ON variable (name, number DESC, updated, holder)
    WHERE number IS NOT NULL;
CREATE INDEX variable_lowest ON variable (name, number, updated, holder) WHERE number IS NOT NULL;
CREATE INDEX variable_created ON variable (name, created, holder) WHERE number IS NOT NULL;
CREATE INDEX variable_updated ON variable (name, updated, holder) WHERE number IS NOT NULL;
CREATE INDEX inbox_by_recipient ON inbox (recipient);
CREATE INDEX audit_by_player ON audit (player, kind, at);
CREATE INDEX audit_by_age ON audit (at);
COMMIT;
