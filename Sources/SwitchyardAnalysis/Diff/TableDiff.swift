import SwitchyardMatcher

/// A URL that goes elsewhere after a change of the routes. Routes are known by their indices.
package struct TableChange: Sendable {
    /// The route that took the URL, and the one that takes it now. At least one is set.
    package let old: Int?
    package let new: Int?
    package let url: String
    package let method: RequestMethod?

    package var kind: RouteChange.Kind { old == nil ? .added : new == nil ? .lost : .rerouted }

    /// The example as `[METHOD ]URL`.
    package var request: String { method.map { "\($0.name) \(url)" } ?? url }

    /// What happened, given what to call a route of each table.
    package func message(old oldName: (Int) -> String, new newName: (Int) -> String) -> String {
        switch (old.map(oldName), new.map(newName)) {
        case (let old?, let new?): "a URL of \(old) now goes to \(new)"
        case (let old?, nil): "a URL of \(old) now matches nothing"
        case (nil, let new): "\(new ?? "a route") takes a URL that matched nothing"
        }
    }
}

/// Finds the URLs that two tables send to different routes: one for each pair of routes, or of a route and none.
package struct TableDiff: Sendable {
    /// In the order of the old routes, and then those that add URLs.
    package let changes: [TableChange]
    /// The routes of each table about which some question stayed open.
    package let unjudged: (old: [Int], new: [Int])
    /// Whether an open question is about a URL that may be lost or rerouted, and not only added.
    package let mayHideBreak: Bool

    package var keepsEveryLink: Bool { !mayHideBreak && changes.allSatisfy { $0.kind == .added } }

    /// - Parameter options: With origins, each URL that the plain tables propose is looked up as a router would, and
    ///   counts for the routes that take it there. The routes must then have no methods.
    package init(old: ComparedRoutes, new: ComparedRoutes, options: RouteFinder.Options) throws {
        var found: [Differ.Pair: TableChange]?
        var open: Set<Differ.Pair> = []
        var skipped: (old: Set<Int>, new: Set<Int>) = ([], [])
        for tables in old.tables(against: new) {
            var differ = try Differ(old: tables.old, new: tables.new, options: options)
            differ.run()
            // What changes only when the `when:` tests decline depends on the app's state, so it stays open.
            let certain = found ?? differ.changes
            found = certain
            open.formUnion(differ.openPairs.union(differ.changes.keys).filter { certain[$0] == nil })
            skipped.old.formUnion(differ.skipped.old)
            skipped.new.formUnion(differ.skipped.new)
        }
        changes = (found ?? [:]).values.sorted { ($0.old ?? .max, $0.new ?? -1) < ($1.old ?? .max, $1.new ?? -1) }
        unjudged = (
            skipped.old.union(open.compactMap(\.old)).sorted(),
            skipped.new.union(open.filter { $0.old == nil }.compactMap(\.new)).sorted()
        )
        mayHideBreak = !unjudged.old.isEmpty || !skipped.new.isEmpty
    }
}

/// A URL changes hands only if its old winner is gone, its new winner is new, or the two tie and have changed places.
/// So only such variants are compared, each with those of the other table that may share a URL with it.
private struct Differ {
    struct Pair: Hashable {
        let old: Int?
        let new: Int?
    }

    /// By the pair of routes.
    private(set) var changes: [Pair: TableChange] = [:]
    private(set) var openPairs: Set<Pair> = []
    /// The routes that were not compared with all their rivals.
    private(set) var skipped: (old: Set<Int>, new: Set<Int>) = ([], [])
    private let old: DiffSide
    private let new: DiffSide
    private let finders: (old: RouteFinder, new: RouteFinder)?
    /// A method that no route names. Under it, only routes without a method match.
    private let spareMethod: RequestMethod
    private let comparer: PartComparer = PartComparer()
    private var work: Int = 0

