BEGIN TRANSACTION;
CREATE TABLE attempts (
        game_id INTEGER NOT NULL REFERENCES games,
        uid TEXT NOT NULL,
        rules TEXT NOT NULL,
        time_ms INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        ending TEXT NOT NULL,
        played_at INTEGER NOT NULL,
        is_rerun INTEGER NOT NULL,
        score INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        sets_records INTEGER NOT NULL,
        line TEXT NOT NULL,
        UNIQUE (game_id, uid)
    );
INSERT INTO "attempts" VALUES(2,'1bca2289a149d5414c4b71a12bb0a54f','0/all',5000,0,'won',1798195272244,0,1290,0,37,1,'5d+8d draw 5s+8c draw 2d+Jh draw Ac+Qs draw draw 4s+9c 2h+Jc 5h+8h 6d+7d draw Ah+Qd 3d+Ts 4d+9h 6h+7s 2s+Js Ad+Qh As+Qc draw draw 6s+7h Kc 5c+8s draw Ks Kh Kd 4h+9d 3h+Th 2c+Jd 4c+9s 6c+7c 3c+Td 3s+Tc');
INSERT INTO "attempts" VALUES(3,'8566aaa57c8b5c96f70bb22a1c5d129e','0/all',0,0,'stuck',1798195272480,0,0,0,23,1,'draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw');
INSERT INTO "attempts" VALUES(4,'565ccddc464f64d93470ed46ad1a4097','0/all',0,0,'left',1798195272500,0,0,0,1,1,'draw');
INSERT INTO "attempts" VALUES(5,'3552c43b6423b21f13be9027c94cf36e','0/all',0,0,'left',1798195272517,0,0,0,1,1,'draw');
INSERT INTO "attempts" VALUES(6,'55bae4a9cfeea16ce75cc140560d6a20','0/all',0,1,'open',1798195272829,0,0,0,24,1,'draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw');
INSERT INTO "attempts" VALUES(7,'d93ccda764bbe9b9f57b5e3f07241c1f','2/pyramid',0,1,'won',1798220725780,0,1275,1,52,0,'Kc Ah+Qc 5h+8s 6c+7h 3s+Ts 3d+Th draw draw 5d+8c 2d+Jc draw draw draw draw draw draw 4d+9c Kd draw Kh 2s+Js Ad+Qd Ac+Qh 4h+9h draw 2c+Jh draw Ks 4c+9s 5s+8d draw draw draw redeal draw draw 3h+Td draw 4s+9d draw draw draw draw draw draw As+Qs 6h+7d redeal 2h+Jd draw draw 3c+Tc');
INSERT INTO "attempts" VALUES(6,'bc6c1a1ad84df1c41832b0ffe1b5db33','0/all',0,1,'left',1798195272829,0,0,0,0,1,'');
INSERT INTO "attempts" VALUES(8,'873d1bfc0b0f80b70786cb04fe92cd01','0/all',42000,0,'won',1798596865387,0,1290,0,37,1,'5s+8s draw 5d+8c draw 2s+Jh draw Ac+Qd draw draw 4d+9c 2h+Jc 5h+8h 6s+7s draw Ah+Qs 3s+Td 4s+9h 6h+7d 2d+Jd As+Qh Ad+Qc draw draw 6d+7h Kc 5c+8d draw Kd Kh Ks 4h+9s 3h+Th 2c+Js 4c+9d 6c+7c 3c+Ts 3d+Tc');
INSERT INTO "attempts" VALUES(8,'b4f21cbec0053ba5a38e543c567b4382','0/all',0,1,'left',1798596865398,1,0,0,1,0,'draw');
INSERT INTO "attempts" VALUES(9,'8be1857663a270a70a31e147367779f7','2/pyramid',0,1,'left',1798596865708,0,5,0,1,0,'4h+9d');
INSERT INTO "attempts" VALUES(11,'18894b033c5e609793b63e4f14ff6611','2/pyramid',3000,0,'left',1798596865828,0,0,0,2,1,'draw draw');
INSERT INTO "attempts" VALUES(11,'9c27ce79520ab6db3e4691a6e4084784','2/pyramid',3000,1,'left',1798596865829,0,0,0,1,1,'draw');
INSERT INTO "attempts" VALUES(12,'d33cc89ec79cbc4b459ca8e8910c20e2','2/pyramid',0,0,'won',1798722007001,0,1280,0,50,1,'2s+Jc draw draw 6h+7h Ad+Qd draw draw draw Kh As+Qh 6c+7s Kc draw draw draw Kd 4d+9s draw 4s+9c draw 5h+8c 2d+Jh draw draw 3c+Tc 2h+Js 4c+9d 6d+7d draw 6s+7c redeal draw draw draw Ah+Qc Ks draw draw 3s+Th 4h+9h 2c+Jd draw draw draw redeal draw 3d+Td 5s+8s 3h+Ts Ac+Qs');
INSERT INTO "attempts" VALUES(13,'228496bf85d76fc45196b928af66f207','2/pyramid',0,0,'won',1798722007065,0,1270,0,53,0,'Ks Kh draw draw Ah+Qc draw draw draw 5s+8d As+Qs draw 6h+7d 3c+Ts Ad+Qh 6c+7s draw draw 4c+9s Kc draw draw 5h+8s 6d+7h 5c+8h draw draw 5d+8c draw draw draw 2d+Jc draw redeal draw 4h+9h 3s+Tc Ac+Qd 4d+9c 3h+Td draw draw draw 2s+Js draw draw draw draw draw draw redeal draw 2h+Jd Kd');
INSERT INTO "attempts" VALUES(14,'05850a00a9171a1543f8a52d05c28caf','2/pyramid',0,0,'given_up',1798722007070,0,0,0,0,0,'');
INSERT INTO "attempts" VALUES(15,'77be3fb8b731f6813020bd64568f29ff','2/pyramid',0,0,'given_up',1798722007074,0,0,0,0,0,'');
INSERT INTO "attempts" VALUES(16,'d4e0f63ba1bbad105ec9a52901132af8','2/pyramid',0,0,'given_up',1798722007078,0,0,0,0,0,'');
CREATE TABLE bookmarks (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rules TEXT NOT NULL,
        made INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        shelved_ms INTEGER NOT NULL,
        restarted_from INTEGER NOT NULL,
        unseen INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        hinted TEXT NOT NULL,
        barred TEXT NOT NULL,
        line TEXT NOT NULL
    );
