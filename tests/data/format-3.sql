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
INSERT INTO "desk" VALUES(1,195,11,2,0,'a621f038c3510d15',0,'[11]','[2, 3, 4, 5, 7, 6, 8, 9]','{"reverse_layering": false, "show_timer": true, "show_score": true, "show_ranks": false, "warn_when_lost": false, "fair_hints": true, "sounds": true, "rules": "0/all", "deal_kind": "easy", "cloth": "dusk"}');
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
INSERT INTO "games" VALUES(11,'70af6d39ac384db195e4893aa2e72819',7,'TsTc5c7d3s7sKcJc3h5sJs6dQd5hKs4d9s9d6c4hAsQcQh8c6sQsAd9c4c2c7hAhKh3c2s8d7cTd4s5dKdTh8s2dJd3d9h8hAc6hJh2h','win','free',NULL,NULL,0,1798596865824,1798596865824,'a621f038c3510d15',NULL);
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
INSERT INTO "outcomes" VALUES(11,'70af6d39ac384db195e4893aa2e72819',1798596865824,'a621f038c3510d15','rule_sets','2/pyramid','?',NULL,NULL,0,0,0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',11);
COMMIT;
PRAGMA application_id = 1348031025;
PRAGMA user_version = 3;
