import SwitchyardMatcher

/// One thing that is wrong with a route. Routes are known by their indices.
package struct TableFinding: Sendable {
    package let kind: RouteFindingKind
    /// The route that loses, or that the remark is about.
    package let route: Int
    package var other: Int?
    /// A URL that both routes match, under `method`.
    package var url: String?
    package var method: RequestMethod?
    /// The routes that together keep this one from ever winning, if the finding says so.
    package var hiders: [Int] = []
    package let message: String

    package var isError: Bool { kind == .duplicate || kind == .unreachable }

    /// The example as `[METHOD ]URL`.
    package var request: String? { url.map { url in method.map { "\($0.name) \(url)" } ?? url } }
}

/// Finds duplicate, unreachable and ambiguous routes, and those that probably do not say what was meant.
package struct TableCheck: Sendable {
    /// In the order of the routes.
    package let findings: [TableFinding]
    /// The routes about which some question stayed open.
    package let unjudged: [Int]

    /// - Parameters:
    ///   - entries: The routes in the order of registration.
    ///   - conditional: The routes that may pass a URL on, and so hide no other.
    ///   - ignoringCase: Whether the literal text of a path matches in any ASCII case.
    ///   - name: What messages call a route.
    package init<Value>(
        _ entries: [RouteEntry<Value>], conditional: Set<Int> = [], ignoringCase: Bool = false,
        name: @escaping (Int) -> String
    ) throws {
        var checker = try Checker(
            RouteEntry.numbered(entries), conditional: conditional, ignoringCase: ignoringCase, name: name)
        checker.run()
        findings = Array(checker.findings.joined())
        unjudged = checker.unjudged.sorted()
    }
}

private struct Checker {
    /// When many routes overlap, each has this many ties examined. That keeps the work and the report linear.
    private static let tieLimit: Int = 16
    /// How many rivals each route is compared with, counting those that turn out to share no URL with it.
    private static let comparisonLimit: Int = 128

    /// The memory that warnings may take. Past it, a route with a warning is left unjudged.
    private static let warningByteLimit: Int = 64 << 20

    /// For each route.
    private(set) var findings: [[TableFinding]]
    private(set) var unjudged: Set<Int> = []
    private var warningBytes: Int = 0
    private let entries: [RouteEntry<Int>]
    private let winners: WinnerSearch
    private let conditional: Set<Int>
    private let name: (Int) -> String
    /// For a route that repeats an earlier one, that one.
    private let originals: [Int: Int]

    init(_ entries: [RouteEntry<Int>], conditional: Set<Int>, ignoringCase: Bool, name: @escaping (Int) -> String)
        throws
    {
        var maker = PartMaker(ignoresCase: ignoringCase)
        var variants: [RouteVariant] = []
        var firsts: [[RouteVariant.Identity]: Int] = [:]
        var originals: [Int: Int] = [:]
        for (route, entry) in entries.enumerated() {
            let own = maker.variants(of: [entry])
            let identity = own.map(\.identity)
            originals[route] = firsts[identity]
            if originals[route] == nil, !conditional.contains(route) { firsts[identity] = route }
            variants += own
        }
        let table = try RouteTable(firsts.values.sorted().map { entries[$0] }, ignoringCase: ignoringCase)
        winners = WinnerSearch(
            routes: VariantTable(table, variants: variants), spareMethod: RequestMethod(unusedBy: entries))
        findings = entries.map { _ in [] }
        self.entries = entries
        self.conditional = conditional
        self.name = name
        self.originals = originals
    }

    mutating func run() {
        for route in findings.indices {
            if let original = originals[route] { reportDuplicate(route, of: original) } else { checkReach(of: route) }
        }
        let sound = findings.indices.filter { originals[$0] == nil && !findings[$0].contains(where: \.isError) }
        TieIndex(sound.flatMap(winners.routes.variants)).forEachVariant { checkTies(of: $0, with: $1) }
        var style = StyleCheck(patterns: entries.map(\.pattern))
        for (route, entry) in entries.enumerated() {
            for (kind, message) in style.remarks(on: entry.pattern) {
                add(TableFinding(kind: kind, route: route, message: message))
            }
        }
    }

    private mutating func reportDuplicate(_ route: Int, of original: Int) {
        guard let url = example(of: route) else { return }
        report(.duplicate, route, original, url, "repeats \(name(original)); remove one of them")
    }