INSERT INTO "bookmarks" VALUES(2,'0/all',37,5000,0,0,0,0,1798195272244,'','','5d+8d draw 5s+8c draw 2d+Jh draw Ac+Qs draw draw 4s+9c 2h+Jc 5h+8h 6d+7d draw Ah+Qd 3d+Ts 4d+9h 6h+7s 2s+Js Ad+Qh As+Qc draw draw 6s+7h Kc 5c+8s draw Ks Kh Kd 4h+9d 3h+Th 2c+Jd 4c+9s 6c+7c 3c+Td 3s+Tc');
INSERT INTO "bookmarks" VALUES(3,'0/all',23,0,0,0,0,0,1798195272480,'','','draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw');
INSERT INTO "bookmarks" VALUES(4,'0/all',1,0,0,0,22,0,1798195272500,'','','draw');
INSERT INTO "bookmarks" VALUES(5,'0/all',1,0,0,0,22,0,1798195272517,'','','draw');
INSERT INTO "bookmarks" VALUES(6,'0/all',0,0,0,26,0,1,1798195272829,'','redeal draw','draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw');
INSERT INTO "bookmarks" VALUES(7,'2/pyramid',52,0,0,0,0,1,1798220725780,'','','Kc Ah+Qc 5h+8s 6c+7h 3s+Ts 3d+Th draw draw 5d+8c 2d+Jc draw draw draw draw draw draw 4d+9c Kd draw Kh 2s+Js Ad+Qd Ac+Qh 4h+9h draw 2c+Jh draw Ks 4c+9s 5s+8d draw draw draw redeal draw draw 3h+Td draw 4s+9d draw draw draw draw draw draw As+Qs 6h+7d redeal 2h+Jd draw draw 3c+Tc');
INSERT INTO "bookmarks" VALUES(8,'0/all',1,0,0,0,0,1,1798596865398,'','','draw');
INSERT INTO "bookmarks" VALUES(9,'2/pyramid',1,0,0,0,23,1,1798596865708,'','','4h+9d');
INSERT INTO "bookmarks" VALUES(11,'2/pyramid',1,3000,0,0,21,1,1798596865829,'','','draw draw');
INSERT INTO "bookmarks" VALUES(12,'2/pyramid',50,0,0,0,0,0,1798722007001,'','','2s+Jc draw draw 6h+7h Ad+Qd draw draw draw Kh As+Qh 6c+7s Kc draw draw draw Kd 4d+9s draw 4s+9c draw 5h+8c 2d+Jh draw draw 3c+Tc 2h+Js 4c+9d 6d+7d draw 6s+7c redeal draw draw draw Ah+Qc Ks draw draw 3s+Th 4h+9h 2c+Jd draw draw draw redeal draw 3d+Td 5s+8s 3h+Ts Ac+Qs');
INSERT INTO "bookmarks" VALUES(13,'2/pyramid',53,0,0,0,0,0,1798722007065,'','','Ks Kh draw draw Ah+Qc draw draw draw 5s+8d As+Qs draw 6h+7d 3c+Ts Ad+Qh 6c+7s draw draw 4c+9s Kc draw draw 5h+8s 6d+7h 5c+8h draw draw 5d+8c draw draw draw 2d+Jc draw redeal draw 4h+9h 3s+Tc Ac+Qd 4d+9c 3h+Td draw draw draw 2s+Js draw draw draw draw draw draw redeal draw 2h+Jd Kd');
INSERT INTO "bookmarks" VALUES(14,'2/pyramid',0,0,0,0,24,0,1798722007070,'','','');
INSERT INTO "bookmarks" VALUES(15,'2/pyramid',0,0,0,0,24,0,1798722007074,'','','');
INSERT INTO "bookmarks" VALUES(16,'2/pyramid',0,0,0,0,24,0,1798722007078,'','','');
CREATE TABLE desk (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        revision INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games,
        moves_here INTEGER NOT NULL,
        is_first_game INTEGER NOT NULL,
        stint TEXT,
        has_imported INTEGER NOT NULL,
        unsettled TEXT NOT NULL,
        trail TEXT NOT NULL,
        settings TEXT NOT NULL
    );
