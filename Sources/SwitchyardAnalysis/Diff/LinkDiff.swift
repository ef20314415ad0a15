import SwitchyardMatcher

/// Tells what a change of the routes does to given URLs. The matcher answers, so no question stays open.
package struct LinkDiff {
    package enum Verdict {
        /// No old route takes it, so nothing can break.
        case unmatched
        case unchanged
        case broken(TableChange)
    }

    private let finders: [(old: RouteFinder, new: RouteFinder)]
    private let options: RouteFinder.Options
    /// For an old and a new route, whether they are the same route.
    private var sameness: [[Int]: Bool] = [:]

    package init(old: ComparedRoutes, new: ComparedRoutes, options: RouteFinder.Options) throws {
        self.options = options
        finders = try old.tables(against: new).map {
            try (RouteFinder($0.old, options: options), RouteFinder($0.new, options: options))
        }
    }

    /// A URL without a method is opened with GET, or else with the method of the old route that takes it.
    package mutating func verdict(on url: String, method given: RequestMethod?) -> Verdict {
        var verdict = Verdict.unmatched
        for (old, new) in finders {
            let asGiven = old.winner(of: url, method: given ?? "GET")
            guard let before = asGiven ?? old.winner(of: url, method: given) else { continue }
            let after = new.winner(of: url, method: given ?? before.method ?? "GET")
            guard let after, isSame(before, after) else {
                return .broken(TableChange(old: before.value, new: after?.value, url: url, method: given))
            }
            verdict = .unchanged
        }
        return verdict
    }

    private mutating func isSame(_ old: RouteEntry<Int>, _ new: RouteEntry<Int>) -> Bool {
        if let known = sameness[[old.value, new.value]] { return known }
        var maker = PartMaker(ignoresCase: options.ignoresCase)
        let isLoose = options.origins != nil || options.trailingSlash == .lenient
        let isSame = maker.variants(of: [old]).areSameRoute(as: maker.variants(of: [new]), isLoose: isLoose)
        sameness[[old.value, new.value]] = isSame
        return isSame
    }
}
