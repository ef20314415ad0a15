import SwitchyardMatcher
import SwitchyardRouter

extension RouteCheck where Value == RouteInfo {
    /// Checks a router's routes, with their priorities, and in any case if the router ignores case.
    ///
    /// A route with a `when:` test hides no other, and the patterns of one route are not ambiguous with each other.
    /// A route is left ``unjudged`` if what hides it is exposed to fewer sources, or serves fewer origins.
    /// A guard whose pattern covers no route gets a finding of the kind `style`.
    ///
    /// - Throws: What compiling the same patterns into a `RouteTable` throws.
    @MainActor
    public init(_ router: Router) throws {
        let routes = router.routes
        let owners = routes.indices.flatMap { repeatElement($0, count: routes[$0].patterns.count) }
        var entries = routes.flatMap(\.entries)
        func name(_ index: Int) -> String { "\(Self.name(of: entries[index])) (\(entries[index].value.location))" }
        let conditional = Set(entries.indices.filter { entries[$0].value.isConditional })
        let check = try TableCheck(
            entries, conditional: conditional, ignoringCase: router.reader.ignoresCase, name: name)

        var findings: [TableFinding] = []
        var unjudged = Set(check.unjudged)
        for finding in check.findings {
            if !finding.hiders.allSatisfy({ Self.isOffered(entries[$0], whenever: entries[finding.route]) }) {
                unjudged.insert(finding.route)
            } else if finding.kind != .ambiguous || finding.other.map({ owners[$0] }) != owners[finding.route] {
                findings.append(finding)
            }
        }
        for unused in router.guardsWithoutRoutes {
            let message = "this guard covers no route; unless it is there to redirect, its pattern is probably mistyped"
            findings.append(TableFinding(kind: .style, route: entries.count, message: message))
            entries.append(RouteEntry(unused.patterns[0], value: unused))
        }
        findings.sort { $0.route < $1.route }
        self.init(entries, findings: findings, unjudged: unjudged.sorted(), name: name)
    }

    /// Whether the router considers `winner` for every request for which it considers `loser`. It passes over a route
    /// that is not exposed to the request's source and, for a link from another origin, a pattern without a scheme.
    private static func isOffered(_ winner: RouteEntry<RouteInfo>, whenever loser: RouteEntry<RouteInfo>) -> Bool {
        winner.value.exposure.isSuperset(of: loser.value.exposure)
            && (winner.pattern.structure.scheme != nil || loser.pattern.structure.scheme == nil)
    }
}

extension RouteInfo {
    var entries: [RouteEntry<RouteInfo>] { patterns.map { RouteEntry($0, priority: priority, value: self) } }
}
