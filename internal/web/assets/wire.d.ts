// Generated from the routes' declarations by go run ./tools/apigen. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AccountDeparture: {
            ticket: string;
            url: string;
        };
        AccountExport: {
            /** Format: date-time */
            exported: string;
            tables: {
                [key: string]: unknown[] | null;
            } | null;
            /** Format: int64 */
            version: number;
        };
        AccountFives: {
            cover_hints: boolean;
            hard: boolean;
        };
        AccountFivesInput: {
            cover_hints?: boolean;
            hard?: boolean;
        };
        AccountIdentity: {
            label: string;
            provider: string;
            subject: string;
        };
        AccountKeys: {
            buzz: string;
            consonant: string;
            deal: string;
            line: string;
            mute: string;
            pause: string;
            vowel: string;
        };
        AccountKeysInput: {
            buzz?: string;
            consonant?: string;
            deal?: string;
            line?: string;
            mute?: string;
            pause?: string;
            vowel?: string;
        };
        AccountPrivacy: {
            invisible: boolean;
            private: boolean;
            share_dailies: boolean;
            unlisted: boolean;
        };
        AccountPrivacyInput: {
            invisible?: boolean;
            private?: boolean;
            share_dailies?: boolean;
            unlisted?: boolean;
        };
        AccountReturnInput: {
            code?: string;
            error?: string;
            error_description?: string;
            state?: string;
            ticket?: string;
        };
        AccountSound: {
            /** Format: int64 */
            clock: number;
            muted: boolean;
            /** Format: int64 */
            results: number;
            /** Format: int64 */
            tiles: number;
        };
        AccountSoundInput: {
            /** Format: int64 */
            clock?: number;
            muted?: boolean;
            /** Format: int64 */
            results?: number;
            /** Format: int64 */
            tiles?: number;
        };
        AccountSummary: {
            /** Format: int64 */
            cryptics: number;
            /** Format: int64 */
            devices: number;
            /** Format: int64 */
            fives: number;
            identities: components["schemas"]["AccountIdentity"][];
            /** Format: int64 */
            matches: number;
        };
        AccountTicket: {
            email: string;
            /** Format: date-time */
            expires: string;
            ticket: string;
        };
        AccountTransfer: {
            code: string;
            /** Format: date-time */
            expires: string;
        };
        AccountWays: {
            mail: boolean;
            provider: string;
        };
        Activity: {
            friends: components["schemas"]["Person"][];
            matches: components["schemas"]["Fixture"][];
            /** Format: int64 */
            others: number;
            soon: components["schemas"]["Upcoming"][];
        };
        ArenaAdvice: {
            find?: boolean;
            growth?: components["schemas"]["LettersGrowth"];
            lesson?: components["schemas"]["CoachLesson"];
            mend?: components["schemas"]["CoachMend"];
            shortest?: string;
            stem?: components["schemas"]["LettersStem"];
        };
        ArenaDailyStanding: {
            /** Format: int64 */
            day: number;
            estimated?: boolean;
            match?: string;
            /** Format: int64 */
            most?: number;
            /** Format: int64 */
            percentile?: number;
            /** Format: int64 */
            score: number;
            state: string;
            /** Format: int64 */
            streak: number;
        };
        ArenaDailyTries: {
            days: components["schemas"]["ArenaDailyTry"][];
        };
        ArenaDailyTry: {
            /** Format: int64 */
            day: number;
            match?: string;
            /** Format: int64 */
            score: number;
            state: string;
        };
        ArenaQuestionInput: {
            entry?: string;
            junior?: boolean;
            pack?: string;
            rack?: string;
            spelling?: string;
            /** Format: int64 */
            target?: number;
            tiles?: number[];
        };
        Band: {
            /** Format: int64 */
            max?: number;
            /** Format: int64 */
            min?: number;
        };
        BandInput: {
            /** Format: int64 */
            max?: number;
            /** Format: int64 */
            min?: number;
        };
        Challenge: {
            audience?: string;
            code?: string;
            from: components["schemas"]["Person"];
            game?: string;
            id: string;
            options?: components["schemas"]["MatchOptions"];
            /** Format: date-time */
            posted: string;
            range: components["schemas"]["Band"];
            region?: string;
            rematch: boolean;
            status: string;
            to?: string;
        };
        Challenges: {
            challenges: components["schemas"]["Challenge"][];
        };
        ChatLine: {
            emote?: string;
            name?: string;
            player?: string;
            /** Format: int64 */
            seat: number;
            text?: string;
        };
        Circle: {
            asked: components["schemas"]["Person"][];
            asking: components["schemas"]["Person"][];
            blocked: components["schemas"]["Person"][];
            code: string;
            friends: components["schemas"]["Friend"][];
            met: components["schemas"]["Person"][];
        };
        CoachChange: {
            kind: string;
            /** Format: int64 */
            number?: number;
            op?: string;
            /** Format: int64 */
            tile?: number;
        };
        CoachLesson: {
            /** Format: double */
            difficulty: number;
            factors?: number[];
            idea: string;
            method: string;
            /** Format: int64 */
            near?: number;
            steps: components["schemas"]["NumbersStep"][];
            /** Format: int64 */
            value: number;
        };
        CoachMend: {
            changes: components["schemas"]["CoachChange"][];
            method: string;
            steps: components["schemas"]["NumbersStep"][];
        };
        CoachMove: {
            exact: boolean;
            examples: string[];
            /** Format: double */
            expected: number;
            /** Format: int64 */
            groups: number;
            guess: string;
            /** Format: int64 */
            largest: number;
            /** Format: int64 */
            left: number;
            possible: boolean;
            wider: boolean;
        };
        CoachStep: {
            /** Format: int64 */
            after: number;
            /** Format: int64 */
            before: number;
            better?: string;
            exact: boolean;
            guess: string;
            /** Format: int64 */
            luck: number;
            marks: string;
            /** Format: int64 */
            skill: number;
        };
        ComplaintInput: {
            cause?: string;
            match?: string;
            player?: string;
        };
        ConsentInput: {
            agreed?: boolean;
        };
        CrashMatchInput: {
            id?: string;
            seed?: string;
        };
        CrashReportInput: {
            detail?: string;
            kind?: string;
            matches?: components["schemas"]["CrashMatchInput"][];
            route?: string;
            sent?: boolean;
            system?: string;
            /** Format: date-time */
            time?: string;
            version?: string;
        };
        CreatedMatch: {
            id: string;
        };
        CrypticResult: {
            date: string;
            /** Format: int64 */
            hints: number;
            /** Format: int64 */
            letters: number;
            on_day: boolean;
            play: string;
            /** Format: int64 */
            seconds: number;
            solved: boolean;
        };
        CrypticResultInput: {
            date?: string;
            /** Format: int64 */
            hints?: number;
            /** Format: int64 */
            letters?: number;
            on_day?: boolean;
            play?: string;
            /** Format: int64 */
            seconds?: number;
            solved?: boolean;
        };
        CrypticResults: {
            results: components["schemas"]["CrypticResult"][];
        };
        CrypticResultsInput: {
            results?: components["schemas"]["CrypticResultInput"][];
        };
        CrypticStanding: {
            /** Format: int64 */
            ahead: number;
            /** Format: int64 */
            place: number;
            /** Format: int64 */
            players: number;
            /** Format: int64 */
            solvers: number;
        };
        DailyResult: {
            /** Format: int64 */
            count: number;
            game: string;
            solved: boolean;
        };
        EmoteSetting: {
            shown: boolean;
        };
        EmoteSettingInput: {
            shown?: boolean;
        };
        Failure: {
            error: string;
            reason: components["schemas"]["Reason"] | null;
        };
        FivesAnalysis: {
            solver: components["schemas"]["SolverRow"][];
            steps: components["schemas"]["CoachStep"][];
        };
        FivesCrowd: {
            /** Format: int64 */
            band: number;
            estimated: boolean;
            /** Format: int64 */
            percentile: number;
            shares: number[];
        };
        FivesDailyResult: {
            /** Format: int64 */
            attempts: number;
            /** Format: int64 */
            day: number;
            late: boolean;
            state: string;
        };
        FivesDays: {
            days: components["schemas"]["FivesDailyResult"][];
        };
        FivesDealInput: {
            after_play?: boolean;
            date?: string;
            /** Format: int64 */
            length?: number;
            mode?: string;
            today?: string;
        };
        FivesFeat: {
            earned: boolean;
            id: string;
        };
        FivesGuessInput: {
            /** Format: int64 */
            attempt?: number;
            today?: string;
            word?: string;
        };
        FivesHints: {
            definition?: string;
            pos?: string;
            theme?: string;
        };
        FivesOfflineGameInput: {
            /** Format: int64 */
            day?: number;
            guesses?: string[];
            hard?: boolean;
            late?: boolean;
            /** Format: date-time */
            played?: string;
        };
        FivesPositionInput: {
            /** Format: int64 */
            length?: number;
            mode?: string;
            rows?: components["schemas"]["SolverRowInput"][];
            word?: string;
        };
        FivesRating: {
            /** Format: double */
            difficulty: number;
            /** Format: int64 */
            tier: number;
        };
        FivesRecord: {
            finishes: number[];
            kind: string;
            /** Format: int64 */
            latest?: number;
            rules: components["schemas"]["SolverRules"];
            streaks?: components["schemas"]["FivesStreaks"];
        };
        FivesResult: {
            card: components["schemas"]["GlossaryCard"];
            /** Format: int64 */
            climbed?: number;
            crowd: components["schemas"]["FivesCrowd"];
            feats: string[];
            rating: components["schemas"]["FivesRating"];
            streak?: components["schemas"]["FivesStreak"];
        };
        FivesStanding: {
            bands_tenths: number[];
            best: components["schemas"]["FivesCrowd"];
            current: components["schemas"]["FivesCrowd"];
            kind: string;
            streaks: components["schemas"]["FivesStreaks"];
        };
        FivesStandings: {
            standings: components["schemas"]["FivesStanding"][];
        };
        FivesStatistics: {
            feats: components["schemas"]["FivesFeat"][];
            others: components["schemas"]["FivesRecord"][];
            records: components["schemas"]["FivesRecord"][];
            /** Format: int64 */
            rung: number;
        };
        FivesStreak: {
            /** Format: int64 */
            wins: number;
            /** Format: int64 */
            worth_tenths: number;
        };
        FivesStreaks: {
            /** Format: int64 */
            best_worth_tenths: number;
            current: components["schemas"]["FivesStreak"];
            /** Format: int64 */
            longest: number;
        };
        FivesTurn: {
            marks?: string;
            move?: components["schemas"]["CoachMove"];
            rating?: components["schemas"]["FivesRating"];
        };
        FivesView: {
            answer?: string;
            /** Format: int64 */
            attempts: number;
            /** Format: int64 */
            day?: number;
            first?: boolean;
            hard: boolean;
            hints: components["schemas"]["FivesHints"];
            id: string;
            kind: string;
            rows: components["schemas"]["SolverRow"][];
            rules: components["schemas"]["SolverRules"];
            state: string;
            /** Format: int64 */
            tier: number;
        };
        Fixture: {
            game: string;
            id: string;
            link?: string;
            options: components["schemas"]["MatchOptions"];
            public: boolean;
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            seat?: number;
            sides: components["schemas"]["Side"][];
            watchable: boolean;
        };
        Friend: {
            avatar: string;
            colour: string;
            dailies?: components["schemas"]["DailyResult"][];
            id: string;
            name: string;
            presence: string;
            private?: boolean;
            provisional: boolean;
            /** Format: int64 */
            rating: number;
        };
        GlossaryCard: {
            definition: string;
            example: string;
            origin: components["schemas"]["GlossaryOrigin"];
            pos: string;
            scene: components["schemas"]["GlossaryScene"];
            theme: string;
            word: string;
        };
        GlossaryOrigin: {
            confirmed: boolean;
            language: string;
            note: string;
            root: string;
        };
        GlossaryScene: {
            alt: string;
            backdrop: string;
            emoji: string[];
            poses?: string[];
        };
        LettersGrowth: {
            added: string;
            kind: string;
            word: string;
        };
        LettersHook: {
            letter: string;
            words: string[];
        };
        LettersStem: {
            hooks: components["schemas"]["LettersHook"][];
            seven?: string;
            word: string;
        };
        LinkOwner: {
            email: string;
        };
        ListedMatch: {
            /** Format: date-time */
            created: string;
            id: string;
            opponent?: components["schemas"]["MatchContestant"];
            /** Format: int64 */
            opponent_score: number;
            options: components["schemas"]["MatchOptions"];
            result?: components["schemas"]["MatchResult"];
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            score: number;
            /** Format: int64 */
            seat: number;
        };
        LiveMatch: {
            begun: boolean;
            game: string;
            id: string;
            opponent: components["schemas"]["Person"];
            /** Format: int64 */
            time_left?: number;
        };
        LiveRequestInput: {
            /** Format: int64 */
            id?: number;
            text?: string;
            type?: string;
        };
        LobbyChangeInput: {
            name?: string;
            no_region?: boolean;
            region?: string;
            region_guess?: string;
            share_dailies?: boolean;
        };
        LobbyState: {
            challenge?: components["schemas"]["Challenge"];
            invitations: components["schemas"]["Challenge"][];
            invited?: components["schemas"]["Person"];
            match?: components["schemas"]["LiveMatch"];
            must_sign_in: boolean;
            offer_computer?: boolean;
            region: string;
            region_chosen?: boolean;
            /** Format: int64 */
            requests: number;
            share_dailies: boolean;
            you: components["schemas"]["Person"];
        };
        LobbyUpdate: {
            state?: components["schemas"]["LobbyState"];
            type: string;
        };
        MailCodeInput: {
            code?: string;
            ticket?: string;
        };
        MailLinkInput: {
            token?: string;
        };
        MailRequestInput: {
            email?: string;
        };
        MatchAnswer: {
            /** Format: int64 */
            buzz?: number;
            /** Format: int64 */
            points: number;
            seats: number[];
            text: string;
            /** Format: int64 */
            value: number;
        };
        MatchBest: {
            everyday?: string;
            method?: string;
            /** Format: int64 */
            points: number;
            steps?: components["schemas"]["NumbersStep"][];
            /** Format: int64 */
            value?: number;
            words?: string[];
        };
        MatchCitation: {
            after?: string;
            before?: string;
            entry: string;
            listed: boolean;
            pack: string;
            sha256: string;
        };
        MatchClock: {
            /** Format: int64 */
            due?: number;
            /** Format: int64 */
            ends?: number;
            /** Format: int64 */
            left: number;
            /** Format: int64 */
            since: number;
        };
        MatchContestant: {
            level?: string;
            name?: string;
            player?: string;
        };
        MatchDesk: {
            answering?: boolean;
            buzzing?: boolean;
            done?: boolean;
            /** Format: int64 */
            forfeit?: number;
            locked_out?: boolean;
            next?: boolean;
            person: boolean;
            submitted?: boolean;
        };
        MatchEntry: {
            choices?: (components["schemas"]["MatchVerdict"] | null)[];
            lines?: (components["schemas"]["MatchVerdict"] | null)[];
            locked?: boolean;
            submitted?: components["schemas"]["MatchVerdict"];
        };
        MatchEvent: {
            /** Format: int64 */
            after?: number;
            /** Format: int64 */
            at: number;
            best?: components["schemas"]["MatchBest"];
            crucial?: boolean;
            junior?: boolean;
            kind?: string;
            /** Format: int64 */
            lag?: number;
            lines?: string[];
            pause?: string;
            points?: number[];
            rack?: string;
            result?: components["schemas"]["MatchResult"];
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            seq: number;
            /** Format: int64 */
            target?: number;
            text?: string;
            tiles?: number[];
            type: string;
            verdict?: components["schemas"]["MatchVerdict"];
        };
        MatchHeader: {
            contestants: components["schemas"]["MatchContestant"][];
            format: string;
            id: string;
            names?: string[];
            options: components["schemas"]["MatchOptions"];
            repeats?: components["schemas"]["MatchRepeat"][];
            seed: string;
            /** Format: int64 */
            version: number;
        };
        MatchOptions: {
            clock: string;
            daily?: string;
            endless?: boolean;
            junior?: boolean;
            large?: string;
            link?: string;
            order: string;
            pack?: string;
            practice?: boolean;
            rated?: boolean;
            scoring?: string;
            /** Format: int64 */
            seconds?: number;
            spelling: string;
            tournament?: string;
            untimed?: boolean;
        };
        MatchOptionsInput: {
            clock?: string;
            daily?: string;
            endless?: boolean;
            junior?: boolean;
            large?: string;
            link?: string;
            order?: string;
            pack?: string;
            practice?: boolean;
            rated?: boolean;
            scoring?: string;
            /** Format: int64 */
            seconds?: number;
            spelling?: string;
            tournament?: string;
            untimed?: boolean;
        };
        MatchRepeat: {
            answer?: string;
            junior?: boolean;
            kind: string;
            rack?: string;
            recorded?: components["schemas"]["MatchVerdict"];
            /** Format: int64 */
            target?: number;
            tiles?: number[];
        };
        MatchResult: {
            ending: string;
            /** Format: int64 */
            winner: number;
        };
        MatchRound: {
            best?: components["schemas"]["MatchBest"];
            /** Format: int64 */
            chooser: number;
            crucial?: boolean;
            junior?: boolean;
            kind: string;
            /** Format: int64 */
            number: number;
            points: number[];
            rack?: string;
            /** Format: int64 */
            target?: number;
            tiles?: number[];
            verdicts: (components["schemas"]["MatchVerdict"] | null)[];
        };
        MatchSummary: {
            best: string;
            kind: string;
            method?: string;
            /** Format: int64 */
            number: number;
            points: number[];
        };
        MatchVerdict: {
            /** Format: int64 */
            buzz?: number;
            citation?: components["schemas"]["MatchCitation"];
            reason?: components["schemas"]["Reason"];
            steps?: components["schemas"]["NumbersStep"][];
            text: string;
            valid: boolean;
            /** Format: int64 */
            value?: number;
        };
        MatchView: {
            /** Format: int64 */
            available: number;
            clock: components["schemas"]["MatchClock"];
            concealed?: boolean;
            desks: components["schemas"]["MatchDesk"][];
            entry: components["schemas"]["MatchEntry"];
            last?: boolean;
            open?: string[];
            options: components["schemas"]["MatchOptions"];
            paused?: string;
            phase: string;
            played: components["schemas"]["MatchSummary"][];
            result?: components["schemas"]["MatchResult"];
            round: components["schemas"]["MatchRound"];
            scores: number[];
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            seq: number;
            shared?: boolean;
        };
        Matches: {
            matches: components["schemas"]["ListedMatch"][];
        };
        Me: {
            avatar: string;
            bio: string;
            colour: string;
            id: string;
            name: string;
            region: string;
            signed_in: boolean;
        };
        Meaning: {
            base?: string;
            definition: string;
            pos?: string;
        };
        NewGuestInput: {
            name?: string;
        };
        NewMatchInput: {
            clock?: string;
            daily?: string;
            endless?: boolean;
            junior?: boolean;
            large?: string;
            level?: string;
            order?: string;
            practice?: boolean;
            /** Format: int64 */
            seconds?: number;
            untimed?: boolean;
        };
        NumbersStep: {
            /** Format: int64 */
            a: number;
            /** Format: int64 */
            b: number;
            op: string;
            /** Format: int64 */
            result: number;
        };
        Person: {
            avatar: string;
            colour: string;
            id: string;
            name: string;
            private?: boolean;
            provisional: boolean;
            /** Format: int64 */
            rating: number;
        };
        ProfileEditInput: {
            bio?: string;
            privacy?: components["schemas"]["AccountPrivacyInput"];
            region?: string;
        };
        RaceCreated: {
            id: string;
        };
        RaceNewRaceInput: {
            level?: string;
        };
        RaceStanding: {
            /** Format: int64 */
            badge: number;
            estimated: boolean;
            /** Format: int64 */
            percentile: number;
            /** Format: int64 */
            races: number;
        };
        RatingChange: {
            /** Format: int64 */
            after: number;
            /** Format: int64 */
            before: number;
            /** Format: int64 */
            seat: number;
        };
        RatingChanges: {
            changes: components["schemas"]["RatingChange"][];
        };
        RatingDetails: {
            bio: string;
            history: number[];
            pools?: components["schemas"]["RatingPool"][];
            region: string;
            standing: components["schemas"]["RatingStanding"];
            totals: components["schemas"]["RatingTotals"];
        };
        RatingLeaderboard: {
            places: components["schemas"]["RatingPlace"][];
            region?: string;
            /** Format: date-time */
            resets?: string;
            scope: string;
        };
        RatingPlace: {
            avatar: string;
            colour: string;
            /** Format: int64 */
            gain?: number;
            /** Format: int64 */
            games: number;
            id: string;
            name: string;
            provisional: boolean;
            /** Format: int64 */
            rank: number;
            /** Format: int64 */
            rating: number;
            you?: boolean;
        };
        RatingPool: {
            /** Format: int64 */
            games: number;
            history: number[];
            name: string;
            provisional: boolean;
            /** Format: int64 */
            rating: number;
        };
        RatingProfile: {
            avatar: string;
            colour: string;
            details?: components["schemas"]["RatingDetails"];
            id: string;
            name: string;
            privacy?: components["schemas"]["AccountPrivacy"];
            relation: string;
        };
        RatingStanding: {
            banned?: boolean;
            /** Format: int64 */
            games: number;
            provisional: boolean;
            /** Format: int64 */
            rating: number;
            warned?: boolean;
        };
        RatingTotals: {
            /** Format: int64 */
            buzz_millis: number;
            /** Format: int64 */
            draws: number;
            /** Format: int64 */
            exact: number;
            /** Format: int64 */
            letters: number;
            /** Format: int64 */
            losses: number;
            /** Format: int64 */
            solved: number;
            /** Format: int64 */
            targets: number;
            /** Format: int64 */
            wins: number;
            /** Format: int64 */
            words: number;
        };
        Reason: {
            args?: {
                [key: string]: string;
            };
            code: string;
        };
        RequestInput: {
            /** Format: int64 */
            id?: number;
            /** Format: int64 */
            large?: number;
            lines?: string[];
            pile?: string;
            /** Format: int64 */
            round?: number;
            /** Format: int64 */
            seat?: number;
            /** Format: int64 */
            slot?: number;
            text?: string;
            type?: string;
        };
        RoomGuest: {
            away?: boolean;
            hidden?: boolean;
            name: string;
            presides?: boolean;
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            team?: number;
        };
        RoomKnockInput: {
            code?: string;
            name?: string;
        };
        RoomListing: {
            closed: boolean;
            code: string;
            game: string;
            id: string;
            member: boolean;
            rules: unknown;
        };
        RoomListings: {
            rooms: components["schemas"]["RoomListing"][];
        };
        RoomOpeningInput: {
            game?: string;
            name?: string;
            presides?: boolean;
            rules?: unknown;
        };
        RoomPerson: {
            /** Format: int64 */
            gained: number;
            name: string;
            /** Format: int64 */
            place: number;
            presides?: boolean;
            /** Format: int64 */
            score: number;
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            team?: number;
        };
        RoomRequestInput: {
            /** Format: int64 */
            id?: number;
            /** Format: int64 */
            member?: number;
            move?: unknown;
            on?: boolean;
            rules?: unknown;
            /** Format: int64 */
            team?: number;
            text?: string;
            type?: string;
        };
        RoomResults: {
            rows: (string[] | null)[];
        };
        RoomSide: {
            /** Format: int64 */
            gained: number;
            /** Format: int64 */
            place: number;
            /** Format: int64 */
            score: number;
            /** Format: int64 */
            team: number;
        };
        RoomSummary: {
            chat: boolean;
            /** Format: int64 */
            games: number;
            halted?: boolean;
            /** Format: int64 */
            host: number;
            locked: boolean;
            /** Format: int64 */
            origin: number;
            /** Format: int64 */
            players: number;
            /** Format: int64 */
            reading: number;
            rules: unknown;
            run: boolean;
            state: string;
            /** Format: int64 */
            teams: number;
        };
        RoomTable: {
            people: components["schemas"]["RoomPerson"][];
            sides: components["schemas"]["RoomSide"][];
        };
        RoomUpdate: {
            /** Format: double */
            at: number;
            chat?: components["schemas"]["ChatLine"][];
            /** Format: int64 */
            id?: number;
            /** Format: int64 */
            now: number;
            /** Format: double */
            pace: number;
            parts?: unknown;
            reason?: components["schemas"]["Reason"];
            ruling?: unknown;
            type: string;
            view?: components["schemas"]["RoomWholeView"];
            /** Format: int64 */
            watchers?: number;
        };
        RoomWholeView: {
            /** Format: int64 */
            answered: number;
            answers: components["schemas"]["MatchAnswer"][];
            clock: components["schemas"]["MatchClock"];
            desk: components["schemas"]["MatchDesk"];
            entry: components["schemas"]["MatchEntry"];
            last?: boolean;
            open?: string[];
            options: components["schemas"]["MatchOptions"];
            paused?: string;
            phase: string;
            room: components["schemas"]["RoomSummary"];
            round: components["schemas"]["MatchRound"];
            table: components["schemas"]["RoomTable"];
            verdict?: components["schemas"]["MatchVerdict"];
            /** Format: int64 */
            writers: number;
            writing: boolean;
            you: components["schemas"]["RoomYou"];
        };
        RoomYou: {
            away?: boolean;
            hidden?: boolean;
            name: string;
            owner?: boolean;
            presides?: boolean;
            roster?: components["schemas"]["RoomGuest"][];
            /** Format: int64 */
            seat: number;
            /** Format: int64 */
            team?: number;
        };
        ScriptErrorInput: {
            detail?: string;
            match?: string;
        };
        Server: {
            /** Format: int64 */
            oldest_revision: number;
            program: string;
            /** Format: int64 */
            revision: number;
            version: string;
        };
        Session: {
            player: components["schemas"]["Me"];
            token: string;
        };
        Side: {
            agreed: boolean;
            player: components["schemas"]["Person"];
            /** Format: int64 */
            score: number;
        };
        SignOutInput: {
            everywhere?: boolean;
        };
        SolverRow: {
            guess: string;
            marks: string;
        };
        SolverRowInput: {
            guess?: string;
            marks?: string;
        };
        SolverRules: {
            /** Format: int64 */
            length: number;
            mode: string;
        };
        Teaser: {
            answer: string;
            hint: string;
            scramble: string;
        };
        TermsInput: {
            audience?: string;
            game?: string;
            options?: components["schemas"]["MatchOptionsInput"];
            range?: components["schemas"]["BandInput"];
            region?: string;
            to?: string;
        };
        TournamentBoard: {
            match?: string;
            /** Format: int64 */
            round: number;
            sides: components["schemas"]["TournamentSide"][];
        };
        TournamentListing: {
            tournaments: components["schemas"]["TournamentSummary"][];
        };
        TournamentSide: {
            /** Format: int64 */
            entrant: number;
            /** Format: int64 */
            points: number;
            result?: string;
        };
        TournamentStanding: {
            avatar: string;
            checked_in: boolean;
            colour: string;
            left?: string;
            /** Format: double */
            losses: number;
            name: string;
            /** Format: int64 */
            number: number;
            /** Format: double */
            opponents: number;
            /** Format: int64 */
            place: number;
            /** Format: int64 */
            points: number;
            /** Format: double */
            wins: number;
        };
        TournamentSummary: {
            /** Format: date-time */
            created: string;
            game?: string;
            id: string;
            listed?: boolean;
            options?: components["schemas"]["MatchOptions"];
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            rounds?: number;
            /** Format: date-time */
            starts?: string;
            status: string;
            title: string;
            /** Format: int64 */
            version: number;
        };
        TournamentTermsInput: {
            game?: string;
            listed?: boolean;
            options?: components["schemas"]["MatchOptionsInput"];
            /** Format: int64 */
            rounds?: number;
            /** Format: date-time */
            starts?: string;
            title?: string;
        };
        TournamentView: {
            boards: components["schemas"]["TournamentBoard"][];
            checking_in: boolean;
            /** Format: date-time */
            created: string;
            entering: boolean;
            game?: string;
            id: string;
            listed?: boolean;
            match?: string;
            options?: components["schemas"]["MatchOptions"];
            organising: boolean;
            /** Format: int64 */
            round: number;
            /** Format: int64 */
            rounds?: number;
            /** Format: date-time */
            starts?: string;
            status: string;
            table: components["schemas"]["TournamentStanding"][];
            title: string;
            /** Format: int64 */
            version: number;
            watching: boolean;
            /** Format: int64 */
            you?: number;
        };
        TrainingAnswerInput: {
            /** Format: int64 */
            at?: number;
            session?: string;
            text?: string;
        };
        TrainingDrill: {
            idea?: string;
            stem?: string;
        };
        TrainingLesson: {
            /** Format: int64 */
            days: number;
            entry?: components["schemas"]["MatchVerdict"];
            meaning?: string;
            method?: components["schemas"]["CoachLesson"];
            others?: string[];
            right: boolean;
            word?: string;
        };
        TrainingPlaceInput: {
            /** Format: int64 */
            at?: number;
            session?: string;
        };
        TrainingQuestion: {
            junior?: boolean;
            kind: string;
            /** Format: int64 */
            length?: number;
            lesson?: components["schemas"]["TrainingLesson"];
            rack?: string;
            /** Format: int64 */
            target?: number;
            tiles?: number[];
        };
        TrainingView: {
            /** Format: int64 */
            at: number;
            drill: components["schemas"]["TrainingDrill"];
            id: string;
            questions: components["schemas"]["TrainingQuestion"][];
        };
        TransferCodeInput: {
            code?: string;
        };
        Upcoming: {
            /** Format: int64 */
            entrants: number;
            path: string;
            /** Format: date-time */
            starts: string;
            title: string;
        };
        Update: {
            /** Format: double */
            at: number;
            chat?: components["schemas"]["ChatLine"][];
            /** Format: int64 */
            id?: number;
            /** Format: int64 */
            now: number;
            /** Format: double */
            pace: number;
            parts?: unknown;
            reason?: components["schemas"]["Reason"];
            ruling?: unknown;
            type: string;
            view?: components["schemas"]["MatchView"];
            /** Format: int64 */
            watchers?: number;
        };
        WordlistEntry: {
            card?: components["schemas"]["GlossaryCard"];
            clue?: string;
            definition?: string;
            game: string;
            /** Format: date-time */
            met_at: string;
            /** Format: int64 */
            number: number;
            ref: string;
            source: string;
            word: string;
        };
        WordlistPage: {
            entries: components["schemas"]["WordlistEntry"][];
            /** Format: int64 */
            page: number;
            /** Format: int64 */
            pages: number;
            /** Format: int64 */
            total: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AccountDeparture = components['schemas']['AccountDeparture'];
export type AccountExport = components['schemas']['AccountExport'];
export type AccountFives = components['schemas']['AccountFives'];
export type AccountFivesInput = components['schemas']['AccountFivesInput'];
export type AccountIdentity = components['schemas']['AccountIdentity'];
export type AccountKeys = components['schemas']['AccountKeys'];
export type AccountKeysInput = components['schemas']['AccountKeysInput'];
export type AccountPrivacy = components['schemas']['AccountPrivacy'];
export type AccountPrivacyInput = components['schemas']['AccountPrivacyInput'];
export type AccountReturnInput = components['schemas']['AccountReturnInput'];
export type AccountSound = components['schemas']['AccountSound'];
export type AccountSoundInput = components['schemas']['AccountSoundInput'];
export type AccountSummary = components['schemas']['AccountSummary'];
export type AccountTicket = components['schemas']['AccountTicket'];
export type AccountTransfer = components['schemas']['AccountTransfer'];
export type AccountWays = components['schemas']['AccountWays'];
export type Activity = components['schemas']['Activity'];
export type ArenaAdvice = components['schemas']['ArenaAdvice'];
export type ArenaDailyStanding = components['schemas']['ArenaDailyStanding'];
export type ArenaDailyTries = components['schemas']['ArenaDailyTries'];
export type ArenaDailyTry = components['schemas']['ArenaDailyTry'];
export type ArenaQuestionInput = components['schemas']['ArenaQuestionInput'];
export type Band = components['schemas']['Band'];
export type BandInput = components['schemas']['BandInput'];
export type Challenge = components['schemas']['Challenge'];
export type Challenges = components['schemas']['Challenges'];
export type ChatLine = components['schemas']['ChatLine'];
export type Circle = components['schemas']['Circle'];
export type CoachChange = components['schemas']['CoachChange'];
export type CoachLesson = components['schemas']['CoachLesson'];
export type CoachMend = components['schemas']['CoachMend'];
export type CoachMove = components['schemas']['CoachMove'];
export type CoachStep = components['schemas']['CoachStep'];
export type ComplaintInput = components['schemas']['ComplaintInput'];
export type ConsentInput = components['schemas']['ConsentInput'];
export type CrashMatchInput = components['schemas']['CrashMatchInput'];
export type CrashReportInput = components['schemas']['CrashReportInput'];
export type CreatedMatch = components['schemas']['CreatedMatch'];
export type CrypticResult = components['schemas']['CrypticResult'];
export type CrypticResultInput = components['schemas']['CrypticResultInput'];
export type CrypticResults = components['schemas']['CrypticResults'];
export type CrypticResultsInput = components['schemas']['CrypticResultsInput'];
export type CrypticStanding = components['schemas']['CrypticStanding'];
export type DailyResult = components['schemas']['DailyResult'];
export type EmoteSetting = components['schemas']['EmoteSetting'];
export type EmoteSettingInput = components['schemas']['EmoteSettingInput'];
export type Failure = components['schemas']['Failure'];
export type FivesAnalysis = components['schemas']['FivesAnalysis'];
export type FivesCrowd = components['schemas']['FivesCrowd'];
export type FivesDailyResult = components['schemas']['FivesDailyResult'];
export type FivesDays = components['schemas']['FivesDays'];
export type FivesDealInput = components['schemas']['FivesDealInput'];
export type FivesFeat = components['schemas']['FivesFeat'];
export type FivesGuessInput = components['schemas']['FivesGuessInput'];
export type FivesHints = components['schemas']['FivesHints'];
export type FivesOfflineGameInput = components['schemas']['FivesOfflineGameInput'];
export type FivesPositionInput = components['schemas']['FivesPositionInput'];
export type FivesRating = components['schemas']['FivesRating'];
export type FivesRecord = components['schemas']['FivesRecord'];
export type FivesResult = components['schemas']['FivesResult'];
export type FivesStanding = components['schemas']['FivesStanding'];
export type FivesStandings = components['schemas']['FivesStandings'];
export type FivesStatistics = components['schemas']['FivesStatistics'];
export type FivesStreak = components['schemas']['FivesStreak'];
export type FivesStreaks = components['schemas']['FivesStreaks'];
export type FivesTurn = components['schemas']['FivesTurn'];
export type FivesView = components['schemas']['FivesView'];
export type Fixture = components['schemas']['Fixture'];
export type Friend = components['schemas']['Friend'];
export type GlossaryCard = components['schemas']['GlossaryCard'];
export type GlossaryOrigin = components['schemas']['GlossaryOrigin'];
export type GlossaryScene = components['schemas']['GlossaryScene'];
export type LettersGrowth = components['schemas']['LettersGrowth'];
export type LettersHook = components['schemas']['LettersHook'];
export type LettersStem = components['schemas']['LettersStem'];
export type LinkOwner = components['schemas']['LinkOwner'];
export type ListedMatch = components['schemas']['ListedMatch'];
export type LiveMatch = components['schemas']['LiveMatch'];
export type LiveRequestInput = components['schemas']['LiveRequestInput'];
export type LobbyChangeInput = components['schemas']['LobbyChangeInput'];
export type LobbyState = components['schemas']['LobbyState'];
export type LobbyUpdate = components['schemas']['LobbyUpdate'];
export type MailCodeInput = components['schemas']['MailCodeInput'];
export type MailLinkInput = components['schemas']['MailLinkInput'];
export type MailRequestInput = components['schemas']['MailRequestInput'];
export type MatchAnswer = components['schemas']['MatchAnswer'];
export type MatchBest = components['schemas']['MatchBest'];
export type MatchCitation = components['schemas']['MatchCitation'];
export type MatchClock = components['schemas']['MatchClock'];
export type MatchContestant = components['schemas']['MatchContestant'];
export type MatchDesk = components['schemas']['MatchDesk'];
export type MatchEntry = components['schemas']['MatchEntry'];
export type MatchEvent = components['schemas']['MatchEvent'];
export type MatchHeader = components['schemas']['MatchHeader'];
export type MatchOptions = components['schemas']['MatchOptions'];
export type MatchOptionsInput = components['schemas']['MatchOptionsInput'];
export type MatchRepeat = components['schemas']['MatchRepeat'];
export type MatchResult = components['schemas']['MatchResult'];
export type MatchRound = components['schemas']['MatchRound'];
export type MatchSummary = components['schemas']['MatchSummary'];
export type MatchVerdict = components['schemas']['MatchVerdict'];
export type MatchView = components['schemas']['MatchView'];
export type Matches = components['schemas']['Matches'];
export type Me = components['schemas']['Me'];
export type Meaning = components['schemas']['Meaning'];
export type NewGuestInput = components['schemas']['NewGuestInput'];
export type NewMatchInput = components['schemas']['NewMatchInput'];
export type NumbersStep = components['schemas']['NumbersStep'];
export type Person = components['schemas']['Person'];
export type ProfileEditInput = components['schemas']['ProfileEditInput'];
export type RaceCreated = components['schemas']['RaceCreated'];
export type RaceNewRaceInput = components['schemas']['RaceNewRaceInput'];
export type RaceStanding = components['schemas']['RaceStanding'];
export type RatingChange = components['schemas']['RatingChange'];
export type RatingChanges = components['schemas']['RatingChanges'];
export type RatingDetails = components['schemas']['RatingDetails'];
export type RatingLeaderboard = components['schemas']['RatingLeaderboard'];
export type RatingPlace = components['schemas']['RatingPlace'];
export type RatingPool = components['schemas']['RatingPool'];
export type RatingProfile = components['schemas']['RatingProfile'];
export type RatingStanding = components['schemas']['RatingStanding'];
export type RatingTotals = components['schemas']['RatingTotals'];
export type Reason = components['schemas']['Reason'];
export type RequestInput = components['schemas']['RequestInput'];
export type RoomGuest = components['schemas']['RoomGuest'];
export type RoomKnockInput = components['schemas']['RoomKnockInput'];
export type RoomListing = components['schemas']['RoomListing'];
export type RoomListings = components['schemas']['RoomListings'];
export type RoomOpeningInput = components['schemas']['RoomOpeningInput'];
export type RoomPerson = components['schemas']['RoomPerson'];
export type RoomRequestInput = components['schemas']['RoomRequestInput'];
export type RoomResults = components['schemas']['RoomResults'];
export type RoomSide = components['schemas']['RoomSide'];
export type RoomSummary = components['schemas']['RoomSummary'];
export type RoomTable = components['schemas']['RoomTable'];
export type RoomUpdate = components['schemas']['RoomUpdate'];
export type RoomWholeView = components['schemas']['RoomWholeView'];
export type RoomYou = components['schemas']['RoomYou'];
export type ScriptErrorInput = components['schemas']['ScriptErrorInput'];
export type Server = components['schemas']['Server'];
export type Session = components['schemas']['Session'];
export type Side = components['schemas']['Side'];
export type SignOutInput = components['schemas']['SignOutInput'];
export type SolverRow = components['schemas']['SolverRow'];
export type SolverRowInput = components['schemas']['SolverRowInput'];
export type SolverRules = components['schemas']['SolverRules'];
export type Teaser = components['schemas']['Teaser'];
export type TermsInput = components['schemas']['TermsInput'];
export type TournamentBoard = components['schemas']['TournamentBoard'];
export type TournamentListing = components['schemas']['TournamentListing'];
export type TournamentSide = components['schemas']['TournamentSide'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentSummary = components['schemas']['TournamentSummary'];
export type TournamentTermsInput = components['schemas']['TournamentTermsInput'];
export type TournamentView = components['schemas']['TournamentView'];
export type TrainingAnswerInput = components['schemas']['TrainingAnswerInput'];
export type TrainingDrill = components['schemas']['TrainingDrill'];
export type TrainingLesson = components['schemas']['TrainingLesson'];
export type TrainingPlaceInput = components['schemas']['TrainingPlaceInput'];
export type TrainingQuestion = components['schemas']['TrainingQuestion'];
export type TrainingView = components['schemas']['TrainingView'];
export type TransferCodeInput = components['schemas']['TransferCodeInput'];
export type Upcoming = components['schemas']['Upcoming'];
export type Update = components['schemas']['Update'];
export type WordlistEntry = components['schemas']['WordlistEntry'];
export type WordlistPage = components['schemas']['WordlistPage'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
