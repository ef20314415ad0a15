import SwitchyardMatcher

/// Looks for a URL that has a given winner in each of two tables. Automata propose URLs, and both real tables judge
/// them.
///
/// When another route takes a proposal, the URL sought must get past that route, by its host, port or query, or else by
/// its path. The search tries each of those ways, so that finding nothing is a proof.
struct ChangeSearch {
    /// A table, and the place of the variant that is to win in it. With no place, nothing is to match.
    typealias Goal = (side: DiffSide, place: Int?)

    private enum Outcome {
        case wanted
        case takenBy(RouteVariant)
        /// The URL is no example, and nothing follows for others.
        case useless
    }

    /// How many proposals one search may put to the tables.
    private static let proposalLimit: Int = 512

    private let goals: [Goal]
    private let winners: [RouteVariant]
    private let method: RequestMethod
    private let comparer: PartComparer
    private(set) var proposalCount: Int = 0

    init(_ goals: [Goal], method: RequestMethod, comparer: PartComparer) {
        self.goals = goals
        self.method = method
        self.comparer = comparer
        winners = goals.compactMap { goal in goal.place.map { goal.side.variants[$0] } }
    }

    /// - Parameter confirm: Gives the change that a URL with the wanted winners shows, or nil to go on searching.
    mutating func example(confirm: (String) -> TableChange?) -> SearchResult<TableChange> {
        NonPathParts(demandsOf: winners).withExample().flatMap { example(in: $0, outside: [], confirm: confirm) }
    }

    private mutating func example(
        in nonPath: NonPathParts, outside avoided: [Expression], confirm: (String) -> TableChange?
    )
        -> SearchResult<TableChange>
    {
        var avoided = avoided
        var isOpen = false
        /// `.take(nil)` ends the search without an example, since no path is left or no more may be proposed.
        func judge(_ path: Word) -> WordSearch.Verdict<TableChange?> {
            proposalCount += 1
            guard proposalCount <= Self.proposalLimit else {
                isOpen = true
                return .take(nil)
            }
            let proposal = nonPath.url(path: path)
            switch outcome(of: proposal) {
            case .wanted: return confirm(proposal).map { .take($0) } ?? .skip
            case .useless: return .skip
            case .takenBy(let rival):
                for escape in nonPath.avoiding(rival) {
                    let search = escape.flatMap { example(in: $0, outside: avoided, confirm: confirm) }
                    if let found = search.example { return .take(found) }
                    isOpen = isOpen || search.isUnknown
                }
                if winners.contains(where: { comparer.isPath(of: $0, coveredBy: rival) }) { return .take(nil) }
                if let found = guessFromProbes(in: nonPath, against: rival).flatMap(confirm) { return .take(found) }
                avoided.append(rival.path.lower)
                return .ruleOut([rival.path.lower])
            }
        }
        var search: SearchResult<TableChange?> = .unknown
        for path in avoided.isEmpty ? winners.compactMap(\.samplePath).distinct : [] where search.example == nil {
            if case .take(let result) = judge(path) { search = .found(result) }
        }
        if search.example == nil { search = WordSearch.first(in: winners.map(\.path), outside: avoided, judge: judge) }
        if case let found?? = search.example { return .found(found) }
        if search.isUnknown || isOpen, let found = guessFromRegexes(in: nonPath).flatMap(confirm) {
            return .found(found)
        }
        return isOpen || search.isUnknown ? .unknown : .impossible
    }

    /// Tries everyday values in the first segment where the rival differs. That is quicker than an automaton, and works
    /// for regexes that are beyond one.
    private func guessFromProbes(in nonPath: NonPathParts, against rival: RouteVariant) -> String? {
        guard proposalCount <= 2 else { return nil }
        return winners.lazy.compactMap { winner in
            let place = zip(winner.segments, rival.segments).enumerated().first { $1.0 != $1.1 && $1.0.literal == nil }
            return place.flatMap { url(of: winner, in: nonPath, trying: Language.probes, at: $0.offset) }
        }.first
    }

    /// Tries the words that the regexes of the other table name, as `help` in `(?!admin|help)`.
    private func guessFromRegexes(in nonPath: NonPathParts) -> String? {
        guard let winner = winners.first, let sample = winner.samplePath else { return nil }
        let rivals = goals.compactMap { goal in
            goal.side.routes.winner(of: nonPath.url(path: sample), method: method).example.map {
                goal.side.variants[$0]
            }
        }
        let words = rivals.flatMap(\.structure.distinctRegexes).flatMap { $0.constraint?.namedWords ?? [] }.distinct
        return winner.segments.indices.lazy.filter { winner.segments[$0].literal == nil }
            .compactMap { url(of: winner, in: nonPath, trying: words.prefix(32), at: $0) }.first
    }

    /// The first URL with the wanted winners that comes of putting a value into one segment of a sample path.
    private func url(
        of winner: RouteVariant, in nonPath: NonPathParts, trying values: some Sequence<String>, at place: Int
    ) -> String? {
        guard var segments = winner.sampleSegments else { return nil }
        for value in values {
            segments[place] = winner.segments[place].filled(with: Word(text: value))
            let proposal = nonPath.url(path: Word(path: segments))
            if case .wanted = outcome(of: proposal) { return proposal }
        }
        return nil
    }

    private func outcome(of url: String) -> Outcome {
        var rival: RouteVariant?
        for (side, wanted) in goals {
            let winner = side.routes.winner(of: url, method: method)
            if winner.isUnknown { return .useless }
            guard winner.example != wanted else { continue }
            guard let place = winner.example, wanted.map({ side.beats(place, $0) }) ?? true else { return .useless }
            rival = rival ?? side.variants[place]
        }
        return rival.map(Outcome.takenBy) ?? .wanted
    }
}