    private mutating func checkReach(of route: Int) {
        var blockers: Set<Int> = []
        var neverWins = true
        for variant in winners.routes.variants(of: route) {
            let search = winners.url(wonBy: variant, blockers: &blockers)
            if search.example != nil { return }
            neverWins = neverWins && search.isImpossible
        }
        guard let url = example(of: route) else { return }

        // Whatever hides the route matches this URL, so the tree gives the candidates.
        for match in winners.table.matches(url, method: winners.method(for: route)) where match.value != route {
            if winners.isShadowed(route, by: match.value) == true {
                return reportShadow(route, by: match.value, url: url)
            }
        }
        guard neverWins, let winner = winners.table.match(url, method: winners.method(for: route))?.value else {
            unjudged.insert(route)
            return
        }
        let others = blockers.subtracting([route]).sorted()
        let list = others.prefix(4).map(name).joined(separator: ", ") + (others.count > 4 ? " and more" : "")
        report(
            .style, route, winner, url, "never wins: its URLs are shared out among \(list); remove it, or widen it",
            hiders: others)
    }

    private mutating func reportShadow(_ route: Int, by other: Int, url: String) {
        // A third route may own the first example; one that `other` wins shows the fault better.
        var url = url
        if winners.table.match(url, method: winners.method(for: route))?.value != other {
            var blockers: Set<Int> = []
            for loser in winners.routes.variants(of: route) {
                for winner in winners.routes.variants(of: other) {
                    url = winners.url(wonBy: winner, against: loser, blockers: &blockers).example ?? url
                }
            }
        }
        if winners.areEquivalent(route, other) {
            report(.duplicate, route, other, url, "repeats \(name(other)) in another spelling; remove one of them")
        } else {
            let message = "every URL of this route goes to \(name(other)) first; remove this route, or narrow that one"
            report(.unreachable, route, other, url, message)
        }
    }

    private mutating func checkTies(of variant: RouteVariant, with earlier: AnySequence<RouteVariant>) {
        let route = variant.route
        var examined = 0
        var compared = 0
        for rival in earlier where rival.route != route && !conditional.contains(rival.route) {
            if findings[route].contains(where: { $0.kind == .ambiguous && $0.other == rival.route }) { continue }
            compared += 1
            guard examined < Self.tieLimit, compared <= Self.comparisonLimit, warningBytes < Self.warningByteLimit
            else {
                if !findings[route].contains(where: { $0.kind == .ambiguous }) { unjudged.insert(route) }
                return
            }
            var blockers: Set<Int> = []
            let search = winners.url(wonBy: rival, against: variant, blockers: &blockers)
            if !search.isImpossible || !blockers.isEmpty { examined += 1 }
            if search.isUnknown { unjudged.insert(route) }
            guard let url = search.example else { continue }
            let message =
                "shares URLs with \(name(rival.route)), which wins only because it comes first; narrow one of them"
            report(.ambiguous, route, rival.route, url, message)
        }
    }

    /// A URL of the route. If there is none, this records why.
    private mutating func example(of route: Int) -> String? {
        let searches = winners.routes.variants(of: route).map(winners.anyURL)
        if let url = searches.lazy.compactMap(\.example).first { return url }
        if searches.allSatisfy(\.isImpossible) {
            let message =
                "matches no URL: a regex accepts nothing that can stand in its place (hosts are in lower case)"
            findings[route].append(TableFinding(kind: .style, route: route, message: message))
        } else {
            unjudged.insert(route)
        }
        return nil
    }

    private mutating func report(
        _ kind: RouteFindingKind, _ route: Int, _ other: Int, _ url: String, _ message: String, hiders: [Int]? = nil
    ) {
        let method = winners.shownMethod(for: route, url: url)
        add(
            TableFinding(
                kind: kind, route: route, other: other, url: url, method: method,
                hiders: hiders ?? (kind == .ambiguous ? [] : [other]), message: message))
    }

    private mutating func add(_ finding: TableFinding) {
        if !finding.isError {
            warningBytes +=
                2 * MemoryLayout<TableFinding>.size + finding.message.utf8.count + (finding.url?.utf8.count ?? 0)
        }
        if finding.isError || warningBytes < Self.warningByteLimit {
            findings[finding.route].append(finding)
        } else {
            unjudged.insert(finding.route)
        }
    }
}