    init(old: [RouteEntry<Int>], new: [RouteEntry<Int>], options: RouteFinder.Options) throws {
        let sides = try DiffSide.pair(old: old, new: new, ignoringCase: options.ignoresCase)
        self.old = sides[0]
        self.new = sides[1]
        finders = try options.origins.map { _ in
            try (RouteFinder(old, options: options), RouteFinder(new, options: options))
        }
        spareMethod = RequestMethod(unusedBy: old + new)
    }

    mutating func run() {
        let displaced = old.displaced
        let arrivals = new.variants.indices.filter { new.counterparts[$0] == nil }
        for place in old.variants.indices where old.counterparts[place] == nil { search(old: place, new: nil) }
        for place in arrivals { search(old: nil, new: place) }

        // Routes that all overlap have a quadratic number of pairs. The limit keeps the work and the report linear.
        let limit = work + comparer.searchCount + 200_000 + old.variants.count + new.variants.count
        var newIndex = OverlapIndex(displaced.isEmpty ? [] : new.variants)
        var oldIndex = OverlapIndex(arrivals.isEmpty ? [] : old.variants)
        var hasBudget: Bool { work + comparer.searchCount + (oldIndex.stepCount + newIndex.stepCount) / 512 < limit }
        for place in displaced.sorted() {
            for rival in hasBudget ? newIndex.candidates(for: old.variants[place]) : [] where hasBudget {
                compare(old: place, new: rival)
            }
            if !hasBudget { skipped.old.insert(old.variants[place].route) }
        }
        for place in arrivals {
            for rival in hasBudget ? oldIndex.candidates(for: new.variants[place]) : []
            where hasBudget && !displaced.contains(rival) {
                compare(old: rival, new: place)
            }
            if !hasBudget { skipped.new.insert(new.variants[place].route) }
        }
    }

    private mutating func compare(old oldPlace: Int, new newPlace: Int) {
        let before = old.variants[oldPlace]
        let after = new.variants[newPlace]
        guard before.method == nil || after.method == nil || before.method == after.method,
            !old.beats(new.counterparts[newPlace], oldPlace), !new.beats(old.counterparts[oldPlace], newPlace),
            !before.isSameRoute(as: after)
        else { return }
        if comparer.mayMeet(before, after) { search(old: oldPlace, new: newPlace) }
    }

    private mutating func search(old oldPlace: Int?, new newPlace: Int?) {
        let pair = Pair(old: oldPlace.map { old.variants[$0].route }, new: newPlace.map { new.variants[$0].route })
        guard changes[pair] == nil else { return }
        let named = oldPlace.flatMap { old.variants[$0].method } ?? newPlace.flatMap { new.variants[$0].method }
        var search = ChangeSearch([(old, oldPlace), (new, newPlace)], method: named ?? spareMethod, comparer: comparer)
        let result = search.example { change(at: $0, between: pair, method: named) }
        work += search.proposalCount + 1
        if let change = result.example, changes[Pair(old: change.old, new: change.new)] == nil {
            changes[Pair(old: change.old, new: change.new)] = change
        }
        if result.isUnknown { openPairs.insert(pair) }
    }

    /// The change that a URL shows, given its winners in the plain tables. Nil if a router would see no change.
    private func change(at url: String, between pair: Pair, method: RequestMethod?) -> TableChange? {
        guard let finders else {
            // The method is left out unless that would change a winner.
            let isPlain =
                method == nil && old.routes.table.match(url)?.value == pair.old
                && new.routes.table.match(url)?.value == pair.new
            return TableChange(old: pair.old, new: pair.new, url: url, method: isPlain ? nil : method ?? spareMethod)
        }
        let read = Pair(old: finders.old.winner(of: url)?.value, new: finders.new.winner(of: url)?.value)
        if read != pair, let before = read.old, let after = read.new,
            old.routes.variants(of: before).areSameRoute(as: new.routes.variants(of: after), isLoose: true)
        {
            return nil
        }
        guard read.old != nil || read.new != nil else { return nil }
        return TableChange(old: read.old, new: read.new, url: url, method: nil)
    }
}
