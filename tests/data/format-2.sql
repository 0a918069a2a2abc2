BEGIN TRANSACTION;
CREATE TABLE desk (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        revision INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games,
        switched_at INTEGER NOT NULL,
        trail TEXT NOT NULL,
        settings TEXT NOT NULL
    );
INSERT INTO "desk" VALUES(1,148,6,148,'[2, 3, 4, 5, 7]','{"reverse_layering": false, "show_timer": true, "show_score": true, "show_ranks": false, "warn_when_lost": false, "fair_hints": true, "sounds": true, "rules": "0/all", "deal_kind": "easy", "cloth": "dusk"}');
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        uid TEXT NOT NULL UNIQUE,
        number INTEGER,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        made INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        shelved_ms INTEGER NOT NULL,
        started_at INTEGER,
        helped INTEGER NOT NULL,
        won_at INTEGER,
        win_moves INTEGER,
        win_ms INTEGER,
        grade TEXT,
        graded_rules TEXT,
        daily TEXT,
        line TEXT NOT NULL,
        win_line TEXT
    , sequence INTEGER, played_at INTEGER NOT NULL DEFAULT 0, replay INTEGER NOT NULL DEFAULT 0, stuck INTEGER NOT NULL DEFAULT 0, unseen INTEGER NOT NULL DEFAULT 23, restarted_from INTEGER NOT NULL DEFAULT 0, daily_rules TEXT, barred TEXT NOT NULL DEFAULT '', puzzle_from INTEGER, score INTEGER NOT NULL DEFAULT 0, challenge TEXT, stars INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(2,'f0309828f4fd41a08811ed08e365499c',NULL,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','0/all',37,5000,0,1798195272008,0,1798195272244,37,5000,NULL,NULL,NULL,'5d+8d draw 5s+8c draw 2d+Jh draw Ac+Qs draw draw 4s+9c 2h+Jc 5h+8h 6d+7d draw Ah+Qd 3d+Ts 4d+9h 6h+7s 2s+Js Ad+Qh As+Qc draw draw 6s+7h Kc 5c+8s draw Ks Kh Kd 4h+9d 3h+Th 2c+Jd 4c+9s 6c+7c 3c+Td 3s+Tc','5d+8d draw 5s+8c draw 2d+Jh draw Ac+Qs draw draw 4s+9c 2h+Jc 5h+8h 6d+7d draw Ah+Qd 3d+Ts 4d+9h 6h+7s 2s+Js Ad+Qh As+Qc draw draw 6s+7h Kc 5c+8s draw Ks Kh Kd 4h+9d 3h+Th 2c+Jd 4c+9s 6c+7c 3c+Td 3s+Tc',1798195272008,1798195272244,0,0,0,0,NULL,'',NULL,1290,NULL,0);
INSERT INTO "games" VALUES(3,'b0d67a4e91ef471a9d51114b4452718a',NULL,'JcJdJhJsTcTdThTsKcKdKhKs7c7d7h7sAcAdAhAs3s2c2d2h2s3c3d3h4c4d4h4s5c5d5h5s6c6d6h6s8c8d8h8s9c9d9h9sQcQdQhQs','0/all',23,0,0,1798195272256,0,NULL,NULL,NULL,NULL,NULL,NULL,'draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw',NULL,1798195272256,1798195272480,0,1,0,0,NULL,'',NULL,0,NULL,0);
INSERT INTO "games" VALUES(4,'a5f2c3f10f8244e286e59388a31d6b7e',237026696,'As2hKs6s7hKhJd4s3dJh4h9d8cJcTs7c9sAcAd5h6d8dThKc3s8s6hAh9h7s4c2cTcKdQc2dJsQs3c9c2s5c7d5s3hQhTd4d6cQd8h5d','0/all',1,0,0,1798195272500,0,NULL,NULL,NULL,'hard','0/all','2026-03-10','draw',NULL,1798195272500,1798195272500,0,0,22,0,'0/all','',NULL,0,NULL,0);
INSERT INTO "games" VALUES(5,'879fd7b714fe41dca5b43d8694087717',237026696,'As2hKs6s7hKhJd4s3dJh4h9d8cJcTs7c9sAcAd5h6d8dThKc3s8s6hAh9h7s4c2cTcKdQc2dJsQs3c9c2s5c7d5s3hQhTd4d6cQd8h5d','0/all',1,0,0,1798195272517,0,NULL,NULL,NULL,'hard','0/all','2026-03-10','draw',NULL,1798195272517,1798195272517,1,0,22,0,'0/all','',NULL,0,NULL,0);
INSERT INTO "games" VALUES(6,'5ee05238ca5f45179cc29425f94b5a3b',NULL,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','0/all',0,0,0,1798195272533,1,NULL,NULL,NULL,NULL,NULL,NULL,'draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw',NULL,1798195272533,1798195272829,0,0,0,26,NULL,'redeal draw',NULL,0,NULL,0);
INSERT INTO "games" VALUES(7,'d6904bd9ba334a628c27a8ae4b066ee7',669408320,'3c2hQsTd9d8dQdAc9h9s2sTh9cQhJh3dTs7hJcAd4hQc6cAh8s5hKc8c3sJd7c5d2d3h8h4sTc6d6s4dKd5cKhJs7s2c5sKs4c6hAs7d','2/pyramid',52,0,0,1798220724836,1,NULL,NULL,NULL,NULL,NULL,NULL,'Kc Ah+Qc 5h+8s 6c+7h 3s+Ts 3d+Th draw draw 5d+8c 2d+Jc draw draw draw draw draw draw 4d+9c Kd draw Kh 2s+Js Ad+Qd Ac+Qh 4h+9h draw 2c+Jh draw Ks 4c+9s 5s+8d draw draw draw redeal draw draw 3h+Td draw 4s+9d draw draw draw draw draw draw As+Qs 6h+7d redeal 2h+Jd draw draw 3c+Tc',NULL,1798220724836,1798220725780,0,0,0,0,NULL,'',NULL,1275,'win/37/2026-03-10',1);
CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY,
        cards TEXT NOT NULL,
        rules TEXT NOT NULL,
        line TEXT NOT NULL,
        is_own INTEGER NOT NULL,
        is_missed INTEGER NOT NULL,
        is_solved INTEGER NOT NULL,
        times_shown INTEGER NOT NULL,
        UNIQUE (cards, rules, line)
    );
INSERT INTO "puzzles" VALUES(1,'Tc7cTd7hJd4cQcAsQh2cAd6h4dJsTh2s9hTs3d8h9d5d5sAh7d9c2h8d3s8c2dJhAcQs3c5h4sJc6d6cQd7s9s8s6sKc5c3hKsKhKd4h','0/all','5d+8d draw draw draw',1,1,0,1);
CREATE TABLE studies (
        game_id INTEGER PRIMARY KEY REFERENCES games,
        played_at INTEGER NOT NULL,
        accuracy REAL,
        habits TEXT NOT NULL
    );
CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX best_times ON games (rules, helped, win_ms) WHERE win_ms IS NOT NULL;
CREATE INDEX fewest_moves ON games (rules, helped, win_moves) WHERE win_moves IS NOT NULL;
CREATE INDEX games_in_order ON games (sequence, uid);
CREATE INDEX results ON games (rules, sequence, uid, win_moves, helped, stuck)
        WHERE sequence IS NOT NULL AND challenge IS NULL;
CREATE INDEX best_scores ON games (rules, score)
        WHERE sequence IS NOT NULL AND challenge IS NULL;
CREATE INDEX challenges ON games (challenge, stars) WHERE challenge IS NOT NULL;
CREATE INDEX results_by_grade ON games (rules, grade, win_moves)
        WHERE sequence IS NOT NULL AND graded_rules = rules;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',7);
COMMIT;
PRAGMA application_id = 1348031025;
PRAGMA user_version = 2;
