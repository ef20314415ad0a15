import SwitchyardMatcher

/// Finds URLs that a route wins, and routes that hide others. Automata propose each URL, and the real matcher
/// confirms it.
struct WinnerSearch {
    /// How often the example's host or query is changed to get past other routes.
    private static let retryLimit: Int = 16

    /// It has the variants of all routes, but its table lacks those that are repeats or may pass a URL on.
    let routes: VariantTable
    /// A method that no route names. Under it, only routes without a method match.
    let spareMethod: RequestMethod

    var table: RouteTable<Int> { routes.table }

    /// The method under which a route meets the fewest rivals.
    func method(for route: Int) -> RequestMethod { routes.variants(of: route).first?.method ?? spareMethod }

    /// The method to show with a URL of `route`: none, unless it has one or leaving it out changes the winner.
    func shownMethod(for route: Int, url: String) -> RequestMethod? {
        if let method = routes.variants(of: route).first?.method { return method }
        return table.match(url)?.value == table.match(url, method: spareMethod)?.value ? nil : spareMethod
    }

    /// Some URL that a variant matches.
    func anyURL(of variant: RouteVariant) -> SearchResult<String> {
        NonPathParts(demandsOf: [variant]).withExample().flatMap { nonPath in
            search(pathsOf: [variant]) { path in
                let url = nonPath.url(path: path)
                return variant.matches(URLParts(url)) == true ? .take(url) : .skip
            }
        }
    }

    /// A URL that `winner` wins and that `loser` matches too. The two must not name different schemes or ports.
    ///
    /// - Parameter blockers: Gains the routes that took the URLs tried.
    func url(wonBy winner: RouteVariant, against loser: RouteVariant? = nil, blockers: inout Set<Int>) -> SearchResult<
        String
    > {
        let wanted = loser.map { [$0, winner] } ?? [winner]
        return NonPathParts(demandsOf: wanted).withExample().flatMap { first in
            search(pathsOf: wanted) { path in
                var pending = [first]
                for _ in 0..<Self.retryLimit {
                    guard let nonPath = pending.popLast() else { break }
                    let url = nonPath.url(path: path)
                    guard let best = bestVariant(for: url, matchedBy: wanted) else { break }
                    guard best.beats(winner) else { return .take(url) }
                    blockers.insert(best.route)
                    if nonPath.isCovered(by: best) == true { return .ruleOut([best.path.lower]) }
                    pending += nonPath.avoiding(best).compactMap(\.example)
                }
                return .skip
            }
        }
    }

    /// Whether `other` matches every URL of `route` and comes first for each; nil if that cannot be told.
    func isShadowed(_ route: Int, by other: Int) -> Bool? {
        isCovered(route, by: other) { $0.beats($1) }
    }

    /// Whether two routes match the same URLs with the same rank.
    func areEquivalent(_ first: Int, _ second: Int) -> Bool {
        isCovered(first, by: second) { $0.precedence == $1.precedence } == true
            && isCovered(second, by: first) { $0.precedence == $1.precedence } == true
    }

    private func isCovered(_ route: Int, by other: Int, where counts: (RouteVariant, RouteVariant) -> Bool) -> Bool? {
        routes.variants(of: route).allHold { variant in
            let covers = routes.variants(of: other).filter { counts($0, variant) }
            // All the variants of a route differ only in the path.
            guard let first = covers.first, first.method == nil || first.method == variant.method else { return false }
            let isRestCovered = NonPathParts(demandsOf: [variant]).isCovered(by: first)
            return isRestCovered == false ? false : [isRestCovered, variant.pathIsCovered(by: covers)].allHold { $0 }
        }
    }

    /// The variant that wins a URL, or nil unless all of `wanted` really match it.
    private func bestVariant(for url: String, matchedBy wanted: [RouteVariant]) -> RouteVariant? {
        let parts = URLParts(url)
        guard wanted.allSatisfy({ $0.matches(parts) == true }) else { return nil }
        let winner = routes.winner(of: url, method: method(for: wanted[0].route))
        guard !winner.isUnknown else { return nil }
        // Their own routes may be missing from the table.
        let places = wanted.map { routes.place(of: $0.route, taking: url) } + [winner.example]
        return places.compactMap { $0.map { routes.variants[$0] } }.min { $0.beats($1) }
    }

    /// Tries the sample paths first. They answer most questions, and need no automaton.
    private func search(pathsOf wanted: [RouteVariant], judge: (Word) -> WordSearch.Verdict<String>) -> SearchResult<
        String
    > {
        for path in wanted.compactMap(\.samplePath) {
            if case .take(let url) = judge(path) { return .found(url) }
        }
        return WordSearch.first(in: wanted.map(\.path), judge: judge)
    }
}

extension RequestMethod {
    /// A method that none of the routes names.
    init(unusedBy entries: [RouteEntry<Int>]) {
        let used = Set(entries.lazy.compactMap(\.method))
        let usual: [RequestMethod] = ["GET", "POST", "PUT", "PATCH", "OPTIONS"]
        self = usual.first { !used.contains($0) } ?? "OTHER"
        while used.contains(self) { self = RequestMethod(name + "X") }
    }
}
