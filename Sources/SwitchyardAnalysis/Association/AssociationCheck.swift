import SwitchyardMatcher
import SwitchyardTooling

/// One way in which an association file and the routes differ.
package struct AssociationFinding: Sendable {
    package enum Kind: String, Sendable {
        /// A link of a route does not open the app.
        case kept
        /// A link opens the app, and no route takes it.
        case unrouted
        /// The same, where a wildcard stands for a parameter and takes more than it.
        case wildcard
        /// A query item or a fragment that no route asks for keeps links from the app.
        case optOut = "opt-out"
        /// Like `kept`, but the user has accepted the rule that excludes the link.
        case excluded
        /// Apple's systems would not use the file for this app.
        case invalid
        /// The question stayed open.
        case unjudged

        package var isError: Bool { self == .kept || self == .unrouted || self == .invalid }
    }

    package var kind: Kind
    package var route: Int?
    /// Where the rule in question stands in the association file.
    package var place: TextPlace?
    package var url: String?
    package let message: String

    package var isError: Bool { kind.isError }
}

/// Compares one app's rules in an association file with the routes.
///
/// Queries and fragments are tried by examples; under each, all paths are searched. Automata only propose links:
/// the rules themselves and the real matcher confirm every one that is reported. No file can tell apart links that
/// differ only in the slashes at their ends, so a link counts as routed if a route takes one of those.
package struct AssociationCheck {
    let routes: RouteIndex
    let rules: [LinkRule]
    /// The rules that exclude, each with the fewest segments that it takes, and an index of their paths.
    let exclusions: [(rule: Int, depth: Int)]
    let exclusionPaths: AffixIndex
    let queryValues: QueryValues<Glob>
    let acceptsExclusions: Bool
    private let index: RuleIndex

    var site: HostRoutes { routes.site }

    /// - Parameter acceptingExclusions: Whether a link that a specific rule excludes is no error.
    package init(_ file: AssociationFile, appID: String?, routes: RouteIndex, acceptingExclusions: Bool = false) {
        self.init(appID.map(file.rules) ?? [], routes: routes, acceptingExclusions: acceptingExclusions)
    }

    private init(_ rules: [LinkRule], routes: RouteIndex, acceptingExclusions: Bool) {
        self.routes = routes
        self.rules = rules
        acceptsExclusions = acceptingExclusions
        index = RuleIndex(rules)
        exclusions = rules.indices.filter { rules[$0].excludes }.map {
            ($0, rules[$0].path.expression.separators.least)
        }
        exclusionPaths = AffixIndex(exclusions.map { rules[$0.rule].path.expression.affixes })
        queryValues = QueryValues(
            rules.filter { !$0.queryItems.isEmpty }.flatMap { rule in
                let affixes = rule.path.expression.affixes
                return rule.queryItems.map { ($0.name, $0.value, affixes) }
            })
    }

    /// First the findings on routes, then those on rules, each in the order of its file.
    package func findings() -> [AssociationFinding] {
        var byRoute = findingsByRoute()
        if acceptsExclusions {
            // An accepted exclusion must not hide the other links that a route loses.
            var opened = rules
            for index in rules.indices where rules[index].isSpecific { opened[index].excludes = false }
            let others = AssociationCheck(opened, routes: routes, acceptingExclusions: false).findingsByRoute()
            for (route, finding) in byRoute where finding.kind == .kept { byRoute[route]?.kind = .excluded }
            byRoute.merge(others) { $1.isError ? $1 : $0 }
        }
        return byRoute.sorted { $0.key < $1.key }.map(\.value)
            + rules.indices.compactMap { rules[$0].excludes ? optOut(by: $0) : unroutedFinding(for: $0) }
    }

    private func findingsByRoute() -> [Int: AssociationFinding] {
        var byRoute: [Int: AssociationFinding] = [:]
        for variant in site.variants where byRoute[variant.route]?.isError != true {
            if let finding = finding(for: variant) { byRoute[variant.route] = finding }
        }
        return byRoute
    }

    /// The indices of the rules that match a link, in order. The first decides.
    func matchingRules(path: Word, tail: LinkTail) -> some BidirectionalCollection<Int> {
        matchingRules(written: path.escaped(in: .path), tail: tail)
    }

    func matchingRules(written: String, tail: LinkTail) -> some BidirectionalCollection<Int> {
        index.candidates(path: written, tail: tail).lazy.filter { rules[$0].matches(path: written, tail: tail) }
    }
}
