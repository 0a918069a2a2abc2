// Written by tools/write_protocol.py from the Python, which is the place to change it.

/** @typedef {Message | string | number} Parameter */
/**
 * @typedef {{template: string, plural?: string, params?: Record<string, Parameter>}
 *   | {format: "verbatim" | "sentences" | "or" | "list" | "day" | "date" | "month" | "percent", value: any}} Message
 */

export const RULE_SETS = {"0/all": {"game": "pyramid", "redeals": "0", "goal": "all", "switches": []}, "0/all/open-sides": {"game": "pyramid", "redeals": "0", "goal": "all", "switches": ["open-sides"]}, "0/all/overlap": {"game": "pyramid", "redeals": "0", "goal": "all", "switches": ["overlap"]}, "0/all/overlap/open-sides": {"game": "pyramid", "redeals": "0", "goal": "all", "switches": ["overlap", "open-sides"]}, "0/pyramid": {"game": "pyramid", "redeals": "0", "goal": "pyramid", "switches": []}, "0/pyramid/open-sides": {"game": "pyramid", "redeals": "0", "goal": "pyramid", "switches": ["open-sides"]}, "0/pyramid/overlap": {"game": "pyramid", "redeals": "0", "goal": "pyramid", "switches": ["overlap"]}, "0/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "0", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "1/all": {"game": "pyramid", "redeals": "1", "goal": "all", "switches": []}, "1/all/open-sides": {"game": "pyramid", "redeals": "1", "goal": "all", "switches": ["open-sides"]}, "1/all/overlap": {"game": "pyramid", "redeals": "1", "goal": "all", "switches": ["overlap"]}, "1/all/overlap/open-sides": {"game": "pyramid", "redeals": "1", "goal": "all", "switches": ["overlap", "open-sides"]}, "1/pyramid": {"game": "pyramid", "redeals": "1", "goal": "pyramid", "switches": []}, "1/pyramid/open-sides": {"game": "pyramid", "redeals": "1", "goal": "pyramid", "switches": ["open-sides"]}, "1/pyramid/overlap": {"game": "pyramid", "redeals": "1", "goal": "pyramid", "switches": ["overlap"]}, "1/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "1", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "2/all": {"game": "pyramid", "redeals": "2", "goal": "all", "switches": []}, "2/all/open-sides": {"game": "pyramid", "redeals": "2", "goal": "all", "switches": ["open-sides"]}, "2/all/overlap": {"game": "pyramid", "redeals": "2", "goal": "all", "switches": ["overlap"]}, "2/all/overlap/open-sides": {"game": "pyramid", "redeals": "2", "goal": "all", "switches": ["overlap", "open-sides"]}, "2/pyramid": {"game": "pyramid", "redeals": "2", "goal": "pyramid", "switches": []}, "2/pyramid/open-sides": {"game": "pyramid", "redeals": "2", "goal": "pyramid", "switches": ["open-sides"]}, "2/pyramid/overlap": {"game": "pyramid", "redeals": "2", "goal": "pyramid", "switches": ["overlap"]}, "2/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "2", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "3/all": {"game": "pyramid", "redeals": "3", "goal": "all", "switches": []}, "3/all/open-sides": {"game": "pyramid", "redeals": "3", "goal": "all", "switches": ["open-sides"]}, "3/all/overlap": {"game": "pyramid", "redeals": "3", "goal": "all", "switches": ["overlap"]}, "3/all/overlap/open-sides": {"game": "pyramid", "redeals": "3", "goal": "all", "switches": ["overlap", "open-sides"]}, "3/pyramid": {"game": "pyramid", "redeals": "3", "goal": "pyramid", "switches": []}, "3/pyramid/open-sides": {"game": "pyramid", "redeals": "3", "goal": "pyramid", "switches": ["open-sides"]}, "3/pyramid/overlap": {"game": "pyramid", "redeals": "3", "goal": "pyramid", "switches": ["overlap"]}, "3/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "3", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "4/all": {"game": "pyramid", "redeals": "4", "goal": "all", "switches": []}, "4/all/open-sides": {"game": "pyramid", "redeals": "4", "goal": "all", "switches": ["open-sides"]}, "4/all/overlap": {"game": "pyramid", "redeals": "4", "goal": "all", "switches": ["overlap"]}, "4/all/overlap/open-sides": {"game": "pyramid", "redeals": "4", "goal": "all", "switches": ["overlap", "open-sides"]}, "4/pyramid": {"game": "pyramid", "redeals": "4", "goal": "pyramid", "switches": []}, "4/pyramid/open-sides": {"game": "pyramid", "redeals": "4", "goal": "pyramid", "switches": ["open-sides"]}, "4/pyramid/overlap": {"game": "pyramid", "redeals": "4", "goal": "pyramid", "switches": ["overlap"]}, "4/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "4", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "unlimited/all": {"game": "pyramid", "redeals": "unlimited", "goal": "all", "switches": []}, "unlimited/all/open-sides": {"game": "pyramid", "redeals": "unlimited", "goal": "all", "switches": ["open-sides"]}, "unlimited/all/overlap": {"game": "pyramid", "redeals": "unlimited", "goal": "all", "switches": ["overlap"]}, "unlimited/all/overlap/open-sides": {"game": "pyramid", "redeals": "unlimited", "goal": "all", "switches": ["overlap", "open-sides"]}, "unlimited/pyramid": {"game": "pyramid", "redeals": "unlimited", "goal": "pyramid", "switches": []}, "unlimited/pyramid/open-sides": {"game": "pyramid", "redeals": "unlimited", "goal": "pyramid", "switches": ["open-sides"]}, "unlimited/pyramid/overlap": {"game": "pyramid", "redeals": "unlimited", "goal": "pyramid", "switches": ["overlap"]}, "unlimited/pyramid/overlap/open-sides": {"game": "pyramid", "redeals": "unlimited", "goal": "pyramid", "switches": ["overlap", "open-sides"]}, "traditional/0": {"game": "traditional", "redeals": "0", "goal": "pyramid", "switches": []}, "traditional/1": {"game": "traditional", "redeals": "1", "goal": "pyramid", "switches": []}, "traditional/2": {"game": "traditional", "redeals": "2", "goal": "pyramid", "switches": []}, "traditional/3": {"game": "traditional", "redeals": "3", "goal": "pyramid", "switches": []}, "traditional/4": {"game": "traditional", "redeals": "4", "goal": "pyramid", "switches": []}, "traditional/unlimited": {"game": "traditional", "redeals": "unlimited", "goal": "pyramid", "switches": []}, "tuts-tomb/0": {"game": "tuts-tomb", "redeals": "0", "goal": "pyramid", "switches": ["overlap"]}, "tuts-tomb/1": {"game": "tuts-tomb", "redeals": "1", "goal": "pyramid", "switches": ["overlap"]}, "tuts-tomb/2": {"game": "tuts-tomb", "redeals": "2", "goal": "pyramid", "switches": ["overlap"]}, "tuts-tomb/3": {"game": "tuts-tomb", "redeals": "3", "goal": "pyramid", "switches": ["overlap"]}, "tuts-tomb/4": {"game": "tuts-tomb", "redeals": "4", "goal": "pyramid", "switches": ["overlap"]}, "tuts-tomb/unlimited": {"game": "tuts-tomb", "redeals": "unlimited", "goal": "pyramid", "switches": ["overlap"]}, "apophis/0": {"game": "apophis", "redeals": "0", "goal": "all", "switches": []}, "apophis/1": {"game": "apophis", "redeals": "1", "goal": "all", "switches": []}, "apophis/2": {"game": "apophis", "redeals": "2", "goal": "all", "switches": []}, "apophis/3": {"game": "apophis", "redeals": "3", "goal": "all", "switches": []}, "apophis/4": {"game": "apophis", "redeals": "4", "goal": "all", "switches": []}, "apophis/unlimited": {"game": "apophis", "redeals": "unlimited", "goal": "all", "switches": []}, "giza": {"game": "giza", "redeals": "0", "goal": "all", "switches": []}};
export const PRESETS = {"classic": {"rules": "0/all", "title": /** @type {Message} */ ({"template": "Classic"}), "summary": /** @type {Message} */ ({"template": "All 52 cards, in one pass."})}, "three_passes": {"rules": "2/all", "title": /** @type {Message} */ ({"template": "Three passes"}), "summary": /** @type {Message} */ ({"template": "All 52 cards, two redeals."})}, "relaxed": {"rules": "2/pyramid", "title": /** @type {Message} */ ({"template": "Relaxed"}), "summary": /** @type {Message} */ ({"template": "Microsoft\u2019s: three passes, pyramid only."})}, "traditional": {"rules": "traditional/2", "title": /** @type {Message} */ ({"template": "Traditional"}), "summary": /** @type {Message} */ ({"template": "A face-down stock, drawn singly."})}, "tuts_tomb": {"rules": "tuts-tomb/unlimited", "title": /** @type {Message} */ ({"template": "Tut\u2019s Tomb"}), "summary": /** @type {Message} */ ({"template": "Draw three, as often as you like."})}, "apophis": {"rules": "apophis/2", "title": /** @type {Message} */ ({"template": "Apophis"}), "summary": /** @type {Message} */ ({"template": "Three wastes, and all 52 to clear."})}, "giza": {"rules": "giza", "title": /** @type {Message} */ ({"template": "Giza"}), "summary": /** @type {Message} */ ({"template": "All cards face up: pure skill."})}};
export const FAMILY = {"pyramid": {"title": /** @type {Message} */ ({"template": "Pyramid"}), "summary": /** @type {Message} */ ({"template": "The stock\u2019s top card is face up."}), "piles_in_words": /** @type {Message} */ ({"template": "You can use any uncovered pyramid card, the top of the stock and the top of the waste, in any combination. Drawing moves the stock\u2019s top card to the waste."}), "piles": 1, "draw": 1, "is_stock_open": true, "fanned": 1, "redeals": 0, "goal": "all", "overlap": false, "has_options": true, "pile_names": ["waste"]}, "traditional": {"title": /** @type {Message} */ ({"template": "Traditional"}), "summary": /** @type {Message} */ ({"template": "A face-down stock, drawn singly."}), "piles_in_words": /** @type {Message} */ ({"template": "You can use any uncovered pyramid card and the top of the waste. The stock is face down: drawing turns its top card onto the waste."}), "piles": 1, "draw": 1, "is_stock_open": false, "fanned": 1, "redeals": 2, "goal": "pyramid", "overlap": false, "has_options": false, "pile_names": ["waste"]}, "tuts-tomb": {"title": /** @type {Message} */ ({"template": "Tut\u2019s Tomb"}), "summary": /** @type {Message} */ ({"template": "Draw three, as often as you like."}), "piles_in_words": /** @type {Message} */ ({"template": "You can use any uncovered pyramid card and the top of the waste. Drawing turns three cards onto the waste, so taking one changes what the next pass brings up."}), "piles": 1, "draw": 3, "is_stock_open": false, "fanned": 3, "redeals": null, "goal": "pyramid", "overlap": true, "has_options": false, "pile_names": ["waste"]}, "apophis": {"title": /** @type {Message} */ ({"template": "Apophis"}), "summary": /** @type {Message} */ ({"template": "Three wastes, and all 52 to clear."}), "piles_in_words": /** @type {Message} */ ({"template": "You can use any uncovered pyramid card and the top of each of three wastes. Drawing deals a card to each. A redeal gathers them from the right, bottom card first."}), "piles": 3, "draw": 3, "is_stock_open": false, "fanned": 1, "redeals": 2, "goal": "all", "overlap": false, "has_options": false, "pile_names": ["waste-1", "waste-2", "waste-3"]}, "giza": {"title": /** @type {Message} */ ({"template": "Giza"}), "summary": /** @type {Message} */ ({"template": "All cards face up: pure skill."}), "piles_in_words": /** @type {Message} */ ({"template": "You can use any uncovered pyramid card and the top of each of eight piles. There is no stock, and nothing is hidden."}), "piles": 8, "draw": 0, "is_stock_open": false, "fanned": 3, "redeals": 0, "goal": "all", "overlap": false, "has_options": false, "pile_names": ["pile-1", "pile-2", "pile-3", "pile-4", "pile-5", "pile-6", "pile-7", "pile-8"]}};
export const REDEAL_CHOICES = ["0", "1", "2", "3", "4", "unlimited"];
export const KIND_TITLES = {"easy": /** @type {Message} */ ({"template": "Easy"}), "medium": /** @type {Message} */ ({"template": "Medium"}), "hard": /** @type {Message} */ ({"template": "Hard"}), "any": /** @type {Message} */ ({"template": "Any shuffle"})};
export const IMPORT_LIMIT = 200000000;
export const GAP = "--";
export const UNKNOWN = "??";

/**
 * @typedef {{
 *   "hint": {revision: number, fair?: boolean | null},
 *   "hint/answer": {revision: number},
 *   "grade": {revision: number},
 *   "finish": {revision: number, elapsed_ms?: number},
 *   "review": {revision: number, id?: number | null, line_id?: string | null},
 *   "review/comment": {revision: number, id?: number | null, line_id?: string | null, made: number},
 *   "review/summary": {revision: number, id?: number | null, line_id?: string | null},
 *   "review/answer": {revision: number, id?: number | null, line_id?: string | null},
 *   "review/step": {revision: number, id?: number | null, line_id?: string | null, made: number},
 *   "runs": {},
 *   "run/new": {revision: number, elapsed_ms?: number},
 *   "run/go-on": {revision: number, elapsed_ms?: number, place?: string | null},
 *   "run/give-up": {revision: number, elapsed_ms?: number},
 *   "new/find": {revision: number, elapsed_ms?: number, rules?: string | null, kind?: "easy" | "medium" | "hard" | "any" | null},
 *   "new": {revision: number, elapsed_ms?: number, rules?: string | null, kind?: "easy" | "medium" | "hard" | "any" | null},
 *   "welcome": {revision: number, elapsed_ms?: number, rules: string},
 *   "numbered": {revision: number, elapsed_ms?: number, rules?: string | null, text: string},
 *   "typed": {revision: number, elapsed_ms?: number, parts: Partial<Record<string, Array<string>>>, rules: string},
 *   "lesson": {revision: number, elapsed_ms?: number},
 *   "open": {revision: number, elapsed_ms?: number, query: string},
 *   "daily": {revision: number, elapsed_ms?: number, day: string, rules?: string | null, grade?: "easy" | "medium" | "hard" | null},
 *   "resume": {revision: number, elapsed_ms?: number, id: number, line_id?: string | null},
 *   "replay": {revision: number, elapsed_ms?: number, id: number},
 *   "back": {revision: number, elapsed_ms?: number},
 *   "challenge/new": {revision: number, elapsed_ms?: number, kind: "score" | "rank" | "moves"},
 *   "challenge/daily": {revision: number, elapsed_ms?: number, day: string},
 *   "challenge/totals": {},
 *   "statistics": {},
 *   "games": {skip?: number},
 *   "export": {},
 *   "import": Blob,
 *   "import/step": {id: string, step: number},
 *   "view": {},
 *   "link": {},
 *   "pulse": {revision: number, elapsed_ms?: number},
 *   "move": {revision: number, elapsed_ms?: number, move: string},
 *   "undo": {revision: number, elapsed_ms?: number},
 *   "redo": {revision: number, elapsed_ms?: number},
 *   "seek": {revision: number, elapsed_ms?: number, made: number},
 *   "restart": {revision: number, elapsed_ms?: number},
 *   "options": {revision: number, elapsed_ms?: number, switches?: Partial<Record<string, boolean>>, cloth?: "nile" | "dusk" | "sand" | null, language?: string | null, rules?: string | null, game_id?: number | null, restart?: boolean},
 *   "progress": {},
 *   "progress/study": {revision: number},
 *   "puzzle/find": {revision: number, rules?: string | null},
 *   "puzzle/open": {revision: number, elapsed_ms?: number, id: number},
 *   "result": {revision: number, today: string},
 *   "result/fewest": {revision: number, id?: number | null, line_id?: string | null},
 *   "solve/read": {text: string, rules: string},
 *   "solve/answer": {parts: Partial<Record<string, Array<string>>>, rules: string, followed: Array<string>, aim?: "points" | "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "boards" | null, must_win?: boolean, need?: number | null},
 *   "today": {day: string, today: string},
 *   "medals": {},
 *   "remark": {revision: number, today: string, retry_from?: number | null},
 * }} Takes
 */

/**
 * @typedef {{
 *   "hint": Advice,
 *   "hint/answer": Remark | null,
 *   "grade": Graded,
 *   "finish": View,
 *   "review": OpenedReview,
 *   "review/comment": Comment,
 *   "review/summary": Summary,
 *   "review/answer": Answer,
 *   "review/step": Step,
 *   "runs": Runs,
 *   "run/new": View,
 *   "run/go-on": View,
 *   "run/give-up": View,
 *   "new/find": boolean,
 *   "new": View,
 *   "welcome": View,
 *   "numbered": View,
 *   "typed": View,
 *   "lesson": View,
 *   "open": View,
 *   "daily": View,
 *   "resume": View,
 *   "replay": View,
 *   "back": View,
 *   "challenge/new": View,
 *   "challenge/daily": View,
 *   "challenge/totals": ChallengeTotals,
 *   "statistics": Array<Totals>,
 *   "games": PastGames,
 *   "export": Blob,
 *   "import": Imported,
 *   "import/step": Imported,
 *   "view": View,
 *   "link": string,
 *   "pulse": Pulse,
 *   "move": View,
 *   "undo": View,
 *   "redo": View,
 *   "seek": View,
 *   "restart": View,
 *   "options": View,
 *   "progress": Progress,
 *   "progress/study": boolean,
 *   "puzzle/find": number,
 *   "puzzle/open": View,
 *   "result": Result,
 *   "result/fewest": number | null,
 *   "solve/read": Entry,
 *   "solve/answer": Solved,
 *   "today": DayAndMonth,
 *   "medals": Shelf,
 *   "remark": Unasked,
 * }} Gives
 */

/**
 * @typedef {{
 *   "error": Message,
 *   "code": "unknown" | "refused" | "illegal" | "needs_restart" | "stale" | "storage",
 *   "view": View | null,
 * }} Refusal
 */

/**
 * @typedef {{
 *   "moves": Array<string>,
 *   "remarks": Array<Remark>,
 * }} Advice
 */

/**
 * @typedef {{
 *   "text": Message | null,
 *   "hinted": Array<string>,
 *   "hints_stock": boolean,
 *   "blocking": Array<string>,
 *   "offers": Array<Offer>,
 * }} Remark
 */

/**
 * @typedef {{
 *   "grade": "easy" | "medium" | "hard" | "unwinnable",
 *   "headline": Message,
 *   "remark": Message,
 * }} Graded
 */

/**
 * @typedef {{
 *   "revision": number,
 *   "game_id": number,
 *   "number": number | null,
 *   "rules": string,
 *   "rules_title": Message,
 *   "next_rules_title": Message | null,
 *   "kind": "easy" | "medium" | "hard" | "any" | "regrade",
 *   "daily": string | null,
 *   "board": Board,
 *   "score_before": number,
 *   "line_length": number,
 *   "elapsed_ms": number,
 *   "clock_runs": boolean,
 *   "settings": Settings,
 *   "can": Abilities,
 *   "headline": Message,
 *   "deal_name": Message,
 *   "aim": Message,
 *   "message": Message,
 *   "offers": Array<Offer>,
 *   "move_to_show": string | null,
 *   "next_game": Offer | null,
 *   "help": Help,
 *   "rules_note": Message | null,
 *   "follows_a_win": boolean,
 * }} View
 */

/**
 * @typedef {{
 *   "view": View,
 *   "summary": Message,
 *   "losing_move": number | null,
 *   "weighed_moves": number,
 *   "opens_at": number,
 *   "retry_limit": number | null,
 *   "watch_label": Message | null,
 *   "watching": Message,
 *   "has_luck": boolean,
 *   "counts_fewest": boolean,
 * }} OpenedReview
 */

/**
 * @typedef {{
 *   "title": Message | null,
 *   "tone": "best" | "good" | "inaccuracy" | "mistake" | "blunder" | "excused" | null,
 *   "detail": Message,
 *   "cards": Array<string>,
 *   "cost": number,
 *   "cost_in_words": Message | null,
 *   "luck": number,
 * }} Comment
 */

/**
 * @typedef {{
 *   "remark": Message | null,
 *   "figures": Message | null,
 * }} Summary
 */

/**
 * @typedef {{
 *   "starts_at": number,
 *   "steps": Array<Step>,
 * }} Answer
 */

/**
 * @typedef {{
 *   "board": Board,
 *   "caption": Message,
 *   "hinted": Array<string>,
 *   "hints_stock": boolean,
 * }} Step
 */

/**
 * @typedef {{
 *   "unfinished": Array<ListedRun>,
 *   "best_clean": Array<ListedRun>,
 *   "best_helped": Array<ListedRun>,
 * }} Runs
 */

/**
 * @typedef {{
 *   "played": number,
 *   "met": number,
 *   "stars": number,
 * }} ChallengeTotals
 */

/**
 * @typedef {{
 *   "rules": string,
 *   "title": Message,
 *   "played": number,
 *   "won": number,
 *   "win_rate": Message,
 *   "streak": number,
 *   "best_streak": number,
 *   "clean": Wins,
 *   "helped": Wins,
 *   "recent": Array<"clean" | "helped" | "not_won">,
 *   "best_score": number,
 *   "grades": Array<GradeTotals>,
 * }} Totals
 */

/**
 * @typedef {{
 *   "games": Array<PastGame>,
 *   "newer": number | null,
 *   "older": number | null,
 * }} PastGames
 */

/**
 * @typedef {{
 *   "id": string,
 *   "is_done": boolean,
 *   "games_checked": number,
 *   "added": number,
 *   "continued": number,
 *   "branched": number,
 *   "known": number,
 *   "puzzles": number,
 * }} Imported
 */

/**
 * @typedef {{
 *   "revision": number,
 *   "elapsed_ms": number,
 * }} Pulse
 */

/**
 * @typedef {{
 *   "accuracies": Array<number>,
 *   "accuracy": Message | null,
 *   "weakness": Weakness | null,
 *   "games_to_study": number,
 *   "puzzles_solved": number,
 *   "puzzles_waiting": number,
 *   "puzzle_level": number,
 * }} Progress
 */

/**
 * @typedef {{
 *   "conclusion": Conclusion,
 *   "way_back": Offer | null,
 *   "is_feat": boolean,
 *   "records": Array<Message>,
 *   "streak": Streak,
 *   "to_share": Array<Message>,
 *   "shares_the_best": boolean,
 *   "counts_fewest": boolean,
 *   "next_game": Offer | null,
 *   "addition": Addition | null,
 *   "shows_play": boolean,
 * }} Result
 */

/**
 * @typedef {{
 *   "parts": Partial<Record<string, Array<string>>>,
 *   "rules": string,
 *   "rules_title": Message,
 *   "caution": Message,
 * }} Entry
 */

/**
 * @typedef {{
 *   "summary": Message,
 *   "steps": Array<Instruction>,
 *   "end": Picture,
 *   "starts_after": number,
 *   "goes_on": boolean,
 *   "asks_for": number | null,
 *   "alternative": Alternative | null,
 *   "is_won": boolean,
 *   "gains": Array<number>,
 * }} Solved
 */

/**
 * @typedef {{
 *   "day": string,
 *   "game": Message,
 *   "deals": Array<DealOfDay>,
 *   "streak": number,
 *   "month": Month,
 * }} DayAndMonth
 */

/**
 * @typedef {{
 *   "months": Array<Month>,
 *   "needed": Array<number>,
 * }} Shelf
 */

/**
 * @typedef {{
 *   "remark": Remark | null,
 *   "is_retrying": boolean,
 * }} Unasked
 */

/**
 * @typedef {{
 *   "label": Message,
 *   "does": string,
 *   "body": Partial<Record<string, string | number>>,
 *   "is_primary": boolean,
 *   "afterwards": Message | null,
 *   "note": Message | null,
 * }} Offer
 */

/**
 * @typedef {{
 *   "pyramid": Array<Placed | null>,
 *   "game": "pyramid" | "traditional" | "tuts-tomb" | "apophis" | "giza",
 *   "stock": Pile | null,
 *   "piles": Array<Pile>,
 *   "discard": Pile,
 *   "ranks_left": Array<number>,
 *   "redeals_left": number | null,
 *   "legal_moves": Array<string>,
 *   "no_turn": Message | null,
 *   "status": "playing" | "won" | "stuck",
 *   "made": number,
 *   "last_move": string | null,
 *   "score": number,
 *   "bonuses": Array<RowBonus>,
 * }} Board
 */

/**
 * @typedef {{
 *   "reverse_layering": boolean,
 *   "show_timer": boolean,
 *   "show_score": boolean,
 *   "show_ranks": boolean,
 *   "warn_when_lost": boolean,
 *   "fair_hints": boolean,
 *   "sounds": boolean,
 *   "large_print": boolean,
 *   "one_tap": boolean,
 *   "other_hand": boolean,
 *   "dark_table": boolean,
 *   "rules": string,
 *   "deal_kind": "easy" | "medium" | "hard" | "any",
 *   "cloth": "nile" | "dusk" | "sand",
 *   "language": string,
 * }} Settings
 */

/**
 * @typedef {{
 *   "undo": boolean,
 *   "redo": boolean,
 *   "draw": boolean,
 *   "fan": boolean,
 *   "hint": boolean,
 *   "review": boolean,
 *   "grade": boolean,
 *   "regrade": boolean,
 *   "change_rules": boolean,
 *   "give_up": boolean,
 *   "count_redeals": boolean,
 *   "remark": boolean,
 * }} Abilities
 */

/**
 * @typedef {{
 *   "title": Message,
 *   "rules": Array<Message>,
 *   "tips_for": string | null,
 *   "tips_title": Message | null,
 * }} Help
 */

/**
 * @typedef {{
 *   "place": string,
 *   "played_at": number,
 *   "score": number,
 *   "cleared": number,
 *   "lives": number,
 *   "helped": boolean,
 * }} ListedRun
 */

/**
 * @typedef {{
 *   "won": number,
 *   "best_time_ms": number | null,
 *   "fewest_moves": number | null,
 * }} Wins
 */

/**
 * @typedef {{
 *   "grade": "easy" | "medium" | "hard",
 *   "played": number,
 *   "won": number,
 *   "win_rate": Message,
 * }} GradeTotals
 */

/**
 * @typedef {{
 *   "id": number,
 *   "deal_name": Message,
 *   "started_at": number,
 *   "is_replay": boolean,
 *   "is_in_play": boolean,
 *   "best": Try,
 *   "tries": Array<Try>,
 * }} PastGame
 */

/**
 * @typedef {{
 *   "title": Message,
 *   "tip": Message,
 * }} Weakness
 */

/**
 * @typedef {{
 *   "title": Message,
 *   "detail": Message,
 *   "is_worth_retrying": boolean,
 *   "stars": number | null,
 *   "verdict": Message | null,
 *   "rewind_to": number | null,
 * }} Conclusion
 */

/**
 * @typedef {{
 *   "name": Message,
 *   "figure": Message | null,
 *   "note": Message | null,
 * }} Streak
 */

/**
 * @typedef {{
 *   "text": Message,
 *   "month": Month,
 *   "is_new_medal": boolean,
 * }} Addition
 */

/**
 * @typedef {{
 *   "title": Message,
 *   "detail": Message,
 *   "moves": string,
 *   "before": Picture,
 * }} Instruction
 */

/**
 * @typedef {{
 *   "pyramid": Array<Spot>,
 *   "piles": Array<Heap>,
 * }} Picture
 */

/**
 * @typedef {{
 *   "label": Message,
 *   "rules": string,
 *   "rules_title": Message,
 *   "aim": "points" | "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | null,
 *   "must_win": boolean,
 *   "steps_kept": number | null,
 * }} Alternative
 */

/**
 * @typedef {{
 *   "offer": Offer,
 *   "as_next": Message | null,
 *   "game_id": number | null,
 *   "is_won": boolean,
 *   "stars": number | null,
 *   "points": number,
 * }} DealOfDay
 */

/**
 * @typedef {{
 *   "first": string,
 *   "points": number,
 *   "medal": "bronze" | "silver" | "gold" | null,
 *   "next_medal": "bronze" | "silver" | "gold" | null,
 *   "next_at": number | null,
 *   "days_won": number,
 *   "is_every_day_won": boolean,
 *   "days": Partial<Record<string, Day>>,
 * }} Month
 */

/**
 * @typedef {{
 *   "card": string,
 *   "covered_by": Array<string>,
 * }} Placed
 */

/**
 * @typedef {{
 *   "name": string,
 *   "count": number,
 *   "face_up": Array<string>,
 *   "cards": Array<string>,
 * }} Pile
 */

/**
 * @typedef {{
 *   "row": number,
 *   "points": number,
 * }} RowBonus
 */

/**
 * @typedef {{
 *   "line_id": string,
 *   "title": Message,
 *   "has_other_rules": boolean,
 *   "result": "clean" | "helped" | "not_won",
 *   "is_stuck": boolean,
 *   "is_on_table": boolean,
 *   "moves": number,
 *   "time_ms": number,
 *   "score": number,
 *   "stars": number | null,
 * }} Try
 */

/**
 * @typedef {{
 *   "card": string,
 *   "is_lit": boolean,
 * }} Spot
 */

/**
 * @typedef {{
 *   "title": Message,
 *   "caption": Message | null,
 *   "count": number,
 *   "cards": Array<Spot>,
 * }} Heap
 */

/**
 * @typedef {{
 *   "is_won": boolean,
 *   "stars": number,
 * }} Day
 */