INSERT INTO "desk" VALUES(1,307,11,0,0,'a621f038c3510d15',0,'[12]','[16]','{"reverse_layering": false, "show_timer": true, "show_score": true, "show_ranks": false, "warn_when_lost": false, "fair_hints": true, "sounds": true, "large_print": false, "one_tap": false, "other_hand": false, "dark_table": true, "rules": "0/all", "deal_kind": "easy", "cloth": "dusk", "language": "ja"}');
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        number INTEGER,
        cards TEXT NOT NULL,
        objective TEXT NOT NULL,
        occasion TEXT NOT NULL,
        grade TEXT,
        graded_rules TEXT,
        replay INTEGER NOT NULL,
        started_at INTEGER,
        sequence INTEGER,
        stint TEXT NOT NULL,
        given_up_under TEXT
    );
INSERT INTO "games" VALUES(2,'f0309828f4fd41a08811ed08e365499c',NULL,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','win','free',NULL,NULL,0,1798195272008,1798195272008,'',NULL);
INSERT INTO "games" VALUES(3,'b0d67a4e91ef471a9d51114b4452718a',NULL,'JcJdJhJsTcTdThTsKcKdKhKs7c7d7h7sAcAdAhAs3s2c2d2h2s3c3d3h4c4d4h4s5c5d5h5s6c6d6h6s8c8d8h8s9c9d9h9sQcQdQhQs','win','free',NULL,NULL,0,1798195272256,1798195272256,'','0/all');
INSERT INTO "games" VALUES(4,'a5f2c3f10f8244e286e59388a31d6b7e',237026696,'As2hKs6s7hKhJd4s3dJh4h9d8cJcTs7c9sAcAd5h6d8dThKc3s8s6hAh9h7s4c2cTcKdQc2dJsQs3c9c2s5c7d5s3hQhTd4d6cQd8h5d','win','daily 2026-03-10 0/all','hard','0/all',0,1798195272500,1798195272500,'','0/all');
INSERT INTO "games" VALUES(5,'879fd7b714fe41dca5b43d8694087717',237026696,'As2hKs6s7hKhJd4s3dJh4h9d8cJcTs7c9sAcAd5h6d8dThKc3s8s6hAh9h7s4c2cTcKdQc2dJsQs3c9c2s5c7d5s3hQhTd4d6cQd8h5d','win','daily 2026-03-10 0/all','hard','0/all',1,1798195272517,1798195272517,'','0/all');
INSERT INTO "games" VALUES(6,'5ee05238ca5f45179cc29425f94b5a3b',NULL,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','win','free',NULL,NULL,0,1798195272533,1798195272533,'','0/all');
INSERT INTO "games" VALUES(7,'d6904bd9ba334a628c27a8ae4b066ee7',669408320,'3c2hQsTd9d8dQdAc9h9s2sTh9cQhJh3dTs7hJcAd4hQc6cAh8s5hKc8c3sJd7c5d2d3h8h4sTc6d6s4dKd5cKhJs7s2c5sKs4c6hAs7d','challenge win/37','daily 2026-03-10 2/pyramid',NULL,NULL,0,1798220724836,1798220724836,'',NULL);
INSERT INTO "games" VALUES(8,'0663504a67374b93aa9f354ca932ab22',NULL,'Tc7cTs7hJs4cQcAdQh2cAs6h4sJdTh2d9hTd3s8h9s5s5dAh7s9c2h8s3d8c2sJhAcQd3c5h4dJc6s6cQs7d9d8d6dKc5c3hKdKhKs4h','win','free',NULL,NULL,0,1798596865246,1798596865246,'a621f038c3510d15',NULL);
INSERT INTO "games" VALUES(9,'2e2998d0739a4949a61b83afdba17d79',503715858,'7cQd8h9h6sJsKdTcAsKcJd3c7sTdTh5d9sQh2h9c4d4s4hJc2c2d8s9d8dQcAh3h6h6dAc3dKs7d4c5h8cAdKhTsJh5s3s5c6c7h2sQs','challenge points/1290','daily 2026-03-11 2/pyramid',NULL,NULL,0,1798596865708,1798596865708,'',NULL);
INSERT INTO "games" VALUES(11,'70af6d39ac384db195e4893aa2e72819',7,'TsTc5c7d3s7sKcJc3h5sJs6dQd5hKs4d9s9d6c4hAsQcQh8c6sQsAd9c4c2c7hAhKh3c2s8d7cTd4s5dKdTh8s2dJd3d9h8hAc6hJh2h','win','free',NULL,NULL,0,1798596865824,1798596865824,'a621f038c3510d15','2/pyramid');
INSERT INTO "games" VALUES(12,'8f76788a57ac40a8abe3cec38c898dca',460001416,'AcTs3h4h3d8s7d7cThKs9d4c6d2hQcJs8cQd4dTc7s4sJc6h2s6cQhAd8dTd7h5sAhQsKhAsKc2c3s9hKd9sJd9c2d5hJh8h5c3c5d6s','win','daily 2026-12-31 2/pyramid hard','hard','2/pyramid',0,1798722006944,1798722006944,'a621f038c3510d15',NULL);
INSERT INTO "games" VALUES(13,'3dcb20dd05184733b0908b17e6559307',510000021,'KdQd2hTc4h2s8h6d5c3h4c5h7s7h4dQhTsQsAd6cAc3c6h8dKsAsQcKhTd9hAh3s9c2c5sJd7dThJs9sKc6s3d8sJh8c5d9d7c2dJc4s','board','run 87e18f9a4d2b20d3 7 1 0 3 clean',NULL,NULL,0,1798722007008,1798722007008,'',NULL);
INSERT INTO "games" VALUES(14,'4bc2c782e9b14e6fa121fe74d9f73190',510000577,'4dQh5cTc7d5h5dAs8hQdTd4c7hQc6h6d8cJd3c3hTh9h4sJh3sKsTs6cKcAhAd9d6s7s2s8dJs2d2c2h4h8s9sQs5sKd9c7cAcJcKh3d','board','run 87e18f9a4d2b20d3 7 2 1270 3 clean',NULL,NULL,0,1798722007070,1798722007070,'',NULL);
INSERT INTO "games" VALUES(15,'c2de5b31f28840fdb8549b3ee990877f',520001575,'3dKh3c7h4d2c5h6dJhQc6hQdKs3sKdJc9d9s9hAc5s8s8c2hTs8hAhKcAd2dAs6cThTd4cJdJs5d8d6sQh9c4h3h2sTc7d7s7c5cQs4s','board','run 87e18f9a4d2b20d3 7 3 1270 2 clean',NULL,NULL,0,1798722007074,1798722007074,'',NULL);
INSERT INTO "games" VALUES(16,'127f7d54ebbf47db942425f3e75f4167',520000321,'4c7cQd9sKhTcJcAsQhJhAcKsKd5c5s6h4h6c9d7sQs5d2d3s4sAdKc2sTd8cJd8h6dAh9c3dTh3c2hQcTs2c9h3h6s8s4d5hJs8d7d7h','board','run 87e18f9a4d2b20d3 7 4 1270 1 clean',NULL,NULL,0,1798722007078,1798722007078,'',NULL);
CREATE TABLE outcomes (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        uid TEXT NOT NULL,
        sequence INTEGER NOT NULL,
        stint TEXT NOT NULL,
        ledger TEXT NOT NULL,
        rules TEXT NOT NULL,
        mark TEXT NOT NULL,
        grade TEXT,
        day TEXT,
        score INTEGER NOT NULL,
        stars INTEGER NOT NULL,
        to_study INTEGER NOT NULL
    );
INSERT INTO "outcomes" VALUES(2,'f0309828f4fd41a08811ed08e365499c',1798195272008,'','rule_sets','0/all','c',NULL,NULL,1290,0,1);
INSERT INTO "outcomes" VALUES(3,'b0d67a4e91ef471a9d51114b4452718a',1798195272256,'','rule_sets','0/all','n',NULL,NULL,0,0,1);
INSERT INTO "outcomes" VALUES(4,'a5f2c3f10f8244e286e59388a31d6b7e',1798195272500,'','rule_sets','0/all','n','hard','2026-03-10',0,0,1);
INSERT INTO "outcomes" VALUES(5,'879fd7b714fe41dca5b43d8694087717',1798195272517,'','rule_sets','0/all','x','hard','2026-03-10',0,0,1);
INSERT INTO "outcomes" VALUES(6,'5ee05238ca5f45179cc29425f94b5a3b',1798195272533,'','rule_sets','0/all','n',NULL,NULL,0,0,2);
INSERT INTO "outcomes" VALUES(7,'d6904bd9ba334a628c27a8ae4b066ee7',1798220724836,'','challenges','2/pyramid','h',NULL,'2026-03-10',1275,1,0);
INSERT INTO "outcomes" VALUES(8,'0663504a67374b93aa9f354ca932ab22',1798596865246,'a621f038c3510d15','rule_sets','0/all','c',NULL,NULL,1290,0,1);
INSERT INTO "outcomes" VALUES(9,'2e2998d0739a4949a61b83afdba17d79',1798596865708,'','challenges','2/pyramid','?',NULL,'2026-03-11',5,0,0);
INSERT INTO "outcomes" VALUES(11,'70af6d39ac384db195e4893aa2e72819',1798596865824,'a621f038c3510d15','rule_sets','2/pyramid','n',NULL,NULL,0,0,2);
INSERT INTO "outcomes" VALUES(12,'8f76788a57ac40a8abe3cec38c898dca',1798722006944,'a621f038c3510d15','rule_sets','2/pyramid','c','hard','2026-12-31',1280,0,1);
INSERT INTO "outcomes" VALUES(13,'3dcb20dd05184733b0908b17e6559307',1798722007008,'','runs','2/pyramid','c',NULL,NULL,1270,0,0);
INSERT INTO "outcomes" VALUES(14,'4bc2c782e9b14e6fa121fe74d9f73190',1798722007070,'','runs','2/pyramid','?',NULL,NULL,0,0,0);
INSERT INTO "outcomes" VALUES(15,'c2de5b31f28840fdb8549b3ee990877f',1798722007074,'','runs','2/pyramid','?',NULL,NULL,0,0,0);
INSERT INTO "outcomes" VALUES(16,'127f7d54ebbf47db942425f3e75f4167',1798722007078,'','runs','2/pyramid','?',NULL,NULL,0,0,0);
CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        line TEXT NOT NULL,
        is_own INTEGER NOT NULL,
        found_at INTEGER NOT NULL,
        tried_at INTEGER,
        is_missed INTEGER NOT NULL,
        is_solved INTEGER NOT NULL,
        times_shown INTEGER NOT NULL,
        UNIQUE (cards, rules, line)
    );
INSERT INTO "puzzles" VALUES(1,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','0/all','5d+8d draw draw draw',1,1,1,1,0,2);
CREATE TABLE stints (
        uid TEXT PRIMARY KEY,
        follows TEXT NOT NULL,
        streaks TEXT NOT NULL,
        best_streaks TEXT NOT NULL
    );
INSERT INTO "stints" VALUES('90ab76d9bca74f34','{}','{}','{"0/all": 1}');
INSERT INTO "stints" VALUES('a621f038c3510d15','{"": 1798195272533}','{}','{"0/all": 1}');
CREATE TABLE studies (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        attempts INTEGER NOT NULL,
        accuracy REAL,
        habits TEXT NOT NULL
    );
CREATE INDEX games_by_sequence ON games (sequence, uid);
CREATE INDEX games_by_cards ON games (substr(cards, 1, 10));
CREATE INDEX highest_scores ON attempts (rules, score, game_id) WHERE sets_records;
CREATE INDEX quickest_wins ON attempts (rules, helped, time_ms, game_id)
        WHERE sets_records AND ending = 'won';
CREATE INDEX shortest_wins ON attempts (rules, helped, moves, game_id)
        WHERE sets_records AND ending = 'won';
CREATE INDEX outcomes_by_stint ON outcomes (rules, stint, sequence, uid, mark)
        WHERE ledger = 'rule_sets';
CREATE INDEX outcomes_by_rules ON outcomes (rules, sequence) WHERE ledger = 'rule_sets';
CREATE INDEX outcomes_by_grade ON outcomes (rules, grade, mark) WHERE grade IS NOT NULL;
CREATE INDEX outcomes_by_day ON outcomes (day) WHERE day IS NOT NULL;
CREATE INDEX outcomes_of_challenges ON outcomes (stars) WHERE ledger = 'challenges';
CREATE INDEX outcomes_of_runs ON outcomes (sequence) WHERE ledger = 'runs';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',16);
COMMIT;
PRAGMA application_id = 1348031025;
PRAGMA user_version = 3;
