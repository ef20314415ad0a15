/// A registered route, as ``Router/routes`` lists it.
public struct RouteInfo: Sendable {
    /// What a route does. Later releases may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name, spelled as in Swift.
        public let description: String

        /// It builds a screen.
        public static let screen: Kind = Kind(description: "screen")
        /// It runs an action.
        public static let action: Kind = Kind(description: "action")
        /// It leads to another URL.
        public static let redirect: Kind = Kind(description: "redirect")
        /// It turns a URL into a typed route.
        public static let map: Kind = Kind(description: "map")
        /// It is no route, but a guard that a `RouteCheck` has found to cover none.
        public static let interceptor: Kind = Kind(description: "interceptor")
    }

    /// What the route does.
    public let kind: Kind
    /// Its patterns, with their groups' prefixes. The first is canonical. A route that goes by a closure or a regex
    /// has none.
    public let patterns: [RoutePattern]
    /// Its name, if it has one.
    public let name: String?
    /// Its priority.
    public let priority: Int
    /// The sources outside the app that may reach it.
    public let exposure: Exposure
    /// Whether it has a `when:` test or is a map, and so may pass on a URL that it matches.
    package let isConditional: Bool
    /// Where it was registered, as `Module/File.swift:line`.
    public let location: String
}

extension Router {
    /// The registered routes. Where two rank equally for a URL, the earlier one wins.
    public var routes: [RouteInfo] {
        registry.routes.listed.map { endpoint in
            RouteInfo(
                kind: endpoint.kind, patterns: endpoint.patterns.map(\.source), name: endpoint.name,
                priority: endpoint.terms.priority, exposure: endpoint.terms.exposure,
                isConditional: endpoint.mayDecline,
                location: endpoint.location.description)
        }
    }

    /// The routes that a source may reach, as a route file for the `switchyard` command.
    ///
    /// A route file knows neither priorities nor `when:` tests. Higher priorities come first, and a comment above
    /// each route gives both.
    public func routeFile(reachableFrom source: Source) -> String {
        let reachable = routes(reachableFrom: source).sorted { $0.priority > $1.priority }
        let entries = reachable.map { route in
            var notes = ["\(route.kind) at \(route.location.printable)"]
            if route.priority != 0 { notes.append("priority \(route.priority)") }
            if route.isConditional { notes.append("conditional") }
            if route.patterns.isEmpty { notes.append("without a pattern") }
            return "# \(notes.joined(separator: ", "))\n" + route.patterns.map { $0.text + "\n" }.joined()
        }
        return "# switchyard-routes: 2\n" + entries.joined()
    }

    /// Checks that each of these route types is registered, and throws `notFound` with all that are not.
    public func validate(_ types: [any Route.Type]) throws(RoutingError) {
        var cases: [RouteCase] = []
        for type in types { cases += try registry.routes.declaredDefinitions(of: type).compactMap(\.routeCase) }
        let missing = cases.filter { !registry.routes.hasHandler(for: $0) }
        guard missing.isEmpty else {
            let list = missing.map { "\($0.label) (\($0.patterns[0]))" }.joined(separator: ", ")
            throw RoutingError(.notFound, "nothing is registered for \(list)")
        }
    }

    /// Checks that `canOpen` holds for each URL, and throws `notFound` with the reason for each where it does not.
    public func validate(_ urls: [any URLRepresentable], source: Source) throws(RoutingError) {
        var failures: [String] = []
        for url in urls {
            do {
                _ = try Passage(Destination(url), source: source, in: self).locate()
            } catch {
                failures.append("\(url.urlString.quotedURL) (\(error))")
            }
        }
        guard failures.isEmpty else { throw RoutingError(.notFound, "cannot open \(failures.joined(separator: ", "))") }
    }
}

// What `SwitchyardAnalysis` needs to judge a router.
extension Router {
    package func routes(reachableFrom source: Source) -> [RouteInfo] { routes.filter { source.reaches($0.exposure) } }

    /// The guards whose patterns could apply to no route, in order of registration.
    package var guardsWithoutRoutes: [RouteInfo] {
        registry.guards.unused(by: registry.routes.listed, under: reader.origins).map { item in
            RouteInfo(
                kind: .interceptor, patterns: item.value.pattern.map { [$0.source] } ?? [], name: nil,
                priority: item.value.priority, exposure: [], isConditional: false,
                location: item.value.body.location.description)
        }
    }
}
